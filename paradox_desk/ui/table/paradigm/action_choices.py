"""What each action needs to be told, and the move that the answers make."""

from dataclasses import dataclass

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay, NamedFX
from paradox_desk.rules.characters.fx import Casting, Reach
from paradox_desk.rules.paradigm.basics import areas, equipment
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.effects import fx_summary
from paradox_desk.rules.paradigm.fight.attacks import ActorMove, Attack, Cover, Fire
from paradox_desk.rules.paradigm.fight.grappling import BreakFree, Disarm, Grapple, seizable
from paradox_desk.rules.paradigm.fight.manoeuvres import Dodge, Look
from paradox_desk.rules.paradigm.fight.tethers import HandOn, TakeTether
from paradox_desk.rules.paradigm.magic import cast, delivery, landing
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Destination
from paradox_desk.ui.kit.widgets.choice import Item
from paradox_desk.ui.table.paradigm.action_tiles import Action, is_covering, is_grappled

_SNATCH, _FOUND = Item("snatch", "Take a Tether"), Item("found", "A Tether is found, or given")


@dataclass(frozen=True, kw_only=True)
class Asks:
    """The fields that an action shows. A `hostile` one is aimed at an opponent unless told."""

    does: str = ""
    verb: str = "Roll"
    people: bool = False
    oneself: bool = False
    many: bool = False
    things: bool = False
    hostile: bool = True
    distance: bool = False
    call: bool = False
    resists: bool = False
    named_test: bool = False
    questions: tuple[str, ...] = ()


_BY_HAND = Asks(people=True, call=True)
_SHOT = Asks(people=True, call=True, distance=True)


def fx_for(actor: ActorInPlay, action: str) -> NamedFX | None:
    return next((held for held in actor.fx if held.ref.id == action), None)


def asks_of(play: Play, actor: ActorInPlay, action: str) -> Asks:
    if held := fx_for(actor, action):
        return _asks_of_fx(play, held)
    if weapon := find(play.rulebook.paradigm.weapons, action):
        return _SHOT if weapon.ranged else _BY_HAND
    fight, me = play.table.fight, actor.ref.id
    match action:
        case Action.GRAPPLE if is_grappled(play, me):
            return Asks(call=True)
        case Action.COVER if fight and is_covering(play, me):
            covered = play.ref(fight.stance(me).covering).name
            return Asks(verb="Fire", does=f"It hits {covered} with no test, and takes no action.")
        case Action.COVER:
            does = "Roll to hit now, and hold the shot. It can be fired at any moment."
            return Asks(people=True, call=True, distance=True, does=does)
        case Action.DODGE:
            return Asks(verb="Dodge", does="Harder to hit, until this Actor's next action.")
        case Action.LOOK:
            does = "A MIND test to see one who is Faded. It takes no action."
            return Asks(people=True, call=True, does=does)
        case Action.TEST:
            return Asks()
    return _BY_HAND


def _asks_of_fx(play: Play, held: NamedFX) -> Asks:
    fx, rulebook = held.fx, play.rulebook
    demands, is_charm = demands_of(fx, rulebook), landing.needs_an_item(fx, rulebook)
    people = delivery.takes_a_subject(fx, rulebook) and not is_charm
    many, hostile = people and delivery.takes_many(fx, rulebook), areas.is_harmful(fx, rulebook)
    waits = demands.full_turn and (hostile or play.table.fight is not None)
    does = fx_summary(fx, rulebook).rstrip(".")
    notes = (
        f"{does[:1].upper()}{does[1:]}." if does else "",
        landing.how_it_waits(fx, rulebook),
        "It lands when the turn ends, unless the caster is hurt or held first." * waits,
        f"Tick all who are within {areas.radius(fx, rulebook)} m." * many,
        "Friends are caught too." * (many and hostile),
    )
    return Asks(
        does=" ".join(filter(None, notes)),
        verb="Concentrate" if waits else "Cast",
        people=people,
        oneself=True,
        many=many,
        things=landing.takes_a_thing(fx, rulebook),
        hostile=hostile,
        distance=fx.reach is Reach.RANGED,
        call=fx.casting is Casting.FOCUS or (people and fx.reach is not Reach.TETHER),
        resists=people and fx.reach is not Reach.TETHER and not delivery.seeks(fx, rulebook),
        named_test=cast.needs_a_named_test(fx, rulebook),
        questions=demands.questions,
    )


def ways_of(play: Play, actor: ActorInPlay, action: str, subject: str) -> list[Item]:
    """The different things that one tile can do."""
    me, other = actor.ref.id, play.actors.get(subject)
    match action:
        case Action.GRAPPLE if not is_grappled(play, me):
            return [Item("hold", "Take a hold"), _SNATCH]
        case Action.DISARM if other:
            weapons = sorted(seizable(play, subject), key=lambda weapon: not weapon.ranged)
            tethers = (Item(t.id, f"Take their Tether to {t.name}") for t in other.state.tethers)
            return [*(Item(w.key, f"Take the {w.name}") for w in weapons), *tethers, _SNATCH]
        case Action.COVER if not is_covering(play, me):
            weapons = equipment.weapons_of(play, me)
            return [Item(each.key, f"With the {each.name}") for each in weapons if each.ranged]
        case Action.TETHER:
            held = (Item(t.id, f"Hand on the Tether to {t.name}") for t in actor.state.tethers)
            return [_SNATCH, _FOUND, *held]
    return []


def move_of(play: Play, actor: ActorInPlay, action: str, way: str, aim: Destination) -> ActorMove:
    """For any action but the free test. An FX's questions are still to be `agreed`."""
    who, subject, call = actor.ref.id, next(iter(aim.subjects), ""), aim.call
    if fx_for(actor, action):
        aimed = (aim.subjects, aim.metres, aim.unwilling, aim.test, call, aim.thing)
        return cast.Cast(who, action, *aimed)
    if way in (_SNATCH.value, _FOUND.value):
        return TakeTether(who, subject, way == _SNATCH.value, call)
    match action:
        case Action.GRAPPLE if is_grappled(play, who):
            return BreakFree(who, call)
        case Action.GRAPPLE:
            return Grapple(who, subject, call)
        case Action.DISARM:
            return Disarm(who, subject, way, call)
        case Action.COVER if is_covering(play, who):
            return Fire(who)
        case Action.COVER if not way:
            raise Refusal(f"Cover takes a ranged weapon, and {actor.ref.name} has none.")
        case Action.COVER:
            return Cover(who, subject, way, aim.metres, call)
        case Action.DODGE:
            return Dodge(who)
        case Action.LOOK:
            return Look(who, subject, call)
        case Action.TETHER:
            return HandOn(who, subject, way)
    return Attack(who, subject, action, aim.metres, call)
