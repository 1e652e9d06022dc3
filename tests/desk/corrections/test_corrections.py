from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.corrections.corrections import Correction
from paradox_desk.desk.entries import editing
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.log.journal import LogFilter, read_journal
from paradox_desk.desk.play import move_history
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.desk.play.facts import change_fact, write_fact
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.story.recap import end_session
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.events import AmountRolled, FactChange, Rolled
from paradox_desk.rules.paradigm.basics.turns import turn_order
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.paradox.cool import AwardCool, BuyAwesome
from paradox_desk.rules.paradox.outcome import Accept
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.rules.play.scenes import ChooseGame
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.rules.table.machine import Move
from paradox_desk.rules.table.sequence import Stage
from paradox_desk.rules.table.state import Game
from paradox_desk.store.records.classes import event_classes, subclasses
from paradox_desk.store.records.codec import adapter
from paradox_desk.store.records.entries import ActorBuild, ActorPlay, Fact
from paradox_desk.store.records.moves import MadeMove
from tests.desk.play.test_tabletop import seat
from tests.formats.write import filled
from tests.free_rolls import roll_step

FORCE, WIRE = "step.brute_force", "step.work_wire"
LOST, WON, WON_WITH_COOL = (1, 1, 1), (6, 1, 1), (6, 8, 10)


def rolls(tabletop):
    return [line for line in tabletop.reader.log(99, kinds=[Rolled]) if not line.struck]


def step(tabletop, who, key, dice, *against):
    tabletop.make(TakeStep(who, key, against))
    tabletop.make(RollDice(), dice)
    if tabletop.play.table.sequence.unsettled:
        tabletop.make(Accept())


def correct(tabletop, place, dice, verdict=None, **how):
    outcome = Correction(tabletop, rolls(tabletop)[place]).outcome(dice, verdict, **how)
    tabletop.desk.apply(outcome.edit)
    return outcome


def cool(tabletop, id):
    return tabletop.play.agents[id].state.cool


def facts(tabletop, id):
    return [fact.text for fact in tabletop.reader.entry(id).facts]


def story(tabletop):
    return [describe(line.event).text for line in tabletop.reader.log(999) if not line.struck]


@pytest.fixture
def brawl(tabletop):
    """Jagger floors a thug, and three more rolls follow."""
    jagger, reyes, thug = seat(tabletop, "Agent Jagger", "Agent Reyes", "Thug")
    step(tabletop, jagger, FORCE, WON_WITH_COOL, thug)
    write_fact(tabletop, thug, Fact("Incapacitated"), as_fallout=True)
    step(tabletop, reyes, WIRE, WON_WITH_COOL)
    write_fact(tabletop, reyes, Fact("Has the codes"), as_fallout=True)
    write_fact(tabletop, thug, Fact("Left-handed"))
    step(tabletop, jagger, WIRE, LOST)
    step(tabletop, reyes, WIRE, WON)
    return jagger, reyes, thug


def test_the_last_roll_is_played_again_and_the_original_stays_struck_out(tabletop):
    [jagger] = seat(tabletop, "Agent Jagger")
    step(tabletop, jagger, FORCE, LOST)
    [original] = rolls(tabletop)
    assert not Correction(tabletop, original).has_later_moves
    correct(tabletop, 0, (6, 8, 1))
    assert (tabletop.play.table.sequence.step.won, cool(tabletop, jagger)) == (True, 3)
    both = tabletop.reader.log(9, kinds=[Rolled])
    assert [(e.event.result.dice, e.struck) for e in both] == [(LOST, True), ((6, 8, 1), False)]
    with pytest.raises(Refusal, match="still stands"):
        Correction(tabletop, original)


def test_keeping_later_moves_puts_right_the_cool_the_fact_and_the_recap(tabletop, brawl):
    jagger, reyes, thug = brawl
    change_fact(tabletop, thug, Fact("Incapacitated"), FactChange.CONTESTED)
    outcome = correct(tabletop, 0, LOST, fact="Bruised")
    assert outcome.changes == (
        "Agent Jagger: Cool 4 → 2.",
        "“Incapacitated” comes off Thug's card.",
        "“Bruised” goes on Agent Jagger's card.",
    )
    assert (cool(tabletop, jagger), cool(tabletop, reyes)) == (2, 4)
    assert (facts(tabletop, thug), facts(tabletop, jagger)[-1]) == (["Left-handed"], "Bruised")
    assert [line.event.result.won for line in rolls(tabletop)] == [False, True, False, True]
    recap = whole_text(tabletop.reader, tabletop.reader.entry(end_session(tabletop)))
    assert "Incapacitated" not in recap
    assert "Has the codes" in recap


