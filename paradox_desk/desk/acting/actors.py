"""All that an Actor can do now, each with its odds, and the moves of a fight's turns."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial

from paradox_desk.base.numbers import percent
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.acting import fighting, magic, rituals
from paradox_desk.desk.acting.action import OWN, Action, at_once
from paradox_desk.desk.acting.asking import Asking, OddsLine
from paradox_desk.desk.dice.sums import set_out
from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.paradigm.basics.magic_in_force import with_bonuses
from paradox_desk.rules.paradigm.basics.turns import next_to_act
from paradox_desk.rules.paradigm.behaviours.guard import guards
from paradox_desk.rules.paradigm.fight.attacks import ActorMove
from paradox_desk.rules.paradigm.magic import delivery
from paradox_desk.rules.paradigm.magic.cast import Cast, fx_of, tests_to_come
from paradox_desk.rules.paradigm.magic.charms import UseCharm
from paradox_desk.rules.paradigm.magic.triggers import Spring
from paradox_desk.rules.paradigm.passing_time import PassTime, Rest
from paradox_desk.rules.paradigm.ritual import moves
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.under_way import Fight
from paradox_desk.text import readable

_WAITS = {1: "A Minute", 10: "Ten Minutes", 60: "An Hour", 1440: "A Day"}
_TIME = "Pass Time"


def actions(play: Play, who: str, *, with_chances: bool = True) -> Iterator[Action]:
    for action in _listed(play, who):
        fill, ask = partial(_with_odds, play, who, action.fill), Asking({})
        if with_chances and action.group == OWN and action.key != "test" and not action.why_not:
            with suppress(Refusal):
                fill(ask)
        yield replace(action, fill=fill, chance=ask.chance, worth=_worth(play, action, ask))


def action_of(play: Play, who: str, key: str) -> Action | None:
    """One of `actions`, without the work of finding the others' chances."""
    found = next((each for each in _listed(play, who) if each.key == key), None)
    return found and replace(found, fill=partial(_with_odds, play, who, found.fill))


def turn_actions(play: Play) -> list[Action]:
    """What moves time on, for everyone."""
    if fight := play.table.fight:
        return [_end_turn(play, fight), at_once("end fight", "End Fight", EndTurn(last=True))]
    if play.table.ritual:
        return []
    return [
        at_once("fight", "Begin a Fight", BeginFight()),
        *(at_once(f"wait {n}", name, PassTime(n), _TIME) for n, name in _WAITS.items()),
        at_once("rest", "Rest for the Night", Rest(), _TIME),
    ]


def _worth(play: Play, action: Action, ask: Asking) -> Fraction:
    """Its chance, which counts for less with bare hands, or in a fight if it is against nobody."""
    is_bare = any(e.unarmed and e.key == action.key for e in play.rulebook.paradigm.weapons)
    is_idle = play.table.fight and not ask.foe
    return (ask.chance or Fraction(0)) / (4 if is_idle else 2 if is_bare else 1)


def _listed(play: Play, who: str) -> Iterator[Action]:
    if play.table.ritual:
        yield from rituals.in_the_ritual(play, play.table.ritual)
        return
    if play.table.fight and not next_to_act(play):
        yield _end_turn(play, play.table.fight)
    yield from fighting.attacks(play, who)
    yield from magic.castings(play, who)
    yield from magic.with_magic_in_force(play, who)
    yield from fighting.manoeuvres(play, who)
    yield from fighting.other_weapons(play, who)


def _end_turn(play: Play, fight: Fight) -> Action:
    about = " ".join(_waiting_for_the_end(play, fight))
    return at_once("end turn", "End Turn", EndTurn(), about=about, rule="combat", is_due=True)


def _waiting_for_the_end(play: Play, fight: Fight) -> Iterator[str]:
    for begun in fight.concentrating:
        chance = percent(tests.chance_of_all(tests_to_come(play, begun), play.rulebook))
        yield f"{play.ref(begun.who).name}'s {begun.fx.name} lands as it ends ({chance})."
    for guard in guards(play):
        held = sum(each.amount for each in fight.held if each.guardian == guard.guardian.ref.id)
        odds = f" ({percent(tests.chance(guard.contest, play.rulebook))})" if guard.contest else ""
        name, most = guard.magic.fx.name, guard.magic.amount
        yield f"{name} holds {held} damage, and cancels up to {most}{odds}."


def _with_odds(play: Play, who: str, fill: Callable[[Asking], Move], ask: Asking) -> Move:
    """The odds show even out of turn, and before the Operator has answered an FX's questions."""
    move = fill(ask)
    for place, need in enumerate(ask.needs):
        if need.key == "call":
            ask.needs[place] = replace(need, tip=" ".join(_for_the_call(play.actors[who].actor)))
    if series := _tests_of(play, move):
        ask.chance = tests.chance_of_all(series, play.rulebook) or None
        if ask.chance is None:
            ask.say("As it stands, no roll of the dice wins it.")
        ask.lines += (_line(play, each, set_out(each)) for each in series)
    if isinstance(move, Cast):
        ask.lines += _each_subject(play, move)
    if isinstance(move, Cast) and not move.agreed and (why := move.why_not_now(play)):
        raise Refusal(why)  # No answer would help, so this is said first.
    return move


def _for_the_call(actor: Actor) -> Iterator[str]:
    """What only a person can weigh, in the player's own words."""
    drawbacks = (readable(each.name).strip().rstrip(".") for each in actor.drawbacks)
    if hinders := "; ".join(filter(None, drawbacks)):
        yield f"Does a drawback hinder? {hinders}."
    if helps := readable(actor.gear).strip():
        yield f"Does gear help? {helps}"


def _tests_of(play: Play, move: Move) -> tuple[tests.Test, ...]:
    match move:
        case Cast() | UseCharm():
            return replace(move, agreed=True).tests(play)
        case ActorMove() | Spring():
            return move.tests(play)
        case moves.GatherQi():
            return (moves.masters_test(play, move.plan(play)[1]),)
        case moves.RestartRitual():
            return (moves.masters_test(play, move.plan(play)),)
        case moves.TestRitual() if play.table.ritual:
            return (moves.masters_test(play, play.table.ritual),)
    return ()


def _each_subject(play: Play, move: Cast) -> list[OddsLine]:
    caster = play.actor(move.who)
    fx = fx_of(caster, move.fx).fx
    others = [e for e in delivery.subjects_of(play, caster, fx, move.aim) if e is not caster]
    if len(others) < 2:
        return []
    return [
        _line(play, with_bonuses(hit, caster, each), f"To hit {each.ref.name}")
        for each in others
        if (hit := delivery.plan_for(play, caster, fx, move.aim, each).hit)
    ]


def _line(play: Play, test: tests.Test, words: str) -> OddsLine:
    chance = tests.chance(test, play.rulebook)
    return OddsLine(words, percent(chance) if chance else "", test.against[0].rule)
