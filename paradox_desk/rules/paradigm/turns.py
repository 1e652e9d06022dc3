"""Whose turn it is, and who can act."""

from dataclasses import replace

from paradox_desk.rules.paradigm.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.paradigm.health import is_standing
from paradox_desk.rules.paradigm.paradigm_rules import (
    TraitBehaviour,
)
from paradox_desk.rules.play.machine import Play
from paradox_desk.rules.play.table import Fight, Role
from paradox_desk.rules.refusal import Refusal


def turn_order(play: Play) -> list[ActorInPlay]:
    """Those still standing, by REFLEX, and as they are seated on a tie."""
    seated = (play.actors.get(seat.who.id) for seat in play.table.scene.seats)
    standing = [actor for actor in seated if actor and is_standing(actor, play)]
    return sorted(standing, key=lambda actor: -actor.level(TraitBehaviour.REFLEX, play.rulebook))


def next_to_act(play: Play) -> ActorInPlay | None:
    fight = play.table.fight
    waiting = (actor for actor in turn_order(play) if fight and actor.ref.id not in fight.acted)
    return next(waiting, None)


def why_not_able(play: Play, actor: ActorInPlay) -> str:
    if fate := actor.state.morality.fate:
        return f"{actor.ref.name} is {fate}, and takes no further part in the game."
    return "" if actor.health(play.rulebook) else f"{actor.ref.name} is out, at 0 Health."


def why_not_act(play: Play, actor: ActorInPlay) -> str:
    if why_not := why_not_able(play, actor):
        return why_not
    if play.table.ritual:
        return "Finish the ritual first, or give it up."
    fight, due = play.table.fight, next_to_act(play)
    if fight and actor.ref.id in fight.acted:
        return f"{actor.ref.name} has already acted in this turn."
    if fight and due and due.ref.id != actor.ref.id:
        return f"{due.ref.name} acts first, in REFLEX order."
    return ""


def act(play: Play, who: str) -> ActorInPlay:
    """Take the Actor's one action of the turn, if there is a fight."""
    actor, fight = play.actor(who), play.table.fight
    if why_not := why_not_act(play, actor):
        raise Refusal(why_not)
    if fight:
        play.set_table(fight=replace(fight, acted=(*fight.acted, who)))
    return actor


def most_wicked_opponent(play: Play, who: str) -> ActorInPlay:
    """On a tie, the one with the higher WILL. With no opponent standing, an ordinary person."""
    role = play.table.scene.role_of
    side = role(who) is Role.OPPONENT
    return max(
        (each for each in turn_order(play) if (role(each.ref.id) is Role.OPPONENT) != side),
        key=lambda each: (
            each.state.morality.wicked,
            each.level(TraitBehaviour.WILL, play.rulebook),
        ),
        default=ORDINARY_PERSON,
    )


def require_fight(play: Play) -> Fight:
    if play.table.fight is None:
        raise Refusal("There is no fight going on.")
    return play.table.fight


def require_peace(play: Play) -> None:
    if play.table.fight:
        raise Refusal("End the fight first.")
    if play.table.ritual:
        raise Refusal("Finish the ritual first, or give it up.")
