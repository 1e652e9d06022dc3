"""Promise 2, for Paradigm: more of an FX is never cheaper or easier, and nothing is a bad buy."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product
from random import Random

from paradox_desk.base.numbers import counted, percent
from paradox_desk.rules.analysis.playtest.builds import (
    BELIEF,
    effect_pick,
    made,
    with_level,
    with_modifier,
)
from paradox_desk.rules.analysis.playtest.findings import (
    Check,
    Example,
    Finding,
    Measure,
    Promise,
    Report,
)
from paradox_desk.rules.analysis.simulation.arsenal import mean_of
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.characters.fx import FX, Casting, Reach, hand_picked_options
from paradox_desk.rules.dice import parse_dice
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.hitting import EVEN_FOOTING, contact_test, ranged_test
from paradox_desk.rules.paradigm.building.idle_parts import idle_parts
from paradox_desk.rules.paradigm.building.points import ledger
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.casting import Situation, plan_casting
from paradox_desk.rules.rolls.tests import chance
from paradox_desk.rules.rulebook.paradigm import (
    Effect,
    EffectBehaviour,
    ModifierSide,
    Trait,
    TraitBehaviour,
    Weapon,
)
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

_PROMISE, _BUILDS, _MOST_FINDINGS = Promise.NOTHING_FREE, 600, 4


def _run(rulebook: Rulebook, random: Random) -> Iterator[Report]:
    caster = with_level(ORDINARY_PERSON, TraitBehaviour.WILL, 5, rulebook)
    found: dict[str, Finding] = {}
    compared = 0
    for number in range(_BUILDS):
        yield number / _BUILDS
        fx = _any_fx(rulebook, random)
        for added, key, more in _additions(fx, rulebook):
            compared += 1
            if key not in found and (finding := _compared(fx, more, added, key, caster, rulebook)):
                found[key] = finding
    yield from list(found.values())[:_MOST_FINDINGS]
    yield from _for_nothing(rulebook)
    yield from _undercutting(rulebook)
    yield from _bad_traits(rulebook)
    yield from _bad_items(rulebook)
    said = (
        f"Paradigm: {compared:,} additions to {_BUILDS} FX, and each purchase against the others."
    )
    yield Measure(_PROMISE, said)


def _any_fx(rulebook: Rulebook, random: Random) -> FX:
    effect = random.choice(on_offer(rulebook.paradigm.effects))
    fx = FX(
        belief=BELIEF,
        effects=(effect_pick(effect, random.choice((1, 1, 2, 3, 4, 6)), rulebook),),
        casting=random.choice(list(Casting)),
        reach=random.choice(list(Reach)),
    )
    options = on_offer(hand_picked_options(rulebook))
    for modifier in random.sample(options, min(random.randrange(4), len(options))):
        if not idle_parts(more := with_modifier(fx, modifier, rulebook), rulebook):
            fx = more
    return fx


def _additions(fx: FX, rulebook: Rulebook) -> Iterator[tuple[str, str, FX]]:
    [held] = fx.effects
    for effect in on_offer(rulebook.paradigm.effects):
        if effect.key == held.key:
            raised = replace(fx, effects=(replace(held, level=held.level + 1),))
            yield f"a level of {effect.name}", effect.key, raised
        else:
            more = replace(fx, effects=(held, effect_pick(effect, 1, rulebook)))
            yield effect.name, effect.key, more


def _compared(
    fx: FX, more: FX, added: str, key: str, caster: ActorInPlay, rulebook: Rulebook
) -> Finding | None:
    costs = price(fx, rulebook), price(more, rulebook)
    before, after = (plan_casting(each, caster, rulebook).cast for each in (fx, more))
    if costs[1].qi < costs[0].qi or costs[1].points < costs[0].points:
        title = f"Adding {added} lowers the price"
        text = "It goes from " + " to ".join(f"{e.qi} Qi and {e.points} points" for e in costs)
    elif before and after and chance(after, rulebook) > chance(before, rulebook):
        title = f"Adding {added} makes casting easier"
        odds = (percent(chance(each, rulebook)) for each in (before, after))
        text = f"With WILL 5, the chance goes from {' to '.join(odds)}"
    else:
        return None
    if idle_parts(more, rulebook):
        return None
    examples = Example("Before", fx), Example(f"With {added}", more)
    return Finding(_PROMISE, title, f"{text}.", (key,), examples)


def _for_nothing(rulebook: Rulebook) -> Iterator[Finding]:
    rules = rulebook.paradigm
    for trait in on_offer(rules.traits):
        if not trait.points and trait.highest > trait.lowest:
            example = Example(
                trait.name, ORDINARY_PERSON.actor.with_level(trait.key, trait.highest)
            )
            text = f"Everyone can take it at {trait.highest} for no points."
            yield Finding(_PROMISE, f"{trait.name} is free", text, (trait.key,), (example,))
    for each in on_offer(rules.modifiers):
        if not each.value and each.side is ModifierSide.MARKUP:
            text = "It is a markup that adds nothing to the price."
            yield Finding(_PROMISE, f"{each.name} is free", text, (each.key,))
        elif not each.value:
            text = "It is a discount that takes nothing off, so an FX is better without it."
            yield Finding(_PROMISE, f"{each.name} is never right", text, (each.key,))


def _undercutting(rulebook: Rulebook) -> Iterator[Finding]:
    """Words can say anything, so they must not do a named effect's work for less."""
    rules, level = rulebook.paradigm, 5
    named = [e for e in on_offer(rules.effects) if not behaviour_of(e.behaviour).priced_by_hand]
    cheapest, least = min(named, key=lambda each: each.qi, default=None), rules.least_custom_qi
    custom = made(rulebook, EffectBehaviour.CUSTOM, level, Casting.FOCUS, Reach.RANGED)
    if custom and cheapest and least.value < cheapest.qi:
        typed = replace(custom, effects=(replace(custom.effects[0], custom_qi=least.value),))
        text = (
            f"It can be typed at {least.value} Qi a level with no flag, and the cheapest named "
            f"effect, {cheapest.name}, costs {cheapest.qi}."
        )
        example = Example("A Custom effect at the least price", typed)
        yield Finding(
            _PROMISE, "A Custom effect undercuts the rest", text, (least.key,), (example,)
        )
    worded = [e for e in on_offer(rules.effects) if behaviour_of(e.behaviour).can_be_thrown_off]
    if worded and rules.overcome_limit.value is None:
        effect = min(worded, key=lambda each: (not each.hostile, each.qi))
        pick = replace(effect_pick(effect, level, rulebook), detail="They fall asleep")
        example = Example("Sleep", FX(belief=BELIEF, effects=(pick,), reach=Reach.RANGED))
        text = (
            f"One hit with {effect.name} can put anyone out of a fight, whatever their Health, "
            "which Damage of the same levels cannot."
        )
        keys = (rules.overcome_limit.key, effect.key)
        yield Finding(_PROMISE, "Words end a fight for nothing", text, keys, (example,))


