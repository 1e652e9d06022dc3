"""How a rule reads in the rulebook: its figure, its sentence and its particulars."""

from collections.abc import Iterator
from typing import NamedTuple

from paradox_desk.base.numbers import mixed, percent, plain, signed
from paradox_desk.desk.rulebook.editing import exclusions
from paradox_desk.desk.rulebook.sections import RulebookSection
from paradox_desk.rules.characters.step import from_simple
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.rulebook.paradigm import (
    DeedExample,
    Distance,
    Effect,
    Modifier,
    ModifierSide,
    Trait,
    Weapon,
)
from paradox_desk.rules.rulebook.paradox import Condition, Duty, SimpleStep, Trouble
from paradox_desk.rules.rulebook.rule import Option, Rule, Setting, on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.rulebook.shapes import Key


class Particular(NamedTuple):
    """A label with either words, or the keys of other rules."""

    label: str
    words: str = ""
    keys: tuple[str, ...] = ()


def name_of(key: str, rulebook: Rulebook) -> str:
    rule = rulebook.rule(key)
    return key if rule is None else f"{rule.name} (retired)" if rule.retired else rule.name


def headline(section: RulebookSection, rule: Rule, rulebook: Rulebook) -> tuple[str, str]:
    """The figure that a reader looks for, and its unit."""
    match rule:
        case SimpleStep():
            return f"{rule.target}+", percent(best_odds(rule.target, 0, rulebook).win)
        case Trait():
            return plain(rule.points), f"{'point' if rule.points == 1 else 'points'} a level"
        case DeedExample():
            return signed(rule.score), "Righteous" if rule.score > 0 else "Wicked"
        case Modifier():
            sign = "+" if rule.side is ModifierSide.MARKUP else "−"
            return sign + mixed(rule.value), f"{rule.side} a level" if rule.levels else rule.side
    for field in reversed(section.figures):
        if field.shape.unit or isinstance(rule, Setting):
            value, shape = getattr(rule, field.name), field.shape
            shown = name_of(value, rulebook) if isinstance(shape, Key) else shape.shown(value)
            return shown, shape.unit
    return "", ""


def body(rule: Rule, rulebook: Rulebook) -> str:
    sentence = from_simple(rule, rulebook).sentence if isinstance(rule, SimpleStep) else ""
    return "\n".join(filter(None, (sentence, rule.text)))


def particulars(section: RulebookSection, rule: Rule, rulebook: Rulebook) -> list[Particular]:
    found = list(_particulars(rule, rulebook))
    if isinstance(rule, Option):
        found.append(Particular("Say", rule.asks))
        found.append(Particular("Not with", keys=exclusions(rule, section.rules(rulebook))))
    return [each for each in found if each.words or each.keys]


def _particulars(rule: Rule, rulebook: Rulebook) -> Iterator[Particular]:
    match rule:
        case SimpleStep():
            yield Particular("Condition", keys=rule.conditions)
            yield Particular("Trouble", keys=(rule.trouble,))
            yield Particular("Or pay", "" if rule.pay_instead is None else _cool(rule.pay_instead))
            yield Particular("As a Sidestep", _cool(rule.sidestep_price))
            duties = on_offer(rulebook.paradox.duties)
            yield Particular("Duty", keys=tuple(d.key for d in duties if rule.key in d.steps))
        case Duty():
            yield Particular("Steps", keys=rule.steps)
        case Condition():
            yield Particular("Degrees", "; ".join(rule.adjustments))
            yield Particular("For a place or an item", "; ".join(rule.thing_adjustments))
        case Trouble():
            yield Particular("Facts on offer", ", ".join(rule.adjustments))
        case Trait():
            yield Particular("Levels", f"{rule.lowest} to {rule.highest}")
            yield Particular("Ordinary", str(rule.ordinary or ""))
            yield Particular(
                "Dearer above", "" if rule.steep_above is None else str(rule.steep_above)
            )
        case Distance() if str(rule.metres) not in rule.name.split():
            yield Particular("Reaches", f"{rule.metres} m")
        case Weapon():
            yield Particular("Attack", "Ranged test" if rule.ranged else "contact")
        case Effect():
            gives = (
                rule.dice
                if behaviour_of(rule.behaviour).figure == "dice"
                else str(rule.amount or "")
            )
            scale = rule.scale.replace("#", gives) if "#" in rule.scale else ""
            yield Particular("Each level", scale or (gives if rule.behaviour else ""))
            yield Particular("Aimed at", "the unwilling" if rule.hostile else "")
        case Modifier():
            yield Particular("Levels", ", ".join(rule.levels))


def _cool(price: int | None) -> str:
    return "never" if price is None else f"{price} Cool" if price else "free"
