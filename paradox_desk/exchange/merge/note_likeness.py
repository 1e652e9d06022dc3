"""Compares what a note says with what an entry, or the file that it came from, once said."""

import re
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

from paradox_desk.desk.merging.fingerprints import Fingerprint
from paradox_desk.desk.pieces import Piece, listed, sentences, words_in
from paradox_desk.exchange.merge.arrivals import IncomingEntry, is_there
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.origins import ImportedVersion
from paradox_desk.text import replace_pictures

_HEADING = re.compile(r"#+ ")
_WITHIN_A_NUMBER = re.compile(r"(?<=\d)[-/.:](?=\d)")
_MOST_COMPARED = 32
"""It bounds the work for each of thousands of namesakes. The likeliest are compared first."""


@dataclass(eq=False)
class Wording:
    """What a note or an entry says, ready to be compared.

    An arriving note, an entry as a file was once `seen` to have it, or one as it is here.
    """

    id: str
    folder: str
    name: str
    file: str = ""
    source: str = ""
    seen: ImportedVersion | None = None
    entry: Entry | None = None
    arrival: IncomingEntry | None = None
    ties: Sequence[Fact] = ()

    @classmethod
    def of_note(cls, note: IncomingEntry, ties: Sequence[Fact]) -> "Wording":
        entry = note.entry
        return cls("", entry.folder, entry.name, note.file, note.source, None, entry, note, ties)

    @cached_property
    def fingerprint(self) -> Fingerprint:
        if self.seen:
            return Fingerprint(self.seen.fingerprint)
        assert self.entry
        return self.arrival.fingerprint() if self.arrival else Fingerprint.of(self.entry)

    @property
    def content(self) -> frozenset[str]:
        return self.fingerprint.content

    @cached_property
    def pieces(self) -> frozenset[str]:
        """The hashes of its sentences and facts."""
        ties = (self.fingerprint.hash(".facts", each.key) for each in listed(self.ties))
        return frozenset((*self.fingerprint.run(".text"), *self.fingerprint.run(".facts"), *ties))

    @property
    def spelt(self) -> dict[str, Piece]:
        """The sentences and facts of `entry`, by their hashes."""
        if not self.entry:
            return {}
        runs = {".text": sentences(self.entry.text), ".facts": listed(self.entry.facts)}
        return {self.fingerprint.hash(at, e.key): e for at, run in runs.items() for e in run}

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for each in self.spelt.values() for word in _words(each.bare))

    @property
    def is_secret(self) -> bool:
        return self.seen.secret if self.seen else bool(self.entry and self.entry.secret)

    @property
    def has_secrets(self) -> bool:
        """Of one that was deleted for good, nothing says that it had none."""
        if not (entry := self.entry) or entry.secret or entry.trashed:
            return True
        items = listed((*entry.facts, *entry.tags, *entry.aliases, *entry.relationships))
        return any(each.hidden for each in (*sentences(entry.text), *items))

    @property
    def has_lost_its_file(self) -> bool:
        return self.seen is not None and not is_there(self.seen)


Pair = tuple[Wording, Wording]


def identical(notes: list[Wording], known: list[Wording]) -> Iterator[Pair]:
    """Pairs those that say the same. Of twins, a secret one goes with a secret one."""
    twins: dict[frozenset[str], dict[bool, list[Wording]]] = {}
    for one in reversed(known):
        twins.setdefault(one.content, {True: [], False: []})[one.is_secret].append(one)
    for note in sorted(notes, key=lambda each: not each.is_secret) if twins else ():
        held = twins.get(note.content)
        if held and (left := held[note.is_secret] or held[not note.is_secret]):
            yield note, left.pop()


def closest(
    notes: list[Wording],
    known: list[Wording],
    parts: Callable[[Wording], Set[str]],
    fits: Callable[[Wording, Wording], bool] = lambda note, one: True,
) -> Iterator[Pair]:
    """Pairs each note with the one that shares most `parts` with it, if it shares any and fits."""
    holders: dict[str, OrderedDict[Wording, None]] = defaultdict(OrderedDict)
    for one in known if notes else ():
        for part in parts(one):
            holders[part][one] = None

    def likeness(note: Wording, one: Wording | None) -> tuple[int, bool]:
        if one is None:
            return 0, False
        return len(parts(note) & parts(one)), note.is_secret == one.is_secret

    def best(note: Wording) -> Wording | None:
        rarest = sorted((holders[e] for e in sorted(parts(note)) if e in holders), key=len)
        rivals = dict.fromkeys(islice(chain.from_iterable(rarest), _MOST_COMPARED))
        return max(rivals, key=lambda one: likeness(note, one), default=None)

    for note in sorted(notes if holders else (), key=lambda e: likeness(e, best(e)), reverse=True):
        if (found := best(note)) and fits(note, found):
            for part in parts(found):
                del holders[part][found]
            yield note, found


def shares_words(note: Wording, known: Wording, template: Set[str]) -> bool:
    """Whether a note has a sentence or a fact that its path last held, or each one reworded.

    Headings and a template's pieces count only where the path held nothing else.
    """
    now, here = note.spelt, known.spelt
    spelt = now | here
    worded = {each for each in known.pieces if each not in spelt or _words(spelt[each].bare)}
    headings = {each for each, piece in spelt.items() if _HEADING.match(piece.text)}
    own = (worded - headings - template) or worded
    if not own or not note.pieces or own & note.pieces:
        return True
    was = [e for key, e in here.items() if key in own or key not in known.pieces]
    new = [e for key, e in now.items() if key not in known.pieces]
    if _unconcealed(e for e in was if not _HEADING.match(e.text)) & _unconcealed(new):
        return True
    worded_anew = [_words(each.bare) for each in new]
    reworded = (
        any(_is_reworded(before, after) for before in befores if before for after in worded_anew)
        for befores in ((_words(each.bare), _words(each.open)) for each in was)
        if any(befores)
    )
    if len(own) == 1:
        # One that was deleted for good has no words to compare, and none to lose.
        return known.entry is None or any(reworded)
    return next(reworded, False) and all(reworded)


def _unconcealed(pieces: Iterable[Piece]) -> set[str]:
    """Their sentences that have words, whatever is concealed in them."""
    return {one.key for each in pieces for one in sentences(each.bare) if _words(one.text)}


def _is_reworded(before: set[str], after: set[str]) -> bool:
    """Whether no more of its words went than stayed, or its one word became another."""
    return len(before - after) <= len(before & after) or len(before) == len(after) == 1


def _words(text: str) -> set[str]:
    """A picture is no word, and a date is one."""
    return set(words_in(_WITHIN_A_NUMBER.sub("", replace_pictures(text, lambda _: " "))))
