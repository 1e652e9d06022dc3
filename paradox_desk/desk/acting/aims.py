"""Asking an Actor's action whom it is aimed at, and on what footing."""

from paradox_desk.desk.acting.asking import AIM, CIRCUMSTANCE, Alternative, Asking
from paradox_desk.rules.characters.fx import FX, Reach
from paradox_desk.rules.paradigm.basics import areas
from paradox_desk.rules.paradigm.basics.aiming import why_not_aim
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.effects import behaviours_in
from paradox_desk.rules.paradigm.basics.health import was_healed
from paradox_desk.rules.paradigm.basics.hitting import LARGEST_CALL
from paradox_desk.rules.paradigm.basics.questions import Enquiry
from paradox_desk.rules.paradigm.basics.things import THE_SCENE
from paradox_desk.rules.paradigm.basics.turns import are_opposed, turn_order
from paradox_desk.rules.paradigm.magic import delivery, landing
from paradox_desk.rules.paradigm.magic.cast import needs_a_named_test
from paradox_desk.rules.play.free_rolls import trait_lines
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Destination
from paradox_desk.text import readable


def people(play: Play, but: str = "") -> list[Alternative]:
    """The Actors of the scene who are still in the game."""
    return [
        Alternative(id, each.ref.name if each.health(play.rulebook) else f"{each.ref.name} (out)")
        for id, each in play.actors.items()
        if id != but and not each.state.morality.fate
    ]


def likeliest_foe(play: Play, who: str, last: str = "") -> str | None:
    """The `last` one, if they can still be aimed at, or else the quickest opponent."""

    def rank(id: str) -> tuple[bool, bool, bool]:
        is_a_foe = id == last or are_opposed(play, who, id)
        return not is_a_foe, bool(why_not_aim(play, who, id)), id != last

    return min((e.ref.id for e in turn_order(play) if e.ref.id != who), key=rank, default=None)


def ask_foe(ask: Asking, play: Play, who: str) -> str:
    ask.foe = ask.one(AIM, "At", people(play, but=who), likeliest_foe(play, who, ask.last_foe))
    return ask.foe


def ask_call(ask: Asking) -> int:
    return ask.number("call", "Operator's call", -LARGEST_CALL, LARGEST_CALL, narrators=True)


def ask_metres(ask: Asking, play: Play) -> int:
    rules = play.rulebook.paradigm
    distances = on_offer(rules.distances)
    usual = next((str(e.metres) for e in distances if e.metres >= rules.usual_distance.value), None)
    offered = (Alternative(str(each.metres), each.name) for each in distances)
    return int(ask.one("metres", "Range", offered, usual, narrators=True))


def ask_agreed(ask: Asking, play: Play, fx: FX) -> bool:
    """Whether all holds that only the Operator can judge."""
    answers = [
        ask.tick(f"{CIRCUMSTANCE} {text}", readable(text), narrators=True)
        for text in demands_of(fx, play.rulebook).questions
    ]
    return all(answers)


def ask_destination(ask: Asking, play: Play, who: str, fx: FX) -> Destination:
    rulebook = play.rulebook
    metres = ask_metres(ask, play) if fx.reach is Reach.RANGED else 0
    aimed = _ask_aimed(ask, play, who, fx, metres)
    subjects = tuple(id for id in aimed if id in play.actors)
    if any(each.heals for each in behaviours_in(fx, rulebook)):
        for id in (each for each in (subjects if aimed else (who,)) if was_healed(play, each)):
            ask.say(f"{play.ref(id).name} was healed in this fight, and cannot be healed again.")
    things = {each.id: each for each in _things(play, fx)}
    unwilling, test = None, ""
    if len(subjects) == 1 and subjects != (who,) and not delivery.seeks(fx, rulebook):
        usual = delivery.resists(play, who, fx, Destination(), subjects[0])
        unwilling = ask.tick(f"resists {subjects[0]}", "They resist", default=usual, narrators=True)
    if needs_a_named_test(fx, rulebook):
        attributes, skills = trait_lines(play.actors[next(iter(subjects), who)], rulebook)
        named = (Alternative(each.label, each.label) for each in (*skills, *attributes))
        test = ask.one("test", "For tests of", named)
    return Destination(
        subjects=subjects,
        metres=metres,
        unwilling=unwilling,
        test=test,
        thing=next((things[id] for id in aimed if id in things), None),
        sleeps=_ask_sleeps(ask, play, fx, subjects or (who,)),
        call=ask_call(ask),
    )


def _things(play: Play, fx: FX) -> tuple[Ref, ...]:
    if not landing.takes_a_thing(fx, play.rulebook):
        return ()
    things = play.table.scene.things
    return things if landing.needs_an_item(fx, play.rulebook) else (*things, THE_SCENE)


def _ask_aimed(ask: Asking, play: Play, who: str, fx: FX, metres: int) -> tuple[str, ...]:
    rulebook = play.rulebook
    things = [Alternative(each.id, each.name) for each in _things(play, fx)]
    if landing.needs_an_item(fx, rulebook):
        return (ask.one(AIM, "Into", things),)
    if delivery.takes_many(fx, rulebook):
        inside = areas.taken_in(play, who, fx, (), metres)
        label = f"Within {areas.radius(fx, rulebook)} m"
        ticked = ask.many(AIM, label, [*people(play), *things], inside)
        if thing := next((each for each in things if each.value in ticked), None):
            ask.say(f"It is aimed at {thing.label} alone.")
            return (thing.value,)
        if areas.with_caster(play, who, fx, ticked, metres) != ticked:
            ask.say(f"{play.ref(who).name} is inside it too.")
        return ticked
    if not delivery.takes_a_subject(fx, rulebook):
        return ()
    usual = _usual_aim(play, who, fx, ask.last_foe)
    aimed = ask.one(AIM, "At", [*people(play), *things], usual)
    if areas.is_harmful(fx, rulebook) and aimed != who and aimed in play.actors:
        ask.foe = aimed
    return (aimed,)


def _usual_aim(play: Play, who: str, fx: FX, last_foe: str) -> str | None:
    """Whom or what an FX of this sort is most often for."""
    rulebook, behaviours = play.rulebook, behaviours_in(fx, play.rulebook)
    if fx.reach is Reach.TETHER:
        return next((each.id for each in play.actors[who].state.tethers), None)
    scene = THE_SCENE.id if THE_SCENE in _things(play, fx) else None
    is_harmful = areas.is_harmful(fx, rulebook)
    if any(e.seeks or (isinstance(e, Enquiry) and not e.stays_with_caster) for e in behaviours):
        return likeliest_foe(play, who, last_foe) or scene
    is_for_things = all(each.can_be_forced and not each.is_help for each in behaviours)
    if scene is not None and is_for_things and not (is_harmful and play.table.fight):
        return scene
    if is_harmful:
        return likeliest_foe(play, who, last_foe) or scene
    if any(each.heals for each in behaviours):
        friends = (e.value for e in people(play, but=who) if not are_opposed(play, who, e.value))
        in_need = (id for id in (who, *friends) if not was_healed(play, id))
        return max(in_need, key=lambda id: play.actors[id].state.damage, default=who)
    return who


def _ask_sleeps(ask: Asking, play: Play, fx: FX, subjects: tuple[str, ...]) -> bool:
    is_help = any(each.is_help for each in behaviours_in(fx, play.rulebook))
    if not (is_help and play.table.fight and any(play.actors[id].state.magic for id in subjects)):
        return False
    return ask.tick("sleeps", "Keep their present help awake, and let this sleep")
