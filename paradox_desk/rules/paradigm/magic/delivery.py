"""An FX on its way: whom it can be sent at, the tests to hit them, and its landing."""

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay, NamedFX
from paradox_desk.rules.characters.fx import FX, Reach, modifier_level
from paradox_desk.rules.paradigm.basics import areas
from paradox_desk.rules.paradigm.basics.aiming import footing, subject_of, why_not_aim
from paradox_desk.rules.paradigm.basics.effects import behaviours_in
from paradox_desk.rules.paradigm.basics.magic_in_force import roll_test, take_test
from paradox_desk.rules.paradigm.basics.sight import give_away
from paradox_desk.rules.paradigm.basics.turns import are_opposed, most_wicked_opponent
from paradox_desk.rules.paradigm.magic.casting import CastingPlan, Situation, plan_casting
from paradox_desk.rules.paradigm.magic.landing import land, needs_an_item, takes_a_thing
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Destination


def seeks(fx: FX, rulebook: Rulebook) -> bool:
    return any(each.seeks for each in behaviours_in(fx, rulebook))


def is_kept_up(fx: FX, rulebook: Rulebook) -> bool:
    return any(each.kept_up for each in behaviours_in(fx, rulebook))


def takes_many(fx: FX, rulebook: Rulebook) -> bool:
    """An Area covers several, but a Sense or a Reveal is tested against one at a time."""
    return modifier_level(fx, ModifierBehaviour.AREA, rulebook) > 0 and not seeks(fx, rulebook)


def takes_a_subject(fx: FX, rulebook: Rulebook) -> bool:
    return fx.reach is not Reach.SELF or modifier_level(fx, ModifierBehaviour.AREA, rulebook) > 0


def subjects_of(play: Play, caster: ActorInPlay, fx: FX, aim: Destination) -> list[ActorInPlay]:
    """All whom it is to reach. It is refused if it cannot be sent at them."""
    rulebook, who = play.rulebook, caster.ref.id
    if aim.thing:
        if not takes_a_thing(fx, rulebook):
            raise Refusal("It cannot be aimed at a place or an item.")
        play.ref(aim.thing.id)
        return []
    if needs_an_item(fx, rulebook):
        raise Refusal("Choose the item that is to hold it. Add one to the scene if there is none.")
    ids = tuple(dict.fromkeys(aim.subjects or ("",))) if takes_a_subject(fx, rulebook) else (who,)
    subjects = [subject_of(play, id) for id in ids]
    many = takes_many(fx, rulebook)
    if len(ids) > 1 and not many:
        raise Refusal("It affects one subject at a time.")
    if fx.reach is Reach.TETHER:
        tethered = {tether.id for tether in caster.state.tethers} | {who}
        for subject in subjects:
            if subject.ref.id not in tethered:
                raise Refusal(f"{caster.ref.name} holds no Token or Tether of {subject.ref.name}.")
    elif many:
        areas.require_room(play, who, fx, ids)
        return [play.actor(id) for id in areas.with_bystanders(play, who, fx, ids, aim.metres)]
    elif (why_not := why_not_aim(play, who, ids[0])) and _must_be_aimed(play, who, fx, aim):
        raise Refusal(why_not)
    return subjects


def _must_be_aimed(play: Play, who: str, fx: FX, aim: Destination) -> bool:
    """A Reveal is how the Faded are found, and a Faded friend makes themselves known."""
    if all(each.seeks for each in behaviours_in(fx, play.rulebook)):
        return False
    fight = play.table.fight
    if fight and fight.holds_on(who):
        return True
    return are_opposed(play, who, aim.subjects[0]) or is_an_attack(fx, aim, play.rulebook)


def is_an_attack(fx: FX, aim: Destination, rulebook: Rulebook) -> bool:
    forced = bool(aim.unwilling) and takes_a_subject(fx, rulebook) and not seeks(fx, rulebook)
    return aim.thing is None and (forced or areas.is_harmful(fx, rulebook))


def plan_for(
    play: Play, caster: ActorInPlay, fx: FX, aim: Destination, subject: ActorInPlay | None
) -> CastingPlan:
    """With no subject it is aimed at a thing, which takes no test to hit."""
    contested = modifier_level(fx, ModifierBehaviour.MORAL_CONTEST, play.rulebook)
    situation = Situation(
        subject=subject or ORDINARY_PERSON,
        metres=aim.metres if fx.reach is Reach.RANGED else 0,
        unwilling=aim.unwilling if subject else False,
        opponent=most_wicked_opponent(play, caster.ref.id) if contested else None,
        footing=footing(play, caster, subject or ORDINARY_PERSON, aim.call, aim.shelter),
    )
    return plan_casting(fx, caster, play.rulebook, situation)


def deliver(
    play: Play,
    source: DiceSource,
    caster: ActorInPlay,
    held: NamedFX,
    aim: Destination,
    result: int | None,
) -> None:
    """All that follows a casting that has worked. `result` is that of its test."""
    fx, who = held.fx, caster.ref.id
    subjects, reached = subjects_of(play, caster, fx, aim), []
    plans = [plan_for(play, caster, fx, aim, each) for each in subjects]
    for subject, plan in zip(subjects, plans, strict=True):
        if not plan.hit or take_test(play, source, plan.hit, who, subject.ref.id, held.ref).won:
            reached.append(subject.ref)
    contest = (plans[0] if plans else plan_for(play, caster, fx, aim, None)).contest
    works = bool(reached or aim.thing)
    # A Guard's contest comes when each turn ends.
    if works and contest and not is_kept_up(fx, play.rulebook):
        works = roll_test(play, source, contest, caster.ref, held.ref).won
    if works:
        land(play, source, caster, held, tuple(reached), result, aim.test, aim.thing)
    else:
        source.spare_the_rest()
    if is_an_attack(fx, aim, play.rulebook):
        give_away(play, who)
