"""Whom an Actor can aim at, and on what footing."""

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.paradigm.basics.hitting import Footing
from paradox_desk.rules.paradigm.basics.sight import can_see, is_flying
from paradox_desk.rules.table.machine import Play


def subject_of(play: Play, id: str) -> ActorInPlay:
    if not id:
        raise Refusal("Choose whom it is aimed at.")
    subject = play.actor(id)
    subject.state.morality.require_in_game(subject.ref.name)
    return subject


def someone_else(play: Play, who: str, subject: str) -> ActorInPlay:
    if who == subject:
        raise Refusal("Choose someone else to aim it at.")
    return subject_of(play, subject)


def why_not_aim(play: Play, who: str, subject: str) -> str:
    actors = play.actors
    if not can_see(play, who, subject):
        return (
            f"{actors[subject].ref.name} is Faded. {actors[who].ref.name} must see them first, "
            "by a Look or a Reveal."
        )
    return ""


def target(play: Play, who: str, subject: str) -> ActorInPlay:
    """Someone else, at whom this Actor can aim."""
    found = someone_else(play, who, subject)
    if why_not := why_not_aim(play, who, subject):
        raise Refusal(why_not)
    return found


def footing(play: Play, attacker: ActorInPlay, subject: ActorInPlay, call: int = 0) -> Footing:
    fight = play.table.fight
    dodging = bool(fight and fight.stance(subject.ref.id).dodging)
    return Footing(call=call, dodging=dodging, aloft=is_flying(subject) and not is_flying(attacker))
