"""Builds and ploys for the search: a min-maxer's first thoughts, and random changes to any."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil
from random import Random

from paradox_desk.rules.analysis.playtest.builds import (
    effect_pick,
    flags,
    made,
    naming,
    points_of,
    with_fx,
    with_level,
    with_modifier,
    within_will,
)
from paradox_desk.rules.analysis.playtest.duels import Duellist
from paradox_desk.rules.analysis.playtest.fighters import A_DAY, fighter, five_fighters
from paradox_desk.rules.analysis.simulation.arsenal import COUNT_IN_A_FIGHT, traits_of
from paradox_desk.rules.analysis.simulation.lineup import NO_PLOY, Ploy
from paradox_desk.rules.characters.actor import ActorInPlay, NamedFX, trait_that_is
from paradox_desk.rules.characters.fx import FX, Casting, Reach, effects_of, hand_picked_options
from paradox_desk.rules.characters.picks import drop
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.building.fx_problems import fx_problems, limits_passed
from paradox_desk.rules.paradigm.building.idle_parts import suited
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour as Does
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour as With
from paradox_desk.rules.rulebook.paradigm import ModifierSide, TraitBehaviour
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

MOST_FX = 5
_ALL, _MOST_BLOWS = 99, 4
_MIN_MAXER = Ref("Min-maxer", "min-maxer")
_AUTO, _FOCUS, _RITUAL = Casting
_PAINLESS = (With.CIRCUMSTANCE, With.INCANTATION, With.GESTURES, None)
"""Discounts by how little they hurt, since the Operator is taken to agree to any circumstance."""
_FIGHTING = [each for each in TraitBehaviour if each is not TraitBehaviour.MIND]


class Variations:
    def __init__(self, rulebook: Rulebook, random: Random) -> None:
        self._rulebook, self._random = rulebook, random
        self.tricks = {name: self._discounted(fx) for name, fx in _tricks(rulebook).items() if fx}

    def first_thoughts(self) -> Iterator[Duellist]:
        """The known tricks, the extremes, each FX in a soldier's hands, and the five fighters."""
        adept = "will 6, ritual 4, body 6, reflex 4, ranged 5"
        sage = "will 6, ritual 1, body 6, reflex 4, ranged 4"
        soldier = "body 7, reflex 6, ranged 4, will 3, ritual 1"
        door, stalling = Ploy(at_the_door=True), Ploy(at_the_door=True, stalls=3)
        plans: list[tuple[Ploy, str, str, *tuple[str, ...]]] = [
            (NO_PLOY, sage, "heavy gun", "luck", "luck", "armour", "armour"),
            (NO_PLOY, "will 6, ritual 4, body 7, reflex 4, ranged 5", "", "blow", "luck"),
            (NO_PLOY, "will 7, ritual 4, body 5, reflex 6, ranged 3", "", "blow", "luck"),
            (Ploy(stalls=4), "reflex 9, body 5, ranged 2, will 1", "heavy gun"),
            (NO_PLOY, "reflex 9, body 5, ranged 3, melee 1, will 1", "heavy gun"),
            (NO_PLOY, "reflex 9, body 5, melee 3, will 1", "heavy blade"),
            (NO_PLOY, "body 10, ranged 4, reflex 3, will 1", "heavy gun"),
            (NO_PLOY, "will 7, ritual 4, body 7, reflex 1", "", "curse"),
            (NO_PLOY, "will 6, ritual 4, body 7, reflex 1", "", "curse", "resolve"),
            (NO_PLOY, "will 7, body 6, focus 5, reflex 1", "", "evil eye"),
            (NO_PLOY, "will 6, ritual 4, body 7, reflex 5, melee 3", "", "touch", "luck"),
            (door, "reflex 8, body 6, ranged 4, will 3", "heavy gun", "haste"),
            (door, sage, "heavy gun", "haste", "shield", "shield"),
            *((NO_PLOY, adept, "", name, "luck") for name in ("blow", "blast", "wand", "stunner")),
            *((Ploy(withdraws=1), adept, "", "blow", name) for name in ("vanishing", "hover")),
            *((stalling, adept, "gun", "servant", name) for name in ("fade", "wings")),
            *((door, soldier, "heavy gun", name) for name in self.tricks),
        ]
        for ploy, levels, arms, *names in plans:
            if who := self._made_legal(self.built(levels, arms, *names)):
                yield Duellist(who, ploy)
        yield from map(Duellist, five_fighters(self._rulebook))

    def built(self, levels: str, arms: str, *tricks: str) -> ActorInPlay:
        """A fighter with these tricks, and the Qi for them."""
        fx = [(name, self.tricks.get(name)) for name in tricks]
        build = partial(fighter, self._rulebook, _MIN_MAXER.name, f"{levels}, mind 1", arms, *fx)
        return build(qi=self._equipped(build()).actor.extra_qi)

    def of(self, duellist: Duellist) -> Duellist | None:
        """None if the change cannot be made legal."""
        (who, ploy), random = duellist, self._random
        if random.random() < 1 / 6:
            stalls, withdraws = random.choice((0, 0, 1, 3, 10)), random.choice((0, 0, 1, 2))
            ploy = Ploy(random.random() < 3 / 4, stalls, withdraws)
        changes = (
            self._level,
            self._level,
            self._weapon,
            self._qi,
            self._fx,
            self._fx,
            self._trick,
        )
        for change in random.choices(changes, k=random.randint(1, 3)):
            who = change(who)
        legal = self._made_legal(who)
        return Duellist(legal, ploy) if legal else None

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
        who = with_fx(
            replace(who, ref=_MIN_MAXER), *((self._name(each.fx), each.fx) for each in legal)
        )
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
        extra = max(who.actor.extra_qi, short) if who.fx else 0
        return replace(who, actor=replace(who.actor, extra_qi=extra))

    def _qi_needed(self, who: ActorInPlay) -> int:
        """To cast each once, and its best blow as often as a duel needs."""
        traits = {each.fx: traits_of(each.fx, self._rulebook) for each in who.fx}
        whole = sum(traits[each.fx].qi for each in who.fx)
        blow = max(traits, key=lambda fx: traits[fx].damage, default=None)
        if blow is None or not traits[blow].damage:
            return whole
        is_stored = blow.casting is _RITUAL and not traits[blow].waits
        room = who.level(TraitBehaviour.RITUAL, self._rulebook) if is_stored else _MOST_BLOWS
        return whole + traits[blow].qi * (min(room, _MOST_BLOWS) - 1)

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
    most = rulebook.paradigm.help_limit.value
    luck = made(rulebook, Does.BONUS, most, _RITUAL, Reach.SELF, A_DAY)
    blow = made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.RANGED)
    lift = made(rulebook, Does.MOVE, 1, _RITUAL, Reach.RANGED)
    return {
        "armour": made(rulebook, Does.PROTECT, _ALL, _RITUAL, Reach.SELF, A_DAY),
        "shield": made(rulebook, Does.PROTECT, _ALL, _AUTO, Reach.SELF, With.LASTING),
        "haste": made(rulebook, Does.BONUS, most, _AUTO, Reach.SELF, With.LASTING),
        "luck": luck,
        "resolve": naming(luck, TraitBehaviour.WILL, rulebook),
        "wings": made(rulebook, Does.FLIGHT, 1, _RITUAL, Reach.SELF, A_DAY),
        "hover": made(rulebook, Does.FLIGHT, 1, _AUTO, Reach.SELF, With.LASTING),
        "fade": made(rulebook, Does.FADE, most, _RITUAL, Reach.SELF, A_DAY),
        "vanishing": made(rulebook, Does.FADE, 1, _AUTO, Reach.SELF, With.LASTING),
        "servant": made(rulebook, Does.SUMMON, _ALL, _RITUAL, Reach.SELF, A_DAY),
        "second wind": made(rulebook, Does.HEAL, _ALL, _RITUAL, Reach.SELF),
        "trap": made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.TOUCH, With.TRIGGER),
        "wand": made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.RANGED, With.CHARM),
        "jinx": made(rulebook, Does.PENALTY, _ALL, _RITUAL, Reach.RANGED, With.LASTING),
        "evil eye": made(rulebook, Does.DAMAGE, _ALL, _FOCUS, Reach.RANGED, With.BASED_ON_WILL),
        "touch": made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.TOUCH),
        "blow": blow,
        "blast": made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.RANGED, With.AREA),
        "curse": made(rulebook, Does.DAMAGE, _ALL, _RITUAL, Reach.RANGED, With.BASED_ON_WILL),
        "stunner": blow and lift and replace(blow, effects=(*blow.effects, *lift.effects)),
    }
