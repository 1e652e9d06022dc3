"""What a character can roll, with its odds, and rolling it into the log.

A sheet and the dice panel both take their rolls from here, so they cannot disagree.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.rules.events import CastWithoutTest, Event, StepRolled, TestRolled
from paradox_desk.rules.paradigm import tests
from paradox_desk.rules.paradigm.tests import Test
from paradox_desk.rules.paradox import roll
from paradox_desk.rules.paradox.agent import duty_advantage
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.paradox.step import Step, from_explicit, from_simple
from paradox_desk.rules.reasons import Line, Ref, total
from paradox_desk.rules.refusal import Refusal
from paradox_desk.rules.rule import on_offer
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store.edits import Edit
from paradox_desk.store.records.entries import ActorPlay


@dataclass(frozen=True)
class ReadyStep:
    """A Step, with the Advantage that its taker always has and the best chance with it."""

    step: Step
    advantage: tuple[Line, ...]
    chance: Fraction


def ready_steps(who: Dossier | None, rulebook: Rulebook) -> list[ReadyStep]:
    """The character's Explicit Steps, then every Simple Step."""
    owned = who.owned if who else ()
    steps = [from_explicit(each.entry.ref, each.step, rulebook) for each in owned if each.step]
    steps += [from_simple(each, rulebook) for each in on_offer(rulebook.paradox.simple_steps)]
    ready = []
    for step in steps:
        lines = duty_advantage(who.agent, who.id, step.key, rulebook) if who and who.agent else ()
        ready.append(ReadyStep(step, lines, best_odds(step.target, total(lines), rulebook).win))
    return ready


def roll_step(
    desk: Desk,
    who: Ref | None,
    step: Ref | None,
    advantage: tuple[Line, ...],
    prepared: roll.Roll,
    real_dice: Sequence[int] | None = None,
) -> StepRolled:
    dice = roll.throw(desk.random) if real_dice is None else real_dice
    result = roll.score(prepared, dice, desk.rulebook)
    event = StepRolled(
        who=who, step=step, advantage=advantage, result=result, real_dice=real_dice is not None
    )
    _log(desk, f"Roll {step.name}" if step else "Roll", [event])
    return event


def roll_tests(
    desk: Desk,
    who: Ref | None,
    fx: Ref | None,
    series: Sequence[Test],
    real_dice: Sequence[int] | None = None,
) -> list[Event]:
    """Take tests in order until one is lost. Real dice are used in that same order."""
    if who and (play := desk.current().get(ActorPlay, who.id)):
        play.state.morality.require_in_game(who.name)
    rulebook, left = desk.rulebook, list(real_dice or ())
    events: list[Event] = [CastWithoutTest(who=who, fx=fx)] if fx and not series else []
    for number, test in enumerate(series, 1):
        faces = tests.throw(test, rulebook, desk.random) if real_dice is None else None
        if faces is None:
            count = tests.dice_of(rulebook).count * (1 + test.opposed)
            count = len(left) if number == len(series) else count
            faces, left = tuple(left[:count]), left[count:]
            if not faces and events:
                raise Refusal(f"That wins the first test. Add the dice for the {test.name}.")
        result = tests.score(test, faces, rulebook)
        events.append(TestRolled(who=who, fx=fx, result=result, real_dice=real_dice is not None))
        if not result.won:
            break
    _log(desk, f"Roll {fx.name if fx else 'Test'}", events)
    return events


def _log(desk: Desk, name: str, events: Sequence[Event]) -> None:
    """The dice still work in a campaign that cannot be written to; they are just not logged."""
    if not desk.campaign.read_only:
        desk.apply(Edit(name, events=tuple(events)))
