"""Decides which entry each outside note or row is: one that is here already, or a new one.

A name is never enough, since two folders called Notes can each hold a Session 1. Nor is a path,
since folders are moved, notes renamed and rows sorted.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import TypeVar
from uuid import NAMESPACE_URL, uuid5

from rapidfuzz import fuzz

from paradox_desk.desk.exchange.merge.arrivals import Arrival, is_there
from paradox_desk.desk.exchange.merge.fingerprints import Fingerprint
from paradox_desk.desk.exchange.progress import Progress, watched
from paradox_desk.desk.secrecy.pieces import words_in
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, new_id
from paradox_desk.store.records.origins import Origin, Sighting
from paradox_desk.text import link_key

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)
_ALIKE = 0.5
"""The share of their sentences, facts and tags that two versions of one note have in common."""
_COMMON = 3
"""What more notes than this hold comes from a template, and tells nothing."""
_FEW, _REWORDED = 30, 70
"""Up to this many namesakes are compared letter by letter, and match from this per cent."""
_TELLING = 8
"""A note of fewer words could be anyone's, so it is not known again under another name."""


@dataclass(eq=False)
class _Note:
    arrival: Arrival
    source_name: str

    @cached_property
    def content(self) -> frozenset[str]:
        return self.arrival.fingerprint().content


@dataclass(eq=False)
class _Known:
    """An entry as a file once had it or, with no `sighting`, as it is here."""

    id: str
    folder: str
    name: str
    secret: bool
    held: Sighting | Entry

    @property
    def sighting(self) -> Sighting | None:
        return self.held if isinstance(self.held, Sighting) else None

    @cached_property
    def content(self) -> frozenset[str]:
        if isinstance(self.held, Sighting):
            return Fingerprint(self.held.fingerprint).content
        return Fingerprint.of(self.held).content


def _folder(held: Entry | _Known) -> str:
    return held.folder


def _any_folder(held: Entry | _Known) -> str:
    return ""


Pair = tuple[_Note, _Known]
Pairing = Callable[[list[_Note], list[_Known]], Iterable[Pair]]


