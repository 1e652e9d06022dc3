"""The Steps that someone can roll, with their odds."""

from dataclasses import dataclass
from fractions import Fraction

from paradox_desk.desk.dossier import Dossier
from paradox_desk.rules.characters.agent import duty_advantage
from paradox_desk.rules.characters.step import Step, from_explicit, from_simple
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class ReadyStep:
    """A Step, with the Advantage that its taker always has and the best chance with it."""

    step: Step
    advantage: tuple[Line, ...]
    chance: Fraction


def ready_steps(who: Dossier | None, rulebook: Rulebook) -> list[ReadyStep]:
    """The character's Explicit Steps, or an Explicit Step by itself. Then every Simple Step."""
    held = (who, *who.begun) if who else ()
    steps = [from_explicit(each.entry.ref, each.step, rulebook) for each in held if each.step]
    steps += [from_simple(each, rulebook) for each in on_offer(rulebook.paradox.simple_steps)]
    ready = []
    for step in steps:
        lines = duty_advantage(who.agent, who.id, step.key, rulebook) if who and who.agent else ()
        lines += step.advantage
        ready.append(ReadyStep(step, lines, best_odds(step.target, total(lines), rulebook).win))
    return ready
