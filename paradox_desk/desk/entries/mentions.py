"""Names that stand in a note as plain words, and could be links."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.entries.replacing import clear_of
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import Entry
from paradox_desk.text import link_key, linkable, links_in
from paradox_desk.text.folding import Phrase
from paradox_desk.text.links import references_in
from paradox_desk.text.spans import Span, code_spans, spliced

MOST_OFFERED = 12
_LONGEST_NAME, _SHORTEST_NAME, _MOST_READ = 6, 3, 200_000
"""In words, in letters, and in letters of the note."""
_WORD = re.compile(r"[^\W_]+")
_NOT_PROSE = re.compile(r"^#+ .*|\w+://\S+|<[^<>\n]+>|\[![^\]\n]*\]|#[\w/-]+", re.MULTILINE)


@dataclass(frozen=True)
class Unlinked:
    """The note of `holder` has `words`, which are a name of `named`."""

    holder: Listed
    named: Listed
    words: str


def names_in(reader: Reader, id: str) -> list[Unlinked]:
    """The entries that its note names, with a capital letter, and has no link to."""
    entry, holder = reader.entry(id), reader.listed(id)
    if not (entry and holder):
        return []
    text = entry.text[:_MOST_READ]
    keys = {span: link_key(text[slice(*span)]) for span in _prose(text, list(_phrases(text)))}
    linked = {link.key for link in links_in(entry.text)}
    targets = reader.follow_all({*keys.values(), *linked}, id)
    done, found, reached = {id, *(targets[k].id for k in linked if k in targets)}, [], 0
    for (start, end), key in keys.items():
        if start >= reached and key in targets:
            reached, named = end, targets[key].id
            if named not in done and (listed := reader.listed(named)):
                found.append(Unlinked(holder, listed, text[start:end]))
            done.add(named)
    return found[:MOST_OFFERED]


def naming(reader: Reader, id: str) -> list[Unlinked]:
    """The other notes that have this entry's name or an alias, and no link to it."""
    entry, named = reader.entry(id), reader.listed(id)
    if not (entry and named):
        return []
    done, found = {id, *(each.id for each in reader.linking_to(id))}, []
    for name in (entry.name, *(each.text for each in entry.aliases[:5])):
        is_a_name = len(name) >= _SHORTEST_NAME and linkable(name) == name
        for holder in reader.search(name, 3 * MOST_OFFERED) if is_a_name else ():
            held = None if holder.id in done else reader.entry(holder.id)
            if held and _places(held.text, name) and reader.follow(name, holder.id) == named:
                found.append(Unlinked(holder, named, name))
                done.add(holder.id)
    return found[:MOST_OFFERED]


def link_up(desk: Desk, mentions: Sequence[Unlinked]) -> None:
    """Only brackets are added, so the note reads as it did. Longer names go first."""
    reader = desk.current()
    before = {each.holder.id: existing(reader, Entry, each.holder.id) for each in mentions}
    texts = {id: entry.text for id, entry in before.items()}
    for each in sorted(mentions, key=lambda each: -len(each.words)):
        text = texts[each.holder.id]
        links = [(span, f"[[{text[slice(*span)]}]]") for span in _places(text, each.words)]
        texts[each.holder.id] = spliced(text, links)
    changes = (Change(entry, replace(entry, text=texts[id])) for id, entry in before.items())
    desk.apply(Edit("Add Links", tuple(changes)))


def _phrases(text: str) -> Iterator[Span]:
    """Runs of words that could be names. Of those that begin together, the longest is first."""
    words = [each.span() for each in _WORD.finditer(text)]
    for place, (start, _) in enumerate(words):
        if not text[start].islower():
            for _, end in reversed(words[place : place + _LONGEST_NAME]):
                if end - start >= _SHORTEST_NAME and not re.search(
                    r"[\n/\[\]|#`]", text[start:end]
                ):
                    yield start, end


def _places(text: str, name: str) -> list[Span]:
    return _prose(text, Phrase(name, exact=True, whole=True).spans_in(text))


def _prose(text: str, spans: Sequence[Span]) -> list[Span]:
    if not spans:
        return []
    closed = [each.span for each in references_in(text)] + code_spans(text)
    return clear_of(spans, closed + [each.span() for each in _NOT_PROSE.finditer(text)])
