"""Who is to act, all that they can do now, and what a filled-in choice comes to."""

from collections.abc import Iterator
from itertools import takewhile
from random import Random

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.acting import cool, steps
from paradox_desk.desk.acting.action import Action, Readied, at_once
from paradox_desk.desk.acting.asking import Answers, Asking, OddsLine
from paradox_desk.desk.acting.throws import AllWon, throws_in_words
from paradox_desk.desk.event_text import describe
from paradox_desk.rules.events import Event, Rolled
from paradox_desk.rules.paradigm.basics.events import MagicEnded, Manoeuvre, Manoeuvred
from paradox_desk.rules.paradigm.basics.turns import next_to_act
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.cool import EndSequence
from paradox_desk.rules.table.machine import Move, Play, advance
from paradox_desk.rules.table.state import Game


def who_must_act(play: Play) -> str:
    """The one for whom play waits, in a step or a ritual. Empty if anyone may act."""
    step, ritual = play.table.sequence.unsettled, play.table.ritual
    if step and (who := step.rolling.who if step.rolling else offers.responder(step)):
        return who.id
    return ritual.master.id if ritual else ""


def who_is_due(play: Play) -> str:
    """Whoever must act, or else is next in a fight, or else took the last step."""
    if who := who_must_act(play):
        return who
    if play.table.fight:
        return due.ref.id if (due := next_to_act(play)) else ""
    return step.attempt.who.id if (step := play.table.sequence.step) else ""


def actions_of(play: Play, who: str, *, with_chances: bool = True) -> list[Action]:
    """In the order to show them. There are none while play waits for someone else.

    An Actor's chances take a while to find, and so can be left until an action is made ready.
    """
    if who_must_act(play) not in ("", who):
        return []
    if step := play.table.sequence.unsettled:
        return list(steps.in_the_step(play, step, who))
    if who in play.agents:
        return [*cool.spending(play, who), *steps.steps(play, who), *cool.earning(play, who)]
    if who not in play.actors:
        return []
    from paradox_desk.desk.acting import actors  # Paradigm's rules load only for an Actor.

    return list(actors.actions(play, who, with_chances=with_chances))


def turn_of(play: Play, game: Game) -> tuple[str, list[Action]]:
    """Where play stands in a game, in words, and the actions that move it on for everyone."""
    table = play.table
    if game is Game.PARADIGM and play.actors:
        from paradox_desk.desk.acting import actors

        words = f"{table.ritual.master.name} leads a ritual" if table.ritual else "No fight"
        if table.fight:
            due = next_to_act(play)
            words = f"Turn {table.fight.turn} · {due.ref.name if due else 'all have acted'}"
        return words, actors.turn_actions(play)
    if game is Game.PARADIGM or not play.agents:
        return "", []
    why_not = ""
    if table.sequence.unsettled or not table.sequence.steps:
        why_not = "A sequence ends after a step."
    loss = play.rulebook.paradox.press_loss.value
    press = f"Begin another sequence. Everyone loses {loss} Cool."
    return f"{counted(table.sequence.steps, 'step')} so far", [
        at_once("press", "Press On", EndSequence(press=True), about=press, why_not=why_not),
        at_once("end", "End Sequence", EndSequence(), about="All Cool is lost.", why_not=why_not),
    ]


def ready(play: Play, action: Action, answers: Answers) -> Readied:
    """Tries the move on a copy, so that what cannot be done says why."""
    ask, source = Asking(answers), AllWon(Random(0))
    events: tuple[Event, ...] = ()
    move: Move | None
    try:
        move, why_not = action.fill(ask), ""
        events = advance(play, move, source)[1]
        ask.lines += _given_up(events)
    except Refusal as refusal:
        move, why_not = None, action.why_not or str(refusal)
    is_barred = bool(why_not and action.why_not)
    return Readied(
        needs=tuple(ask.needs),
        notes=tuple(ask.notes),
        move=move,
        why_not=why_not,
        chance=None if is_barred else ask.chance,
        lines=() if is_barred else tuple(ask.lines),
        dice=len(source.thrown[0].sides) if source.thrown else 0,
        throws=throws_in_words(events),
        foe=ask.foe,
    )


def _given_up(events: tuple[Event, ...]) -> Iterator[OddsLine]:
    """The magic, holds and Cover that a move ends before any die falls."""
    for event in takewhile(lambda each: not isinstance(each, Rolled), events):
        lost = Manoeuvre.LET_GO, Manoeuvre.COVER_LOST
        if isinstance(event, MagicEnded) or (isinstance(event, Manoeuvred) and event.what in lost):
            yield OddsLine(f"If so, {describe(event).what}", warns=True)
