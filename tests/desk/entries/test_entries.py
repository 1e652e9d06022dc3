from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.rules.characters.fx import Reach
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import FXBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from tests.pictures import files


def test_a_duplicate_has_its_own_steps_and_keeps_its_secrets(sample_desk):
    reader = sample_desk.current()
    vale = dossier(reader, reader.follow("Lucian Vale", "").id)
    copy = dossier(reader, editing.duplicate(sample_desk, vale.id))
    assert (copy.entry.name, copy.agent) == ("Lucian Vale (copy)", vale.agent)
    assert [each.step for each in copy.owned] == [each.step for each in vale.owned]
    assert dossier(reader, vale.id) == vale
    seen = dossier(sample_desk.campaign.read(Audience.PLAYERS), copy.id)
    assert (seen.build, seen.owned) == (None, ())


def test_what_a_character_owns_goes_to_the_trash_and_back_with_it(desk, narrator):
    ada = editing.add(desk, Sheet.AGENT)
    kept, dropped = (editing.add(desk, Kind.STEP, owner=ada) for _ in range(2))
    editing.delete(desk, [dropped])
    editing.delete(desk, [ada])
    assert narrator.count() == 0
    assert {each.id for each in narrator.trash()} == {ada, dropped}
    editing.restore(desk, [ada])
    assert [each.id for each in narrator.owned_by(ada)] == [kept]


def test_restoring_a_step_brings_its_owner_back(desk, narrator):
    ada = editing.add(desk, Sheet.AGENT)
    step = editing.add(desk, Kind.STEP, owner=ada)
    editing.delete(desk, [ada, step])
    editing.restore(desk, [step])
    assert (narrator.count(), narrator.trash()) == (2, [])


def test_only_a_character_without_a_sheet_can_be_given_one(desk, narrator, note):
    ada = editing.add(desk, Kind.CHARACTER)
    editing.give_sheet(desk, ada, Sheet.ACTOR)
    assert narrator.listed(ada).build_type == "ActorBuild"
    for id, words in [(ada, "already"), (note("Note").id, "Only a character"), ("x", "no longer")]:
        with pytest.raises(Refusal, match=words):
            editing.give_sheet(desk, id, Sheet.AGENT)


def test_a_shared_picture_outlives_its_removal_from_one_entry(desk, narrator, note):
    ada, eve = note("Ada"), note("Eve")
    face = Picture.of(files.plain())
    for id, picture in [(ada.id, face), (eve.id, face), (ada.id, None)]:
        set_portrait(desk, id, picture)
    assert narrator.entry(ada.id).picture is None
    assert narrator.get(Picture, narrator.entry(eve.id).picture).data == files.plain()


@pytest.mark.parametrize(
    ("change", "holds"), [({"belief": "New"}, True), ({"reach": Reach.TOUCH}, False)]
)
def test_only_a_change_of_mechanics_withdraws_an_approval(desk, narrator, change, holds):
    id = editing.add(desk, Kind.FX, owner=editing.add(desk, Sheet.ACTOR))
    editing.set_approved(desk, id, True)
    desk.revise("Edit", FXBuild, id, lambda build: replace(build, fx=replace(build.fx, **change)))
    assert dossier(narrator, id).approved is holds


def test_a_character_lists_the_problems_of_what_it_owns(desk, narrator, rulebook):
    ada = editing.add(desk, Sheet.ACTOR)
    editing.add(desk, Kind.FX, owner=ada, name="Spark")
    texts = [problem.text for problem in dossier(narrator, ada).problems(rulebook)]
    assert "Spark: Add an effect." in texts
