"""An FX kept in an item, which whoever bears that item can use."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.rules.characters.actor import ActorInPlay, NamedFX
from paradox_desk.rules.paradigm.basics.aiming import subject_of
from paradox_desk.rules.paradigm.basics.magic_events import CharmHandedOn, CharmUsed
from paradox_desk.rules.paradigm.basics.things import end_waiting
from paradox_desk.rules.paradigm.magic import delivery
from paradox_desk.rules.paradigm.magic.cast import needs_a_named_test, require_agreed
from paradox_desk.rules.paradigm.magic.landing import leave_waiting, released, waiting_fact
from paradox_desk.rules.paradigm.magic.triggers import spell_of, waiting_on
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.under_way import Destination
from paradox_desk.rules.table.waiting import Waiting

MOST_USES = 99


def _charm(play: Play, item: str, fx: str) -> Waiting:
    charm = waiting_on(play, item, fx)
    if not charm.is_charm:
        raise Refusal("That FX waits for its Trigger, and cannot be used.")
    return charm


@dataclass(frozen=True)
class UseCharm(Move):
    """The bearer's action. `agreed` is the Operator's yes to the FX's circumstances."""

    name = "Use a Charm"
    item: str
    fx: str
    aim: Destination
    agreed: bool = False

    def tests(self, play: Play) -> tuple[Test, ...]:
        _, bearer, held, _ = self._checked(play)
        return delivery.tests_to_land(play, bearer, held.fx, self.aim)

    def make(self, play: Play, source: DiceSource) -> None:
        charm, bearer, held, subjects = self._checked(play)
        delivery.take_action(play, bearer.ref.id, held.fx, self.aim)
        others = tuple(each.ref for each in subjects if each.ref.id != bearer.ref.id)
        aimed = (self.aim.thing,) if self.aim.thing else others
        play.tell(CharmUsed(who=bearer.ref, fx=held.ref, item=charm.on, subjects=aimed))
        if charm.uses > 1:
            left = (replace(e, uses=e.uses - 1) if e is charm else e for e in play.table.waiting)
            play.set_table(waiting=tuple(left))
        else:
            end_waiting(play, lambda each: each is charm, told=False)
        delivery.deliver(play, source, spell_of(play, charm, bearer), self.aim)

    def _checked(self, play: Play) -> tuple[Waiting, ActorInPlay, NamedFX, list[ActorInPlay]]:
        charm, rulebook = _charm(play, self.item, self.fx), play.rulebook
        if charm.bearer is None or charm.bearer.id not in play.actors:
            raise Refusal(f"Nobody here bears {charm.on.name}. Hand it to someone first.")
        bearer, held = play.actor(charm.bearer.id), released(charm.held, rulebook)
        subjects = delivery.subjects_of(play, bearer, held.fx, self.aim)
        delivery.require_exposed(play, bearer.ref.id, held.fx, self.aim)
        if needs_a_named_test(held.fx, rulebook) and not self.aim.test.strip():
            raise Refusal("Name the test that it is for.")
        require_agreed(held.fx, rulebook, agreed=self.agreed)
        return charm, bearer, held, subjects


@dataclass(frozen=True)
class HandItemOn(Move):
    """The item changes hands, with all that it holds. How it does is for the Operator to say."""

    name = "Hand On an Item"
    item: str
    to: str

    def make(self, play: Play, source: DiceSource) -> None:
        bearer = subject_of(play, self.to).ref
        charms = [each for each in play.table.waiting if each.is_charm and each.on.id == self.item]
        if not charms:
            raise Refusal("That item holds no charm.")
        borne = (replace(e, bearer=bearer) if e in charms else e for e in play.table.waiting)
        play.set_table(waiting=tuple(borne))
        play.tell(CharmHandedOn(who=bearer, item=charms[0].on))


@dataclass(frozen=True)
class Imbue(Move):
    """The Operator puts any FX in an item of the scene, for no Qi: a relic to be found."""

    name = "Put an FX in an Item"
    is_play = False
    held: NamedFX
    item: str
    uses: int = 1

    def make(self, play: Play, source: DiceSource) -> None:
        require_range("The number of uses", self.uses, 1, MOST_USES)
        if not self.held.fx.effects:
            raise Refusal(f"{self.held.ref.name} has no effect yet.")
        if self.item not in {thing.id for thing in play.table.scene.things}:
            raise Refusal("Choose an item that is in the scene.")
        bearers = (each.bearer for each in play.table.waiting if each.on.id == self.item)
        charm = Waiting(
            held=self.held,
            on=play.ref(self.item),
            fact=waiting_fact(self.held, play.rulebook, is_charm=True),
            is_charm=True,
            bearer=next(filter(None, bearers), None),
            uses=self.uses,
        )
        leave_waiting(play, charm)
