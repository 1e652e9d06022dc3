"""What an Actor can no longer keep doing once hurt, held, out, asleep or gone."""

from collections.abc import Callable
from dataclasses import replace

from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.paradigm.basics.demands import Demands, demands_of
from paradox_desk.rules.paradigm.basics.events import CastingLost, Loss, Manoeuvre, Manoeuvred
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic, ends_with_the_fight
from paradox_desk.rules.paradigm.basics.things import disenchant
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Hold, Stance


def stop_constant(
    play: Play, who: str, stops: Callable[[Demands], bool] = lambda demands: demands.constant
) -> None:
    """End the FX that this caster keeps going by Constant Gestures or Incantation."""
    stopped = {
        held.ref.id
        for held in play.actors[who].fx
        if held.fx.modifiers and stops(demands_of(held.fx, play.rulebook))
    }
    if stopped:
        for subject in play.actors:
            end_magic(play, subject, lambda magic: magic.sheet in stopped)
        disenchant(play, lambda magic: magic.sheet in stopped)


def use_hands(play: Play, who: str) -> None:
    stop_constant(play, who, lambda demands: demands.constant_hands)


def use_voice(play: Play, who: str) -> None:
    stop_constant(play, who, lambda demands: demands.constant_voice)


def break_concentration(play: Play, who: str, why: Loss) -> None:
    if fight := play.table.fight:
        rest = tuple(each for each in fight.concentrating if each.who != who)
        hurt = tuple(dict.fromkeys((*fight.hurt, who)))
        play.set_table(fight=replace(fight, concentrating=rest, hurt=hurt))
        for lost in (each for each in fight.concentrating if each.who == who):
            play.tell(CastingLost(who=play.ref(who), fx=lost.fx, why=why))


def lose_covers(play: Play, loses: Callable[[Stance], bool]) -> None:
    fight = play.table.fight
    lost = [each for each in fight.stances if each.covering and loses(each)] if fight else []
    if fight and lost:
        stances = tuple(replace(s, covering="") if s in lost else s for s in fight.stances)
        play.set_table(fight=replace(fight, stances=stances))
    for each in lost:
        play.tell(
            Manoeuvred(
                who=play.ref(each.who), what=Manoeuvre.COVER_LOST, subject=play.ref(each.covering)
            )
        )


def end_holds(play: Play, ends: Callable[[Hold], bool]) -> None:
    fight = play.table.fight
    ended = [hold for hold in fight.holds if ends(hold)] if fight else []
    if fight and ended:
        play.set_table(fight=replace(fight, holds=tuple(h for h in fight.holds if h not in ended)))
    for hold in ended:
        holder, subject = play.ref(hold.holder), play.ref(hold.subject)
        play.tell(Manoeuvred(who=holder, what=Manoeuvre.LET_GO, subject=subject))


def be_hurt(play: Play, who: str, *, out: bool) -> None:
    break_concentration(play, who, Loss.HURT)
    if out:
        fall(play, who)


def fall(play: Play, who: str) -> None:
    stop_constant(play, who)
    lose_covers(play, lambda stance: stance.who == who)
    end_holds(play, lambda hold: who in (hold.holder, hold.subject))
    if (fight := play.table.fight) and any(each.who == who for each in fight.stances):
        stances = tuple(each for each in fight.stances if each.who != who)
        play.set_table(fight=replace(fight, stances=stances))


def be_held(play: Play, who: str) -> None:
    break_concentration(play, who, Loss.HELD)
    use_hands(play, who)


def part(play: Play, who: str) -> None:
    """The Actor leaves the scene, and so is out of reach of whatever must be kept going."""

    def is_constant(magic: Magic) -> bool:
        caster = play.actors.get(magic.caster.id) if magic.caster else None
        fx = caster.fx_behind(magic) if caster else None
        return fx is not None and demands_of(fx, play.rulebook).constant

    stop_constant(play, who)
    end_magic(play, who, lambda magic: ends_with_the_fight(magic) or is_constant(magic))
    if fight := play.table.fight:
        play.set_table(fight=fight.among(play.actors.keys() - {who}))
