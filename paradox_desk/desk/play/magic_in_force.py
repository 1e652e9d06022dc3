"""The magic that is in force or waiting in the scene, and what can be done about each."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from paradox_desk.base.numbers import counted
from paradox_desk.desk.event_text.wording import names
from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, fx_summary
from paradox_desk.rules.paradigm.basics.magic_in_force import time_left
from paradox_desk.rules.paradigm.basics.questions import is_enquiry
from paradox_desk.rules.paradigm.basics.things import magic_on
from paradox_desk.rules.paradigm.magic.landing import trigger_of
from paradox_desk.rules.paradigm.magic.triggers import EndWaiting
from paradox_desk.rules.paradigm.magic.withstanding import Disenchant
from paradox_desk.rules.paradigm.passing_time import LetGo
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.waiting import Waiting


class Verb(StrEnum):
    CROSS = "Cross"
    THROW_OFF = "Throw Off"
    ASK = "Ask"
    SET_ON = "Set On"
    ERRAND = "Errand"
    SPRING = "Spring"
    USE = "Use"
    HAND_ON = "Hand On"


@dataclass(frozen=True)
class InForce:
    """What one FX has left on one Actor or thing. `end` is the move that takes it away."""

    on: Ref
    fx: Ref
    does: str
    verbs: tuple[Verb, ...]
    end: Move
    waiting: Waiting | None = None

    @property
    def title(self) -> str:
        is_kept = self.waiting is not None and self.waiting.is_charm
        return f"{self.fx.name} {'in' if is_kept else 'on'} {self.on.name}"


def in_force(play: Play) -> Iterator[InForce]:
    """A charm is here if its item is, or its bearer."""
    present = play.table.scene.present
    for each in play.table.waiting:
        if each.on.id in present or (each.bearer and each.bearer.id in present):
            yield _waiting(each, play)
    for id in present:
        for _, group in groupby(magic_on(play, id), key=lambda magic: magic.sheet):
            held = list(group)
            is_actor, fx = id in play.actors, held[0].fx
            doing = (behaviour_of(m.behaviour).standing(m, names(m.others)) for m in held)
            does = f"{'; '.join(doing)} · {time_left(held[0], play)}"
            verbs = dict.fromkeys(verb for magic in held for verb in _verbs(magic, is_actor))
            end = LetGo(id, fx.id) if is_actor else Disenchant(id, fx.id)
            yield InForce(play.ref(id), fx, does[:1].upper() + does[1:], tuple(verbs), end)


def _verbs(magic: Magic, is_on_an_actor: bool) -> tuple[Verb, ...]:
    behaviour = behaviour_of(magic.behaviour)
    if behaviour.bars:
        return (Verb.CROSS,)
    if behaviour.takes_orders:
        return Verb.SET_ON, Verb.ERRAND
    if is_enquiry(magic):
        return (Verb.ASK,)
    return (Verb.THROW_OFF,) if is_on_an_actor and magic.forced else ()


def _waiting(waiting: Waiting, play: Play) -> InForce:
    fx, rulebook = waiting.held.fx, play.rulebook
    verbs: tuple[Verb, ...] = (Verb.SPRING,)
    state = f"Waits until {trigger_of(fx, rulebook)}"
    if waiting.is_charm:
        bearer = waiting.bearer.name if waiting.bearer else "nobody"
        state, verbs = (
            f"{counted(waiting.uses, 'use')}, borne by {bearer}",
            (Verb.USE, Verb.HAND_ON),
        )
    on = play.table.scene.present.get(waiting.on.id, waiting.on)
    does = f"{state} · {fx_summary(fx, rulebook)}"
    return InForce(on, waiting.held.ref, does, verbs, EndWaiting(*waiting.key), waiting)
