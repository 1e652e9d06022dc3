"""What is in force on a character, a thing or the scene, and the move that ends each."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from paradox_desk.base.numbers import counted
from paradox_desk.desk.event_text.wording import names
from paradox_desk.desk.play.standing import conditions_of
from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, fx_summary
from paradox_desk.rules.paradigm.basics.magic_in_force import time_left
from paradox_desk.rules.paradigm.basics.things import magic_on
from paradox_desk.rules.paradigm.magic.landing import trigger_of
from paradox_desk.rules.paradigm.magic.triggers import EndWaiting
from paradox_desk.rules.paradigm.magic.withstanding import Disenchant
from paradox_desk.rules.paradigm.passing_time import LetGo, LetGoElsewhere
from paradox_desk.rules.paradigm.ritual.moves import DiscardUse
from paradox_desk.rules.table.held_qi import ELSEWHERE
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.waiting import Waiting


@dataclass(frozen=True)
class InForce:
    """One FX's magic, or with no `end` a condition. `left` is its time or its uses."""

    name: str
    left: str = ""
    does: str = ""
    end: Move | None = None

    @property
    def words(self) -> str:
        return f"{self.name} ({self.left})" if self.left else self.name


def in_force_on(play: Play, id: str) -> tuple[InForce, ...]:
    """A charm is on its item, and on whoever bears that."""
    found = [InForce(each) for each in conditions_of(play, id)]
    for _, magic in groupby(magic_on(play, id), key=lambda each: each.sheet):
        found.append(_working(play, id, list(magic)))
    for each in play.table.waiting:
        if each.on.id == id or (id and each.bearer and each.bearer.id == id):
            found.append(_waiting(play, id, each))
    if actor := play.actors.get(id):
        found += _kept(actor)
    return tuple(found)


def _working(play: Play, id: str, magic: list[Magic]) -> InForce:
    fx, left = magic[0].fx, time_left(magic[0], play)
    does = "; ".join(behaviour_of(m.behaviour).standing(m, names(m.others)) for m in magic)
    if all(each.asleep >= each.levels for each in magic):
        left = f"asleep, {left}"
    elif asleep := sum(each.asleep for each in magic):
        left = f"{asleep} asleep, {left}"
    end = LetGo(id, magic[0].sheet) if id in play.actors else Disenchant(id, magic[0].sheet)
    return InForce(fx.name, left, does[:1].upper() + does[1:], end)


def _waiting(play: Play, id: str, waiting: Waiting) -> InForce:
    name, fx, end = waiting.held.ref.name, waiting.held.fx, EndWaiting(*waiting.key)
    does = fx_summary(fx, play.rulebook)
    if not waiting.is_charm:
        return InForce(name, "waits", f"Waits until {trigger_of(fx, play.rulebook)} · {does}", end)
    name = name if waiting.on.id == id else f"{name}, in {waiting.on.name}"
    return InForce(name, counted(waiting.uses, "use"), does, end)


def _kept(actor: ActorInPlay) -> Iterator[InForce]:
    stored = [use.sheet for use in actor.state.stored]
    for held in actor.fx:
        if uses := stored.count(held.ref.id):
            discard = DiscardUse(actor.ref.id, stored.index(held.ref.id))
            yield InForce(held.ref.name, f"{uses} stored", "Stored by ritual", discard)
    if qi := actor.state.qi_held_elsewhere:
        does = "At the Narrator's Table. End it here when it ends there, and a rest returns the Qi"
        yield InForce(ELSEWHERE, f"holds {qi} Qi", does, LetGoElsewhere(actor.ref.id))
    if actor.state.tethers:
        yield InForce(f"Holds a Tether to {names(actor.state.tethers)}")