class Identifier:
    """`left_behind` gathers the entries that a source has lost, and the namesakes of new ones."""

    def __init__(
        self, reader: Reader, origins: Mapping[str, Origin], progress: Progress, *, by_name: bool
    ) -> None:
        self._reader, self._origins, self._progress = reader, origins, progress
        self._by_name = by_name
        sighted = [
            _Known(id, seen.folder, seen.name, seen.secret, seen)
            for id, origin in origins.items()
            for seen in origin.sightings
            if seen.source
        ]
        self._of_source = _grouped(sighted, _source)
        self._called = _grouped(sighted, lambda it: link_key(it.name))
        self._listed = _grouped((*reader.listing(), *reader.trash()), lambda it: link_key(it.name))
        self._new: dict[str, list[_Known]] = defaultdict(list)
        self._known: list[_Known] = []
        self._notes: list[_Note] = []
        self._taken: set[str] = set()
        self.left_behind: set[str] = set()

    def identify(self, notes: Sequence[Arrival], source_name: str, taken: Iterable[str]) -> None:
        """Gives an id to each note of one source. Those `taken` belong to others of its notes."""
        self._notes = [_Note(each, source_name) for each in notes]
        self._taken, source = set(taken), notes[0].source
        own, called = self._of_source.get(source, []), self._of_the_names(self._called)
        self._known = list(dict.fromkeys((*own, *called)))
        for note in watched(self._notes if self._known else (), "Matching", self._progress):
            note.arrival.fingerprint()
        self._in_the_same_file()
        self._imported_before_origins()
        self._moved_or_copied(source)
        self._renamed(source)
        here = self._as_they_are(each.id for each in self._of_the_names(self._listed))
        twins = [*here, *self._of_the_names(self._new)]
        for folder_of in (_folder, _any_folder):
            self._match(twins, _identical, folder_of)
            if self._by_name:
                self._match(here, self._likeliest, folder_of)
            # Only a row with no folder can be an entry in any.
            self._give_new_ids([each for each in self._notes if each.arrival.entry.folder])
        self._give_new_ids(self._notes)
        self.left_behind |= {each.id for each in (*own, *here)} - self._taken

    def _of_the_names(self, by_name: Mapping[str, list[T]]) -> list[T]:
        keys = dict.fromkeys(link_key(each.arrival.entry.name) for each in self._notes)
        return [one for key in keys for one in by_name.get(key, ())]

    def _in_the_same_file(self) -> None:
        notes = _grouped(self._notes, lambda it: (it.arrival.file, it.arrival.entry.name))
        known = _grouped(self._known, lambda it: (it.sighting and it.sighting.place, it.name))
        for key in notes.keys() & known.keys():
            for note, found in self._take(self._likeliest(notes[key], self._free(known[key]))):
                if found.sighting and found.sighting.source != note.arrival.source:
                    # Only a part of the same folder was chosen, so its path from there differs.
                    note.arrival.entry = replace(note.arrival.entry, folder=found.folder)
            lost = self._reader.many(Entry, (each.id for each in self._free(known[key])))
            if any(each.secret or each.trashed for each in lost.values()):
                # Any row that is not known again may be that one, rewritten.
                for arrival in (each.arrival for each in notes[key] if not each.arrival.id):
                    arrival.entry = replace(arrival.entry, secret=True)
        self._forget_the_matched()

    def _imported_before_origins(self) -> None:
        """Campaigns of format 1 made a note's id from the names of its source, folder and file."""
        if not self._listed:
            return
        groups = _grouped(self._notes, lambda it: (it.source_name, *_path(it)))
        firsts = self._reader.many(Entry, (_old_id(key, 1) for key in groups))
        for key, notes in groups.items():
            ids = []
            for number in count(1) if _old_id(key, 1) in firsts or len(notes) > 1 else ():
                if self._reader.entry(id := _old_id(key, number)):
                    ids += [] if id in self._origins else [id]
                elif number > len(notes):
                    break
            self._take(self._likeliest(notes, self._free(self._as_they_are(ids))))
        self._forget_the_matched()

    def _moved_or_copied(self, source: str) -> None:
        """How like the earlier source this one is as a whole decides how like each note must be."""
        paths = {_path(each) for each in self._notes}
        others = (e for e in self._known if _source(e) != source and (e.folder, e.name) in paths)
        for earlier, shared in _grouped(others, _source).items():
            template = _common(self._of_source[earlier])
            self._match(shared, _identical)
            self._match(shared, lambda notes, ours: _alike(notes, ours, 0, _holds_all))
            same = sum(each.id in self._taken and bool(each.content) for each in shared)
            is_the_source = 2 * same >= len(shared)
            gone = [each for each in self._free(shared) if _is_gone(each)]
            self._match(gone, self._likeliest if is_the_source else _alike_without(template))
            if is_the_source:
                self._match(shared, _alike_without(template))

    def _renamed(self, source: str) -> None:
        """Or filed in another folder. Its old file is gone, or no longer has such a row."""
        if not self._notes:
            return
        files = {each.arrival.file for each in self._notes}
        gone = [
            each
            for each in self._free(self._known)
            if each.sighting and (each.sighting.place in files or _is_gone(each))
        ]
        for pairing in (_identical, _alike_without(_common(self._known))):
            self._match(gone, pairing, _any_folder)
            here = [each for each in self._free(gone) if _source(each) == source]
            self._take(pairing(list(filter(_is_telling, self._notes)), here) if here else ())
            self._forget_the_matched()

    def _as_they_are(self, ids: Iterable[str]) -> list[_Known]:
        return [_as_it_is(each) for each in self._reader.many(Entry, ids).values()]

    def _likeliest(self, notes: list[_Note], known: list[_Known]) -> Iterator[Pair]:
        """Among namesakes that are the same ones but for additions and removals."""
        if len(notes) == len(known) == 1:
            yield notes[0], known[0]
            return
        pairings: tuple[Pairing, ...] = (_identical, _alike, self._reworded, _only_one_left)
        for pairing in pairings:
            pairs = list(pairing(notes, known))
            yield from pairs
            done = {each for pair in pairs for each in pair}
            notes, known = [e for e in notes if e not in done], [e for e in known if e not in done]

    def _reworded(self, notes: list[_Note], known: list[_Known]) -> Iterator[Pair]:
        if not notes or len(notes) * len(known) > _FEW**2:
            return
        here = self._reader.many(Entry, (each.id for each in known))
        scores = {
            (note, one): fuzz.ratio(_wording(note.arrival.entry), _wording(here[one.id]))
            for note in notes
            for one in known
            if one.id in here and note.arrival.entry.secret == one.secret
        }
        yield from _best({pair: score for pair, score in scores.items() if score >= _REWORDED})

    def _match(
        self,
        known: Iterable[_Known],
        pairing: Pairing,
        folder_of: Callable[[Entry | _Known], str] = _folder,
    ) -> None:
        """Pairs off the notes and entries of each name in each folder."""
        ours = _grouped(known, lambda it: (folder_of(it), link_key(it.name)))
        for note_key, notes in _grouped(
            self._notes if ours else (),
            lambda it: (folder_of(it.arrival.entry), link_key(it.arrival.entry.name)),
        ).items():
            if free := self._free(ours.get(note_key, ())):
                self._take(pairing(notes, free))
        self._forget_the_matched()

    def _take(self, pairs: Iterable[Pair]) -> list[Pair]:
        taken = []
        for note, known in pairs:
            if known.id not in self._taken:
                self._taken.add(known.id)
                note.arrival.entry = replace(note.arrival.entry, id=known.id)
                note.arrival.earlier = known.sighting or self._last_note_of(known.id)
                taken.append((note, known))
        return taken

    def _last_note_of(self, id: str) -> Sighting | None:
        """Asked to update a namesake, the note takes the place of the one that it came from."""
        sightings = self._origins[id].sightings if self._by_name and id in self._origins else ()
        return next((each for each in reversed(sightings) if each.source), None)

    def _free(self, known: Iterable[_Known]) -> list[_Known]:
        return [each for each in known if each.id not in self._taken]

    def _forget_the_matched(self) -> None:
        self._notes = [each for each in self._notes if not each.arrival.id]

    def _give_new_ids(self, notes: Iterable[_Note]) -> None:
        """At random: players get the id, and could test a guess at one made from a name."""
        for note in notes:
            note.arrival.entry = entry = replace(note.arrival.entry, id=new_id())
            self._taken.add(entry.id)
            self._new[link_key(entry.name)].append(_as_it_is(entry))
        self._forget_the_matched()


