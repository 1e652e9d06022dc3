"""Damage and healing."""

from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.dice import Dice
from paradox_desk.rules.events import AmountRolled
from paradox_desk.rules.paradigm.basics.effects import Blow, behaviour_of, every_behaviour
from paradox_desk.rules.paradigm.basics.events import HealthChanged
from paradox_desk.rules.paradigm.basics.interruptions import be_hurt
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play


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


def hit(play: Play, victim: str, damage: int, special: str = "") -> None:
    blow = Blow(victim, damage, special=special)
    for behaviour in every_behaviour():
        if (left := behaviour.meet(blow, play)) is None:
            return
        blow = left
    change_health(play, victim, -blow.damage, blow.stopped)


def was_healed(play: Play, id: str) -> bool:
    """In this fight, and so cannot be again."""
    return bool(play.table.fight and id in play.table.fight.healed)


def change_health(play: Play, who: str, change: int, stopped: int = 0) -> None:
    """Health stops at 0, and at full. What Lasting Damage took does not return while that lasts."""
    actor = play.actors[who]
    full, before = actor.full_health(play.rulebook), actor.health(play.rulebook)
    wounds = sum(each.amount for each in actor.state.magic if behaviour_of(each.behaviour).wounds)
    after = min(max(before + change, 0), max(full - wounds, before))
    play.set_actor(who, damage=full - after)
    shown, is_barred = change if change < 0 else after - before, after < min(before + change, full)
    play.tell(
        HealthChanged(who=actor.ref, change=shown, stopped=stopped, out=after == 0, wound=is_barred)
    )
    if change < 0:
        be_hurt(play, who, out=after == 0)
