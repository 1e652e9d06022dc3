"""Magic on a place or an item. Its fact stands on that card for as long as the magic does."""

from collections.abc import Callable
from dataclasses import replace

from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.paradigm.basics.events import MagicEnded
from paradox_desk.rules.paradigm.basics.magic_events import WaitingEnded
from paradox_desk.rules.reasons import Ref, Words
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.marks import CardMarked
from paradox_desk.rules.table.waiting import Waiting

THE_SCENE = Ref("the scene")
"""What an FX is aimed at when that has no card: a stretch of road, a door, the empty air."""


def mark(play: Play, thing: Ref | None, fact: Words, *, struck: bool = False) -> None:
    if thing and thing.id:
        play.tell(CardMarked(who=thing, fact=fact, struck=struck))


def fact_of(magic: Magic) -> Words:
    return Words(f"{magic.fx.name}: {magic.summary}", magic.sheet)


def enchant(play: Play, thing: Ref, magic: Magic) -> None:
    play.set_table(magic=(*play.table.magic, replace(magic, on=thing)))
    mark(play, thing, fact_of(magic))


def is_on(magic: Magic, id: str) -> bool:
    return magic.on is not None and magic.on.id == id


def magic_on(play: Play, id: str) -> tuple[Magic, ...]:
    """On an Actor or on a thing."""
    if actor := play.actors.get(id):
        return actor.state.magic
    return tuple(magic for magic in play.table.magic if is_on(magic, id))


def change_magic(play: Play, id: str, old: Magic, new: Magic) -> None:
    if id in play.actors:
        play.set_actor(id, magic=tuple(new if m is old else m for m in magic_on(play, id)))
    else:
        play.set_table(magic=tuple(new if m is old else m for m in play.table.magic))


def disenchant(play: Play, ends: Callable[[Magic], bool]) -> None:
    ended = list(filter(ends, play.table.magic))
    if not ended:
        return
    play.set_table(magic=tuple(magic for magic in play.table.magic if magic not in ended))
    for on, fx in dict.fromkeys((magic.on, magic.fx) for magic in ended):
        play.tell(MagicEnded(who=on, fx=fx))
    standing = {(magic.on, fact_of(magic)) for magic in play.table.magic}
    for on, fact in dict.fromkeys((magic.on, fact_of(magic)) for magic in ended):
        if (on, fact) not in standing:
            mark(play, on, fact, struck=True)


def end_waiting(play: Play, ends: Callable[[Waiting], bool], *, told: bool = True) -> None:
    for each in filter(ends, play.table.waiting):
        play.set_table(waiting=tuple(other for other in play.table.waiting if other is not each))
        if told and each.caster:
            play.tell(WaitingEnded(who=each.caster, fx=each.held.ref, on=each.on))
        if each.fact and all((e.on, e.fact) != (each.on, each.fact) for e in play.table.waiting):
            mark(play, each.on, each.on_the_card, struck=True)
