"""Whose turn it is, and who can act."""

from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.paradigm.basics.events import TurnBegan
from paradox_desk.rules.paradigm.basics.health import is_standing
from paradox_desk.rules.paradigm.basics.interruptions import end_holds, lose_covers
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.state import Role
from paradox_desk.rules.table.under_way import Fight, Stance


def turn_order(play: Play) -> list[ActorInPlay]:
    """Those still standing, by REFLEX, and as they are seated on a tie. Any who waited go last."""
    seated = (play.actors.get(seat.who.id) for seat in play.table.scene.seats)
    standing = [actor for actor in seated if actor and is_standing(actor, play)]
    standing.sort(key=lambda actor: -actor.level(TraitBehaviour.REFLEX, play.rulebook))
    if (fight := play.table.fight) and (late := fight.late):
        standing.sort(key=lambda actor: late.index(actor.ref.id) if actor.ref.id in late else -1)
    return standing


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


def act(
    play: Play,
    who: str,
    stance: Stance | None = None,
    *,
    keeps_hold_of: str = "",
    begins_a_fight: bool = False,
) -> ActorInPlay:
    """Take the Actor's one action of the turn, if there is a fight. It ends what the last began."""
    actor = play.actor(who)
    if why_not := why_not_act(play, actor):
        raise Refusal(why_not)
    if begins_a_fight and play.table.fight is None:
        play.set_table(fight=Fight())
        play.tell(TurnBegan(number=1))
    if play.table.fight:
        lose_covers(play, lambda each: each.who == who)
        end_holds(play, lambda hold: hold.holder == who and hold.subject != keeps_hold_of)
        fight = require_fight(play)
        stances = _with_stance(fight, stance or Stance(who))
        play.set_table(fight=replace(fight, acted=(*fight.acted, who), stances=stances))
    return actor


def set_stance(play: Play, stance: Stance) -> None:
    fight = require_fight(play)
    play.set_table(fight=replace(fight, stances=_with_stance(fight, stance)))


def _with_stance(fight: Fight, stance: Stance) -> tuple[Stance, ...]:
    return (*(each for each in fight.stances if each.who != stance.who), stance)


def are_opposed(play: Play, who: str, other: str) -> bool:
    role = play.table.scene.role_of
    return (role(who) is Role.OPPONENT) != (role(other) is Role.OPPONENT)


def most_wicked_opponent(play: Play, who: str) -> ActorInPlay:
    """On a tie, the one with the higher WILL. With no opponent standing, an ordinary person."""
    return max(
        (each for each in turn_order(play) if are_opposed(play, who, each.ref.id)),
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
