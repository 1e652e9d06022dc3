"""Decides which entry each outside note or row is: one that is here already, or a new one.

It is the same entry by its id, by its path while it still shares some words, or by identical
words. Any other is new, and its likely match is only offered.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice, takewhile
from pathlib import PurePath
from typing import TypeVar
from uuid import NAMESPACE_URL, uuid5

from paradox_desk.base.progress import Progress, watched
from paradox_desk.exchange.markdown.notion import page_id
from paradox_desk.exchange.merge.arrivals import IncomingEntry
from paradox_desk.exchange.merge.note_likeness import (
    Pair,
    Wording,
    closest,
    identical,
    shares_words,
)
from paradox_desk.exchange.notes.formats import NOTES
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Fact, new_id
from paradox_desk.store.records.origins import Origin
from paradox_desk.text import link_key

T = TypeVar("T")
Key = Callable[[Wording], Hashable]


@dataclass(frozen=True)
class LikelyMatch:
    """The entry that a note may be a new version of, and whether the person has said that it is."""

    name: str
    accepted: bool


class Identifier:
    """Finds the entry that each outside note or row stands for.

    Call `identify` for each source, and then `offer_matches`.

    `matches` has the likely matches, and `updates` says which are accepted, by an arrival's key.
    `left_behind` gathers the ids of the entries that a source has lost, and of likely matches.
    """

    def __init__(
        self,
        reader: Reader,
        origins: Mapping[str, Origin],
        progress: Progress,
        updates: Container[str] = (),
    ) -> None:
        self._reader, self._origins, self._progress = reader, origins, progress
        self._updates = updates
        self._sighted = [
            Wording(id, seen.folder, seen.name, seen.place, seen.source, seen)
            for id, origin in origins.items()
            for seen in origin.sightings
            if seen.source
        ]
        self._of_source = _grouped(self._sighted, _source)
        self._at, self._called = _grouped(self._sighted, _path), _grouped(self._sighted, _name)
        self._in_file = _grouped(self._sighted, _file)
        self._listed = _grouped((*reader.listing(), *reader.trash()), lambda it: link_key(it.name))
        self._arrivals: dict[Wording, IncomingEntry] = {}
        self._new: dict[Hashable, list[Wording]] = defaultdict(list)
        self._files: set[str] = set()
        self._taken: set[str] = set()
        self.matches: dict[str, LikelyMatch] = {}
        self.left_behind: set[str] = set()

    def identify(
        self,
        arrivals: Mapping[IncomingEntry, Sequence[Fact]],
        source_name: str,
        taken: Iterable[str],
    ) -> None:
        """Gives an id to each note of one source. Those `taken` belong to others of its notes.

        With each come its relationships, as the facts that they may be kept as.
        """
        arrived = {Wording.of_note(each, ties): each for each, ties in arrivals.items()}
        self._arrivals |= arrived
        self._files |= {each.file for each in arrivals}
        self._taken, notes = set(taken), list(arrived)
        for note in watched(notes if self._sighted else (), "Matching", self._progress):
            arrived[note].fingerprint()
        self._pair(notes, _under(self._at, notes, _path), _path, identical)
        edited = self._filled(_under(self._at, _unmatched(notes), _path))
        self._pair(notes, edited, _path, self._edited)
        self._by_old_ids(_unmatched(notes), source_name, lambda it: it.name)
        # A note that its front matter names anew is still its file's one note.
        whole = [each for each in _unmatched(notes) if each.file.lower().endswith(NOTES)]
        self._pair(whole, self._filled(_under(self._in_file, whole, _file)), _file, self._edited)
        renamed = [each for each in _unmatched(whole) if self._listed and _stem(each) != each.name]
        self._by_old_ids(renamed, source_name, _stem)
        self._by_identical_words(_unmatched(notes))
        for note in _unmatched(notes):
            # At random: players get the id, and could test a guess at one made from a name.
            self._give(note, new_id())
            self._new[_name(note)].append(note)

    def offer_matches(self, taken: Iterable[str]) -> None:
        """Finds each new note's likely match among the entries that are not `taken`.

        One that may be a new version of anything with a secret comes in secret.
        """
        self._taken = set(taken)
        notes = [one for each in self._new.values() for one in each]
        lost = self._free(_under(self._of_source, self._arrivals, _source))
        self.left_behind = {each.id for each in lost}
        found, doubtful = self._likely(notes, lost) if notes else ({}, set())
        copies = _grouped(self._arrivals, _id)
        for note in notes:
            match, key = found.get(note), self._arrivals[note].key
            if match and match.entry:
                self.matches[key] = LikelyMatch(match.entry.title, key in self._updates)
            for copy in copies[note.id]:
                arrival = self._arrivals[copy]
                if match and key in self._updates:
                    self._take(copy, match)
                elif note in doubtful or (match and match.has_secrets):
                    arrival.entry = replace(arrival.entry, secret=True)

    def _likely(
        self, notes: list[Wording], lost: list[Wording]
    ) -> tuple[dict[Wording, Wording], set[Wording]]:
        """Each note's likely match, and the notes that have a namesake with secrets."""
        namesakes, gone = self._namesakes(notes), list(filter(self._is_gone, lost))
        self.left_behind |= {each.id for each in namesakes}
        found: dict[Wording, Wording] = {}
        doubtful: set[Wording] = set()
        for key, known in (
            (_path, _under(self._at, notes, _path)),
            (_folder_and_name, namesakes),
            (_name, namesakes),
            (_source, gone),
        ):
            ours = _grouped(self._filled(known), key)
            for at, group in _grouped((e for e in notes if e not in found), key).items():
                rivals = [each[0] for each in _grouped(self._free(ours.get(at, ())), _id).values()]
                here = [each for each in rivals if each.entry]
                pairs = dict(closest(group, here, lambda it: it.pieces))
                if key is not _source:
                    doubtful.update(group if any(each.has_secrets for each in rivals) else ())
                    left, paired = [e for e in group if e not in pairs], set(pairs.values())
                    pairs.update(zip(left, (e for e in here if e not in paired), strict=False))
                self._taken |= {each.id for each in pairs.values()}
                found |= pairs
        return found, doubtful

    def _edited(self, notes: list[Wording], known: list[Wording]) -> Iterator[Pair]:
        """Pairs those of one path that still share some words, the closest first."""

        def fits(note: Wording, one: Wording) -> bool:
            return shares_words(note, one, self._template)

        yield from closest(notes, known, lambda it: it.pieces, fits)
        yield from closest(_unmatched(notes), self._free(known), lambda it: it.words, fits)
        if len(left := _unmatched(notes)) == 1:
            fitting = [each for each in self._free(known) if fits(left[0], each)]
            if len(fitting) == 1:
                yield left[0], fitting[0]

    def _by_old_ids(
        self, notes: list[Wording], source_name: str, name_of: Callable[[Wording], str]
    ) -> None:
        """Release 0.1.0 made an id from a note's source, folder, name and place among twins."""
        groups = _grouped(notes if self._listed else (), lambda it: (it.folder, name_of(it)))
        for twins in groups.values():
            stem = "\n".join(("paradox-desk", source_name, twins[0].folder, name_of(twins[0])))
            ids = (str(uuid5(NAMESPACE_URL, f"{stem}\n{number}")) for number in count(1))
            old = list(islice(ids, len(twins)))
            old += takewhile(lambda id: self._reader.entry(id) is not None, ids)
            if here := self._as_they_are(id for id in old if id not in self._origins):
                for pairing in (identical, self._edited, _only_ones_left):
                    self._pair(twins, here, lambda _: None, pairing)

    def _by_identical_words(self, notes: list[Wording]) -> None:
        namesakes = self._namesakes(notes)
        namesakes += _under(self._new, notes, _name)
        self._pair(notes, namesakes, _folder_and_name, identical)
        if namesakes:
            # With no words to tell by, only a row with no folder can be an entry in any.
            loose = [each for each in _unmatched(notes) if not each.folder or each.words]
            self._pair(loose, namesakes, _name, identical)
        for note in _unmatched(notes) if self._sighted else ():
            earlier = self._versions.get(self._arrivals[note].fingerprint().digest)
            if earlier and earlier not in self._taken and note.words:
                self._give(note, earlier)  # An old copy, which the merge knows to change nothing.
                continue
            for one in self._free(self._holding.get(note.content, ())) if note.content else ():
                # Rows that say only what others do are not one row renamed.
                is_telling = one.has_lost_its_file or one.pieces - self._template
                if self._is_gone(one) and is_telling and note.words:
                    self._take(note, one)
                    break

    def _pair(
        self,
        notes: list[Wording],
        known: Iterable[Wording],
        key: Key,
        pairing: Callable[[list[Wording], list[Wording]], Iterable[Pair]],
    ) -> None:
        ours = _grouped(self._free(known), key)
        for at, group in _grouped(_unmatched(notes) if ours else (), key).items():
            for note, one in pairing(group, self._free(ours.get(at, ()))):
                if one.id not in self._taken:
                    self._take(note, one)

    def _take(self, note: Wording, known: Wording) -> None:
        arrival = self._arrivals[note]
        self._give(note, known.id)
        arrival.earlier = known.seen
        if known.source != note.source and not known.has_lost_its_file:
            # It has not moved: this is a copy, or another part of the same folder was chosen.
            arrival.entry = replace(arrival.entry, folder=known.folder)

    def _give(self, note: Wording, id: str) -> None:
        arrival = self._arrivals[note]
        note.id, arrival.entry = id, replace(arrival.entry, id=id)
        self._taken.add(id)

    def _free(self, known: Iterable[Wording]) -> list[Wording]:
        return [each for each in known if each.id not in self._taken]

    def _filled(self, known: Iterable[Wording]) -> list[Wording]:
        """The free ones, each with its entry as it is here."""
        free = self._free(known)
        here = self._reader.many(Entry, {each.id for each in free if not each.entry})
        for each in free:
            each.entry = each.entry or here.get(each.id)
        return free

    def _namesakes(self, notes: list[Wording]) -> list[Wording]:
        """The free entries of their names: as files had them, the latest first, and as they are."""
        here = self._as_they_are(each.id for each in _under(self._listed, notes, _name))
        return [*self._free(_under(self._called, notes, _name))[::-1], *here]

    def _as_they_are(self, ids: Iterable[str]) -> list[Wording]:
        here = self._reader.many(Entry, (id for id in ids if id not in self._taken))
        return [Wording(e.id, e.folder, e.name, entry=e) for e in here.values()]

    def _is_gone(self, known: Wording) -> bool:
        """Whether its file is gone, or has come again without it."""
        return known.file in self._files or known.has_lost_its_file

    @cached_property
    def _holding(self) -> dict[Hashable, list[Wording]]:
        return _grouped(self._sighted, lambda it: it.content)

    @cached_property
    def _versions(self) -> dict[str, str]:
        return {one: e.id for e in self._sighted for one in self._origins[e.id].taken}

    @cached_property
    def _template(self) -> set[str]:
        """The pieces that several notes hold, which cannot tell one from another."""
        template: set[str] = set()
        for notes in ({each.id: each for each in self._sighted}.values(), self._arrivals):
            different = {(each.name, each.pieces) for each in notes}
            holders = Counter(piece for _, pieces in different for piece in pieces)
            template.update(piece for piece, number in holders.items() if number > 1)
        return template


def _only_ones_left(notes: list[Wording], known: list[Wording]) -> list[Pair]:
    return [(notes[0], known[0])] if len(notes) == len(known) == 1 else []


def _unmatched(notes: Iterable[Wording]) -> list[Wording]:
    return [each for each in notes if not each.id]


def _id(note: Wording) -> Hashable:
    return note.id


def _path(note: Wording) -> Hashable:
    return page_id(note.file) or note.file, note.name


def _file(note: Wording) -> Hashable:
    return note.file


def _stem(note: Wording) -> str:
    return PurePath(note.file).stem


def _name(note: Wording) -> Hashable:
    return link_key(note.name)


def _folder_and_name(note: Wording) -> Hashable:
    return note.folder, link_key(note.name)


def _source(note: Wording) -> Hashable:
    return note.source


def _under(index: Mapping[Hashable, list[T]], notes: Iterable[Wording], key: Key) -> list[T]:
    return [one for at in dict.fromkeys(map(key, notes)) for one in index.get(at, ())]


def _grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> dict[Hashable, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)
