import shutil

from paradox_desk.exchange.json_file.document import read_document
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import ActorBuild
from tests.formats.write import HERE

CARRIED = {"weapon.blade", "weapon.pistol"}


def test_actors_from_a_version_1_campaign_keep_the_weapons_at_no_price(tmp_path):
    with Campaign(
        shutil.copy(HERE / "secrets-1.pdesk", tmp_path / "Old.pdesk"), writing=True
    ) as campaign:
        reader = campaign.read(Audience.NARRATOR)
        builds = list(reader.many(ActorBuild, [each.id for each in reader.listing()]).values())
        weapons = reader.rulebook.paradigm.weapons
    assert builds
    assert all(set(each.actor.weapons) == CARRIED for each in builds)
    assert {each.key for each in weapons if not each.points} == {*CARRIED, "weapon.fist"}


def test_actors_from_a_version_1_export_keep_the_weapons():
    records = read_document(HERE / "exchange-1.json").records
    builds = [each for each in records if isinstance(each, ActorBuild)]
    assert builds
    assert all(set(each.actor.weapons) >= CARRIED for each in builds)
