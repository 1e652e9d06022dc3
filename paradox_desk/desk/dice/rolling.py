"""Making and logging a roll on the dice panel."""

from collections.abc import Sequence

from paradox_desk.desk.desk import Desk
from paradox_desk.rules.events import Event, StepRolled
from paradox_desk.rules.play.free_rolls import FreeRoll, FreeTests
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rolls.steps import Roll
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play, advance
from paradox_desk.rules.table.state import Table
from paradox_desk.store.edits import Edit
from paradox_desk.store.records.entries import ActorPlay


def roll_step(
    desk: Desk,
    who: Ref | None,
    step: Ref | None,
    advantage: tuple[Line, ...],
    prepared: Roll,
    real_dice: Sequence[int] | None = None,
) -> StepRolled:
    move = FreeRoll(who, step, advantage, prepared)
    [event] = _make(desk, move, step.name if step else "", real_dice)
    assert isinstance(event, StepRolled)
    return event


def roll_tests(
    desk: Desk,
    who: Ref | None,
    fx: Ref | None,
    series: Sequence[Test],
    real_dice: Sequence[int] | None = None,
) -> tuple[Event, ...]:
    if who and (play := desk.current().get(ActorPlay, who.id)):
        play.state.morality.require_in_game(who.name)
    return _make(desk, FreeTests(who, fx, tuple(series)), fx.name if fx else "Test", real_dice)


def _make(desk: Desk, move: Move, what: str, real_dice: Sequence[int] | None) -> tuple[Event, ...]:
    """The dice still work in a campaign that cannot be written to; they are just not logged."""
    source = DiceSource(desk.random, real_dice or ())
    _, events = advance(Play(Table(), desk.rulebook), move, source)
    if not desk.campaign.read_only:
        desk.apply(Edit(f"{move.name} {what}".strip(), events=events))
    return events
