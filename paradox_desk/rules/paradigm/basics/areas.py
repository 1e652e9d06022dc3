"""Whom an Area takes in. Nobody has a place on a map, so the Operator has the last word."""

from collections.abc import Sequence

from paradox_desk.base.refusal import Refusal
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
    """Unless the Operator rules otherwise: the side that it is meant for, as many as fit.

    A harmful one that reaches its caster reaches the caster's friends too.
    """
    standing = [each.ref.id for each in turn_order(play)]
    meant = [id for id in dict.fromkeys((*aimed, *standing)) if _is_meant(play, who, fx, id)]
    chosen = meant[: _room(fx, play.rulebook)]
    if not is_harmful(fx, play.rulebook):
        return (who, *chosen) if _reaches_caster(fx, metres, play.rulebook) else tuple(chosen)
    if _reaches_caster(fx, metres, play.rulebook):
        chosen += [id for id in standing if not are_opposed(play, who, id)]
    return with_bystanders(play, who, fx, chosen, metres)


def with_bystanders(
    play: Play, who: str, fx: FX, subjects: Sequence[str], metres: int
) -> tuple[str, ...]:
    """The subjects, with those whom a harmful Area cannot leave out."""
    caught = list(subjects)
    if is_harmful(fx, play.rulebook):
        caught += [who] * _reaches_caster(fx, metres, play.rulebook)
        if fight := play.table.fight:
            for id in (each.ref.id for each in turn_order(play)):
                beside = fight.locked_with(id) | {fight.stance(id).close_to}
                beside |= {each.who for each in fight.stances if each.close_to == id}
                if not are_opposed(play, who, id) and not beside.isdisjoint(subjects):
                    caught.append(id)
    return tuple(dict.fromkeys(caught))


def require_room(play: Play, who: str, fx: FX, subjects: Sequence[str]) -> None:
    room = _room(fx, play.rulebook)
    if room is not None and sum(_is_meant(play, who, fx, id) for id in subjects) > room:
        whom = "opponents" if is_harmful(fx, play.rulebook) else "friends"
        raise Refusal(f"An Area of {radius(fx, play.rulebook)} m has room for {room} {whom}.")


def _is_meant(play: Play, who: str, fx: FX, subject: str) -> bool:
    return subject != who and are_opposed(play, who, subject) == is_harmful(fx, play.rulebook)


def _room(fx: FX, rulebook: Rulebook) -> int | None:
    each = rulebook.paradigm.area_limit.value
    return each and each * modifier_level(fx, ModifierBehaviour.AREA, rulebook)


def _reaches_caster(fx: FX, metres: int, rulebook: Rulebook) -> bool:
    if fx.reach is Reach.RANGED:
        return metres <= radius(fx, rulebook)
    return fx.reach is not Reach.TETHER
