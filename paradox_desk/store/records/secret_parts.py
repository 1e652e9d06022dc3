"""The parts of an entry that can be secret one at a time, each known by its words."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from paradox_desk.rules.events import Event, FactChanged, Part, SecretRevealed
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.marks import CardMarked
from paradox_desk.store.records.entries import Build, Entry, Fact, GoneFacts, Label, Relationship
from paradox_desk.store.records.pictures import open_map
from paradox_desk.text import passages_in, replace_links, unveiled, without_secrets

LISTS = {
    Part.FACT: "facts",
    Part.RELATIONSHIP: "relationships",
    Part.ALIAS: "aliases",
    Part.TAG: "tags",
}
COMPARED = 400
"""A reworded part is known by this many of its first letters."""
OF_A_MAP = (Part.MAP, Part.COVERED, Part.PIN)


class EntryPart(NamedTuple):
    """One part of an entry that can be secret by itself.

    `place` counts along its list, or along the passages. `other` is a relationship's id.
    """

    part: Part
    words: str = ""
    other: str = ""
    secret: bool = False
    place: int = 0

    @property
    def anchor(self) -> tuple[Part, str, str]:
        return self.part, self.words, self.other


def parts_of(entry: Entry, build: Build | None) -> Iterator[EntryPart]:
    """Secret or not. A passage that has been revealed is no longer a part of its own."""
    yield EntryPart(Part.ENTRY, secret=entry.secret)
    if build:
        yield EntryPart(Part.SHEET, secret=build.secret)
    yield from passages_of(entry.text)
    yield from items_of(entry)


def passages_of(text: str) -> Iterator[EntryPart]:
    for place, passage in enumerate(passages_in(text)):
        if passage.can_be_revealed and (words := unveiled(text[slice(*passage.span)]).strip()):
            yield EntryPart(Part.PASSAGE, words, secret=True, place=place)


def items_of(entry: Entry) -> Iterator[EntryPart]:
    for part, name in LISTS.items():
        items: tuple[Fact | Label | Relationship, ...] = getattr(entry, name)
        for place, item in enumerate(items):
            if isinstance(item, Relationship):
                yield EntryPart(part, item.label, item.entry_id, item.secret, place)
            else:
                yield EntryPart(part, item.text, "", item.secret, place)


def fact_named(event: Event) -> Fact | None:
    """The words and the id of the fact that a line is about, if it is about one."""
    match event:
        case FactChanged():
            return Fact(event.fact, event.secret, id=event.fact_id)
        case CardMarked():
            return Fact(event.fact.text, id=event.fact_id)
        case SecretRevealed(part=Part.FACT):
            return Fact(event.words, id=event.fact_id)
    return None


def with_fact_id(event: Event, facts: Iterable[Fact]) -> Event:
    """The line, naming the one of these facts that has its words. A secret one comes first."""
    named = fact_named(event)
    alike = [each for each in facts if named and each.text == named.text]
    if alike and isinstance(event, FactChanged | CardMarked | SecretRevealed):
        latest = {each.id: each for each in reversed(alike)}
        return replace(event, fact_id=max(latest.values(), key=lambda each: each.secret).id)
    return event


def fact_today(load: Callable[[Any, str], Any], entry_id: str, fact_id: str) -> Fact | None:
    """As it is on the card, or else as it last stood there."""
    for kind in (Entry, GoneFacts):
        holder = load(kind, entry_id)
        facts: tuple[Fact, ...] = holder.facts if holder else ()
        if found := next((each for each in facts if each.id == fact_id), None):
            return found
    return None


def is_still_revealed(
    load: Callable[[Any, str], Any], entry: Entry, build: Build | None, event: SecretRevealed
) -> bool:
    """The entry itself may be secret. `load` gives a record by its class and id."""
    if event.part is Part.FACT:
        fact = fact_today(load, entry.id, event.fact_id)
        return bool(fact and not fact.secret and gist(fact.text))
    if event.part not in OF_A_MAP:
        return is_in_the_open(entry, build, event.part, event.words, event.other)
    map, pinned = open_map(load, entry.id), event.other
    if map is None or (build and build.secret):
        return False
    return pinned is None or any(pin.entry_id == pinned.id for pin in map.pins)


def is_in_the_open(
    entry: Entry, build: Build | None, part: Part, words: str, other: Ref | None = None
) -> bool:
    """Whether the entry still has it, with nothing more of it concealed. It may be secret."""
    wanted = gist(words)
    if part is Part.PASSAGE:
        return bool(wanted) and wanted in gist(entry.text)
    if part is Part.ENTRY:
        return not entry.secret
    if part is Part.SHEET:
        return bool(build and not build.secret)
    sought = part, wanted, other.id if other else ""
    alike = [e.secret for e in items_of(entry) if (e.part, gist(e.words), e.other) == sought]
    return bool(alike and (wanted or other)) and not any(alike)


def gist(text: str) -> str:
    """Its open words, the same whatever has been renamed."""
    return " ".join(replace_links(without_secrets(text), lambda _: "[[]]").split())
