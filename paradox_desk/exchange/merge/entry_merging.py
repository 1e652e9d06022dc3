"""Merges each entry that arrives with the one that is here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from paradox_desk.base.progress import Progress, watched
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.merging.merging import Conflict, Merge
from paradox_desk.desk.merging.piece_merging import MergeTerms
from paradox_desk.exchange.json_file.shape import Addressee
from paradox_desk.exchange.merge.arrivals import IncomingEntry, MergeBase
from paradox_desk.exchange.merge.crossing import Version
from paradox_desk.exchange.merge.stamps import Stamper
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Build, Entry


@dataclass
class Merged:
    """An entry and its build as they would be. `concealed` counts the pieces that were made so."""

    arrival: IncomingEntry
    lineage: MergeBase
    entry: Entry
    build: Build | None
    conflicts: list[Conflict] = field(default_factory=list)
    concealed: int = 0


class Merger:
    def __init__(self, campaign: Campaign, stamper: Stamper, progress: Progress) -> None:
        self._reader, self._players = map(campaign.read, (Audience.NARRATOR, Audience.PLAYERS))
        self._stamper, self._progress = stamper, progress
        self._here: Mapping[str, Entry] = {}
        self._builds: Mapping[str, Build] = {}

    def merged(self, arrivals: Sequence[IncomingEntry]) -> list[Merged]:
        self._here = self._reader.many(Entry, {each.id for each in arrivals})
        self._builds = self._reader.builds(each.id for each in arrivals if each.scope)
        origins = self._stamper.origins
        lineages = [
            MergeBase(each, origins.get(each.id), self._stamper, self._versions(each))
            for each in arrivals
        ]
        return self._all(lineages)

    def _versions(self, arrival: IncomingEntry) -> list[Version]:
        """Ours, whole and as players have it."""
        if not (arrival.to and (entry := self._here.get(arrival.id))):
            return []
        build, owned = self._builds.get(entry.id), [e.id for e in self._reader.owned_by(entry.id)]
        shown = self._players.shown(entry, entry.id), self._players.shown(build, entry.id)
        return [(entry, build, owned), (*shown, owned)]

    def _all(self, lineages: Sequence[MergeBase]) -> list[Merged]:
        """Two files can hold one entry, and the second is merged with what the first has left."""
        entries, builds, done = dict(self._here), dict(self._builds), []
        for lineage in watched(lineages, "Merging", self._progress):
            arrival = lineage.arrival
            done.append(self._one(lineage, entries.get(arrival.id), builds.get(arrival.id)))
            entries[arrival.id] = done[-1].entry
            builds |= {arrival.id: done[-1].build} if done[-1].build else {}
        return done

    def _one(self, lineage: MergeBase, ours: Entry | None, held: Build | None) -> Merged:
        arrival, theirs, build = lineage.arrival, lineage.arrival.entry, lineage.arrival.build
        terms = MergeTerms(
            lineage.base,
            partial(self._players.shown, entry_id=theirs.id),
            blind=arrival.for_players,
            is_outside=arrival.is_outside,
            is_complete=arrival.to is not None,
            is_open=arrival.to is Addressee.PLAYER,
        )
        merge = Merge(terms)
        if ours is None:
            return Merged(arrival, lineage, theirs, build)
        if lineage.is_unchanged or lineage.is_earlier or (ours, held) == (theirs, build or held):
            return Merged(arrival, lineage, ours, None)
        _require_same_sheet(arrival, ours, held)
        if theirs.kind is not ours.kind and (not arrival.has_kind or self._reader.build(ours.id)):
            theirs = replace(theirs, kind=ours.kind)
        # The sender's campaign had to drop a relationship to an entry that it lacked.
        unsent = [each for each in ours.relationships if each.entry_id not in self._here]
        if theirs.relationships and not arrival.is_outside:
            kept = (each for each in unsent if not each.secret and each not in theirs.relationships)
            theirs = replace(theirs, relationships=(*theirs.relationships, *kept))
        entry = merge.entry(ours, theirs)
        build = merge.build(held, build) if held and build else build
        return Merged(arrival, lineage, entry, build, merge.conflicts, terms.concealed)


def _require_same_sheet(arrival: IncomingEntry, ours: Entry, held: Build | None) -> None:
    where, build = arrival.where, arrival.build
    if build and arrival.entry.kind is not ours.kind:
        raise Refusal(f"{where}: “{ours.title}” is another kind of entry in this campaign.")
    if build and held and type(held) is not type(build):
        raise Refusal(f"{where}: “{ours.title}” has another kind of sheet in this campaign.")
