"""Whom an Area takes in. Nobody has a place on a map, so the Operator has the last word."""

from collections.abc import Sequence

from paradox_desk.rules.characters.fx import FX, Reach, effects_of, modifier_level
from paradox_desk.rules.paradigm.basics.turns import are_opposed, turn_order
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Play


def is_harmful(fx: FX, rulebook: Rulebook) -> bool:
    return any(effect.hostile for effect, _ in effects_of(fx, rulebook))


def radius(fx: FX, rulebook: Rulebook) -> int:
    levels = modifier_level(fx, ModifierBehaviour.AREA, rulebook)
    return levels * rulebook.paradigm.area_metres.value


def taken_in(play: Play, who: str, fx: FX, aimed: Sequence[str], metres: int) -> tuple[str, ...]:
    """Whom to offer the Operator: the side that it is meant for, and friends if it is that near."""
    is_near, harms = _reaches_caster(fx, metres, play.rulebook), is_harmful(fx, play.rulebook)

    def is_inside(id: str) -> bool:
        return harms if are_opposed(play, who, id) else is_near or not (harms or id == who)

    standing = (each.ref.id for each in turn_order(play))
    return tuple(dict.fromkeys((*aimed, *filter(is_inside, standing))))


def with_caster(
    play: Play, who: str, fx: FX, subjects: Sequence[str], metres: int
) -> tuple[str, ...]:
    """The subjects, and the caster too if the Area is that near."""
    is_near = _reaches_caster(fx, metres, play.rulebook) and who in play.table.scene.present
    return tuple(dict.fromkeys((*subjects, who) if is_near else subjects))


def _reaches_caster(fx: FX, metres: int, rulebook: Rulebook) -> bool:
    if fx.reach is Reach.RANGED:
        return metres <= radius(fx, rulebook)
    return fx.reach is not Reach.TETHER
