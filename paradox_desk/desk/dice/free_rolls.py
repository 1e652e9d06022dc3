"""Rolls that are on no sheet: a Step from the library, or a test put together at the table."""

from collections.abc import Iterable, Sequence

from paradox_desk.desk.dice.rolling import ReadyStep
from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.rules.paradigm.actor import ActorInPlay
from paradox_desk.rules.paradigm.paradigm_rules import Trait
from paradox_desk.rules.paradigm.tests import Test
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.paradox.step import from_explicit
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rule import on_offer
from paradox_desk.rules.rulebook import Rulebook


def ready_from_library(entries: Iterable[Dossier], rulebook: Rulebook) -> list[ReadyStep]:
    steps = (from_explicit(each.entry.ref, each.step, rulebook) for each in entries if each.step)
    return [ReadyStep(step, (), best_odds(step.target, 0, rulebook).win) for step in steps]


def trait_lines(who: ActorInPlay, rulebook: Rulebook) -> tuple[list[Line], list[Line]]:
    """The Actor's attributes, and its skills, as terms of a test."""
    rules, id = rulebook.paradigm, who.ref.id

    def lines(traits: Sequence[Trait]) -> list[Line]:
        offered = on_offer(traits, (held.key for held in who.actor.levels))
        return [Line(trait.name, who.actor.level(trait), trait.key, id) for trait in offered]

    named = [skill for skill in who.actor.named_skills if skill.name.strip()]
    others = [Line(skill.name, skill.level, rules.named_skill.key, id) for skill in named]
    return lines(rules.attributes), lines(rules.skills) + others


def free_test(traits: Sequence[Line], bonus: int, against: int, *, opposed: bool) -> Test:
    lines = (*traits, Line("Bonuses", bonus, "test_dice"))
    opposition = Line("Opposition" if opposed else "Difficulty", against, "test_dice")
    return Test("Opposed test" if opposed else "Test", lines, (opposition,), opposed)
