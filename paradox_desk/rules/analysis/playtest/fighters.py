"""The five ways of fighting, built on whatever a rulebook allows. The starter pack has them too."""

from dataclasses import replace
from itertools import cycle, islice

from paradox_desk.rules.analysis.playtest.builds import (
    BELIEF,
    best_weapon,
    made,
    most_drawbacks,
    naming,
    points_of,
    with_fx,
    with_level,
    within_will,
)
from paradox_desk.rules.characters.actor import Actor, ActorInPlay
from paradox_desk.rules.characters.fx import FX, Casting, Reach
from paradox_desk.rules.paradigm.building.fx_problems import fx_problems
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour as Does
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour as With
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook

A_DAY = With.LASTING, 3
_MOST_CHANGES = 500


def five_fighters(rulebook: Rulebook) -> tuple[ActorInPlay, ...]:
    return rulebook.once(_five_fighters)


def _five_fighters(rulebook: Rulebook) -> tuple[ActorInPlay, ...]:
    cheap = With.CIRCUMSTANCE, With.GESTURES, With.INCANTATION

    def for_a_day(kind: Does, level: int, casting: Casting) -> FX | None:
        return made(rulebook, kind, level, casting, Reach.SELF, A_DAY, *cheap)

    fire = made(rulebook, Does.DAMAGE, 6, Casting.FOCUS, Reach.RANGED, *cheap)
    curse = made(rulebook, Does.DAMAGE, 6, Casting.RITUAL, Reach.RANGED, With.BASED_ON_WILL, *cheap)
    resolve = naming(for_a_day(Does.BONUS, 1, Casting.RITUAL), TraitBehaviour.WILL, rulebook)
    spells = (
        ("Forge Fire", fire),
        ("Quick as Sparks", for_a_day(Does.BONUS, 2, Casting.FOCUS)),
        ("Tempered Skin", for_a_day(Does.PROTECT, 1, Casting.FOCUS)),
    )
    rites = (
        ("Nail in the Name", curse),
        ("Coat of Nails", for_a_day(Does.PROTECT, 2, Casting.RITUAL)),
        ("Own Name Nailed", resolve),
    )
    armour = "Armour of Faith", for_a_day(Does.PROTECT, 3, Casting.AUTOMATIC)
    gunman = "ranged 4, body 7, reflex 7, melee 2, will 2, mind 1"
    brawler = "melee 5, body 7, reflex 7, will 2, mind 1"
    mage = "focus 6, will 6, body 6, reflex 4, ranged 4, mind 1"
    guardian = "body 6, reflex 6, will 4, ranged 5, melee 3, mind 1"
    ritualist = "will 7, ritual 4, body 6, reflex 2, mind 1"
    return (
        fighter(rulebook, "Gunman", gunman, "heavy gun"),
        fighter(rulebook, "Brawler", brawler, "heavy blade", qi=10),
        fighter(rulebook, "Battle Mage", mage, "", *spells, qi=160),
        fighter(rulebook, "Guardian", guardian, "heavy gun, gun", armour, qi=20),
        fighter(rulebook, "Ritualist", ritualist, "", *rites, qi=220),
    )


def fighter(
    rulebook: Rulebook, name: str, levels: str, arms: str, *fx: tuple[str, FX | None], qi: int = 0
) -> ActorInPlay:
    """`levels` are as it would like them, the dearest to it first. `arms` are guns or blades."""
    actor = Actor(belief=BELIEF, extra_qi=qi, drawbacks=most_drawbacks(rulebook))
    for kind in filter(None, arms.split(",")):
        if weapon := best_weapon(rulebook, ranged="gun" in kind, heavy="heavy" in kind):
            actor = actor.with_weapon(weapon.key, carried=True)
    who = with_fx(ActorInPlay(Ref(name, name), actor), *fx)
    wanted = {TraitBehaviour(k): int(n) for k, n in map(str.split, levels.split(","))}
    for trait, level in wanted.items():
        who = with_level(who, trait, level, rulebook)
    who = _fitted(who, list(wanted), rulebook)
    legal = (each for each in who.fx if not any(fx_problems(each.fx, who, True, rulebook)))
    return replace(who, fx=tuple(legal))


def _fitted(who: ActorInPlay, kinds: list[TraitBehaviour], rulebook: Rulebook) -> ActorInPlay:
    """Where it costs too much it gives up a level of each in turn, and else it gains them."""

    def changed(who: ActorInPlay, kind: TraitBehaviour, by: int) -> ActorInPlay:
        return with_level(who, kind, who.level(kind, rulebook) + by, rulebook)

    for kind in islice(cycle(reversed(kinds)), _MOST_CHANGES):
        if points_of(who := within_will(who, rulebook), rulebook).left >= 0:
            break
        who = changed(who, kind, -1)
    for _ in range(_MOST_CHANGES // len(kinds)):
        before = who
        for kind in kinds:
            if points_of(raised := changed(who, kind, 1), rulebook).left >= 0:
                who = raised
        if who == before:
            break
    return who