def test_a_d10s_0_is_its_10(tabletop, brawl):
    correct(tabletop, 0, (6, 1, 0))
    rolled = (each.event for each in tabletop.reader.log(99, kinds=[Rolled]))
    assert [each.result.dice for each in rolled if each.corrected] == [(6, 1, 10)]


def test_a_correction_that_keeps_the_result_keeps_its_fact(tabletop, brawl):
    assert correct(tabletop, 0, WON).changes == ("Agent Jagger: Cool 4 → 2.",)
    assert "Incapacitated" in facts(tabletop, brawl[2])


def test_rewinding_takes_back_later_moves_and_their_fallout_but_nothing_else(tabletop, brawl):
    jagger, reyes, thug = brawl
    outcome = correct(tabletop, 0, LOST, rewind=True)
    assert outcome.changes[-1].count("Work Wire") == 3
    assert tabletop.play.table.sequence.step.stage is Stage.ANSWER_TROUBLE
    assert (cool(tabletop, jagger), cool(tabletop, reyes), len(rolls(tabletop))) == (2, 2, 1)
    assert facts(tabletop, thug) == ["Left-handed"]
    assert "Has the codes" not in facts(tabletop, reyes)
    tabletop.make(Accept())


@pytest.mark.parametrize("rewind", [False, True])
def test_one_undo_takes_a_correction_back_and_a_preview_changes_nothing(tabletop, brawl, rewind):
    def everything():
        cards = [tabletop.reader.entry(id) for id in brawl]
        return tabletop.play, cards, story(tabletop), tabletop.reader.every(MadeMove)

    before = everything()
    Correction(tabletop, rolls(tabletop)[0]).outcome(LOST, None, rewind=rewind)
    assert everything() == before
    correct(tabletop, 0, LOST, rewind=rewind)
    tabletop.desk.undo()
    assert everything() == before


def test_a_correction_can_be_corrected_after_quitting(tabletop, brawl):
    correct(tabletop, 0, LOST, fact="Bruised")
    again = Tabletop(tabletop.desk, tabletop.reader)
    correct(again, 1, LOST)
    correct(again, 0, WON_WITH_COOL)
    assert [cool(again, id) for id in brawl[:2]] == [4, 2]
    assert "Bruised" not in facts(again, brawl[0])


def test_the_log_shows_a_kept_line_once(tabletop, brawl):
    correct(tabletop, 0, LOST)
    struck = [line for line in read_journal(tabletop.reader, LogFilter()).lines if line.struck]
    assert {line.event.who.name for line in struck} == {"Agent Jagger", "Thug"}


def test_cool_that_was_already_spent_leaves_nobody_in_debt(tabletop):
    [jagger] = seat(tabletop, "Agent Jagger")
    step(tabletop, jagger, FORCE, WON_WITH_COOL)
    tabletop.make(AwardCool(jagger))
    tabletop.make(BuyAwesome(jagger))
    outcome = correct(tabletop, 0, WON)
    assert "stands, unpaid" in outcome.changes[-1]
    assert (cool(tabletop, jagger), len(tabletop.play.agents[jagger].state.awesome)) == (0, 2)


def test_a_later_roll_keeps_its_result_when_the_help_behind_it_goes(tabletop):
    helper, other = seat(tabletop, "Helper", "Other")
    step(tabletop, helper, "step.help_hinder_other", WON, other)
    step(tabletop, other, FORCE, (3, 1, 1))
    assert "keeps its result" in correct(tabletop, 0, LOST).changes[-1]
    assert [(e.event.result.won, e.event.overruled) for e in rolls(tabletop)][1] == (True, True)


def gunmen(tabletop):
    tabletop.make(ChooseGame(Game.PARADIGM))
    ids = seat(tabletop, "Mori", "Grey")
    for id in ids:
        armed = ActorBuild(id=id, actor=Actor(weapons=("weapon.pistol",)))
        tabletop.desk.revise("Arm", ActorBuild, id, lambda _, armed=armed: armed)
    return ids


def shoot(tabletop, who, whom, *dice):
    tabletop.make(Attack(who, whom, "weapon.pistol", 2), dice)


def set_damage(tabletop, id, damage):
    tabletop.desk.revise(
        "Health",
        ActorPlay,
        id,
        lambda play: replace(play, state=replace(play.state, damage=damage)),
    )


def damage(tabletop, id):
    return tabletop.play.actors[id].state.damage


