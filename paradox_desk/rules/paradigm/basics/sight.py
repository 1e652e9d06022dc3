"""Who can see a Faded Actor, and what gives one away."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.machine import Play


def fades_against(seer: str, subject: ActorInPlay) -> list[Magic]:
    """The Fades that this Actor has neither cast nor seen through."""
    return [
        fade
        for fade in filter(_hides, subject.state.magic)
        if not any(each and each.id == seer for each in (fade.caster, *fade.others))
    ]


def can_see(play: Play, who: str, subject: str) -> bool:
    """Those who are locked in a Grapple have no need to."""
    fight = play.table.fight
    if who == subject or not fades_against(who, play.actors[subject]):
        return True
    return fight is not None and subject in fight.locked_with(who)


def see_through(play: Play, subject: str, veils: Sequence[Magic], seers: Sequence[Ref]) -> None:
    """The veils still stand against everyone else."""

    def seen(veil: Magic) -> Magic:
        known = {each.id for each in veil.others}
        return replace(veil, others=(*veil.others, *(s for s in seers if s.id not in known)))

    magic = play.actors[subject].state.magic
    play.set_actor(subject, magic=tuple(seen(each) if each in veils else each for each in magic))


def give_away(play: Play, who: str) -> None:
    if play.actors[who].state.magic:
        end_magic(play, who, _hides)


def _hides(magic: Magic) -> bool:
    return behaviour_of(magic.behaviour).hides
