"""Who is to act, all that they can do now, and what a filled-in choice comes to."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import takewhile
from random import Random

from paradox_desk.base.numbers import percent, signed
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.acting import fighting, magic, rituals, steps
from paradox_desk.desk.acting.action import Action, OddsLine, Readied
from paradox_desk.desk.acting.asking import Answers, Asking
from paradox_desk.desk.dice.sums import set_out
from paradox_desk.desk.event_text import describe
from paradox_desk.rules.events import Event, Rolled, StepRolled
from paradox_desk.rules.paradigm.basics.events import MagicEnded
from paradox_desk.rules.paradigm.basics.turns import next_to_act
from paradox_desk.rules.paradigm.fight.attacks import ActorMove
from paradox_desk.rules.paradigm.magic.charms import UseCharm
from paradox_desk.rules.paradigm.magic.triggers import Spring
from paradox_desk.rules.paradigm.ritual.moves import masters_test
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.odds import odds
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play, advance


def who_must_act(play: Play) -> str:
    """The one for whom play waits, in a step or a ritual. Empty if anyone may act."""
    step, ritual = play.table.sequence.unsettled, play.table.ritual
    if step and (who := offers.responder(step)):
        return who.id
    return ritual.master.id if ritual else ""


def who_is_due(play: Play) -> str:
    """Whoever must act, or else is next in a fight."""
    due = next_to_act(play)
    return who_must_act(play) or (due.ref.id if due else "")


def actions_of(play: Play, who: str) -> list[Action]:
    """In the order to show them. There are none while play waits for someone else."""
    if who_must_act(play) not in ("", who):
        return []
    return list(_of_an_agent(play, who) if who in play.agents else _of_an_actor(play, who))


def _of_an_agent(play: Play, who: str) -> Iterator[Action]:
    step = play.table.sequence.unsettled
    yield from steps.answers(play, step, who) if step else steps.steps(play, who)
    yield from steps.exploits(play, who)


def _of_an_actor(play: Play, who: str) -> Iterator[Action]:
    if play.table.ritual:
        yield from rituals.in_the_ritual(play, play.table.ritual)
        return
    yield from magic.castings(play, who)
    yield from magic.with_magic_in_force(play, who)
    yield from fighting.attacks(play, who)
    yield from fighting.manoeuvres(play, who)


def ready(play: Play, action: Action, answers: Answers) -> Readied:
    """Tries the move on a copy, so that what cannot work says why and shows no chance."""
    ask, source = Asking(answers), DiceSource(Random(0))
    try:
        move = action.fill(ask)
        after, events = advance(play, move, source)
    except Refusal as refusal:
        why_not = action.why_not or str(refusal)
        return Readied(needs=tuple(ask.needs), notes=tuple(ask.notes), why_not=why_not)
    chance, lines = _odds(play, move, after, events)
    given_up = takewhile(lambda each: not isinstance(each, Rolled), events)
    lines += (OddsLine(describe(e).what, warns=True) for e in given_up if isinstance(e, MagicEnded))
    return Readied(
        needs=tuple(ask.needs),
        notes=tuple(ask.notes),
        move=move,
        chance=chance,
        lines=tuple(lines),
        throws_dice=bool(source.thrown),
    )


def _odds(
    play: Play, move: Move, after: Play, events: tuple[Event, ...]
) -> tuple[Fraction | None, list[OddsLine]]:
    rulebook = play.rulebook
    if rolled := next((each for each in events if isinstance(each, StepRolled)), None):
        terms = [OddsLine(each.label, signed(each.amount), each.rule) for each in rolled.advantage]
        return odds(rolled.result.roll, rulebook).win, terms
    series: tuple[tests.Test, ...] = ()
    if isinstance(move, ActorMove | UseCharm | Spring):
        series = move.tests(play)
    elif play.table.ritual and play.table.ritual.ready:
        series = (masters_test(play, play.table.ritual),)
    elif after.table.ritual:
        series = (masters_test(after, after.table.ritual),)
    lines = [
        OddsLine(set_out(e), percent(tests.chance(e, rulebook)), e.against[0].rule) for e in series
    ]
    return tests.chance_of_all(series, rulebook) if series else None, lines
