"""Damage and healing, with what Protect stops and a Guard holds."""

from dataclasses import replace

from paradox_desk.rules.events import AmountRolled
from paradox_desk.rules.paradigm.actor import ActorInPlay
from paradox_desk.rules.paradigm.dice import Dice
from paradox_desk.rules.paradigm.events import DamageHeld, HealthChanged
from paradox_desk.rules.paradigm.paradigm_rules import EffectBehaviour
from paradox_desk.rules.play.dice_source import DiceSource
from paradox_desk.rules.play.machine import Play
from paradox_desk.rules.play.table import Held


def is_standing(actor: ActorInPlay, play: Play) -> bool:
    return not actor.state.morality.fate and actor.health(play.rulebook) > 0


def roll_amount(
    play: Play, source: DiceSource, who: ActorInPlay, dice: Dice, *, healing: bool = False
) -> int:
    throw = source.throw([dice.sides] * dice.count)
    total = max(dice.total(throw.faces), 0)
    play.tell(
        AmountRolled(
            who=who.ref, healing=healing, dice=dice, faces=throw.faces, total=total, **throw.marks
        )
    )
    return total


def hit(play: Play, victim: str, damage: int) -> None:
    """The best Protect comes off first. A Guard over the victim then holds the rest."""
    actor, fight = play.actor(victim), play.table.fight
    protect = max((magic.amount for magic in actor.under(EffectBehaviour.PROTECT)), default=0)
    stopped = min(protect, damage)
    guardian = _guardian_of(play, victim)
    if fight and guardian and damage > stopped:
        held = Held(guardian.ref.id, victim, damage - stopped)
        play.set_table(fight=replace(fight, held=(*fight.held, held)))
        play.tell(DamageHeld(who=actor.ref, guardian=guardian.ref, amount=held.amount))
    else:
        change_health(play, victim, stopped - damage, stopped)


def change_health(play: Play, who: str, change: int, stopped: int = 0) -> None:
    """Health stops at 0, and at full."""
    actor = play.actors[who]
    full = actor.full_health(play.rulebook)
    before = actor.health(play.rulebook)
    after = min(max(before + change, 0), full)
    play.set_actor(who, damage=full - after)
    shown = change if change < 0 else after - before
    play.tell(HealthChanged(who=actor.ref, change=shown, stopped=stopped, out=after == 0))


def _guardian_of(play: Play, victim: str) -> ActorInPlay | None:
    for actor in play.actors.values():
        flock = {each.id for guard in actor.under(EffectBehaviour.GUARD) for each in guard.others}
        if victim in flock and is_standing(actor, play):
            return actor
    return None
