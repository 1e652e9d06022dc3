"""An FX that waits for its Trigger. Only a person can say when that has come."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.paradigm.basics.aiming import subject_of
from paradox_desk.rules.paradigm.basics.areas import is_harmful
from paradox_desk.rules.paradigm.basics.effects import behaviours_in
from paradox_desk.rules.paradigm.basics.magic_events import TriggerSprung
from paradox_desk.rules.paradigm.basics.magic_in_force import take_test, with_bonuses
from paradox_desk.rules.paradigm.basics.sight import give_away
from paradox_desk.rules.paradigm.basics.things import end_waiting
from paradox_desk.rules.paradigm.basics.turns import act, are_opposed, why_not_act
from paradox_desk.rules.paradigm.magic.delivery import takes_many
from paradox_desk.rules.paradigm.magic.landing import take_effect
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.waiting import Waiting


def waiting_on(play: Play, on: str, fx: str) -> Waiting:
    for each in play.table.waiting:
        if each.key == (on, fx):
            return each
    raise Refusal("That FX is no longer waiting there.")


@dataclass(frozen=True)
class Spring(Move):
    """One that waits on an Actor lands on them.

    One on a thing is a trap for its `victims`, who may dodge. With none it works on the thing.
    """

    name = "Spring a Trigger"
    on: str
    fx: str
    victims: tuple[str, ...] = ()

    def tests(self, play: Play) -> tuple[Test, ...]:
        waiting, victims = self._checked(play)
        dodges = ((self._dodge(play, waiting, each), each) for each in victims)
        return tuple(with_bonuses(test, who) for test, who in dodges if test)

    def make(self, play: Play, source: DiceSource) -> None:
        waiting, victims = self._checked(play)
        ref, maker = waiting.held.ref, waiting.caster or Ref(waiting.on.name)
        for victim in victims if self._takes_an_action(play, waiting) else ():
            act(play, victim.ref.id)
        play.tell(TriggerSprung(who=waiting.on, fx=ref))
        end_waiting(play, lambda each: each is waiting, told=False)
        if play.table.fight:
            later = (
                replace(each, not_before=play.table.clock + 1)
                if each.caster == maker and each.held.ref.id != ref.id
                else each
                for each in play.table.waiting
            )
            play.set_table(waiting=tuple(later))
        caught = []
        for victim in victims:
            dodge = self._dodge(play, waiting, victim)
            if dodge and maker.id in play.actors:
                give_away(play, maker.id)
            if not (dodge and take_test(play, source, dodge, victim.ref.id).won):
                caught.append(victim.ref)
        if victims and not caught:
            source.spare_the_rest()
            return
        caster, held = play.actors.get(maker.id) or ActorInPlay(maker), waiting.held
        thing = None if victims else waiting.on
        take_effect(play, source, caster, held, tuple(caught), waiting.result, waiting.test, thing)

    def _checked(self, play: Play) -> tuple[Waiting, list[ActorInPlay]]:
        waiting = waiting_on(play, self.on, self.fx)
        if waiting.is_charm:
            raise Refusal("A charm waits for its bearer, and has no Trigger.")
        if play.table.fight and play.table.clock < waiting.not_before:
            raise Refusal("Only one of a caster's Triggers springs in a turn.")
        ids = dict.fromkeys(self.victims) if waiting.fact else (self.on,)
        victims = [subject_of(play, id) for id in ids]
        behaviours = behaviours_in(waiting.held.fx, play.rulebook)
        if not victims and not all(each.works_on_things for each in behaviours):
            raise Refusal("Choose who sets it off.")
        if len(victims) > 1 and not takes_many(waiting.held.fx, play.rulebook):
            raise Refusal("It affects one subject at a time.")
        for victim in victims if self._takes_an_action(play, waiting) else ():
            if why_not := why_not_act(play, victim):
                raise Refusal(f"In a fight, a Fade springs only as its subject's action. {why_not}")
        return waiting, victims

    def _takes_an_action(self, play: Play, waiting: Waiting) -> bool:
        if play.table.fight is None or play.rulebook.paradigm.fade_springs_freely.value:
            return False
        return any(each.hides for each in behaviours_in(waiting.held.fx, play.rulebook))

    def _dodge(self, play: Play, waiting: Waiting, victim: ActorInPlay) -> Test | None:
        fx, maker = waiting.held.fx, waiting.caster
        is_foe = maker is None or are_opposed(play, maker.id, victim.ref.id)
        forced = is_foe and any(each.can_be_thrown_off for each in behaviours_in(fx, play.rulebook))
        if not (waiting.fact and (forced or is_harmful(fx, play.rulebook))):
            return None
        will = Line("Its caster's WILL", waiting.will, "triggers", waiting.held.ref.id)
        reflex = victim.line(TraitBehaviour.REFLEX, play.rulebook)
        return Test("Dodging the trap", (reflex,), (will,))


@dataclass(frozen=True)
class EndWaiting(Move):
    """Take a waiting FX away unused."""

    name = "End Magic"
    on: str
    fx: str

    def make(self, play: Play, source: DiceSource) -> None:
        waiting = waiting_on(play, self.on, self.fx)
        end_waiting(play, lambda each: each is waiting)
