"""Whatever is deleted or changed in the middle of play, play can go on."""

from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries import editing
from paradox_desk.desk.story.recap import end_session
from paradox_desk.rules.characters.agent import Power
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.turn_order import BeginFight
from paradox_desk.rules.paradox.advantage import SetAdvantage
from paradox_desk.rules.paradox.cool import AwardCool
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import Sidestep, TakeStep, Withdraw
from paradox_desk.rules.play.scenes import Leave
from paradox_desk.rules.table.sequence import Stage
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.entries import AgentBuild, AgentPlay
from tests.desk.corrections.test_corrections import cool
from tests.desk.play.test_tabletop import FORCE, seat
from tests.desk.story.test_recap import id_of


def test_deleting_a_subject_does_not_lose_the_cool_that_was_paid(tabletop):
    jagger, thug = seat(tabletop, "Agent Jagger", "Thug")
    tabletop.make(TakeStep(jagger, id_of(tabletop, "Draw First"), (thug,)))
    editing.delete(tabletop.desk, [thug])
    tabletop.make(Withdraw())
    assert cool(tabletop, jagger) == 2


def test_deleting_someone_in_the_middle_of_a_sidestep_leaves_the_fallout(tabletop):
    jagger, thug = seat(tabletop, "Agent Jagger", "Thug")
    tabletop.make(TakeStep(jagger, FORCE, (thug,)))
    tabletop.make(RollDice(), (6, 1, 1))
    tabletop.make(Sidestep("step.audacious_stunt"))
    editing.delete(tabletop.desk, [thug])
    step = tabletop.play.table.sequence.step
    assert (step.stage, step.rolling) == (Stage.FALLOUT, None)


def test_a_character_who_lost_their_sheet_neither_blocks_the_session_nor_is_stuck(tabletop):
    jagger, thug = seat(tabletop, "Agent Jagger", "Thug")
    tabletop.make(AwardCool(jagger))
    gone = (Change(tabletop.reader.get(kind, thug), None) for kind in (AgentBuild, AgentPlay))
    tabletop.desk.apply(Edit("Remove the Sheet", tuple(gone)))
    end_session(tabletop)
    tabletop.make(Leave(thug))
    assert [each.who.id for each in tabletop.play.table.scene.seats] == [jagger]


def test_damage_held_for_the_deleted_does_not_block_the_session(tabletop):
    grey, agnes = seat(tabletop, "Proctor Grey", "Sister Agnes")
    tabletop.make(Cast(agnes, id_of(tabletop, "Defend the Flock"), (agnes,)))
    tabletop.make(Attack(grey, agnes, "weapon.pistol", 2), (6, 6))
    editing.delete(tabletop.desk, [grey, agnes])
    end_session(tabletop)
    assert not tabletop.play.table.in_session


def test_a_guardian_who_leaves_does_not_come_back_with_a_free_guard(tabletop):
    [agnes] = seat(tabletop, "Sister Agnes")
    tabletop.make(Cast(agnes, id_of(tabletop, "Defend the Flock"), (agnes,)))
    tabletop.make(Leave(agnes))
    seat(tabletop, "Sister Agnes")
    assert tabletop.play.actors[agnes].state.magic == ()


def test_a_fight_that_is_cut_short_still_ends_its_turn(tabletop):
    seat(tabletop, "Sister Agnes")
    tabletop.make(BeginFight())
    end_session(tabletop)
    assert tabletop.play.table.clock == 1


def test_advantage_that_could_not_be_rolled_is_refused(tabletop):
    [thug] = seat(tabletop, "Thug")

    def empowered(build):
        return replace(build, agent=replace(build.agent, powers=(Power("Tank", advantage=99),)))

    tabletop.desk.revise("Edit", AgentBuild, thug, empowered)
    tabletop.make(TakeStep(thug, FORCE))
    with pytest.raises(Refusal, match="Advantage"):
        tabletop.make(SetAdvantage(("Tank",), 1))
