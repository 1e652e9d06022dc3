"""An entry's secrets one by one, whether they are clues, and revealing one at the table."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.event_text.table import part_in_words
from paradox_desk.desk.guard.reveals import revealed
from paradox_desk.rules.events import Part
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Clues, Entry, Fact, Mark, Pointer
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.secret_parts import LISTS, EntryPart, is_in_the_open, parts_of
from paradox_desk.text import (
    passages_in,
    pictures_in,
    plain_words,
    readable,
    with_passage_revealed,
    without_secrets,
)

Anchor = tuple[Part, str, str]
TOLD = (Part.FACT, Part.PASSAGE)
"""These make sense without their entry, so players can be told them while it stays secret."""
_ORDER = {part: place for place, part in enumerate(Part)}


@dataclass(frozen=True)
class Secret:
    """A part of an entry that is secret, or was. `other` names a relationship's other end."""

    entry: Entry
    held: EntryPart
    mark: Mark | None = None
    other: str = ""

    @property
    def about(self) -> str:
        return readable(self.entry.title)

    @property
    def key(self) -> tuple[str, Anchor]:
        return self.entry.id, self.held.anchor

    @property
    def is_hidden(self) -> bool:
        return self.held.secret

    @property
    def is_clue(self) -> bool:
        return bool(self.mark and self.mark.is_clue)

    @property
    def fact(self) -> Fact | None:
        return self.entry.facts[self.held.place] if self.held.part is Part.FACT else None

    @cached_property
    def words(self) -> str:
        is_scene = self.entry.kind is Kind.SCENE
        if self.held.part is Part.ENTRY and is_scene:
            return "The scene itself" + ", with its notes" * bool(without_secrets(self.entry.text))
        if self.held.part is Part.ENTRY:
            return f"That {self.about} exists"
        if self.held.part is Part.SHEET:
            return "The Agenda and cast" if is_scene else "Their sheet"
        words = part_in_words(self.held.part, self.held.words, self.other)
        return f"{self.about} {words}" if self.other and self.held.words else words

    @property
    def in_full(self) -> str:
        """For a list that does not say whose it is."""
        return self.words if self.about in self.words else f"{self.about}: {self.words}"


def unrevealed(reader: Reader, ids: Iterable[str]) -> Iterator[Secret]:
    return (each for id in dict.fromkeys(ids) for each in secrets_of(reader, id) if each.is_hidden)


def secrets_of(reader: Reader, id: str, also: Collection[Anchor] = ()) -> list[Secret]:
    """With the open parts that are marked or `also` wanted. Revealing one moves no other."""
    entry = reader.entry(id) if reader.listed(id) else None
    if entry is None:
        return []
    marks = {each.anchor: each for each in (reader.get(Clues, id) or Clues(id=id)).marks}
    wanted, passages = dict.fromkeys([*marks, *also]), passages_in(entry.text)
    found: dict[Anchor, tuple[int, EntryPart]] = {}
    for each in parts_of(entry, reader.build(id)):
        if each.part is Part.PASSAGE:
            start, end = passages[each.place].span
            # What a plug-in of Obsidian's keeps in a comment has no words to tell.
            if pictures_in(each.words) or (
                plain_words(entry.text[start:end]) and plain_words(each.words)
            ):
                found.setdefault(each.anchor, (start, each))
        elif (_is_worth_telling(entry, each) or each.anchor in wanted) and not _is_blank(each):
            found.setdefault(each.anchor, (each.place, each))
    for part, words, _ in (each for each in wanted if each not in found):
        if part is Part.PASSAGE and is_in_the_open(entry, None, part, words):
            found[part, words, ""] = entry.text.find(words), EntryPart(part, words)
    ordered = sorted(found.values(), key=lambda each: (_ORDER[each[1].part], each[0]))
    return [Secret(entry, e, marks.get(e.anchor), _name(reader, e.other)) for _, e in ordered]


def pointed_to(reader: Reader, pointers: Iterable[Pointer]) -> list[Secret]:
    """Less any that has been deleted."""
    return [
        each
        for pointer in pointers
        for each in secrets_of(reader, pointer.entry_id)
        if each.mark and each.mark.key == pointer.key
    ]


def reveal(desk: Desk, secret: Secret) -> None:
    reader, id = desk.current(), secret.entry.id
    entry, build = existing(reader, Entry, id), reader.build(id)
    hidden = (each for each in parts_of(entry, build) if each.secret)
    held = next((each for each in hidden if each.anchor == secret.held.anchor), None)
    if held is None:
        raise Refusal("That is no longer a secret.")
    if held.part is Part.SHEET and build:
        change = Change(build, replace(build, secret=False))
    else:
        change = Change(entry, _with_revealed(entry, held))
    event = revealed(reader, entry, held, reader.get(Clues, id))
    event = replace(event, told=held.part in TOLD)
    desk.apply(Edit(f"Reveal a Secret of {secret.about}", (change,), (event,)))


def _with_revealed(entry: Entry, held: EntryPart) -> Entry:
    if held.part is Part.ENTRY:
        return replace(entry, secret=False)
    if held.part is Part.PASSAGE:
        return replace(entry, text=with_passage_revealed(entry.text, held.place))
    items = list(getattr(entry, LISTS[held.part]))
    items[held.place] = replace(items[held.place], secret=False)
    shown: dict[str, Any] = {LISTS[held.part]: tuple(items)}
    return replace(entry, **shown)


def _is_worth_telling(entry: Entry, held: EntryPart) -> bool:
    return held.secret and not (held.part is Part.ALIAS and entry.aliases[held.place].former)


def _is_blank(held: EntryPart) -> bool:
    return held.part in LISTS and not (held.words.strip() or held.other)


def _name(reader: Reader, id: str) -> str:
    other = reader.listed(id) if id else None
    return other.name if other else "someone in the trash" * bool(id)
