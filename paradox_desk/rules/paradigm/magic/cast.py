"""Casting an FX at the table. What happens follows from its parts, never from its name."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay, NamedFX, StoredUse
from paradox_desk.rules.characters.fx import FX, Casting, Reach, effects_of
from paradox_desk.rules.paradigm.basics import equipment
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, behaviours_in
from paradox_desk.rules.paradigm.basics.events import (
    CastingLost,
    FXCast,
    Loss,
    MagicFailed,
    Paid,
    QiReturned,
)
from paradox_desk.rules.paradigm.basics.health import is_standing
from paradox_desk.rules.paradigm.basics.interruptions import use_hands, use_voice
from paradox_desk.rules.paradigm.basics.magic_in_force import take_test
from paradox_desk.rules.paradigm.basics.sight import give_away
from paradox_desk.rules.paradigm.basics.turns import act
from paradox_desk.rules.paradigm.building.fx_problems import unmet_requirements
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.fight.attacks import ActorMove
from paradox_desk.rules.paradigm.magic import delivery
from paradox_desk.rules.paradigm.magic.landing import needs_an_item
from paradox_desk.rules.reasons import Line, Ref, total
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
    if demands.voice and (why_not := equipment.why_no_voice(play, caster)):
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
    demands, fight, who = demands_of(fx, play.rulebook), play.table.fight, caster.ref
    if fx.reach is Reach.TOUCH and (why_not := equipment.why_no_hand(play, caster)):
        return f"A touch needs a free hand. {why_not}"
    if (demands.constant or demands.full_turn) and equipment.is_held(play, caster):
        return f"{who.name} is held, and cannot keep at it."
    if demands.full_turn and fight and who.id in (*fight.hurt, *fight.waited):
        why = "has been hurt" if who.id in fight.hurt else "has waited"
        return f"It takes a full turn, and {who.name} {why} in this one."
    return ""


def require_agreed(fx: FX, rulebook: Rulebook, *, agreed: bool) -> None:
    questions = demands_of(fx, rulebook).questions
    if questions and not agreed:
        raise Refusal(f"The Operator must agree that this holds. {'. '.join(questions)}.")


def begin(play: Play, who: str, fx: FX) -> None:
    """Hands and a voice can each do only one thing, and words give away a Fade."""
    demands = demands_of(fx, play.rulebook)
    if demands.hands or fx.reach is Reach.TOUCH:
        use_hands(play, who)
    if demands.voice:
        use_voice(play, who)
    # Or else one who had Faded could cast at leisure, and come out of it proof against anything.
    if demands.voice or play.table.fight:
        give_away(play, who)


@dataclass(frozen=True)
class Cast(ActorMove):
    """Cast an FX, or release a stored use of one that is cast by Ritual.

    `Aim` explains most of its fields. `agreed` is the Operator's yes to the FX's questions.
    """

    name = "Cast"
    fx: str
    subjects: tuple[str, ...] = ()
    metres: int = 0
    unwilling: bool | None = None
    test: str = ""
    shelter: str = ""
    call: int = 0
    thing: Ref | None = None
    agreed: bool = False

    @property
    def aim(self) -> Destination:
        return Destination(
            subjects=self.subjects,
            metres=self.metres,
            unwilling=self.unwilling,
            test=self.test,
            shelter=self.shelter,
            call=self.call,
            thing=self.thing,
        )

    def tests(self, play: Play) -> tuple[Test, ...]:
        """For the first subject besides the caster, with a Guard's contest, which comes later."""
        caster, held, subjects = self._checked(play)
        if self.is_resisted(play):
            return ()
        return _tests(play, caster, held.fx, self.aim, subjects)

    def make(self, play: Play, source: DiceSource) -> None:
        caster, held, subjects = self._checked(play)
        fx, rulebook, aim = held.fx, play.rulebook, self.aim
        is_an_attack = delivery.is_an_attack(fx, aim, rulebook)
        is_slow = is_an_attack and demands_of(fx, rulebook).full_turn
        act(play, self.who, begins_a_fight=is_slow or delivery.is_kept_up(fx, rulebook))
        result = self._pay(play, held, subjects)
        begin(play, self.who, fx)
        if is_an_attack:
            give_away(play, self.who)
        if self.is_resisted(play):
            play.tell(MagicFailed(who=subjects[0].ref, fx=held.ref, resisted=True))
        elif (fight := play.table.fight) and demands_of(fx, rulebook).full_turn:
            begun = Concentration(caster.ref.id, held.ref, aim, result)
            play.set_table(fight=replace(fight, concentrating=(*fight.concentrating, begun)))
        else:
            _finish(play, source, play.actors[self.who], held, aim, result)

    def is_resisted(self, play: Play) -> bool:
        """A Bonus that is simply given, by touch, cannot be forced on anyone."""
        fx, rulebook = fx_of(play.actor(self.who), self.fx).fx, play.rulebook
        given = fx.casting is Casting.AUTOMATIC and fx.reach is Reach.TOUCH and not self.thing
        if not (self.unwilling and given):
            return False
        return any(each.must_be_welcome for each in behaviours_in(fx, rulebook))

    def _checked(self, play: Play) -> tuple[ActorInPlay, NamedFX, list[ActorInPlay]]:
        caster, rulebook = play.actor(self.who), play.rulebook
        held = fx_of(caster, self.fx)
        if why_not := why_not_cast(play, caster, held):
            raise Refusal(why_not)
        subjects = delivery.subjects_of(play, caster, held.fx, self.aim)
        if held.fx.casting is Casting.RITUAL:
            _use_for(caster, held, subjects)
        if needs_a_named_test(held.fx, rulebook) and not self.test.strip():
            raise Refusal("Name the test that the Bonus is for.")
        delivery.plan_for(play, caster, held.fx, self.aim, _foremost(caster, subjects))
        require_agreed(held.fx, rulebook, agreed=self.agreed)
        return caster, held, subjects

    def _pay(self, play: Play, held: NamedFX, subjects: list[ActorInPlay]) -> int | None:
        """Returns the ritual's result, if a stored use paid."""
        caster, id = play.actor(self.who), held.ref.id
        if held.fx.casting is Casting.RITUAL:
            stored = list(caster.state.stored)
            stored.remove(use := _use_for(caster, held, subjects))
            play.set_actor(self.who, stored=tuple(stored))
            qi, paid, result = 0, Paid.STORED_USE, use.result
        else:
            qi, paid, result = price(held.fx, play.rulebook).qi, Paid.QI, None
            play.set_actor(self.who, qi_spent=caster.state.qi_spent + qi)
        if play.table.fight and demands_of(held.fx, play.rulebook).full_turn:
            paid = Paid.AHEAD
        others = tuple(each.ref for each in subjects if each.ref.id != self.who)
        cost = Line("Qi", qi, "spending_qi", id)
        aimed = (self.thing,) if self.thing else others
        play.tell(FXCast(who=caster.ref, fx=held.ref, subjects=aimed, cost=cost, paid=paid))
        return result


