"""Find and replace, in one entry or in all: names, aliases, tags, notes, facts and ties.

Where a link leads, a picture and the marks of a secret are never matched, so none can be broken.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, count

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.links.relinking import Relinking
from paradox_desk.store.edits import Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry
from paradox_desk.text import links_in, placed_pictures, secret_spans
from paradox_desk.text.folding import Phrase
from paradox_desk.text.spans import Span, spliced

NOTES = "Notes"
_SECRET_MARK = re.compile(r"%%|<!--|-->")
_AROUND = 40


@dataclass(frozen=True)
class FoundWords:
    """One place in an entry where the words were found.

    `field` counts the entry's fields in order, and `where` names that one.
    """

    entry: Entry
    field: int
    where: str
    text: str
    span: Span

    def shown(self, instead: str | None = None) -> str:
        start, end = self.span
        before = self.text[max(start - _AROUND, 0) : start].rpartition("\n")[2]
        after = self.text[end : end + 2 * _AROUND].partition("\n")[0]
        change = self.text[start:end] + ("" if instead is None else f" → {instead}")
        before = f"…{before.partition(' ')[2] or before}" if len(before) == _AROUND else before
        return f"{before}‹{change}›{after}"


def matches_in(reader: Reader, phrase: Phrase, id: str = "") -> Iterator[list[FoundWords]]:
    """A few entries at a time, so that the work can be spread out."""
    for ids in [[id]] if id else reader.browse.id_pages():
        entries = reader.many(Entry, ids)
        yield from (_matches_of(entries[each], phrase) for each in ids if each in entries)


def replace_all(desk: Desk, matches: Sequence[FoundWords], instead: str) -> None:
    """One edit. The links to an entry follow a change to its name."""
    reader, spans = desk.current(), dict[str, dict[int, list[Span]]]()
    for each in matches:
        spans.setdefault(each.entry.id, {}).setdefault(each.field, []).append(each.span)
    entries = {each.entry.id: each.entry for each in matches}
    with desk.showing_progress():
        if reader.many(Entry, entries) != entries:
            raise Refusal("The words have changed since they were found. Look at them again.")
        wanted = {id: _replaced(entry, spans[id], instead) for id, entry in entries.items()}
        changes = Relinking().changes(reader, wanted)
    desk.apply(Edit("Replace", tuple(changes)))


def plain_spans(text: str, phrase: Phrase) -> list[Span]:
    """Where it matches the words themselves, or a link's label."""
    found = phrase.spans_in(text)
    if not found:
        return []
    closed = [each.span() for each in _SECRET_MARK.finditer(text)]
    closed += (each.span for each in placed_pictures(text))
    for link in links_in(text):
        start, end = link.span
        label = link.words or (end - 2 - len(link.label), end - 2)
        is_labelled = link.label and text[slice(*label)] == link.label
        closed += [(start, label[0]), (label[1], end)] if is_labelled else [link.span]
    return clear_of(found, closed)


def clear_of(spans: Sequence[Span], closed: Collection[Span]) -> list[Span]:
    taken = bytearray(max((end for _, end in closed), default=0))
    for start, end in closed:
        taken[start:end] = b"\1" * (end - start)
    return [(start, end) for start, end in spans if not any(taken[start:end])]


def _matches_of(entry: Entry, phrase: Phrase) -> list[FoundWords]:
    found, fields = list[FoundWords](), count()

    def look(where: str, text: str) -> str:
        field = next(fields)
        found.extend(
            FoundWords(entry, field, where, text, each) for each in plain_spans(text, phrase)
        )
        return text

    _with_fields(entry, look)
    return found


def _replaced(entry: Entry, spans: dict[int, list[Span]], instead: str) -> Entry:
    fields = count()

    def change(_: str, text: str) -> str:
        found = spans.get(next(fields))
        if not found:
            return text
        after = spliced(text, [(span, instead) for span in found])
        grown = [0, *accumulate(len(instead) - (end - start) for start, end in found)]
        moved = [
            tuple(at + grown[sum(end <= at for _, end in found)] for at in passage)
            for passage in secret_spans(text)
        ]
        if moved != secret_spans(after):
            raise Refusal(
                f"That would change what is secret in “{entry.title}”, so nothing was replaced."
            )
        return after

    return _with_fields(entry, change)


def _with_fields(entry: Entry, change: Callable[[str, str], str]) -> Entry:
    return replace(
        entry,
        name=change("Name", entry.name),
        aliases=tuple(replace(e, text=change("Alias", e.text)) for e in entry.aliases),
        tags=tuple(replace(e, text=change("Tag", e.text)) for e in entry.tags),
        text=change(NOTES, entry.text),
        facts=tuple(replace(e, text=change("Fact", e.text)) for e in entry.facts),
        relationships=tuple(replace(e, label=change("Tie", e.label)) for e in entry.relationships),
    )