def _uses(who: ActorInPlay, rulebook: Rulebook) -> list[Fraction | int]:
    """Every figure that its levels have a part in. More is better."""
    foe, metres = ORDINARY_PERSON, rulebook.paradigm.usual_distance.value
    bends = who.level(TraitBehaviour.RULEBENDER, rulebook)
    uses: list[Fraction | int] = [
        who.full_health(rulebook),
        who.qi_pool(rulebook),
        bends * rulebook.paradigm.rulebender_refund.value,
        # The order of a turn, looking, stored uses, and the levels that an FX may have.
        *(who.level(TraitBehaviour(k), rulebook) for k in ("reflex", "mind", "ritual", "will")),
        ranged_test(who, foe, metres, EVEN_FOOTING, rulebook).lead,
        contact_test(who, foe, EVEN_FOOTING, rulebook).lead,
    ]
    for casting, reach in product(Casting, (Reach.TOUCH, Reach.RANGED)):
        if fx := made(rulebook, EffectBehaviour.DAMAGE, 1, casting, reach):
            uses += (test.lead for test in plan_casting(fx, who, rulebook, Situation()).tests)
    return uses


def _bad_traits(rulebook: Rulebook) -> Iterator[Finding]:
    """One with no behaviour has tests of its own, which the Operator calls for."""
    rules, plain = rulebook.paradigm, ORDINARY_PERSON
    traits = [t for t in on_offer(rules.traits) if t.behaviour and t.ordinary < t.highest]

    def cost(who: ActorInPlay) -> int:
        return ledger(who.actor, [], rulebook).spent

    def raised(trait: Trait, by: int) -> ActorInPlay:
        return replace(plain, actor=plain.actor.with_level(trait.key, trait.ordinary + by))

    more_qi = replace(plain, actor=replace(plain.actor, extra_qi=rules.qi_per_point.value))
    buys = [(f"A level of {each.name}", each.key, raised(each, 1)) for each in traits]
    for name, key, buyer in (*buys, ("Bought Qi", rules.qi_per_point.key, more_qi)):
        own = _uses(buyer, rulebook)
        for other in traits:
            levels = range(1, other.highest - other.ordinary + 1)
            most = max((n for n in levels if cost(raised(other, n)) <= cost(buyer)), default=0)
            theirs = _uses(raised(other, most), rulebook)
            if most and other.key != key and theirs != own and all(map(_at_least, theirs, own)):
                instead = f"{counted(most, 'level')} of {other.name}"
                text = f"The same points buy {instead}, which is as good in every way, and better."
                examples = Example(name, buyer.actor), Example(instead, raised(other, most).actor)
                yield Finding(_PROMISE, f"{name} is never right", text, (key, other.key), examples)
                break


def _at_least(first: Fraction | int, second: Fraction | int) -> bool:
    return first >= second


def _bad_items(rulebook: Rulebook) -> Iterator[Finding]:
    """Weapons of one kind, and effects that work alike, differ only in price and power."""
    rules = rulebook.paradigm

    def weapon(each: Weapon) -> tuple[object, int, float]:
        return (each.ranged, each.unarmed), each.points, mean_of(parse_dice(each.dice))

    def effect(each: Effect) -> tuple[object, int, float]:
        behaviour = behaviour_of(each.behaviour)
        alike = each.key if behaviour.differs_by_words else (each.behaviour, each.hostile)
        has_dice = behaviour.figure == "dice" and each.dice
        return alike, each.qi, mean_of(parse_dice(each.dice)) if has_dice else each.amount

    items = [
        *((each, *weapon(each)) for each in on_offer(rules.weapons)),
        *((each, *effect(each)) for each in on_offer(rules.effects)),
    ]
    worse = {
        item: other
        for (item, kind, cost, power), (other, its_kind, its_cost, its_power) in permutations(
            items, 2
        )
        if kind == its_kind
        and its_cost <= cost
        and its_power >= power
        and (its_cost, its_power) != (cost, power)
    }
    for item, other in worse.items():
        text = f"{other.name} works the same way, and gives more for its price."
        yield Finding(_PROMISE, f"{item.name} is never right", text, (item.key, other.key))


CHECK = Check("Pricing FX and Actors", _run, 1.5, _PROMISE)
