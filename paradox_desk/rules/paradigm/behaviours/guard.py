"""Guard: the caster holds its companions' damage until the turn ends, then cancels some."""

from dataclasses import dataclass, replace

from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.characters.fx import EffectPick, modifier_level
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Blow, Landing
from paradox_desk.rules.paradigm.basics.events import DamageCancelled, DamageHeld
from paradox_desk.rules.paradigm.basics.health import change_health, is_standing
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic, roll_test
from paradox_desk.rules.paradigm.basics.turns import most_wicked_opponent, require_fight
from paradox_desk.rules.paradigm.magic.casting import moral_contest
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import Effect, EffectBehaviour, ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import HeldDamage


@dataclass(frozen=True)
class Guarding:
    guardian: ActorInPlay
    magic: Magic
    contest: Test | None


def guards(play: Play) -> list[Guarding]:
    found = []
    for actor in play.actors.values():
        for magic in actor.under(EffectBehaviour.GUARD):
            contest = None
            if magic.contested:
                opponent = most_wicked_opponent(play, actor.ref.id)
                contest = moral_contest(actor, opponent, play.rulebook)
            found.append(Guarding(actor, magic, contest))
    return found


class Guard(Behaviour):
    needs_figure = guards = True
    can_last = works_on_things = False

    def gives(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        return f"cancels {effect.amount * pick.level} of the damage to companions"

    def standing(self, magic: Magic, others: str) -> str:
        return f"guards {others}"

    def play(self, landing: Landing) -> None:
        who, fx, rulebook = landing.caster.ref, landing.held.fx, landing.play.rulebook
        magic = replace(
            self.magic(landing),
            others=tuple(each for each in landing.subjects if each.id != who.id),
            contested=modifier_level(fx, ModifierBehaviour.MORAL_CONTEST, rulebook) > 0,
        )
        if who.id in landing.play.actors:
            self.leave(landing, who, magic)

    def meet(self, blow: Blow, play: Play) -> Blow | None:
        fight, victim = play.table.fight, play.ref(blow.victim)
        for guard in guards(play):
            in_flock = any(each.id == victim.id for each in guard.magic.others)
            if fight and blow.damage and in_flock and is_standing(guard.guardian, play):
                held = HeldDamage(guard.guardian.ref.id, victim.id, blow.damage)
                play.set_table(fight=replace(fight, held=(*fight.held, held)))
                play.tell(DamageHeld(who=victim, guardian=guard.guardian.ref, amount=held.amount))
                return None
        return blow

    def end_turn(self, play: Play, source: DiceSource) -> None:
        # Every test is made before any damage lands, so no guardian falls before their own.
        cancels = {each.guardian.ref.id: _cancels(play, source, each) for each in guards(play)}
        for held in require_fight(play).held:
            spared = min(cancels.get(held.guardian, 0), held.amount)
            cancels[held.guardian] = cancels.get(held.guardian, 0) - spared
            if held.amount > spared and held.victim in play.actors:
                change_health(play, held.victim, spared - held.amount)
        for id in cancels.keys() & play.actors.keys():
            end_magic(play, id, lambda magic: magic.behaviour is EffectBehaviour.GUARD)


def _cancels(play: Play, source: DiceSource, guard: Guarding) -> int:
    """How much of the damage that this Guard holds is cancelled."""
    who = guard.guardian.ref
    held = sum(each.amount for each in require_fight(play).held if each.guardian == who.id)
    if not held:
        return 0
    holds = is_standing(guard.guardian, play)
    if holds and guard.contest:
        holds = roll_test(play, source, guard.contest, who, guard.magic.fx).won
    cancelled = min(guard.magic.amount, held) if holds else 0
    play.tell(DamageCancelled(who=who, amount=cancelled, of=held))
    return cancelled


BEHAVIOUR = Guard()
