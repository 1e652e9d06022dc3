"""Casting an FX at the table. What happens follows from its parts, never from its name."""

from dataclasses import dataclass, fields, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay, NamedFX, Outlay, QiGiven
from paradox_desk.rules.characters.fx import FX, Casting, effects_of
from paradox_desk.rules.paradigm.basics import equipment
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.effects import Spell, behaviour_of
from paradox_desk.rules.paradigm.basics.events import CastingLost, FXCast, Loss, Paid
from paradox_desk.rules.paradigm.basics.health import is_standing
from paradox_desk.rules.paradigm.basics.interruptions import use_hands, use_voice
from paradox_desk.rules.paradigm.basics.magic_in_force import pay, take_test
from paradox_desk.rules.paradigm.basics.turns import act, in_a_fight, why_not_act
from paradox_desk.rules.paradigm.building.fx_problems import unmet_requirements
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.fight.attacks import ActorMove
from paradox_desk.rules.paradigm.magic import delivery
from paradox_desk.rules.paradigm.magic.landing import needs_an_item, waits
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Concentration, Destination


def fx_of(actor: ActorInPlay, id: str) -> NamedFX:
    for held in actor.fx:
        if held.ref.id == id:
            return held
    raise Refusal(f"{actor.ref.name} has no such FX.")


def needs_a_named_test(fx: FX, rulebook: Rulebook) -> bool:
    effects = effects_of(fx, rulebook)
    unnamed = (behaviour_of(e.behaviour).names_a_test and not p.detail.strip() for e, p in effects)
    return any(unnamed) and not needs_an_item(fx, rulebook)


def why_not_use(play: Play, caster: ActorInPlay, held: NamedFX) -> str:
    """What stops both a casting and a ritual."""
    for problem in unmet_requirements(held.fx, caster, play.rulebook):
        return problem.text
    if not held.fx.effects:
        return "It has no effect yet."
    if not held.approved:
        return f"The Operator has not approved {held.ref.name} as it stands."
    demands = demands_of(held.fx, play.rulebook)
    if demands.hands and (why_not := equipment.why_no_hands(play, caster)):
        return f"Gestures need free hands. {why_not}"
    if demands.voice and (why_not := equipment.why_no_voice(caster)):
        return f"An Incantation needs a voice. {why_not}"
    return ""


def why_not_cast(play: Play, caster: ActorInPlay, held: NamedFX) -> str:
    if why_not := why_not_use(play, caster, held) or _why_not_now(play, caster, held.fx):
        return why_not
    if held.fx.casting is Casting.RITUAL:
        return "" if caster.uses_of(held.ref.id) else "No use is stored. Perform its ritual first."
    cost, qi = price(held.fx, play.rulebook).qi, caster.qi(play.rulebook)
    return f"It costs {cost} Qi, and {caster.ref.name} has {qi}." if cost > qi else ""


def _why_not_now(play: Play, caster: ActorInPlay, fx: FX) -> str:
    fight, who = play.table.fight, caster.ref
    if fight and who.id in fight.hurt and demands_of(fx, play.rulebook).full_turn:
        return f"It takes a full turn, and {who.name} has been hurt or held in this one."
    return ""


def require_agreed(fx: FX, rulebook: Rulebook, *, agreed: bool) -> None:
    questions = demands_of(fx, rulebook).questions
    if questions and not agreed:
        raise Refusal(f"The Operator must agree that this holds. {'. '.join(questions)}.")


def begin(play: Play, who: str, fx: FX) -> None:
    """Stops the constant gestures or words of other FX, where this one needs the hands or voice."""
    demands = demands_of(fx, play.rulebook)
    if demands.hands:
        use_hands(play, who)
    if demands.voice:
        use_voice(play, who)