def test_health_follows_and_so_do_deeds_and_edits_made_since(tabletop):
    mori, grey = gunmen(tabletop)
    shoot(tabletop, mori, grey, 6, 6, 1, 1, 1)
    first = damage(tabletop, grey)
    record_deed(tabletop.desk, grey, Deed("Spared him", 1))
    tabletop.make(EndTurn(last=True))
    shoot(tabletop, mori, grey, 6, 6, 1, 1, 2)
    set_damage(tabletop, grey, damage(tabletop, grey) + 1)
    score, hurt = tabletop.play.actors[grey].state.morality.score, damage(tabletop, grey)
    correct(tabletop, 0, (6, 6), False)
    assert damage(tabletop, grey) == hurt - first
    assert tabletop.play.actors[grey].state.morality.score == score
    correct(tabletop, 0, (6, 6, 1, 1, 1), True, rewind=True)
    assert damage(tabletop, grey) == first + 1
    assert tabletop.play.actors[grey].state.morality.score == score


def duel(tabletop):
    """The second to act has 1 Health left."""
    gunmen(tabletop)
    first, second = turn_order(tabletop.play)
    set_damage(tabletop, second.ref.id, second.full_health(tabletop.play.rulebook) - 1)
    tabletop.make(BeginFight())
    return first.ref.id, second.ref.id


def test_whoever_is_now_out_did_not_go_on_fighting(tabletop):
    first, second = duel(tabletop)
    shoot(tabletop, first, second, 1, 1)
    correct(tabletop, 0, (1, 1), False)
    shoot(tabletop, second, first, 6, 6, 2, 2, 2)
    tabletop.make(EndTurn())
    correction = Correction(tabletop, rolls(tabletop)[0])
    outcome = correction.outcome((6, 6), True)
    assert outcome == correction.outcome((6, 6), True)
    assert "is out, at 0 Health" in outcome.changes[-1]
    tabletop.desk.apply(outcome.edit)
    assert (damage(tabletop, first), tabletop.play.table.fight.turn) == (0, 2)
    assert [e.event.who.id for e in rolls(tabletop) if isinstance(e.event, AmountRolled)] == [first]


def test_whoever_is_no_longer_out_holds_up_no_later_move(tabletop):
    first, second = duel(tabletop)
    shoot(tabletop, first, second, 6, 6, 2, 2, 2)
    for _ in range(2):
        tabletop.make(EndTurn())
        tabletop.make(PassTurn(first))
    outcome = correct(tabletop, 0, (6, 6), False)
    assert len(outcome.changes) == 1
    assert "Health 0 → 1" in outcome.changes[0]


def test_the_moves_of_someone_since_deleted_stay_as_they_were(tabletop, brawl):
    editing.delete(tabletop.desk, [brawl[1]])
    correct(tabletop, 0, WON)
    assert (len(rolls(tabletop)), cool(tabletop, brawl[0])) == (4, 2)


def test_a_free_roll_changes_only_in_the_log_and_keeps_its_place(tabletop):
    [jagger] = seat(tabletop, "Agent Jagger")
    step(tabletop, jagger, FORCE, WON)
    roll_step(tabletop.desk, None, None, (), prepare(4), WON)
    step(tabletop, jagger, WIRE, WON_WITH_COOL)
    assert correct(tabletop, 1, LOST).changes == ()
    assert [line.event.result.won for line in rolls(tabletop)] == [True, False, True]
    correct(tabletop, 2, WON)
    assert cool(tabletop, jagger) == 2


def test_a_roll_that_play_can_no_longer_follow_is_refused(tabletop, monkeypatch):
    monkeypatch.setattr(move_history, "MOST_MOVES", 3)
    [jagger] = seat(tabletop, "Agent Jagger")
    for _ in range(3):
        step(tabletop, jagger, WIRE, WON)
    assert len(tabletop.reader.every(MadeMove)) == 3
    with pytest.raises(Refusal, match="too far back"):
        correct(tabletop, 0, LOST)
    end_session(tabletop)
    assert not tabletop.reader.every(MadeMove)
    with pytest.raises(Refusal, match="has ended"):
        correct(tabletop, 2, LOST)


def test_every_move_can_be_kept_and_every_event_told_from_its_twin():
    assert len({filled(kind) for kind in event_classes()}) == len(event_classes())
    for kind in subclasses(Move):
        assert adapter(kind).json_schema()["title"] == kind.__name__


def test_the_tally_of_a_free_step_follows_a_corrected_roll(tabletop):
    [who] = seat(tabletop, "Agent Jagger")
    for _ in range(3):
        step(tabletop, who, WIRE, WON_WITH_COOL)
    before = tabletop.play.table.scene.tally(who, WIRE)
    correct(tabletop, 0, WON)
    assert before.rolls == 3
    assert tabletop.play.table.scene.tally(who, WIRE) == replace(before, cool=before.cool - 2)
