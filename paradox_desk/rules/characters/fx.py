"""What an FX is made of."""

from dataclasses import dataclass, replace
from enum import StrEnum

from paradox_desk.rules.characters.picks import Pick, picked
from paradox_desk.rules.dice import Dice, parse_dice
from paradox_desk.rules.rulebook.paradigm import Effect, Modifier, ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Casting(StrEnum):
    AUTOMATIC = "automatic"
    FOCUS = "focus"
    RITUAL = "ritual"

    @property
    def label(self) -> str:
        return self.title()


class Reach(StrEnum):
    SELF = "self"
    TOUCH = "touch"
    RANGED = "ranged"
    TETHER = "tether"

    @property
    def label(self) -> str:
        return self.title()


_BROUGHT_BY: dict[Casting | Reach, set[ModifierBehaviour]] = {
    Casting.FOCUS: {ModifierBehaviour.REQUIRES_SKILL},
    Casting.RITUAL: {ModifierBehaviour.REQUIRES_SKILL, ModifierBehaviour.RITUAL_ONLY},
    Reach.RANGED: {ModifierBehaviour.RANGED},
    Reach.TETHER: {ModifierBehaviour.TETHER},
}
_NEVER_BY_HAND = set[ModifierBehaviour]().union(*_BROUGHT_BY.values())


@dataclass(frozen=True)
class EffectPick:
    """`custom_qi` is the typed price of a level, and counts only for a custom effect.

    `detail` is the player's own words, unless the rules read it: then those are in `looks`.
    """

    key: str
    level: int = 1
    detail: str = ""
    custom_qi: int = 20
    looks: str = ""


@dataclass(frozen=True, kw_only=True)
class FX:
    """`belief` says how the FX follows from its Actor's belief system."""

    belief: str = ""
    effects: tuple[EffectPick, ...] = ()
    casting: Casting = Casting.FOCUS
    reach: Reach = Reach.SELF
    modifiers: tuple[Pick, ...] = ()

    def mechanics(self) -> "FX":
        """The FX without its wording: what an approval is given to."""
        return replace(self, belief="")


def hand_picked_options(rulebook: Rulebook) -> tuple[Modifier, ...]:
    return rulebook.once(_hand_picked_options)


def _hand_picked_options(rulebook: Rulebook) -> tuple[Modifier, ...]:
    modifiers = rulebook.paradigm.modifiers
    return tuple(modifier for modifier in modifiers if modifier.behaviour not in _NEVER_BY_HAND)


def hand_picked(fx: FX, rulebook: Rulebook) -> list[tuple[Modifier, Pick]]:
    return picked(fx.modifiers, hand_picked_options(rulebook)) if fx.modifiers else []


def modifiers_of(fx: FX, rulebook: Rulebook) -> list[tuple[Modifier, Pick]]:
    """Those that the casting and the reach bring, then those picked by hand."""
    return [*rulebook.once(_brought, fx.casting, fx.reach), *hand_picked(fx, rulebook)]


def _brought(casting: Casting, reach: Reach, rulebook: Rulebook) -> list[tuple[Modifier, Pick]]:
    brought = _BROUGHT_BY.get(casting, set()) | _BROUGHT_BY.get(reach, set())
    return [
        (each, Pick(each.key)) for each in rulebook.paradigm.modifiers if each.behaviour in brought
    ]


def effects_of(fx: FX, rulebook: Rulebook) -> list[tuple[Effect, EffectPick]]:
    return [(e, pick) for pick in fx.effects if isinstance(e := rulebook.rule(pick.key), Effect)]


def modifier_level(fx: FX, behaviour: ModifierBehaviour, rulebook: Rulebook) -> int:
    """0 if the FX has no such modifier."""
    modifiers = modifiers_of(fx, rulebook)
    return sum(pick.level for modifier, pick in modifiers if modifier.behaviour is behaviour)


def levels_of(fx: FX) -> int:
    return sum(pick.level for pick in fx.effects)


def is_lasting(fx: FX, rulebook: Rulebook) -> bool:
    return modifier_level(fx, ModifierBehaviour.LASTING, rulebook) > 0


def lasting_turns(fx: FX, rulebook: Rulebook) -> int | None:
    """How long it stays in force: one turn if it is not Lasting, and None if until it is ended."""
    level, rules = modifier_level(fx, ModifierBehaviour.LASTING, rulebook), rulebook.paradigm
    if level > len(rules.lasting_minutes.value):
        return None
    return rules.lasting_minutes.value[level - 1] * rules.turns_per_minute.value if level > 0 else 1


def effect_dice(effect: Effect, level: int) -> Dice:
    each = parse_dice(effect.dice)
    return Dice(each.count * level, each.sides, each.offset * level)


def modifier_label(modifier: Modifier, pick: Pick) -> str:
    """Such as "Lasting: an hour" or "Special Defense: cold iron"."""
    level = modifier.levels[pick.level - 1] if 0 < pick.level <= len(modifier.levels) else ""
    detail = ", ".join(filter(None, (level, pick.detail.strip())))
    return f"{modifier.name}: {detail}" if detail else modifier.name
