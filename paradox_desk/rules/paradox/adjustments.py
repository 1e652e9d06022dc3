"""The facts that a settled step offers for notecards, as its degree words them."""

from dataclasses import dataclass, replace

from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.sequence import StepInProgress


@dataclass(frozen=True)
class Adjustment:
    """With no `card`, a person must say where the fact goes."""

    fact: str
    card: Ref | None


def adjustments(step: StepInProgress) -> tuple[Adjustment, ...]:
    """A condition that hit nobody is not put on its winner: Harm to a door is no self-harm."""
    who = step.attempt.who
    if not step.stands:
        return ()
    if not step.won:
        return tuple(Adjustment(fact, who) for fact in step.trouble.adjustments)
    things, offered = step.things, []
    for condition in step.conditions:
        cards: tuple[Ref | None, ...] = step.hit or (None,)
        if condition.is_own:
            # What is concealed is the case that the Step was aimed at, and not whoever hid it.
            on_things = [e for e in step.hit if e.id in things and condition.thing_adjustments]
            cards = (*(on_things or [who]), *step.shared)
        for card in cards:
            if degrees := condition.degrees(for_a_thing=card is not None and card.id in things):
                offered.append(Adjustment(degrees[: step.degree][-1], card))
    return tuple(dict.fromkeys(offered))


def next_degree(step: StepInProgress) -> tuple[str, ...]:
    """The facts that one more degree would bring. There are none above the highest."""
    now = adjustments(step)
    raised = adjustments(replace(step, degrees=step.degrees + 1))
    return tuple(dict.fromkeys(each.fact for each in raised if each not in now))
