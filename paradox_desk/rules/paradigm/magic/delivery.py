"""An FX on its way: whom it can be sent at, the tests to hit them, and its landing."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay, ActorState
from paradox_desk.rules.characters.fx import FX, Reach, effects_of, modifier_level
from paradox_desk.rules.paradigm.basics import areas
from paradox_desk.rules.paradigm.basics.aiming import footing, subject_of, why_not_aim
from paradox_desk.rules.paradigm.basics.effects import Spell, behaviour_of, behaviours_in
from paradox_desk.rules.paradigm.basics.events import MagicFailed
from paradox_desk.rules.paradigm.basics.magic_in_force import roll_test, take_test
from paradox_desk.rules.paradigm.basics.things import THE_SCENE, magic_on
from paradox_desk.rules.paradigm.basics.turns import (
    act,
    are_opposed,
    most_wicked_opponent,
    why_not_attack,
)
from paradox_desk.rules.paradigm.magic.casting import (
    CastingPlan,
    Situation,
    casting_test,
    plan_casting,
)
from paradox_desk.rules.paradigm.magic.landing import (
    needs_an_item,
    take_effect,
    takes_a_thing,
    wait,
    waits,
)
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Destination


def seeks(fx: FX, rulebook: Rulebook) -> bool:
    return any(each.seeks for each in behaviours_in(fx, rulebook))


def guards(fx: FX, rulebook: Rulebook) -> bool:
    return any(each.guards for each in behaviours_in(fx, rulebook))


def takes_many(fx: FX, rulebook: Rulebook) -> bool:
    return modifier_level(fx, ModifierBehaviour.AREA, rulebook) > 0


def takes_a_subject(fx: FX, rulebook: Rulebook) -> bool:
    return fx.reach is not Reach.SELF or modifier_level(fx, ModifierBehaviour.AREA, rulebook) > 0


def subjects_of(play: Play, caster: ActorInPlay, fx: FX, aim: Destination) -> list[ActorInPlay]:
    """All whom it is to reach. It is refused if it cannot be sent at them."""
    rulebook, who = play.rulebook, caster.ref.id
    if aim.thing:
        if not takes_a_thing(fx, rulebook):
            raise Refusal("It cannot be aimed at a place or an item.")
        if aim.thing != THE_SCENE:
            play.ref(aim.thing.id)
        return []
    if needs_an_item(fx, rulebook):
        raise Refusal("Choose the item that is to hold it. Add one to the scene if there is none.")
    ids = tuple(dict.fromkeys(aim.subjects)) if takes_a_subject(fx, rulebook) else (who,)
    if many := takes_many(fx, rulebook):
        ids = areas.with_caster(play, who, fx, ids, aim.metres)
    subjects = [subject_of(play, id) for id in ids or ("",)]
    if len(ids) > 1 and not many:
        raise Refusal("It affects one subject at a time.")
    if fx.reach is Reach.TETHER:
        tethered = {tether.id for tether in caster.state.tethers} | {who}
        for subject in subjects:
            if subject.ref.id not in tethered:
                raise Refusal(f"{caster.ref.name} holds no Token or Tether of {subject.ref.name}.")
    elif (
        not many
        and (why_not := why_not_aim(play, who, ids[0]))
        and _must_be_seen(play, who, fx, aim, ids[0])
    ):
        raise Refusal(why_not)
    return subjects


def _must_be_seen(play: Play, who: str, fx: FX, aim: Destination, subject: str) -> bool:
    """A Reveal is how the Faded are found, and a Faded friend makes themselves known."""
    is_sought = all(each.seeks for each in behaviours_in(fx, play.rulebook))
    return not is_sought and resists(play, who, fx, aim, subject)


def resists(play: Play, who: str, fx: FX, aim: Destination, subject: str) -> bool:
    """Unless the Operator says otherwise, opponents do, and so does anyone whom it would harm."""
    if subject == who:
        return False
    if aim.unwilling is not None:
        return aim.unwilling
    effects = (effect for effect, _ in effects_of(fx, play.rulebook))
    harms = any(
        each.hostile and not behaviour_of(each.behaviour).helps_its_caster for each in effects
    )
    return harms or are_opposed(play, who, subject)


def is_an_attack(play: Play, who: str, fx: FX, aim: Destination) -> bool:
    kinds = behaviours_in(fx, play.rulebook)
    if aim.thing or all(each.seeks or each.stays_with_caster for each in kinds):
        return False
    subjects = aim.subjects if takes_a_subject(fx, play.rulebook) else ()
    return any(resists(play, who, fx, aim, each) for each in subjects)


def begins_a_fight(play: Play, who: str, fx: FX, aim: Destination) -> bool:
    """Damage does, unless it is sent along a Tether, and so does a Guard."""
    wounds = any(each.wounds for each in behaviours_in(fx, play.rulebook))
    harms = wounds and fx.reach is not Reach.TETHER and is_an_attack(play, who, fx, aim)
    return harms or guards(fx, play.rulebook)


def goes_first(play: Play, who: str, fx: FX, aim: Destination) -> bool:
    return guards(fx, play.rulebook) and not is_an_attack(play, who, fx, aim)


def take_action(play: Play, who: str, fx: FX, aim: Destination) -> None:
    """Takes the action on which an FX goes out."""
    begins = begins_a_fight(play, who, fx, aim)
    act(play, who, begins_a_fight=begins, goes_first=goes_first(play, who, fx, aim))


def require_exposed(play: Play, who: str, fx: FX, aim: Destination) -> None:
    is_limited = play.table.fight is not None or begins_a_fight(play, who, fx, aim)
    if is_limited and is_an_attack(play, who, fx, aim) and (why_not := why_not_attack(play, who)):
        raise Refusal(why_not)


def plan_for(
    play: Play, caster: ActorInPlay, fx: FX, aim: Destination, subject: ActorInPlay | None
) -> CastingPlan:
    """With no subject it is aimed at a thing, which takes no test to hit.

    Nor does an FX that waits, whose subject is not faced until it works.
    """
    who, rulebook = caster.ref.id, play.rulebook
    if waits(fx, rulebook):
        return CastingPlan(casting_test(fx, caster, rulebook, aim.call), None, None, "")
    contested = modifier_level(fx, ModifierBehaviour.MORAL_CONTEST, rulebook)
    on_it = ActorState(magic=magic_on(play, aim.thing.id)) if aim.thing else ActorState()
    faced = subject or replace(ORDINARY_PERSON, state=on_it)
    situation = Situation(
        subject=faced,
        metres=aim.metres if fx.reach is Reach.RANGED else 0,
        unwilling=bool(subject) and resists(play, who, fx, aim, faced.ref.id),
        opponent=most_wicked_opponent(play, who) if contested else None,
        footing=footing(play, caster, faced, aim.call),
    )
    return plan_casting(fx, caster, rulebook, situation)


def foremost(caster: ActorInPlay, subjects: list[ActorInPlay]) -> ActorInPlay | None:
    """The subject whose tests are shown: the first besides the caster."""
    others = (each for each in subjects if each.ref.id != caster.ref.id)
    return next(others, subjects[0] if subjects else None)


def tests_to_land(play: Play, caster: ActorInPlay, fx: FX, aim: Destination) -> tuple[Test, ...]:
    """Those of an FX that has been cast already, for its foremost subject."""
    subject = foremost(caster, subjects_of(play, caster, fx, aim))
    plan = replace(plan_for(play, caster, fx, aim, subject), cast=None)
    return plan.with_bonuses(caster, subject).tests


def deliver(play: Play, source: DiceSource, spell: Spell, aim: Destination) -> None:
    """All that follows a casting that has worked."""
    caster, held, rulebook = spell.caster, spell.held, play.rulebook
    subjects, fx, who = subjects_of(play, caster, held.fx, aim), held.fx, caster.ref.id
    if waits(fx, rulebook):
        wait(play, spell, aim, tuple(each.ref for each in subjects))
        return
    faced: Sequence[ActorInPlay | None] = subjects if subjects else (None,)
    reached = [each for each in faced if _reaches(play, source, spell, aim, each)]
    works = bool(reached)
    contest = plan_for(play, caster, fx, aim, foremost(caster, subjects)).contest
    if works and contest and not guards(fx, rulebook):
        works = roll_test(play, source, contest, caster.ref, held.ref).won
    if works:
        refs = tuple(each.ref for each in reached if each)
        forced = tuple(each for each in refs if resists(play, who, fx, aim, each.id))
        take_effect(play, source, spell, aim, refs, forced)
    else:
        source.spare_the_rest()


def _reaches(
    play: Play, source: DiceSource, spell: Spell, aim: Destination, subject: ActorInPlay | None
) -> bool:
    caster, held = spell.caster, spell.held
    plan = plan_for(play, caster, held.fx, aim, subject)
    if plan.cast and seeks(held.fx, play.rulebook) and spell.total < total(plan.cast.against):
        play.tell(
            MagicFailed(who=subject.ref if subject else aim.thing, fx=held.ref, resisted=False)
        )
        return False
    if not (plan.hit and subject):
        return True
    return take_test(play, source, plan.hit, caster, subject.ref.id, held.ref).won
