"""What an Actor can do with magic: cast it, use it, command it, or get free of it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from paradox_desk.base.numbers import counted
from paradox_desk.desk.acting.action import Action, Remedy
from paradox_desk.desk.acting.aims import (
    ask_agreed,
    ask_call,
    ask_destination,
    ask_foe,
    ask_metres,
    people,
)
from paradox_desk.desk.acting.asking import AIM, Alternative, Asking
from paradox_desk.desk.acting.fighting import MOVES
from paradox_desk.desk.acting.free import MOST
from paradox_desk.desk.acting.rituals import ritual_action
from paradox_desk.desk.entries.editing import set_approved
from paradox_desk.rules.characters.actor import NamedFX
from paradox_desk.rules.characters.fx import Casting, Reach
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, fx_summary
from paradox_desk.rules.paradigm.basics.questions import Ask, is_enquiry
from paradox_desk.rules.paradigm.basics.things import THE_SCENE, magic_on
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.fight.servants import RunErrand, ServantStrikes, servants_of
from paradox_desk.rules.paradigm.magic import landing
from paradox_desk.rules.paradigm.magic.cast import Cast, why_not_cast
from paradox_desk.rules.paradigm.magic.charms import HandItemOn, UseCharm
from paradox_desk.rules.paradigm.magic.triggers import Spring
from paradox_desk.rules.paradigm.magic.withstanding import Withstand, price_of_freedom
from paradox_desk.rules.paradigm.ritual.moves import DiscardUse
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.waiting import Waiting


def castings(play: Play, who: str) -> Iterator[Action]:
    """Each FX. One that is cast by Ritual has its ritual, and its release once a use is stored."""
    actor, rulebook = play.actors[who], play.rulebook
    for held in actor.fx:
        cost, uses = f"{price(held.fx, rulebook).qi} Qi", actor.uses_of(held.ref.id)
        is_ritual = held.fx.casting is Casting.RITUAL
        approve = partial(set_approved, id=held.ref.id, approved=True)
        remedy = None if held.approved else Remedy("Approve It", approve)
        if uses or not is_ritual:
            yield Action(
                held.ref.id,
                held.ref.name,
                partial(_cast, play, who, held),
                cost=counted(uses, "use") if is_ritual else cost,
                about=fx_summary(held.fx, rulebook),
                why_not=why_not_cast(play, actor, held),
                rule="stored_uses" if is_ritual else "cost_method",
                verb="Release" if is_ritual else "Cast",
                remedy=remedy,
                takes_the_turn=True,
            )
        if is_ritual:
            key = f"ritual {held.ref.id}" if uses else held.ref.id
            yield replace(ritual_action(play, who, held), key=key, remedy=remedy)
    if actor.state.stored:
        discard = partial(_discard, play, who)
        yield Action("discard", "Discard a Use", discard, MOVES, rule="stored_uses", verb="Discard")


def with_magic_in_force(play: Play, who: str) -> Iterator[Action]:
    for place, servant in enumerate(servants_of(play.actors[who])):
        name, rule = servant.fx.name, "effect.summon"
        yield Action(
            f"blow {place}", f"{name}: strike", partial(_blow, play, who, place), rule=rule
        )
        yield Action(f"errand {place}", f"{name}: errand", partial(_errand, who, place), rule=rule)
    for each in play.table.waiting:
        yield from _waiting(play, who, each)
    for on in (*play.table.scene.present, THE_SCENE.id):
        yield from _on(play, who, on)


def _cast(play: Play, who: str, held: NamedFX, ask: Asking) -> Move:
    ask.say(landing.how_it_waits(held.fx, play.rulebook))
    if play.table.fight and demands_of(held.fx, play.rulebook).full_turn:
        ask.say("It is rolled and lands as the turn ends, unless the caster is hurt or held first.")
    aim = ask_destination(ask, play, who, held.fx)
    return Cast(who, held.ref.id, **vars(aim), agreed=ask_agreed(ask, play, held.fx))


def _discard(play: Play, who: str, ask: Asking) -> Move:
    actor = play.actors[who]
    names = {held.ref.id: held.ref.name for held in actor.fx}
    uses = [
        Alternative(str(place), f"{names.get(use.sheet, 'A lost FX')}, cast at {use.result}")
        for place, use in enumerate(actor.state.stored)
    ]
    place = int(ask.one("use", "The use", uses))
    ask.say(f"{uses[place].label}, is lost.")
    return DiscardUse(who, place)


def _blow(play: Play, who: str, place: int, ask: Asking) -> Move:
    return ServantStrikes(who, ask_foe(ask, play, who), place, ask_call(ask))


def _errand(who: str, place: int, ask: Asking) -> Move:
    errand = ask.words("errand", "The errand")
    return RunErrand(
        who, errand, ask.number("against", "Difficulty", 0, MOST, 5, narrators=True), place
    )


def _waiting(play: Play, who: str, waiting: Waiting) -> Iterator[Action]:
    """A charm is its bearer's to use, and a Trigger its caster's or else its subject's."""
    key, name = " ".join(waiting.key), waiting.held.ref.name
    about = fx_summary(waiting.held.fx, play.rulebook)
    if waiting.is_charm and waiting.bearer and waiting.bearer.id == who:
        use, cost = partial(_use, play, who, waiting), counted(waiting.uses, "use")
        yield Action(f"use {key}", name, use, cost=cost, about=about, verb="Use")
        hand_on = partial(_hand_on, play, who, waiting)
        yield Action(f"hand {key}", f"Hand on {waiting.on.name}", hand_on, verb="Hand On")
    elif not waiting.is_charm and waiting.on.id in (*play.table.scene.present, THE_SCENE.id):
        caster = waiting.caster.id if waiting.caster else ""
        if who == caster or caster not in play.actors:
            spring = partial(_spring, play, waiting)
            yield Action(f"spring {key}", f"Spring {name}", spring, about=about, verb="Spring")