def _identical(notes: list[_Note], known: list[_Known]) -> Iterator[Pair]:
    """Of twins, a secret one goes with a secret one."""
    ours = _grouped(sorted(known, key=lambda it: it.secret), lambda it: it.content)
    for content, twins in _grouped(notes, lambda it: it.content).items():
        held = ours.get(content, [])
        secret = [each for each in twins if each.arrival.entry.secret][: len(held)]
        yield from zip(secret, reversed(held), strict=False)
        others = (each for each in twins if not each.arrival.entry.secret)
        yield from zip(others, held[: len(held) - len(secret)], strict=False)


def _alike(
    notes: list[_Note],
    known: list[_Known],
    least: float = 0,
    fits: Callable[[_Note, _Known], bool] = lambda *_: True,
    ignored: frozenset[str] = frozenset(),
) -> Iterator[Pair]:
    """Through an index of what each holds, so that thousands of namesakes take no longer each."""
    holders = _grouped(((piece, e) for e in known for piece in e.content), lambda it: it[0])
    scores = {}
    for note in notes:
        own = note.content - ignored
        held = (holders.get(piece, ()) for piece in own)
        shared = Counter(one for each in held if len(each) <= _COMMON for _, one in each)
        for one, number in shared.items():
            share = number / max(len(own), len(one.content - ignored))
            if share >= least and fits(note, one):
                scores[note, one] = share
    return _best(scores)


def _alike_without(template: frozenset[str]) -> Pairing:
    return lambda notes, known: _alike(notes, known, _ALIKE, ignored=template)


def _holds_all(note: _Note, known: _Known) -> bool:
    return note.content >= known.content


def _only_one_left(notes: list[_Note], known: list[_Known]) -> list[Pair]:
    return [(notes[0], known[0])] if len(notes) == len(known) == 1 else []


def _best(scores: Mapping[Pair, float]) -> Iterator[Pair]:
    done: set[_Note | _Known] = set()
    for pair in sorted(scores, key=lambda each: -scores[each]):
        if done.isdisjoint(pair):
            done.update(pair)
            yield pair


def _common(known: Iterable[_Known]) -> frozenset[str]:
    counts = Counter(piece for each in known for piece in each.content)
    return frozenset(piece for piece, number in counts.items() if number > _COMMON)


def _as_it_is(entry: Entry) -> _Known:
    return _Known(entry.id, entry.folder, entry.name, entry.secret, entry)


def _source(known: _Known) -> str:
    return known.sighting.source if known.sighting else ""


def _is_gone(known: _Known) -> bool:
    return known.sighting is not None and not is_there(known.sighting)


def _is_telling(note: _Note) -> bool:
    return len(words_in(_wording(note.arrival.entry))) >= _TELLING


def _wording(entry: Entry) -> str:
    return " ".join((entry.text, *(each.text for each in entry.facts)))


def _path(note: _Note) -> tuple[str, str]:
    return note.arrival.entry.folder, note.arrival.entry.name


def _old_id(key: tuple[str, ...], number: int) -> str:
    return str(uuid5(NAMESPACE_URL, "\n".join(("paradox-desk", *key, str(number)))))


def _grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)
