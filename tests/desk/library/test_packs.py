import shutil
from dataclasses import replace

import pytest

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries import editing
from paradox_desk.desk.library.catalogue import catalogue
from paradox_desk.desk.library.copying import adopt, give
from paradox_desk.desk.library.starter import STARTER
from paradox_desk.desk.library.updates import lineage
from paradox_desk.exchange.exporting import Format, export, select
from paradox_desk.exchange.importing import Choices, carry_out, plan_import
from paradox_desk.exchange.packs import write_pack
from paradox_desk.exchange.sources import read_sources
from paradox_desk.rules.characters.fx import Reach
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact, FXBuild
from paradox_desk.store.records.kinds import Kind

THORN, WARDEN = "starter.thorn", "starter.warden-of-the-old-road"


@pytest.fixture
def other(empty_template, tmp_path):
    with Campaign(shutil.copy(empty_template, tmp_path / "Other.pdesk"), writing=True) as campaign:
        yield Desk(campaign)


def take_in(desk, path):
    plan = plan_import(desk, read_sources([path]), Choices())
    carry_out(desk, plan)
    return plan


def test_a_newer_pack_updates_the_library_and_no_sheet(desk, other, rebuild, tmp_path):
    path, there = tmp_path / "Ours.json", other.current()
    for id in (THORN, WARDEN):
        adopt(desk, id)
    write_pack(desk.campaign, [THORN, WARDEN], path)
    assert take_in(other, path).report.remarks == ()
    [copy] = give(other, [THORN], editing.add(other, editing.Sheet.ACTOR))
    rebuild(THORN, reach=Reach.TOUCH)
    desk.revise("Rename", Entry, WARDEN, lambda it: replace(it, name="Keeper"))
    editing.delete(desk, [f"{WARDEN}.flint"])
    write_pack(desk.campaign, [THORN, WARDEN], path)
    take_in(other, path)
    assert [each.name for each in catalogue(there) if not each.is_starter] == ["Thorn", "Keeper"]
    assert [each.name for each in there.owned_by(WARDEN)] == ["The Long Way Round"]
    assert [there.build(id).fx.reach for id in (THORN, copy)] == [Reach.TOUCH, Reach.RANGED]
    assert lineage(there, dossier(there, copy)).asks
    assert take_in(other, path).is_empty


def test_a_pack_never_changes_the_fx_on_a_sheet_that_it_began_as(desk, other, ada, tmp_path):
    own = editing.add(desk, Kind.FX, ada, "Spark")
    export(select(desk.campaign, Audience.PLAYERS, [own]), tmp_path / "one.json", Format.JSON)
    take_in(other, tmp_path / "one.json")
    other.revise("Change", FXBuild, own, lambda it: replace(it, fx=replace(it.fx, belief="New")))
    write_pack(other.campaign, [own], tmp_path / "pack.json")
    for _ in range(2):
        take_in(desk, tmp_path / "pack.json")
    [shelved] = desk.current().listing([Kind.FX])
    assert [desk.current().build(id).fx.belief for id in (own, shelved.id)] == ["", "New"]


def test_a_pack_holds_no_secret_passage_or_fact(desk, rebuild, tmp_path):
    adopt(desk, THORN)
    secrets = {"text": "Open %%xyzzy%%", "facts": (Fact("xyzzy", secret=True),), "folder": "xyzzy"}
    desk.revise("Note", Entry, THORN, lambda it: replace(it, **secrets))
    rebuild(THORN, belief="Runes %%xyzzy%%")
    write_pack(desk.campaign, [THORN], tmp_path / "pack.json")
    assert b"xyzzy" not in (tmp_path / "pack.json").read_bytes()


def test_importing_the_starter_pack_doubles_nothing(desk, narrator):
    shipped = len(catalogue(narrator))
    take_in(desk, STARTER)
    assert [each.is_starter for each in catalogue(narrator)] == [False] * shipped


def test_a_restored_campaign_remembers_its_origins(desk, other, ada, tmp_path):
    [copy] = give(desk, [THORN], ada)
    export(select(desk.campaign, Audience.NARRATOR), tmp_path / "all.json", Format.JSON)
    take_in(other, tmp_path / "all.json")
    assert lineage(other.current(), dossier(other.current(), copy)).origin.id == THORN