def _use(play: Play, who: str, charm: Waiting, ask: Asking) -> Move:
    fx = landing.released(charm.held, play.rulebook).fx
    return UseCharm(*charm.key, ask_destination(ask, play, who, fx), ask_agreed(ask, play, fx))


def _hand_on(play: Play, who: str, charm: Waiting, ask: Asking) -> Move:
    return HandItemOn(charm.on.id, ask.one(AIM, "To", people(play, who)))


def _spring(play: Play, waiting: Waiting, ask: Asking) -> Move:
    fx = waiting.held.fx
    ask.say(landing.how_it_waits(fx, play.rulebook))
    victim = ask.one(AIM, "At", [Alternative("", waiting.on.name), *people(play, waiting.on.id)])
    metres = ask_metres(ask, play) if fx.reach is Reach.RANGED else 0
    return Spring(*waiting.key, (victim,) if victim else (), metres, ask_call(ask))


def _on(play: Play, who: str, on: str) -> Iterator[Action]:
    for place, magic in enumerate(magic_on(play, on)):
        key, name, bars = f"{on} {place}", magic.fx.name, behaviour_of(magic.behaviour).bars
        if is_enquiry(magic) and magic.amount and magic.caster and magic.caster.id == who:
            fill, cost = partial(_question, on, magic.sheet), counted(magic.amount, "question")
            yield Action(f"ask {key}", f"{name}: ask", fill, cost=cost, verb="Answer")
        if play.table.fight and (bars or (on == who and magic.forced)):
            yield Action(
                f"price {key}",
                f"Force {name}" if bars else f"Throw off {name}",
                partial(_as_it_is, Withstand(who, on, magic.sheet, bars, magic.summary)),
                cost=f"{price_of_freedom(magic, play.rulebook)} damage",
                about=magic.summary,
                rule="price_of_freedom",
                verb="Pay the Price",
            )


def _question(on: str, fx: str, ask: Asking) -> Move:
    question = ask.words("question", "The question")
    return Ask(on, fx, question, ask.words("answer", "The true answer", narrators=True))


def _as_it_is(move: Move, ask: Asking) -> Move:
    return move
