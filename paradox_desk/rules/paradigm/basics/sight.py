"""Who can see a Faded Actor, and who is out of sight or reach."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.things import change_magic
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.machine import Play


def fades_against(seer: str, subject: ActorInPlay) -> list[Magic]:
    """The Fades that this Actor has neither cast nor seen through."""
    return [
        fade
        for fade in _working(subject)
        if behaviour_of(fade.behaviour).hides
        if not any(each and each.id == seer for each in (fade.caster, *fade.others))
    ]


def can_see(play: Play, who: str, subject: str) -> bool:
    return who == subject or not fades_against(who, play.actors[subject])


def see_through(play: Play, subject: str, veils: Sequence[Magic], seers: Sequence[Ref]) -> None:
    """The veils still stand against everyone else."""

    def seen(veil: Magic) -> Magic:
        known = {each.id for each in veil.others}
        return replace(veil, others=(*veil.others, *(s for s in seers if s.id not in known)))

    for veil in veils:
        change_magic(play, subject, veil, seen(veil))


def is_flying(actor: ActorInPlay) -> bool:
    return any(behaviour_of(magic.behaviour).flies for magic in _working(actor))


def _working(actor: ActorInPlay) -> list[Magic]:
    return [magic for magic in actor.state.magic if magic.asleep < magic.levels]
