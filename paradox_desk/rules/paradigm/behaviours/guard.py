"""Guard: the caster holds a flock's damage until the turn ends, and then cancels some of it."""

from dataclasses import dataclass, replace

from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.characters.fx import EffectPick, modifier_level
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Blow, Landing
from paradox_desk.rules.paradigm.basics.events import DamageCancelled, DamageHeld
from paradox_desk.rules.paradigm.basics.health import change_health, is_standing
from paradox_desk.rules.paradigm.basics.magic_in_force import roll_test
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
            fx, contest = actor.fx_behind(magic), None
            if fx and modifier_level(fx, ModifierBehaviour.MORAL_CONTEST, play.rulebook):
                opponent = most_wicked_opponent(play, actor.ref.id)
                contest = moral_contest(actor, opponent, play.rulebook)
            found.append(Guarding(actor, magic, contest))
    return found


def held_of(blow: Blow, guardian: ActorInPlay, play: Play) -> int:
    """A guardian holds all of a hit on another, and only a share of one on themselves."""
    is_own = blow.victim == guardian.ref.id
    return (
        int(blow.damage * play.rulebook.paradigm.guard_own_share.value) if is_own else blow.damage
    )


class Guard(Behaviour):
    says = "hold back a group's damage until the turn ends, and then *cancel {amount}* of it"
    needs_figure = kept_up = True
    works_on_things = False

    def gives(self, effect: Effect, pick: EffectPick) -> str:
        return f"cancels {effect.amount * pick.level} of the damage held for a group"

    def in_play(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        return "The group's damage is held until each turn ends. Pay the Qi again for each turn."

    def standing(self, magic: Magic, others: str) -> str:
        return f"guards {others}"

    def play(self, landing: Landing) -> None:
        magic = replace(self.magic(landing), until=None, others=landing.subjects)
        self.leave(landing, landing.caster.ref, magic)

    def renews(self, new: Magic, old: Magic) -> bool:
        """An Actor keeps up one Guard at a time."""
        return True

    def meet(self, blow: Blow, play: Play) -> Blow | None:
        fight, victim = play.table.fight, play.ref(blow.victim)
        for guard in guards(play):
            in_flock = any(each.id == victim.id for each in guard.magic.others)
            amount = held_of(blow, guard.guardian, play)
            if fight and amount and in_flock and is_standing(guard.guardian, play):
                held = HeldDamage(guard.guardian.ref.id, victim.id, amount)
                play.set_table(fight=replace(fight, held=(*fight.held, held)))
                play.tell(DamageHeld(who=victim, guardian=guard.guardian.ref, amount=held.amount))
                return blow._replace(damage=blow.damage - amount) if amount < blow.damage else None
        return blow

    def end_turn(self, play: Play, source: DiceSource) -> None:
        # Every test is made before any damage lands, so no guardian falls before their own.
        cancels = {each.guardian.ref.id: _cancels(play, source, each) for each in guards(play)}
        for held in require_fight(play).held:
            spared = min(cancels.get(held.guardian, 0), held.amount)
            cancels[held.guardian] = cancels.get(held.guardian, 0) - spared
            if held.amount > spared and held.victim in play.actors:
                change_health(play, held.victim, spared - held.amount)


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
