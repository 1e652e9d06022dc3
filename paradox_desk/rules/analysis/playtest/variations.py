"""Builds for the search: those that a min-maxer tries first, and random changes to any."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil
from random import Random

from paradox_desk.rules.analysis.playtest.builds import (
    effect_pick,
    flags,
    made,
    points_of,
    with_fx,
    with_level,
    with_modifier,
    within_will,
)
from paradox_desk.rules.analysis.playtest.fighters import A_DAY, fighter, five_fighters
from paradox_desk.rules.analysis.simulation.arsenal import COUNT_IN_A_FIGHT, traits_of
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay, NamedFX, trait_that_is
from paradox_desk.rules.characters.fx import FX, Casting, Reach, effects_of, hand_picked_options
from paradox_desk.rules.characters.picks import drop
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.building.fx_problems import fx_problems, limits_passed
from paradox_desk.rules.paradigm.building.idle_parts import suited
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour as Does
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour as With
from paradox_desk.rules.rulebook.paradigm import ModifierSide, TraitBehaviour
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

MOST_FX = 5
_ALL, _MOST_BLOWS, _POOLS = 99, 4, 2
_AUTO, _FOCUS, _RITUAL = Casting
_SAINT = ("luck", "armour", "second wind")
_ROTTING = (With.AREA, With.BASED_ON_WILL, With.LASTING)
_PAINLESS = (With.CIRCUMSTANCE, With.INCANTATION, With.GESTURES, None)
"""Discounts by how little they hurt, since the Operator is taken to agree to any circumstance."""
_FIGHTING = [each for each in TraitBehaviour if each is not TraitBehaviour.MIND]


class Variations:
    def __init__(self, rulebook: Rulebook, random: Random) -> None:
        self._rulebook, self._random = rulebook, random
        self.tricks = {name: self._discounted(fx) for name, fx in _tricks(rulebook).items() if fx}

    def first_thoughts(self) -> Iterator[ActorInPlay]:
        """The extremes, each trick in the hands of a mage or a soldier, and the five fighters."""
        rulebook = self._rulebook
        sage, soldier = (
            "will 10, ritual 4, body 5, reflex 4, ranged 3",
            "body 7, reflex 6, ranged 4",
        )
        adept = "will 6, ritual 4, body 6, reflex 4, ranged 5, melee 2"
        plans = [
            (sage, "gun", "armour", "blast"),
            ("will 6, ritual 4, body 3, reflex 2", "", "rot", "fade", *["vanishing"] * 3),
            ("reflex 10, body 10, ranged 3, melee 3, will 1", "heavy gun"),
            *((adept, "gun", name) for name in ("blow", "blast", "curse", "stunning blow")),
            ("melee 6, body 6, reflex 5, will 3, ritual 1", "heavy blade", *_SAINT),
            (
                "reflex 7, body 5, will 3, ranged 5, melee 4, ritual 2",
                "heavy blade",
                "jinx",
                "luck",
            ),
            ("body 6, reflex 6, will 4, ranged 4, ritual 1", "heavy gun", *["snare"] * 3),
            (adept, "gun", "blow", "armour"),
            (adept, "", "curse", "wings"),
            ("will 8, ritual 4, body 6, reflex 1", "", "curse"),
            ("will 7, ritual 3, body 6, reflex 1, rulebender 1", "", "curse"),
            ("will 7, body 6, focus 5, reflex 1", "", "evil eye"),
            ("body 7, reflex 7, ranged 4, will 1", "heavy gun", "hover"),
            (adept, "", "curse", "resolve"),
            ("will 7, ritual 5, reflex 7, body 4", "gun", "stunning blow"),
            ("will 6, ritual 1, body 6, reflex 4, ranged 4", "gun", "fade", "servant"),
            ("body 10, ranged 4, reflex 3, will 1", "heavy gun"),
            ("melee 7, reflex 7, body 6, ranged 3, will 1", ""),
            ("melee 6, reflex 7, body 7, will 1", "heavy blade"),
            ("ranged 5, reflex 7, body 7, will 1", "heavy gun"),
            ("melee 6, reflex 7, body 6, ranged 3, will 1", "heavy gun"),
            ("body 7, ranged 5, reflex 4, ritual 2, will 1", "heavy gun", "hover", "fade", "guard"),
            *((f"{soldier}, will 4, ritual 2", "heavy gun", name) for name in self.tricks),
        ]
        for levels, arms, *names in plans:
            fx = ((name, self.tricks.get(name)) for name in names)
            build = partial(fighter, rulebook, "", f"{levels}, mind 1", arms, *fx)
            if who := self._made_legal(build(qi=self._equipped(build()).actor.extra_qi)):
                yield who
        yield from five_fighters(rulebook)

    def of(self, who: ActorInPlay) -> ActorInPlay | None:
        """None if the change cannot be made legal."""
        changes = (
            self._level,
            self._level,
            self._weapon,
            self._qi,
            self._fx,
            self._fx,
            self._trick,
        )
        for change in self._random.choices(changes, k=self._random.randint(1, 3)):
            who = change(who)
        return self._made_legal(who)

    def _made_legal(self, who: ActorInPlay) -> ActorInPlay | None:
        """It buys what its FX cannot do without, and then trades levels to meet the budget."""
        rulebook, random = self._rulebook, self._random
        who = self._equipped(within_will(who, rulebook))
        for _ in range(60):
            if points_of(who, rulebook).left >= 0:
                break
            who = within_will(self._shifted(who, random.choice(list(TraitBehaviour)), -1), rulebook)
        useful = [kind for kind in _FIGHTING if self._has_use_for(who, kind)]
        for kind in random.choices(useful, k=12):
            if points_of(raised := self._shifted(who, kind, 1), rulebook).left >= 0:
                who = raised
        if who.fx:
            more = max(points_of(who, rulebook).left, 0) * rulebook.paradigm.qi_per_point.value
            who = replace(who, actor=replace(who.actor, extra_qi=who.actor.extra_qi + more))
        legal = (each for each in who.fx if not any(fx_problems(each.fx, who, True, rulebook)))
        who = with_fx(who, *((self._name(each.fx), each.fx) for each in legal))
        return None if any(flags(who, rulebook)) else who

    def _equipped(self, who: ActorInPlay) -> ActorInPlay:
        """With the skill and the Qi for its FX, and no skill that it never rolls."""
        rulebook = self._rulebook
        for kind in (TraitBehaviour.FOCUS, TraitBehaviour.RITUAL, TraitBehaviour.RULEBENDER):
            least = kind is TraitBehaviour.RITUAL
            level = max(who.level(kind, rulebook), least) * self._has_use_for(who, kind)
            who = with_level(who, kind, level, rulebook)
        own, each = who.qi_pool(rulebook) - who.actor.extra_qi, rulebook.paradigm.qi_per_point.value
        short = ceil((self._qi_needed(who) - own) / each) * each
        dearest = max((price(held.fx, rulebook).qi for held in who.fx), default=0)
        extra = max(who.actor.extra_qi, short, ceil((dearest - own) / each) * each) if who.fx else 0
        return replace(who, actor=replace(who.actor, extra_qi=extra))

    def _qi_needed(self, who: ActorInPlay) -> int:
        """To cast each once and fill its stored uses with a blow, with a rest halfway."""
        rulebook = self._rulebook
        rituals = [traits_of(each.fx, rulebook) for each in who.fx if each.fx.casting is _RITUAL]
        blow = max((each.qi for each in rituals if each.damage and not each.waits), default=0)
        more = min(who.level(TraitBehaviour.RITUAL, rulebook), _MOST_BLOWS) - 1
        whole = sum(price(each.fx, rulebook).qi for each in who.fx) + blow * more
        return -(-whole // _POOLS)

    def _has_use_for(self, who: ActorInPlay, kind: TraitBehaviour) -> bool:
        castings = {each.fx.casting for each in who.fx}
        match kind:
            case TraitBehaviour.FOCUS:
                return _FOCUS in castings
            case TraitBehaviour.RITUAL:
                return _RITUAL in castings
            case TraitBehaviour.RULEBENDER:
                return any(traits_of(each.fx, self._rulebook).at_foes for each in who.fx)
        return True

    def _shifted(self, who: ActorInPlay, kind: TraitBehaviour, by: int) -> ActorInPlay:
        return with_level(who, kind, who.level(kind, self._rulebook) + by, self._rulebook)

    def _level(self, who: ActorInPlay) -> ActorInPlay:
        rulebook, random = self._rulebook, self._random
        kind, by = random.choice(list(TraitBehaviour)), random.choice((-3, -1, -1, 1, 1, 2))
        who = self._shifted(who, kind, by)
        if kind is TraitBehaviour.WILL and who.fx and trait_that_is(kind, rulebook):
            first, *rest = who.fx
            return replace(who, fx=(replace(first, fx=_raised(first.fx, 0, by)), *rest))
        return who

    def _weapon(self, who: ActorInPlay) -> ActorInPlay:
        weapons = [w.key for w in on_offer(self._rulebook.paradigm.weapons) if not w.unarmed]
        chosen = self._random.sample(weapons, min(self._random.choice((0, 1, 1, 2)), len(weapons)))
        return replace(who, actor=replace(who.actor, weapons=tuple(sorted(chosen))))

    def _qi(self, who: ActorInPlay) -> ActorInPlay:
        by = self._random.choice((-8, -3, 3, 8)) * self._rulebook.paradigm.qi_per_point.value
        return replace(who, actor=replace(who.actor, extra_qi=max(who.actor.extra_qi + by, 0)))

    def _trick(self, who: ActorInPlay) -> ActorInPlay:
        """Takes one up, or gives an FX up."""
        random, held = self._random, list(who.fx)
        if held and (len(held) >= MOST_FX or random.random() < 0.4):
            del held[random.randrange(len(held))]
        elif self.tricks:
            held.append(NamedFX(who.ref, random.choice(list(self.tricks.values()))))
        return replace(who, fx=tuple(held))

    def _fx(self, who: ActorInPlay) -> ActorInPlay:
        if not who.fx:
            return self._trick(who)
        random, held = self._random, list(who.fx)
        place = random.randrange(len(held))
        for _ in range(5):
            fx = self._discounted(suited(self._varied(held[place].fx), self._rulebook))
            if not any(limits_passed(fx, None, self._rulebook)):
                held[place] = replace(held[place], fx=fx)
                break
        return replace(who, fx=tuple(held))

    def _varied(self, fx: FX) -> FX:
        rulebook, random = self._rulebook, self._random
        modifiers = on_offer(hand_picked_options(rulebook))
        effects = [
            e for e in on_offer(rulebook.paradigm.effects) if e.behaviour in COUNT_IN_A_FIGHT
        ]
        match random.randrange(8):
            case 0:
                return replace(fx, casting=random.choice(list(Casting)))
            case 1:
                return replace(fx, reach=random.choice((Reach.SELF, Reach.TOUCH, Reach.RANGED)))
            case 2 if modifiers:
                return with_modifier(fx, random.choice(modifiers), rulebook, random.randint(1, 3))
            case 3 if fx.modifiers:
                return replace(fx, modifiers=drop(fx.modifiers, random.choice(fx.modifiers).key))
            case 4 if effects:
                added = effect_pick(random.choice(effects), random.randint(1, 3), rulebook)
                return replace(fx, effects=(fx.effects[0], added)[: random.randint(1, 2)])
            case 5 if any(
                behaviour_of(e.behaviour).names_a_test for e, _ in effects_of(fx, rulebook)
            ):
                named = random.choice(on_offer(rulebook.paradigm.traits)).name
                return replace(fx, effects=tuple(replace(e, detail=named) for e in fx.effects))
        return _raised(fx, random.randrange(len(fx.effects)), random.choice((-2, -1, 1, 2)))

    def _discounted(self, fx: FX) -> FX:
        """With as many of the painless discounts as raise no flag."""
        rulebook = self._rulebook
        limit, options = (
            rulebook.paradigm.discount_limit.key,
            on_offer(hand_picked_options(rulebook)),
        )
        for kind in _PAINLESS:
            for each in options:
                if each.behaviour is kind and each.side is ModifierSide.DISCOUNT:
                    cheaper = with_modifier(fx, each, rulebook)
                    if all(flag.rule != limit for flag in limits_passed(cheaper, None, rulebook)):
                        fx = cheaper
        return fx

    def _name(self, fx: FX) -> str:
        return " and ".join(effect.name for effect, _ in effects_of(fx, self._rulebook))


def _raised(fx: FX, place: int, by: int) -> FX:
    effects = list(fx.effects)
    effects[place] = replace(effects[place], level=max(effects[place].level + by, 1))
    return replace(fx, effects=tuple(effects))


def _tricks(rulebook: Rulebook) -> dict[str, FX | None]:
    """Each with as many levels as its holder's WILL allows, unless it says otherwise."""
    bonus = max(rulebook.paradigm.bonus_limit.value, 1)
    luck = made(rulebook, Does.BONUS, bonus, _RITUAL, Reach.SELF, A_DAY)
    will = ORDINARY_PERSON.line(TraitBehaviour.WILL, rulebook).label
    blow = made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.RANGED)
    lift = made(rulebook, Does.MOVE, 3, _RITUAL, Reach.RANGED)
    return {
        "armour": made(rulebook, Does.PROTECT, _ALL, _RITUAL, Reach.SELF, A_DAY),
        "shield": made(rulebook, Does.PROTECT, _ALL, _AUTO, Reach.SELF, With.LASTING),
        "guard": made(rulebook, Does.GUARD, 1, _AUTO, Reach.SELF),
        "aegis": made(rulebook, Does.GUARD, 3, _AUTO, Reach.SELF),
        "luck": luck,
        "resolve": luck and replace(luck, effects=(replace(luck.effects[0], detail=will),)),
        "wings": made(rulebook, Does.FLIGHT, _ALL, _RITUAL, Reach.SELF, A_DAY),
        "hover": made(rulebook, Does.FLIGHT, 1, _AUTO, Reach.SELF, A_DAY),
        "servant": made(rulebook, Does.SUMMON, _ALL, _RITUAL, Reach.SELF, A_DAY),
        "fade": made(rulebook, Does.FADE, 1, _RITUAL, Reach.SELF, A_DAY),
        "second wind": made(rulebook, Does.HEAL, _ALL, _RITUAL, Reach.SELF, With.TRIGGER),
        "trap": made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.TOUCH, With.TRIGGER),
        "snare": made(rulebook, Does.MOVE, 3, _RITUAL, Reach.TOUCH, With.TRIGGER),
        "vanishing": made(rulebook, Does.FADE, 1, _RITUAL, Reach.SELF, With.LASTING, With.TRIGGER),
        "rot": made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.RANGED, *_ROTTING),
        "wand": made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.RANGED, With.CHARM),
        "jinx": made(rulebook, Does.PENALTY, bonus, _RITUAL, Reach.RANGED, With.LASTING),
        "bolt": made(rulebook, Does.DAMAGE, _ALL, _AUTO, Reach.RANGED),
        "evil eye": made(rulebook, Does.DAMAGE, _ALL, _FOCUS, Reach.RANGED, With.BASED_ON_WILL),
        "blow": blow,
        "blast": made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.RANGED, With.AREA),
        "curse": made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.RANGED, With.BASED_ON_WILL),
        "stunning blow": blow and lift and replace(blow, effects=(*blow.effects, *lift.effects)),
    }
