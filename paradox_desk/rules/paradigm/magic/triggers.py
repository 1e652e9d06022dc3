"""An FX that waits for its Trigger. Only a person can say when that has come."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import Actor, ActorInPlay
from paradox_desk.rules.characters.fx import Reach
from paradox_desk.rules.paradigm.basics.effects import Spell, behaviours_in
from paradox_desk.rules.paradigm.basics.magic_events import TriggerSprung
from paradox_desk.rules.paradigm.basics.things import end_waiting
from paradox_desk.rules.paradigm.basics.turns import turn_order
from paradox_desk.rules.paradigm.magic import delivery
from paradox_desk.rules.paradigm.magic.landing import released
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.under_way import Destination
from paradox_desk.rules.table.waiting import Waiting


def waiting_on(play: Play, on: str, fx: str) -> Waiting:
    for each in play.table.waiting:
        if each.key == (on, fx):
            return each
    raise Refusal("That FX is no longer waiting there.")


def spell_of(play: Play, waiting: Waiting, user: ActorInPlay) -> Spell:
    """A waiting FX as it comes out. One that was never cast stands at its user's WILL."""
    will = user.level(TraitBehaviour.WILL, play.rulebook)
    total = will if waiting.result is None else waiting.result
    return Spell(user, released(waiting.held, play.rulebook), total, waiting.outlay)


@dataclass(frozen=True)
class Spring(Move):
    """A Trigger goes off, at its `victims` or else at whatever it waits on, and is tested to hit.

    While its caster is in a fight, it comes on their action and uses it.
    """

    name = "Spring a Trigger"

    on: str
    fx: str
    victims: tuple[str, ...] = ()
    metres: int = 0
    call: int = 0

    def tests(self, play: Play) -> tuple[Test, ...]:
        _, spell, aim = self._checked(play)
        return delivery.tests_to_land(play, spell.caster, spell.held.fx, aim)

    def make(self, play: Play, source: DiceSource) -> None:
        waiting, spell, aim = self._checked(play)
        if _is_fighting(play, spell.caster):
            delivery.take_action(play, spell.caster.ref.id, spell.held.fx, aim)
        play.tell(TriggerSprung(who=waiting.on, fx=waiting.held.ref))
        end_waiting(play, lambda each: each is waiting, told=False)
        delivery.deliver(play, source, spell, aim)

    def _checked(self, play: Play) -> tuple[Waiting, Spell, Destination]:
        waiting = waiting_on(play, self.on, self.fx)
        if waiting.is_charm:
            raise Refusal("A charm waits for its bearer, and has no Trigger.")
        maker, fx = waiting.caster or Ref(waiting.on.name), waiting.held.fx
        on_a_thing = waiting.on if waiting.fact and not self.victims else None
        subjects = () if on_a_thing else self.victims or (self.on,)
        if on_a_thing and not all(e.works_on_things for e in behaviours_in(fx, play.rulebook)):
            raise Refusal("Choose who sets it off.")
        caster = play.actors.get(maker.id) or ActorInPlay(maker, waiting.maker or Actor())
        if fx.reach is Reach.TETHER:  # It was sent along the Tether when it was cast.
            caster = replace(caster, state=replace(caster.state, tethers=(waiting.on,)))
        aim = Destination(
            subjects=subjects,
            metres=self.metres,
            test=waiting.test,
            call=self.call,
            thing=on_a_thing,
        )
        spell = spell_of(play, waiting, caster)
        delivery.subjects_of(play, caster, spell.held.fx, aim)
        if _is_fighting(play, caster):
            delivery.require_exposed(play, maker.id, spell.held.fx, aim)
        return waiting, spell, aim


def _is_fighting(play: Play, caster: ActorInPlay) -> bool:
    fighting = turn_order(play) if play.table.fight else []
    return any(each.ref.id == caster.ref.id for each in fighting)


@dataclass(frozen=True)
class EndWaiting(Move):
    """Take a waiting FX away unused."""

    name = "End Magic"
    on: str
    fx: str

    def make(self, play: Play, source: DiceSource) -> None:
        waiting = waiting_on(play, self.on, self.fx)
        end_waiting(play, lambda each: each is waiting)
