"""A player builds at home and sends a file."""

from dataclasses import replace

import pytest

from paradox_desk.desk.entries.editing import Sheet, add, delete, set_approved
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.rules.characters.agent import Power
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import (
    CAMPAIGN,
    ActorBuild,
    ActorPlay,
    AgentBuild,
    Entry,
    FXBuild,
    TableRules,
)
from paradox_desk.store.records.kinds import Kind
from tests.exchange.files import find, send, take, told


def design(desk, id, qi):
    fx = FX(effects=(EffectPick("effect.custom", custom_qi=qi),), casting=Casting.AUTOMATIC)
    desk.revise("Edit", FXBuild, id, lambda build: replace(build, fx=fx))


def revise(desk, kind, id, part, **values):
    def revised(record):
        return replace(record, **{part: replace(getattr(record, part), **values)})

    desk.revise("Edit", kind, id, revised)


@pytest.fixture
def ivy(desk):
    id = add(desk, Sheet.ACTOR, name="Ivy")
    for name in ("Spark", "Old Trick"):
        design(desk, spell := add(desk, Kind.FX, id, name), 20)
        set_approved(desk, spell, True)
    record_deed(desk, id, Deed("Arson", -3))
    revise(desk, ActorPlay, id, "state", qi_spent=7)
    return id


@pytest.fixture
def player(desk, ivy, another_desk, tmp_path):
    take(player := another_desk(), send(desk, tmp_path / "out.json", Audience.PLAYERS, [ivy]))
    return player


@pytest.mark.parametrize("whole", [False, True])
def test_it_changes_the_build_and_notes_and_never_deeds_qi_or_approvals(
    desk, ivy, player, tmp_path, whole
):
    before = find(desk, "Ivy")
    revise(player, ActorBuild, ivy, "actor", belief="Fire is owed")
    player.revise("Edit", Entry, ivy, lambda entry: replace(entry, text="Mine now"))
    record_deed(player, ivy, Deed("Sainthood", 9))
    for spell in (find(player, "Spark").id, add(player, Kind.FX, ivy, "Nova")):
        design(player, spell, 30)
        set_approved(player, spell, True)
    delete(player, [find(player, "Old Trick").id])
    report = take(desk, send(player, tmp_path / "in.json", ids=None if whole else [ivy]))
    after = find(desk, "Ivy")
    assert (after.entry, after.play) == (replace(before.entry, text="Mine now"), before.play)
    assert after.actor.actor.belief == "Fire is owed"
    assert {each.entry.name: each.approved for each in after.owned} == {
        "Nova": False,
        "Spark": False,
    }
    assert len(desk.current().log(9)) == 1
    for said in (
        "Belief: nothing → “Fire is owed”",
        "Cost: 20 Qi → 30 Qi",
        "approval no longer holds",
        "Moved to the trash: Old Trick",
        "New: Nova",
    ):
        assert said in told(report)


def test_a_price_that_differs_at_this_table_is_shown(desk, another_desk, tmp_path):
    step = add(player := another_desk(), Kind.STEP, name="Dash")
    rules = desk.rulebook.paradox
    dearer = replace(rules.step_base_cost, value=rules.step_base_cost.value + 2)
    revise(desk, TableRules, CAMPAIGN, "rulebook", paradox=replace(rules, step_base_cost=dearer))
    report = take(desk, send(player, tmp_path / "in.json", ids=[step]))
    assert "Priced differently: 2 Cool at this table, 1 Cool" in told(report)


def test_what_the_player_never_saw_is_kept(desk, another_desk, tmp_path):
    id = add(desk, Sheet.AGENT, name="Rex")
    add(desk, Kind.STEP, id, "Sleeper", secret=True)
    powers = Power("Fast", "Blurs %%implant%%"), Power("%%Karbon%%")
    revise(desk, AgentBuild, id, "agent", concept="Cop %%and mole%%", powers=powers)
    take(player := another_desk(), send(desk, tmp_path / "out.json", Audience.PLAYERS, [id]))
    revise(player, AgentBuild, id, "agent", concept="Ex-cop", powers=(Power("Fast", "Blurs", 2),))
    take(desk, send(player, tmp_path / "in.json", Audience.PLAYERS, [id]))
    rex = find(desk, "Rex")
    assert rex.agent.concept == "Ex-cop %%and mole%%"
    assert rex.agent.powers == (replace(powers[0], advantage=2), powers[1])
    assert [each.entry.name for each in rex.owned] == ["Sleeper"]


def test_a_new_character_starts_fresh_unless_the_file_is_ones_own(
    desk, ivy, another_desk, tmp_path
):
    out = send(desk, tmp_path / "out.json", ids=[ivy])
    take(fresh := another_desk(), out)
    take(own := another_desk(), out, everything=True)
    assert find(fresh, "Ivy").play == ActorPlay(id=ivy)
    assert find(own, "Ivy") == find(desk, "Ivy")


def test_an_fx_without_its_owner_goes_to_the_library(desk, ivy, another_desk, tmp_path):
    take(other := another_desk(), send(desk, tmp_path / "fx.json", ids=[find(desk, "Spark").id]))
    assert [(each.name, each.owner) for each in other.current().listing()] == [("Spark", None)]
