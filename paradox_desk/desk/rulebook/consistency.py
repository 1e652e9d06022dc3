"""What must hold between the figures of a rulebook, so that no rule can fail on them."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.rulebook.sections import SECTIONS, listed_in, placed
from paradox_desk.rules.characters.fx import hand_picked_options
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.rulebook.paradigm import Modifier, ModifierBehaviour, ModifierSide, Trait
from paradox_desk.rules.rulebook.paradox import HIGHEST_TARGET, LOWEST_TARGET
from paradox_desk.rules.rulebook.rule import on_offer, require
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.fields import strings_in

MOST_CHARACTERS = 200_000
_CONDITIONAL = {
    ModifierBehaviour.CIRCUMSTANCE,
    ModifierBehaviour.WICKED,
    ModifierBehaviour.RIGHTEOUS,
}


class BadRule(Refusal):
    """`key` is the rule's, or else its list's. `field` is empty if no one field is at fault."""

    def __init__(self, key: str, field: str, reason: str) -> None:
        super().__init__(f"{', '.join(filter(None, (key, field)))}: {reason}")
        self.key, self.field, self.reason = key, field, reason


def faults(rulebook: Rulebook) -> Iterator[BadRule]:
    """Take only the first: each check relies on those before it."""
    for check in (_keys, _lists, _references, _targets, _traits, _distances, _effects, _modifiers):
        yield from check(rulebook)
    for deed in rulebook.paradigm.deeds:
        if not deed.score:
            yield BadRule(deed.key, "score", "A deed is Wicked or Righteous, so it cannot be 0.")
    if sum(map(len, strings_in(rulebook))) > MOST_CHARACTERS:
        yield BadRule("rulebook", "", f"It may hold {MOST_CHARACTERS:,} characters in all.")


def _keys(rulebook: Rulebook) -> Iterator[BadRule]:
    first: dict[str, str] = {}
    for section, rule in placed(rulebook):
        if rule.key in first:
            reason = f"Each rule keeps a key of its own, and {first[rule.key]} has this one."
            yield BadRule(rule.key, "key", reason)
        first[rule.key] = f"“{rule.name}” in {section.path}"
        if rule.retired and not section.can_retire(rule.key):
            yield BadRule(rule.key, "retired", "The game needs this rule, so it cannot be retired.")


def _lists(rulebook: Rulebook) -> Iterator[BadRule]:
    for section in SECTIONS.values():
        live, names = on_offer(section.rules(rulebook)), set()
        if section.needs_one and not live:
            yield BadRule(section.path, "", f"At least one {section.noun} must stay in use.")
        for rule in live:
            if rule.name.casefold() in names:
                yield BadRule(rule.key, "name", f"This list already has a “{rule.name}”.")
            names.add(rule.name.casefold())


def _references(rulebook: Rulebook) -> Iterator[BadRule]:
    for section in SECTIONS.values():
        for field in section.figures:
            if among := listed_in(field.shape, section.game):
                known = {each.key for each in among.rules(rulebook)}
                for rule in section.rules(rulebook):
                    held = getattr(rule, field.name)
                    for key in held if isinstance(held, tuple) else (held,):
                        if key not in known:
                            reason = f"“{key}” is not a key in {among.path}."
                            yield BadRule(rule.key, field.name, reason)
                        if key == rule.key:
                            yield BadRule(key, field.name, "Nothing can exclude itself.")
    usual = rulebook.paradox.step_trouble
    if (trouble := require(rulebook.paradox.troubles, usual.value)).retired:
        reason = f"{trouble.name} cannot be both retired and the trouble of an Explicit Step."
        yield BadRule(usual.key, "value", reason)


def _targets(rulebook: Rulebook) -> Iterator[BadRule]:
    targets = sorted(price.target for price in rulebook.paradox.target_prices)
    if targets != list(range(LOWEST_TARGET, HIGHEST_TARGET + 1)):
        reason = f"Each target from {LOWEST_TARGET} to {HIGHEST_TARGET} must have one price."
        yield BadRule("paradox.target_prices", "target", reason)


def _traits(rulebook: Rulebook) -> Iterator[BadRule]:
    rules = rulebook.paradigm
    for trait in (*rules.traits, rules.named_skill):
        if trait.lowest > trait.highest:
            yield BadRule(trait.key, "lowest", f"It is above the highest level, {trait.highest}.")
        if trait is not rules.named_skill and not trait.lowest <= trait.ordinary <= trait.highest:
            reason = f"It must be one of the levels, from {trait.lowest} to {trait.highest}."
            yield BadRule(trait.key, "ordinary", reason)
    yield from _sole_holders(trait for trait in rules.traits if trait.behaviour)


def _sole_holders(rules: Iterable[Trait | Modifier]) -> Iterator[BadRule]:
    """The program applies these by their behaviour, without anyone picking them."""
    holders: dict[str | None, str] = {}
    for rule in rules:
        if rule.behaviour in holders:
            reason = f"{holders[rule.behaviour]} and {rule.name} cannot both work that way."
            yield BadRule(rule.key, "behaviour", reason)
        holders[rule.behaviour] = rule.name
        if rule.retired:
            reason = f"Other rules draw on {rule.name}. To retire it, first make it work as none."
            yield BadRule(rule.key, "behaviour", reason)


def _distances(rulebook: Rulebook) -> Iterator[BadRule]:
    distances, usual = on_offer(rulebook.paradigm.distances), rulebook.paradigm.usual_distance
    for near, far in pairwise(distances):
        if near.metres >= far.metres:
            reason = f"Distances run from near to far, and “{near.name}” is {near.metres} m."
            yield BadRule(far.key, "metres", reason)
    if usual.value > (furthest := distances[-1].metres):
        reason = f"{usual.value} m would be out of reach: the furthest distance is {furthest} m."
        yield BadRule(usual.key, "value", reason)


def _effects(rulebook: Rulebook) -> Iterator[BadRule]:
    for effect in rulebook.paradigm.effects:
        behaviour = behaviour_of(effect.behaviour)
        if behaviour.needs_figure and not getattr(effect, behaviour.figure):
            needs = "dice, such as 1d6" if behaviour.figure == "dice" else "an amount of 1 or more"
            reason = f"An effect that works as {effect.behaviour} needs {needs}."
            yield BadRule(effect.key, behaviour.figure, reason)


def _modifiers(rulebook: Rulebook) -> Iterator[BadRule]:
    modifiers, spans = rulebook.paradigm.modifiers, rulebook.paradigm.lasting_minutes
    by_hand = {each.key for each in hand_picked_options(rulebook)}
    brought = {each.key: each for each in modifiers if each.key not in by_hand}
    lasting = [each for each in modifiers if each.behaviour is ModifierBehaviour.LASTING]
    yield from _sole_holders((*brought.values(), *lasting))
    for each in modifiers:
        if each.behaviour in _CONDITIONAL and each.side is not ModifierSide.DISCOUNT:
            yield BadRule(each.key, "side", "One that depends on a circumstance is a discount.")
        if each.behaviour is ModifierBehaviour.CIRCUMSTANCE and not each.asks:
            yield BadRule(each.key, "asks", "It must ask the player in which circumstance.")
        for key in (each.key, *each.excludes):
            if key in brought and (each.excludes or each.asks or each.levels):
                reason = (
                    f"The casting or the reach brings {brought[key].name}, "
                    "so it takes no levels, question or exclusions."
                )
                yield BadRule(each.key, "", reason)
    for each in lasting:
        if not 1 <= len(each.levels) <= (most := len(spans.value) + 1):
            reason = f"It must have 1 to {most}: the spans in “{spans.name}”, then until ended."
            yield BadRule(each.key, "levels", reason)