@dataclass(frozen=True)
class Cast(ActorMove):
    """Cast an FX, or release a stored use of one that is cast by Ritual.

    `Destination` explains most of its fields. `agreed` is the Operator's yes to the FX's questions.
    """

    name = "Cast"
    fx: str
    subjects: tuple[str, ...] = ()
    metres: int = 0
    unwilling: bool | None = None
    test: str = ""
    call: int = 0
    thing: Ref | None = None
    agreed: bool = False
    ends: str = ""
    sleeps: bool = False

    @property
    def aim(self) -> Destination:
        return Destination(**{each.name: getattr(self, each.name) for each in fields(Destination)})

    def tests(self, play: Play) -> tuple[Test, ...]:
        """For the first subject besides the caster, with a Guard's contest, which comes later."""
        fx = fx_of(play.actor(self.who), self.fx).fx
        if not waits(fx, play.rulebook) and delivery.begins_a_fight(play, self.who, fx, self.aim):
            play = in_a_fight(play)
        caster, held, subjects = self._checked(play)
        return _tests(play, caster, held.fx, self.aim, subjects)

    def why_not_now(self, play: Play) -> str:
        caster = play.actor(self.who)
        fx = fx_of(caster, self.fx).fx
        is_first = delivery.goes_first(play, self.who, fx, self.aim)
        return why_not_act(play, caster, goes_first=is_first)

    def make(self, play: Play, source: DiceSource) -> None:
        caster, held, subjects = self._checked(play)
        fx, aim = held.fx, self.aim
        if waits(fx, play.rulebook):
            act(play, self.who)
        else:
            delivery.take_action(play, self.who, fx, aim)
        total, outlay = self._pay(play, held, subjects)
        begin(play, self.who, fx)
        begun = Concentration(caster.ref.id, held.ref, aim, total, outlay)
        if (fight := play.table.fight) and demands_of(fx, play.rulebook).full_turn:
            play.set_table(fight=replace(fight, concentrating=(*fight.concentrating, begun)))
        else:
            _finish(play, source, held, begun)

    def _checked(self, play: Play) -> tuple[ActorInPlay, NamedFX, list[ActorInPlay]]:
        caster, rulebook = play.actor(self.who), play.rulebook
        held = fx_of(caster, self.fx)
        if why_not := why_not_cast(play, caster, held):
            raise Refusal(why_not)
        subjects = delivery.subjects_of(play, caster, held.fx, self.aim)
        if not waits(held.fx, rulebook):
            delivery.require_exposed(play, self.who, held.fx, self.aim)
        if needs_a_named_test(held.fx, rulebook) and not self.test.strip():
            raise Refusal("Name the test that the Bonus is for.")
        delivery.plan_for(play, caster, held.fx, self.aim, delivery.foremost(caster, subjects))
        require_agreed(held.fx, rulebook, agreed=self.agreed)
        return caster, held, subjects

    def _pay(
        self, play: Play, held: NamedFX, subjects: list[ActorInPlay]
    ) -> tuple[int | None, Outlay | None]:
        """Returns the ritual's total, if a stored use paid, and what was paid."""
        caster, id = play.actor(self.who), held.ref.id
        if held.fx.casting is Casting.RITUAL:
            stored = list(caster.state.stored)
            stored.remove(use := next(each for each in stored if each.sheet == id))
            play.set_actor(self.who, stored=tuple(stored))
            qi, paid, total, outlay = 0, Paid.STORED_USE, use.result, use.outlay
        else:
            qi, paid, total = price(held.fx, play.rulebook).qi, Paid.QI, None
            outlay = pay(play, QiGiven(caster.ref, qi))
        if play.table.fight and demands_of(held.fx, play.rulebook).full_turn:
            paid = Paid.AHEAD
        others = tuple(each.ref for each in subjects if each.ref.id != self.who)
        cost = Line("Qi", qi, "spending_qi", id)
        aimed = (self.thing,) if self.thing else others
        play.tell(FXCast(who=caster.ref, fx=held.ref, subjects=aimed, cost=cost, paid=paid))
        return total, outlay


def finish_concentrating(play: Play, source: DiceSource) -> None:
    """In the order that they began, so an earlier one can still hurt a later caster."""
    while (fight := play.table.fight) and fight.concentrating:
        begun, *rest = fight.concentrating
        play.set_table(fight=replace(fight, concentrating=tuple(rest)))
        caster = play.actors[begun.who]
        if held := _still_possible(play, caster, begun):
            _finish(play, source, held, begun)
        else:
            play.tell(CastingLost(who=caster.ref, fx=begun.fx, why=Loss.THWARTED))


def tests_to_come(play: Play, begun: Concentration) -> tuple[Test, ...]:
    caster = play.actors[begun.who]
    if (held := _still_possible(play, caster, begun)) is None:
        return ()
    subjects = delivery.subjects_of(play, caster, held.fx, begun.aim)
    return _tests(play, caster, held.fx, begun.aim, subjects)


def _tests(
    play: Play, caster: ActorInPlay, fx: FX, aim: Destination, subjects: list[ActorInPlay]
) -> tuple[Test, ...]:
    if fx.casting is Casting.RITUAL:
        return delivery.tests_to_land(play, caster, fx, aim)
    subject = delivery.foremost(caster, subjects)
    return delivery.plan_for(play, caster, fx, aim, subject).with_bonuses(caster, subject).tests


def _still_possible(play: Play, caster: ActorInPlay, begun: Concentration) -> NamedFX | None:
    try:
        held = fx_of(caster, begun.fx.id)
        subjects = delivery.subjects_of(play, caster, held.fx, begun.aim)
        delivery.plan_for(play, caster, held.fx, begun.aim, delivery.foremost(caster, subjects))
    except Refusal:
        return None
    return held if is_standing(caster, play) and not why_not_use(play, caster, held) else None


def _finish(play: Play, source: DiceSource, held: NamedFX, begun: Concentration) -> None:
    """The casting test, unless a ritual has made it, and then the rest."""
    caster, aim, reached = play.actors[begun.who], begun.aim, begun.result
    subject = delivery.foremost(caster, delivery.subjects_of(play, caster, held.fx, aim))
    test = delivery.plan_for(play, caster, held.fx, aim, subject).cast
    if test and reached is None:
        rolled = take_test(play, source, test, begun.who, fx=held.ref)
        if not rolled.won:
            source.spare_the_rest()
            return
        reached = max(rolled.total, rolled.needed)  # The Operator may have overruled the dice.
    if reached is None:
        reached = caster.level(TraitBehaviour.WILL, play.rulebook)
    delivery.deliver(play, source, Spell(play.actors[begun.who], held, reached, begun.outlay), aim)
