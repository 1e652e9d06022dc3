"""An entry as a file gives it, and what that file is known to have said before."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from paradox_desk.desk.merging.fingerprints import Fingerprint, hashed
from paradox_desk.exchange.json_file.document import Document
from paradox_desk.exchange.json_file.shape import Addressee, Scope
from paradox_desk.exchange.merge.crossing import Version, shared_base
from paradox_desk.exchange.merge.stamps import Stamp, Stamper, owned_in, stamps_in
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import ActorPlay, Build, Entry, Map, Record
from paradox_desk.store.records.origins import ImportedVersion, Origin, ReceivedChange

_MOST_COPIES = 8
"""Of the copies of one entry in other campaigns, how many are remembered."""
_COPY, _UNSTAMPED = "copy of ", "unstamped"


@dataclass(eq=False)
class IncomingEntry:
    """An entry as an imported file gives it.

    `key` names it in every plan of the same files, though a new note's id is new each time.

    `parts` are its other records. Only those of a JSON file, which has a `scope`, change a sheet.
    `file` and `source` are a note's, and `earlier` is where the same note was found before.
    """

    entry: Entry
    where: str
    key: str
    parts: list[Record] = field(default_factory=list)
    owned: Sequence[str] = ()
    scope: Scope | None = None
    stamps: Sequence[Stamp] = ()
    is_outside: bool = False
    for_players: bool = False
    has_kind: bool = True
    whole: bool = False
    to: Addressee | None = None
    file: str = ""
    source: str = ""
    earlier: ImportedVersion | None = None
    _made: tuple[object, Fingerprint] | None = None

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def build(self) -> Build | None:
        found = (each for each in self.parts if isinstance(each, Build) and self.scope)
        return next(found, None)

    @property
    def map(self) -> Map | None:
        return next((each for each in self.parts if isinstance(each, Map)), None)

    @property
    def starting_score(self) -> int:
        return next((e.state.morality.start for e in self.parts if isinstance(e, ActorPlay)), 0)

    def fingerprint(self, entry: Entry | None = None, owned: Sequence[str] = ()) -> Fingerprint:
        """Of it, or of a version of it. Most are asked for the same one three times."""
        entry = entry or self.entry
        asked = vars(entry) | {"id": sorted(owned)}
        if not self._made or self._made[0] != asked:
            self._made = asked, Fingerprint.of(entry, self.build, owned)
        return self._made[1]


def arrivals_in(document: Document, *, whole: bool) -> list[IncomingEntry]:
    """`whole` takes the file for the Narrator's own, with its trash and its state in play."""
    entries = [each for each in document.records if isinstance(each, Entry)]
    binned = {each.id for each in entries if each.trashed}
    owned = owned_in(each for each in entries if not each.trashed)
    parts: dict[str, list[Record]] = defaultdict(list)
    for record in document.records:
        parts[record.id] += [] if isinstance(record, Entry) else [record]
    return [
        IncomingEntry(
            entry,
            document.name,
            entry.id,
            parts[entry.id],
            owned[entry.id],
            document.scope,
            stamps_in(document.stamps.get(entry.id, "")),
            for_players=document.audience is Audience.PLAYERS,
            whole=whole,
            to=document.to,
        )
        for entry in entries
        if whole or not {entry.id, entry.owner} & binned
    ]


