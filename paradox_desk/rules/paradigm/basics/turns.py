"""Whose turn it is, and who can act."""

from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay, Magic
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.events import TurnBegan
from paradox_desk.rules.paradigm.basics.health import is_standing
from paradox_desk.rules.paradigm.basics.interruptions import end_holds, lose_covers
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic, expire
from paradox_desk.rules.paradigm.basics.sight import fades_against, is_flying
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.state import Role
from paradox_desk.rules.table.under_way import Fight, Stance


def turn_order(play: Play) -> list[ActorInPlay]:
    """Those still standing, by REFLEX, and as they are seated on a tie."""
    seated = (play.actors.get(seat.who.id) for seat in play.table.scene.seats)
    standing = [actor for actor in seated if actor and is_standing(actor, play)]
    standing.sort(key=lambda actor: -actor.level(TraitBehaviour.REFLEX, play.rulebook))
    return standing


def next_to_act(play: Play) -> ActorInPlay | None:
    fight = play.table.fight
    waiting = (actor for actor in turn_order(play) if fight and actor.ref.id not in fight.acted)
    return next(waiting, None)


def why_not_able(play: Play, actor: ActorInPlay) -> str:
    if fate := actor.state.morality.fate:
        return f"{actor.ref.name} is {fate}, and takes no further part in the game."
    return "" if actor.health(play.rulebook) else f"{actor.ref.name} is out, at 0 Health."


def why_not_act(
    play: Play, actor: ActorInPlay, *, struggles: bool = False, goes_first: bool = False
) -> str:
    """What stops the Actor acting now. One who is held can act only if it `struggles`."""
    if why_not := _why_not_their_turn(play, actor, goes_first):
        return why_not
    fight, name = play.table.fight, actor.ref.name
    if fight and any(map(_takes_their_action, actor.state.magic)):
        return f"{name} has been thrown, and loses this action. Pass, or throw the magic off."
    if fight and fight.holds_on(actor.ref.id) and not struggles:
        return f"{name} is held, and can only struggle."
    return ""


def why_not_attack(play: Play, who: str) -> str:
    fight = play.table.fight
    if who in (fight.hidden if fight else sheltered(play)):
        name = play.actors[who].ref.name
        return f"{name} cannot attack in a turn begun hidden, or out of reach, by magic."
    return ""


def sheltered(play: Play) -> tuple[str, ...]:
    """Those who are flying, or are hidden by magic from any opponent."""

    def is_hidden(actor: ActorInPlay) -> bool:
        foes = (e.ref.id for e in turn_order(play) if are_opposed(play, actor.ref.id, e.ref.id))
        return any(fades_against(id, actor) for id in foes)

    bearers = (each for each in turn_order(play) if each.state.magic)
    return tuple(each.ref.id for each in bearers if is_flying(each) or is_hidden(each))


def begin_turn(play: Play, fight: Fight) -> None:
    play.set_table(fight=fight)
    expire(play)
    play.set_table(fight=replace(fight, hidden=sheltered(play)))
    play.tell(TurnBegan(number=fight.turn))


def in_a_fight(play: Play) -> Play:
    """The table as an attack will find it, with help past the limit asleep, to show true odds."""
    then = replace(play)
    if then.table.fight is None:
        begin_turn(then, Fight())
    return then


def act(
    play: Play,
    who: str,
    stance: Stance | None = None,
    *,
    begins_a_fight: bool = False,
    struggles: bool = False,
    goes_first: bool = False,
) -> ActorInPlay:
    """Takes the Actor's one action of the turn, if there is a fight. It lets go of any hold.

    Whoever begins a fight by it has the surprise, and so does not wait for the quicker.
    """
    if why_not := why_not_act(play, play.actor(who), struggles=struggles, goes_first=goes_first):
        raise Refusal(why_not)
    if begins_a_fight and play.table.fight is None:
        begin_turn(play, Fight())
    if play.table.fight:
        end_holds(play, lambda hold: hold.holder == who)
        _spend_action(play, stance or Stance(who))
    return play.actor(who)


def do_nothing(play: Play, who: str) -> None:
    """Spends the Actor's action, which keeps up a hold, and is the one that being thrown takes."""
    if why_not := _why_not_their_turn(play, play.actor(who)):
        raise Refusal(why_not)
    _spend_action(play, Stance(who))
    lose_action(play, who)


def lose_action(play: Play, who: str) -> None:
    end_magic(play, who, _takes_their_action)


def _takes_their_action(magic: Magic) -> bool:
    return magic.forced and behaviour_of(magic.behaviour).takes_an_action


def _why_not_their_turn(play: Play, actor: ActorInPlay, goes_first: bool = False) -> str:
    if why_not := why_not_able(play, actor):
        return why_not
    if play.table.ritual:
        return "Finish the ritual first, or give it up."
    fight, due = play.table.fight, next_to_act(play)
    if fight and actor.ref.id in fight.acted:
        return f"{actor.ref.name} has already acted in this turn."
    if fight and due and due.ref.id != actor.ref.id and not goes_first:
        return f"{due.ref.name} acts first, in REFLEX order."
    return ""


def _spend_action(play: Play, stance: Stance) -> None:
    lose_covers(play, lambda each: each.who == stance.who)
    fight = require_fight(play)
    stances = _with_stance(fight, stance)
    play.set_table(fight=replace(fight, acted=(*fight.acted, stance.who), stances=stances))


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
