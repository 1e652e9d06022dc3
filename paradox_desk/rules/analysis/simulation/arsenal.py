"""What an Actor could do in a fight, found from its sheet and the rulebook."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from paradox_desk.rules.characters.actor import trait_that_is
from paradox_desk.rules.characters.fx import FX, Casting, Reach, effect_dice, effects_of
from paradox_desk.rules.dice import Dice, parse_dice
from paradox_desk.rules.paradigm.basics.areas import is_harmful, taken_in
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.effects import behaviours_in
from paradox_desk.rules.paradigm.basics.equipment import weapons_of
from paradox_desk.rules.paradigm.basics.turns import are_opposed
from paradox_desk.rules.paradigm.behaviours.damage import special_defense
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.fight.grappling import Disarm, seizable
from paradox_desk.rules.paradigm.fight.manoeuvres import Dodge
from paradox_desk.rules.paradigm.fight.servants import ServantStrikes, servants_of
from paradox_desk.rules.paradigm.fight.tethers import TakeTether
from paradox_desk.rules.paradigm.magic.cast import Cast, needs_a_named_test
from paradox_desk.rules.paradigm.magic.charms import UseCharm
from paradox_desk.rules.paradigm.magic.delivery import guards, takes_many
from paradox_desk.rules.paradigm.magic.landing import needs_an_item, trigger_of
from paradox_desk.rules.paradigm.magic.triggers import Spring
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour, TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Destination

Action = Attack | ServantStrikes | Cast | UseCharm | Spring | Disarm | Dodge | TakeTether
COUNT_IN_A_FIGHT = {
    *(EffectBehaviour.DAMAGE, EffectBehaviour.HEAL, EffectBehaviour.PROTECT, EffectBehaviour.GUARD),
    *(EffectBehaviour.BONUS, EffectBehaviour.PENALTY, EffectBehaviour.FADE, EffectBehaviour.REVEAL),
    *(EffectBehaviour.MOVE, EffectBehaviour.DISPEL, EffectBehaviour.FLIGHT, EffectBehaviour.SUMMON),
}
"""What the others do is for the Operator to rule on."""


@dataclass(frozen=True)
class Traits:
    """What tactics need to know of an FX. `damage` and `healing` are means."""

    counts: bool
    at_foes: bool
    at_friends: bool
    waits: bool
    qi: int
    damage: float
    healing: float
    special: str
    spreads: bool
    full_turn: bool
    guards: bool
    shelters: bool


def traits_of(fx: FX, rulebook: Rulebook) -> Traits:
    return rulebook.once(_traits_of, fx)


def _traits_of(fx: FX, rulebook: Rulebook) -> Traits:
    effects = effects_of(fx, rulebook)
    kinds = {effect.behaviour for effect, _ in effects}

    def amount(kind: EffectBehaviour) -> float:
        return sum(
            mean_of(effect_dice(e, pick.level)) for e, pick in effects if e.behaviour is kind
        )

    at_foes = is_harmful(fx, rulebook) or bool(kinds & {"move", "reveal"})
    return Traits(
        counts=bool(kinds & COUNT_IN_A_FIGHT),
        at_foes=at_foes,
        at_friends=not at_foes or kinds == {EffectBehaviour.DISPEL},
        waits=needs_an_item(fx, rulebook) or bool(trigger_of(fx, rulebook)),
        qi=price(fx, rulebook).qi,
        damage=amount(EffectBehaviour.DAMAGE),
        healing=amount(EffectBehaviour.HEAL),
        special=special_defense(fx, rulebook),
        spreads=takes_many(fx, rulebook),
        full_turn=demands_of(fx, rulebook).full_turn,
        guards=guards(fx, rulebook),
        shelters=any(each.shelters for each in behaviours_in(fx, rulebook)),
    )


def mean_of(dice: Dice) -> float:
    return dice.count * (dice.sides + 1) / 2 + dice.offset


class Means(NamedTuple):
    """An FX that is at hand: to be cast, or waiting `on` someone or something."""

    id: str
    name: str
    fx: FX
    traits: Traits
    on: str = ""


class AimedAction(NamedTuple):
    """An action, aimed at `subject`. `damage` is its mean, if it hits."""

    name: str
    move: Action
    subject: str
    damage: float = 0
    means: Means | None = None
    aim: Destination = Destination()


def known_fx(play: Play, who: str) -> list[Means]:
    """Those that can be cast in a fight, given the Qi or a stored use."""
    found = (
        Means(each.ref.id, each.ref.name, each.fx, traits_of(each.fx, play.rulebook))
        for each in play.actors[who].fx
    )
    return [each for each in found if each.traits.counts and not each.traits.waits]


def at_hand(play: Play, who: str, known: list[Means]) -> list[Means]:
    actor, rulebook = play.actors[who], play.rulebook
    qi = actor.qi(rulebook) if known else 0
    ready = [
        each
        for each in known
        if (actor.uses_of(each.id) if each.fx.casting is Casting.RITUAL else each.traits.qi <= qi)
    ]
    for waiting in play.table.waiting:
        user, ref, fx = waiting.bearer or waiting.caster, waiting.held.ref, waiting.held.fx
        if user and user.id == who:
            ready.append(Means(ref.id, ref.name, fx, traits_of(fx, rulebook), waiting.on.id))
    return ready


def aim_at(play: Play, who: str, fx: FX, subject: str, metres: int) -> Destination:
    """A Bonus or a Penalty that names no test is for REFLEX, which counts in the most."""
    rulebook, traits = play.rulebook, traits_of(fx, play.rulebook)
    subjects = taken_in(play, who, fx, (subject,), metres) if traits.spreads else (subject,)
    reflex = trait_that_is(TraitBehaviour.REFLEX, rulebook)
    test = (reflex.name if reflex else "any") if needs_a_named_test(fx, rulebook) else ""
    unwilling = None if traits.spreads else are_opposed(play, who, subject)
    return Destination(subjects=subjects, metres=metres, unwilling=unwilling, test=test)


def using(play: Play, who: str, means: Means, subject: str, metres: int) -> AimedAction:
    aim = aim_at(play, who, means.fx, subject, metres)
    move: Action
    if not means.on:
        move = Cast(who, means.id, aim.subjects, metres, aim.unwilling, aim.test, agreed=True)
    elif needs_an_item(means.fx, play.rulebook):
        move = UseCharm(means.on, means.id, aim, agreed=True)
    else:
        move = Spring(means.on, means.id, aim.subjects, metres)
    return AimedAction(means.name, move, subject, means.traits.damage, means, aim)


def strikes(
    play: Play, who: str, foe: str, ready: list[Means], metres: int
) -> Iterator[AimedAction]:
    for weapon in weapons_of(play, who):
        attack = Attack(who, foe, weapon.key, metres if weapon.ranged else 0)
        yield AimedAction(weapon.name, attack, foe, mean_of(parse_dice(weapon.dice)))
    for place, servant in enumerate(servants_of(play.actors[who])):
        blow = mean_of(parse_dice(play.rulebook.paradigm.servant_dice.value))
        yield AimedAction(servant.fx.name, ServantStrikes(who, foe, place), foe, blow)
    for means in ready:
        if means.traits.damage:
            yield using(play, who, means, foe, metres)


def tricks(
    play: Play, who: str, foe: str, ready: list[Means], metres: int
) -> Iterator[AimedAction]:
    """Whatever else might be done to a foe, or about one."""
    for means in ready:
        if means.traits.at_foes and not means.traits.damage:
            yield using(play, who, means, foe, metres)
    yield AimedAction(Dodge.name, Dodge(who), who)
    for weapon in seizable(play, foe):
        yield AimedAction(Disarm.name, Disarm(who, foe, weapon.key), foe)
    if any(means.fx.reach is Reach.TETHER for means in ready):
        yield AimedAction(TakeTether.name, TakeTether(who, foe), foe)


def aids(play: Play, who: str, friend: str, ready: list[Means]) -> Iterator[AimedAction]:
    """Whatever helps a friend to fight, which hiding and flying do not."""
    for means in ready:
        is_own = means.fx.reach is Reach.SELF and not means.traits.spreads
        if means.traits.at_friends and not means.traits.shelters and (friend == who or not is_own):
            yield using(play, who, means, friend, 0)
