"""Merges all that arrives with what is here, so that no entry gives away another's secret."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from typing import Any

from paradox_desk.desk.exchange.document import Addressee
from paradox_desk.desk.exchange.merge.arrivals import Arrival, Lineage
from paradox_desk.desk.exchange.merge.crossing import Version
from paradox_desk.desk.exchange.merge.merging import Conflict, Merge
from paradox_desk.desk.exchange.merge.piece_merging import Terms
from paradox_desk.desk.exchange.merge.pieces import words_in
from paradox_desk.desk.exchange.merge.secret_words import SecretWords, concealed_in, open_words
from paradox_desk.desk.exchange.merge.stamps import Stamper
from paradox_desk.desk.exchange.progress import Progress, watched
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Build, Entry


@dataclass
class Merged:
    """An entry and its build as they would be. `concealed` counts the pieces that were made so."""

    arrival: Arrival
    lineage: Lineage
    entry: Entry
    build: Build | None
    conflicts: list[Conflict] = field(default_factory=list)
    concealed: int = 0


class Merger:
    """With `conceals_new`, what an outside note adds to an entry that players see is secret."""

    def __init__(
        self, campaign: Campaign, stamper: Stamper, progress: Progress, *, conceals_new: bool
    ) -> None:
        self._reader, self._players = map(campaign.read, (Audience.NARRATOR, Audience.PLAYERS))
        self._stamper, self._progress, self._conceals_new = stamper, progress, conceals_new
        self._here: Mapping[str, Entry] = {}
        self._builds: Mapping[str, Build] = {}
        self._strays: list[str] = []
        self._lost: list[str] = []
        self._concealed, self._withheld = SecretWords(), SecretWords()

    def merged(self, arrivals: Sequence[Arrival], left_behind: Iterable[str]) -> list[Merged]:
        """First to learn which secrets have strayed from their places, then to watch for them."""
        self._here = self._reader.many(Entry, {*(each.id for each in arrivals), *left_behind})
        self._builds = self._reader.builds(each.id for each in arrivals if each.scope)
        origins = self._stamper.origins
        lineages = [
            Lineage(each, origins.get(each.id), self._stamper, self._versions(each))
            for each in arrivals
        ]
        first = self._all(lineages)
        if not self._here or all(_changes_nothing(each, self._here) for each in first):
            return first
        self._watch_for_secrets(arrivals)
        return self._all(lineages) if self._concealed or self._withheld else first

    def _versions(self, arrival: Arrival) -> list[Version]:
        """Ours, whole and as players have it."""
        if not (arrival.to and (entry := self._here.get(arrival.id))):
            return []
        build, owned = self._builds.get(entry.id), [e.id for e in self._reader.owned_by(entry.id)]
        shown = self._players.shown(entry, entry.id), self._players.shown(build, entry.id)
        return [(entry, build, owned), (*shown, owned)]

    def _all(self, lineages: Sequence[Lineage]) -> list[Merged]:
        """Two files can hold one entry, and the second is merged with what the first has left."""
        entries, builds, done = dict(self._here), dict(self._builds), []
        for lineage in watched(lineages, "Merging", self._progress):
            arrival = lineage.arrival
            done.append(self._one(lineage, entries.get(arrival.id), builds.get(arrival.id)))
            entries[arrival.id] = done[-1].entry
            builds |= {arrival.id: done[-1].build} if done[-1].build else {}
        return done

    def _one(self, lineage: Lineage, ours: Entry | None, held: Build | None) -> Merged:
        arrival, theirs, build = lineage.arrival, lineage.arrival.entry, lineage.arrival.build

        def is_public() -> bool:
            return self._is_public(ours) if ours else not arrival.entry.secret

        terms = Terms(
            lineage.base,
            partial(self._players.shown, entry_id=theirs.id),
            blind=arrival.for_players,
            is_outside=arrival.is_outside,
            is_complete=arrival.to is not None,
            is_open=arrival.to is Addressee.PLAYER,
        )
        if not terms.is_open:
            terms.gives_away = self._guard(ours, held, is_public)
        merge = Merge(terms)
        if ours is None:
            if self._concealed or self._withheld:
                theirs, build = _guarded(merge, theirs), merge.new(build)
            return Merged(arrival, lineage, theirs, build, concealed=terms.concealed)
        if lineage.is_unchanged or lineage.is_earlier or (ours, held) == (theirs, build or held):
            return Merged(arrival, lineage, ours, None)
        _require_same_sheet(arrival, ours, held)
        terms.conceals_new = self._conceals_new and arrival.is_outside and is_public()
        if theirs.kind is not ours.kind and (not arrival.has_kind or self._reader.build(ours.id)):
            theirs = replace(theirs, kind=ours.kind)
        # The sender's campaign had to drop a relationship to an entry that it lacked.
        unsent = [each for each in ours.relationships if each.entry_id not in self._here]
        if theirs.relationships and not arrival.is_outside:
            kept = (each for each in unsent if not each.secret and each not in theirs.relationships)
            theirs = replace(theirs, relationships=(*theirs.relationships, *kept))
        entry = merge.entry(ours, theirs)
        build = merge.build(held, build) if held and build else merge.new(build)
        self._strays += terms.strays
        self._lost += [] if is_public() else terms.lost
        return Merged(arrival, lineage, entry, build, merge.conflicts, terms.concealed)

    def _watch_for_secrets(self, arrivals: Sequence[Arrival]) -> None:
        """What a file itself conceals, its author knows of, and may well speak of elsewhere."""
        sent = {each.id: (each.entry, each.build) for each in arrivals}
        concealed, withheld = list[str](), list[str]()
        for id, entry in watched(self._here.items(), "Merging", self._progress):
            own = set(concealed_in((replace(entry, secret=False), self._open_build(id))))
            if own and id in sent:
                own -= {words for each in sent[id] for words in concealed_in(each)}
            concealed += own
            if id not in sent and not self._is_public(entry):
                withheld += (entry.text, *(each.text for each in entry.facts))
        if concealed or withheld or self._strays or self._lost:
            shown = self._players.many(Entry, self._here).values()
            public = {word for each in shown for word in open_words(each)}
            self._concealed = SecretWords(concealed, self._strays, public)
            self._withheld = SecretWords(withheld, self._lost, public)

    @cached_property
    def _unowned_public(self) -> set[str]:
        return {each.id for each in self._players.listing()}

    def _is_public(self, entry: Entry) -> bool:
        if entry.owner:
            return self._players.listed(entry.id) is not None
        return entry.id in self._unowned_public

    def _open_build(self, id: str) -> Build | None:
        return replace(self._builds[id], secret=False) if id in self._builds else None

    def _guard(
        self, ours: Entry | None, held: Build | None, is_public: Callable[[], bool]
    ) -> Callable[[str], bool]:
        known = cache(lambda: open_words(ours) | open_words(held))

        def gives_away(text: str) -> bool:
            if not (self._concealed or self._withheld):
                return False
            words = set(words_in(text)) - known()
            return self._concealed.are_in(words) or (is_public() and self._withheld.are_in(words))

        return gives_away


def _changes_nothing(merged: Merged, here: Mapping[str, Entry]) -> bool:
    return merged.entry == here.get(merged.entry.id) and not merged.build


def _guarded(merge: Merge, entry: Entry) -> Entry:
    """A name cannot be concealed apart from its entry."""
    gives_away = merge.terms.gives_away
    lists: dict[str, Any] = {
        name: tuple(
            each if each.secret or merge.new(each) == each else replace(each, secret=True)
            for each in getattr(entry, name)
        )
        for name in ("facts", "tags", "aliases", "relationships")
    }
    secret = entry.secret or gives_away(entry.name) or gives_away(entry.folder)
    return replace(entry, text=merge.new(entry.text), secret=secret, **lists)


def _require_same_sheet(arrival: Arrival, ours: Entry, held: Build | None) -> None:
    where, build = arrival.where, arrival.build
    if build and arrival.entry.kind is not ours.kind:
        raise Refusal(f"{where}: “{ours.title}” is another kind of entry in this campaign.")
    if build and held and type(held) is not type(build):
        raise Refusal(f"{where}: “{ours.title}” has another kind of sheet in this campaign.")