def finish_concentrating(play: Play, source: DiceSource) -> None:
    """In the order that they began, so an earlier one can still hurt a later caster."""
    while (fight := play.table.fight) and fight.concentrating:
        begun, *rest = fight.concentrating
        play.set_table(fight=replace(fight, concentrating=tuple(rest)))
        caster = play.actors[begun.who]
        if held := _still_possible(play, caster, begun):
            _finish(play, source, caster, held, begun.aim, begun.result)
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
    subject = _foremost(caster, subjects)
    plan = delivery.plan_for(play, caster, fx, aim, subject)
    if fx.casting is Casting.RITUAL:
        plan = replace(plan, cast=None)
    return plan.with_bonuses(caster, subject).tests


def _still_possible(play: Play, caster: ActorInPlay, begun: Concentration) -> NamedFX | None:
    try:
        held = fx_of(caster, begun.fx.id)
        subjects = delivery.subjects_of(play, caster, held.fx, begun.aim)
        delivery.plan_for(play, caster, held.fx, begun.aim, _foremost(caster, subjects))
    except Refusal:
        return None
    return held if is_standing(caster, play) and not why_not_use(play, caster, held) else None


def _finish(
    play: Play,
    source: DiceSource,
    caster: ActorInPlay,
    held: NamedFX,
    aim: Destination,
    result: int | None,
) -> None:
    """The casting test, unless a ritual has made it, and then the rest."""
    subject = _foremost(caster, delivery.subjects_of(play, caster, held.fx, aim))
    test, worked = delivery.plan_for(play, caster, held.fx, aim, subject).cast, True
    if test and result is None:
        rolled = take_test(play, source, test, caster.ref.id, fx=held.ref)
        worked, result = rolled.won, rolled.total
        if not worked:
            _return_qi(play, caster.ref.id, held)
    elif test and subject and result is not None and delivery.seeks(held.fx, play.rulebook):
        worked = result >= total(test.against)
        if not worked:
            play.tell(MagicFailed(who=subject.ref, fx=held.ref, resisted=False))
    if worked:
        delivery.deliver(play, source, caster, held, aim, result)
    else:
        source.spare_the_rest()


def _return_qi(play: Play, who: str, held: NamedFX) -> None:
    caster, share = play.actors[who], play.rulebook.paradigm.rulebender_refund
    if levels := caster.level(TraitBehaviour.RULEBENDER, play.rulebook):
        paid = min(price(held.fx, play.rulebook).qi, caster.state.qi_spent)
        if qi := min(int(paid * share.value * levels), paid):
            play.set_actor(who, qi_spent=caster.state.qi_spent - qi)
            back = Line("Qi", qi, share.key, held.ref.id)
            play.tell(QiReturned(who=caster.ref, qi=back))


def _foremost(caster: ActorInPlay, subjects: list[ActorInPlay]) -> ActorInPlay | None:
    others = (each for each in subjects if each.ref.id != caster.ref.id)
    return next(others, subjects[0] if subjects else None)


def _use_for(caster: ActorInPlay, held: NamedFX, subjects: list[ActorInPlay]) -> StoredUse:
    uses = [use for use in caster.state.stored if use.sheet == held.ref.id]
    for use in sorted(uses, key=lambda each: each.victim is None):
        if use.victim is None or [use.victim.id] == [each.ref.id for each in subjects]:
            return use
    victims = ", ".join(dict.fromkeys(use.victim.name for use in uses if use.victim))
    raise Refusal(f"A doll is made for one victim, and {caster.ref.name} has made: {victims}.")
