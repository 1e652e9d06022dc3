"""Whom an Actor can aim at, and on what footing."""

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.paradigm.basics.effects import height_between
from paradox_desk.rules.paradigm.basics.equipment import is_held
from paradox_desk.rules.paradigm.basics.hitting import Footing
from paradox_desk.rules.paradigm.basics.sight import can_see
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
    fight, actors = play.table.fight, play.actors
    holders = [hold.holder for hold in fight.holds_on(who)] if fight else []
    if holders and subject not in (who, *holders):
        holder = actors[holders[0]].ref.name
        return f"{actors[who].ref.name} is held, and can aim only at {holder}."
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


def footing(
    play: Play, attacker: ActorInPlay, subject: ActorInPlay, call: int = 0, shelter: str = ""
) -> Footing:
    fight, subject_is_held = play.table.fight, is_held(play, subject)
    return Footing(
        call=call,
        shelter=shelter,
        attacker_is_held=is_held(play, attacker),
        subject_is_held=subject_is_held,
        dodging=bool(fight and not subject_is_held and fight.stance(subject.ref.id).dodging),
        height=height_between(attacker, subject),
        locked=bool(fight and fight.holds and subject.ref.id in fight.locked_with(attacker.ref.id)),
    )