class MergeBase:
    """Finds what an incoming entry's file once said, which is the base of its merge.

    The base is None if nothing tells.
    """

    def __init__(
        self,
        arrival: IncomingEntry,
        origin: Origin | None,
        stamper: Stamper,
        here: Sequence[Version] = (),
    ) -> None:
        self.arrival, self._taken = arrival, origin.taken if origin else ()
        self.last_map = origin.map if origin else None
        stamps = [each for each in arrival.stamps if stamper.made_here(each, arrival.id)]
        ours = max(stamps, key=lambda each: each.at, default=None)
        sender = arrival.stamps[0] if arrival.stamps else None
        self._sender = None if sender in stamps else sender
        self._place = _place(arrival, ours, self._sender)
        self.left_from_here = ours is not None
        sightings = origin.sightings if origin else ()
        self._same = next((each for each in sightings if each.place == self._place), None)
        earlier = self._same or arrival.earlier
        if not (earlier or ours) and arrival.scope in (Scope.ENTRIES, Scope.PACK):
            # Its sender has moved their campaign, or has updated Paradox Desk.
            earlier = next(filter(_is_a_copy, reversed(sightings)), None)
        if self._place == _UNSTAMPED and arrival.scope is Scope.CAMPAIGN:
            earlier = None  # Each player may have one, and nothing tells whose this is.
        stamped = stamper.read(ours, arrival.id) if ours else None
        self.base = Fingerprint(earlier.fingerprint) if earlier else stamped
        self._now = stamper.now
        if arrival.to and sender and ours and stamped and not earlier:
            theirs = [e for e in origin.takings if e.sender == sender.sender] if origin else []
            crossed = [each for each in theirs if each.taken_at >= ours.at]
            versions = [*here, (arrival.entry, arrival.build, arrival.owned)]
            self.base = shared_base(stamped, crossed, versions)

    @cached_property
    def is_unchanged(self) -> bool:
        arrival, base = self.arrival, self.base
        if base and base.key:
            return base.covers(
                Fingerprint.of(arrival.entry, arrival.build, arrival.owned, base.key)
            )
        return bool(base and base.covers(arrival.fingerprint(owned=arrival.owned)))

    @cached_property
    def is_earlier(self) -> bool:
        """Whether the file holds a version that has been taken before, and left behind."""
        before = stamps_in(self._same.stamp) if self._same else []
        if self._sender and before:
            return self._sender.at < before[0].at
        if not self._taken or (self._same and self._place != _UNSTAMPED):
            return False
        return self.arrival.fingerprint().digest in self._taken

    @property
    def is_the_players_latest(self) -> bool:
        """Whether it is the newest that another campaign shows its players, and no echo of ours."""
        is_an_echo = self.left_from_here and self.arrival.to is not Addressee.PLAYER
        is_theirs = self.arrival.for_players and self._sender is not None
        return is_theirs and not (self.is_earlier or (is_an_echo and not self.last_map))

    def remembered(
        self, origin: Origin | None, sent: Entry, still_owning: Sequence[str], is_whole: bool
    ) -> Origin | None:
        """The entry's origin once it has been taken, as `sent`.

        Only if our players' exports have it whole do they take the sender's stamp back, or else
        the sender would take what we have concealed for something that we have removed.
        """
        arrival, same = self.arrival, self._same
        has_no_news = self.left_from_here and self.is_unchanged and not arrival.to
        if self.is_earlier if same else has_no_news:
            return origin
        owned = (*arrival.owned, *still_owning)
        fingerprint = arrival.fingerprint(sent, owned)
        stamp = self._sender.text if self._sender else ""
        seen = ImportedVersion(
            place=self._place,
            fingerprint=fingerprint.text,
            source=arrival.source if arrival.is_outside else "",
            folder=sent.folder,
            name=sent.name,
            secret=sent.secret,
            stamp=stamp if is_whole else same.stamp if same else "",
        )
        if seen == same:
            return origin
        origin = origin or Origin(id=arrival.id)
        moved = arrival.earlier if arrival.earlier and not is_there(arrival.earlier) else None
        others = [each for each in origin.sightings if each not in (same, moved)]
        forgotten = [each for each in others if not each.source][: 1 - _MOST_COPIES]
        digest = arrival.fingerprint(sent).digest
        return replace(
            origin,
            sightings=(*(each for each in others if each not in forgotten), seen),
            taken=tuple(dict.fromkeys((*origin.taken, digest))),
            takings=(*origin.takings, *self._taking(fingerprint))[-_MOST_COPIES:],
        )

    def _taking(self, now: Fingerprint) -> Iterator[ReceivedChange]:
        if self.arrival.to and (stamp := self._sender):
            was = self.base.text if self.base else ""
            yield ReceivedChange(
                sender=stamp.sender, sent_at=stamp.at, taken_at=self._now, was=was, now=now.text
            )


def is_there(sighting: ImportedVersion) -> bool:
    """Whether the file of an outside note is still where it was found."""
    try:
        return Path(sighting.place).exists()
    except OSError:
        return False


def _place(arrival: IncomingEntry, ours: Stamp | None, sender: Stamp | None) -> str:
    """Each export of ours that comes back, from each campaign or file, goes its own way."""
    since = f" since {hashed(ours.text)}" if ours else ""
    if sender:
        return f"{_COPY}{sender.sender}{since}"
    return (arrival.file or arrival.where) + since if ours or arrival.file else _UNSTAMPED


def _is_a_copy(sighting: ImportedVersion) -> bool:
    return sighting.place.startswith((_COPY, _UNSTAMPED))
