from fractions import Fraction
from itertools import chain

import pytest

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.rulebook import proposals
from paradox_desk.desk.rulebook.approvals import approve, unapproved
from paradox_desk.desk.rulebook.balance import compared_fx, compared_steps, weighed
from paradox_desk.desk.rulebook.consequence import ConsequenceKind
from paradox_desk.desk.rulebook.consequences import consequences
from paradox_desk.desk.rulebook.holdings import Holdings
from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.rules.characters.fx import FX, EffectPick
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    Entry,
    FXBuild,
    StepBuild,
)
from paradox_desk.store.records.kinds import Kind

# 60 Qi ÷ (1 + 1/2 + 1/4) = 34, so WILL 3 against 4, which 15 throws in 36 make.
WARD = FX(
    belief="Salt", effects=(EffectPick("effect.ward", 2),), modifiers=(Pick("modifier.gestures"),)
)


def all_weighed(reader, rulebook):
    return [weighed(each, rulebook) for each in Holdings(reader)]


@pytest.fixture
def add(desk):
    def add(name, build, owner=None, secret=False, trashed=False, **parts):
        kind = {FXBuild: Kind.FX, StepBuild: Kind.STEP}.get(build, Kind.CHARACTER)
        entry = Entry(kind=kind, name=name, owner=owner, trashed=trashed)
        play = [ActorPlay(id=entry.id)] * (build is ActorBuild)
        desk.apply(Edit("Add", creating(entry, build(id=entry.id, secret=secret, **parts), *play)))
        return entry.id

    return add


@pytest.fixture
def moves(add, narrator, rulebook):
    add("Ward", FXBuild, add("Ada", ActorBuild, actor=Actor(belief="Salt")), fx=WARD)
    step = ExplicitStep(target=3, parts=(Pick("part.group"),))
    add("Volley", StepBuild, add("Bo", AgentBuild, agent=Agent(duty="duty.soldier")), step=step)

    def moves(new, reader=narrator):
        found = chain(*consequences(Holdings(reader, Kind.CHARACTER), rulebook, new))
        return {(each.topic, each.name, each.old, each.new) for each in found}

    return moves


def test_a_discount_moves_the_cost_and_with_it_the_chance(moves, changed):
    assert moves(changed("modifier.gestures", value="1/2")) == {
        (ConsequenceKind.COST, "Ward", "34 Qi", "30 Qi"),
        (ConsequenceKind.CHANCE, "Ward", "42%", "58%"),
    }


def test_a_character_who_goes_over_budget_is_listed(moves, changed):
    over = (ConsequenceKind.BUDGET, "Ada", "44 of 100", "44 of 43")
    assert moves(changed("actor_points", value=43)) == {over}


def test_a_part_reprices_its_steps_and_a_retired_one_stays_flagged(moves, changed):
    assert moves(changed("part.group", cool=2)) == {
        (ConsequenceKind.COST, "Volley", "2 Cool", "3 Cool")
    }
    assert moves(changed("part.group", retired=True)) == {
        (ConsequenceKind.FLAG, "Volley", "", "flagged")
    }


def test_a_simple_step_moves_for_everyone_and_for_its_duty(moves, changed):
    assert moves(changed("step.brute_force", target=5)) > {
        (ConsequenceKind.CHANCE, "Brute Force", "50%", "33%"),
        (ConsequenceKind.CHANCE, "Brute Force", "67%", "50%"),
    }


def test_a_new_name_moves_nothing(moves, changed):
    assert (
        moves(changed("attribute.will", changed("part.group", name="Many"), name="GRIT")) == set()
    )


def test_players_are_told_nothing_of_a_secret_sheet(add, moves, changed, players, rulebook):
    add("Hex", FXBuild, add("Spy", ActorBuild, secret=True), fx=WARD)
    add("Charm %%of the Spy%%", FXBuild, fx=WARD)
    add("Old", FXBuild, trashed=True, fx=WARD)
    new = changed("effect.ward", changed("actor_points", value=10), qi=40)
    assert {"Hex", "Spy"} < {name for _, name, _, _ in moves(new)}
    assert {name for _, name, _, _ in moves(new, players)} == {"Ada", "Ward", "Charm"}
    assert [each.name for each in all_weighed(players, rulebook)] == ["Charm", "Volley", "Ward"]


def test_net_cool_is_the_mean_cool_less_the_cost(add, narrator, rulebook):
    add("Volley", StepBuild, step=ExplicitStep(target=3))
    volley, *simple = compared_steps(all_weighed(narrator, rulebook), rulebook)
    assert (volley.chance, volley.measure) == (Fraction(5, 6), Fraction(773, 480) - 1)
    assert len(simple) == 30


def test_an_fx_far_from_the_rest_stands_out(add, narrator, rulebook):
    for level in (2, 2, 3, 3, 2, 20):
        add(f"Ward {level}", FXBuild, fx=FX(effects=(EffectPick("effect.ward", level),)))
    compared = compared_fx(all_weighed(narrator, rulebook))
    apart = {each.name: each.stands_out for each in compared if each.stands_out}
    assert apart == {"Ward 20": "Far dearer than most"}


def test_free_steps_and_owned_fx_are_approved_together(moves, add, desk, narrator, rulebook):
    add("Long Shot", StepBuild, step=ExplicitStep(target=6))
    add("On the shelf", FXBuild, fx=WARD)
    waiting = unapproved(Holdings(narrator), rulebook)
    assert [each.name for each in waiting] == ["Long Shot", "Ward"]
    approve(desk, waiting)
    assert unapproved(Holdings(narrator), rulebook) == []
    desk.undo()
    assert unapproved(Holdings(narrator), rulebook) == waiting


def test_a_retired_attribute_stays_flagged_on_those_who_never_set_it(moves, add, changed, desk):
    reader, retired = desk.current(), changed("attribute.mind", retired=True, behaviour=None)
    held = [add("Cy", ActorBuild), add("Binned", ActorBuild, trashed=True)]
    assert moves(retired) == {(ConsequenceKind.FLAG, name, "", "flagged") for name in ("Ada", "Cy")}
    proposals.apply(desk, proposals.of_rulebook(reader, "Retire", retired))
    for id in held:
        assert dossier(reader, id).ledger(retired).spent == 3 * 9 + 15
        assert "attribute.mind" in {each.rule for each in dossier(reader, id).problems(retired)}
    desk.undo()
    assert reader.build(held[0]).actor == Actor()
    desk.redo()
    assert dossier(reader, add("Newcomer", ActorBuild)).ledger(retired).spent == 2 * 9 + 15


def test_a_dearer_discount_flags_an_fx_that_it_takes_past_the_limit(moves, changed):
    assert (ConsequenceKind.FLAG, "Ward", "", "flagged") in moves(
        changed("modifier.gestures", value="5/4")
    )
