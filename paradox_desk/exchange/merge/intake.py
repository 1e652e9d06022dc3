"""Works out what a campaign's records would be once it had taken in some others."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TypeVar, cast

from paradox_desk.base.progress import Progress, watched
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.entries.editing import Sheet, sheet_records
from paradox_desk.desk.guard.carried import guarded
from paradox_desk.desk.links.relinking import Relinking
from paradox_desk.desk.merging.fingerprints import OWNED
from paradox_desk.desk.rulebook.retiring import keeping, retiring_traits
from paradox_desk.desk.rulebook.validation import checked_rulebook
from paradox_desk.exchange.json_file.shape import Addressee, Scope
from paradox_desk.exchange.merge.arrivals import IncomingEntry
from paradox_desk.exchange.merge.entry_merging import Merged
from paradox_desk.exchange.merge.later_maps import merged_map
from paradox_desk.exchange.merge.new_clues import with_new_clues
from paradox_desk.rules.characters.actor import ActorState
from paradox_desk.rules.rulebook.morality import Morality
from paradox_desk.store.edits import Carried, Change
from paradox_desk.store.index.links import names_of
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.drafts import EntryDraft
from paradox_desk.store.records.entries import (
    BUILDS,
    ActorBuild,
    ActorPlay,
    Advancement,
    AgentBuild,
    AgentPlay,
    Approval,
    Build,
    Clues,
    Entry,
    Map,
    Record,
    TableRules,
)
from paradox_desk.store.records.fields import with_strings
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.origins import Origin
from paradox_desk.text import Link, link_key, replace_links, retargeted, without_secrets

R = TypeVar("R", bound=Record)
Key = tuple[type[Record], str]
THE_TABLES_OWN = (AgentPlay, ActorPlay, Approval, Advancement)


class Doubt(Enum):
    """Why a change is offered, but not made unless it is asked for."""

    DELETED = auto()
    MAY_BE_OLDER = auto()
    MAY_BE_NEWER = auto()


@dataclass
class OfferedEntry:
    """What the files hold for one entry. `dropped_by` is the owner whose sheet has given it up."""

    key: str
    merges: list[Merged] = field(default_factory=list)
    doubt: Doubt | None = None
    in_the_trash: bool = False
    dropped_by: str | None = None
    is_guarded: bool = False
    """Whether the guard has kept any of it from players."""


class ImportChanges:
    """Works out the changes that an import would make.

    It stores nothing. `offers` has each entry that came in, changed or not, by its id.
    """

    def __init__(self, reader: Reader, origins: dict[str, Origin], progress: Progress) -> None:
        self.reader, self._origins, self._progress = reader, origins, progress
        self.offers: dict[str, OfferedEntry] = {}
        self._after: dict[Key, Record | None] = {}
        self._stored: dict[Key, Record | None] = {}
        self._unguarded: dict[Key, Record | None] = {}
        self._carried = Carried()

    def stored(self, kind: type[R], id: str) -> R | None:
        if (kind, id) not in self._stored:
            self._stored[kind, id] = self.reader.get(kind, id)
        return cast("R | None", self._stored[kind, id])

    def get(self, kind: type[R], id: str) -> R | None:
        if (kind, id) in self._after:
            return cast("R | None", self._after[kind, id])
        return self.stored(kind, id)

    def put(self, record: Record) -> None:
        self._after[type(record), record.id] = record

    def remove(self, kind: type[Record], id: str) -> None:
        self._after[kind, id] = None

    def build(self, id: str) -> Build | None:
        return next(filter(None, (self.get(kind, id) for kind in BUILDS)), None)

    def entry(self, id: str) -> Entry:
        entry = self.get(Entry, id)
        assert entry
        return entry

    def dossier(self, id: str) -> Dossier:
        play = self.get(AgentPlay, id) or self.get(ActorPlay, id)
        alone = Dossier(self.entry(id), self.build(id), play, self.get(Approval, id))
        return replace(alone, advancement=self.get(Advancement, id)) if play else alone

    def changes(self) -> list[Change]:
        changes = (Change(self.stored(*key), after) for key, after in self._after.items())
        return [change for change in changes if change.before != change.after]

    def take(self, merges: Sequence[Merged], *, secret: bool | None) -> None:
        """`secret` is for what is new. None leaves an export's entries as it has them."""
        ids = {each.entry.id for each in merges}
        kinds: tuple[type[Record], ...] = (Entry, *BUILDS)
        self._stored |= {(kind, id): None for kind in kinds for id in ids}
        for record in (*self.reader.many(Entry, ids).values(), *self.reader.builds(ids).values()):
            self._stored[type(record), record.id] = record
        taken_up = {id for each in merges for id in _newly_owned(each)}
        for merged in watched(merges, "Comparing", self._progress):
            id, arrival = merged.entry.id, merged.arrival
            offer = self.offers.setdefault(id, OfferedEntry(arrival.key))
            offer.merges.append(merged)
            if id in taken_up:
                merged = replace(merged, entry=replace(merged.entry, trashed=False))
            held = None if id in taken_up else self.stored(Entry, id)
            if self._is_in_the_trash(held or replace(merged.entry, trashed=False)):
                offer.in_the_trash = True
            elif self.get(Entry, id):
                self._update(offer, merged)
            else:
                is_secret = arrival.is_outside if secret is None else secret
                # What a character owns is hidden with it, and is then revealed with it too.
                owner = merged.entry.owner
                has_new_owner = owner in ids and not self.stored(Entry, owner or "")
                self._add(offer, merged, secret=is_secret and not has_new_owner)
        for merged in merges:
            if merged.arrival.build and not self.offers[merged.entry.id].in_the_trash:
                self._drop_missing(merged, ids)
        self._tie_up()

    def take_the_rest(self, records: Sequence[Record], where: str) -> None:
        """What a file of the Narrator's own holds besides its entries, as it is."""
        for record in records:
            self.put(_checked(record, where) if isinstance(record, TableRules) else record)

    def keep_retired_levels(self, sent: TableRules, sent_ids: Collection[str]) -> None:
        """An Actor keeps a retired attribute at its level by the rules that it was built under."""
        taken = self.get(TableRules, sent.id) or sent
        here, there = (retiring_traits(old.rulebook, taken.rulebook) for old in (self.reader, sent))
        for id in sorted({*self.reader.every(ActorBuild), *sent_ids}) if here or there else ():
            if build := self.get(ActorBuild, id):
                traits = there if id in sent_ids else here
                self.put(replace(build, actor=keeping(build.actor, traits)))

    def guard(self, carried: Carried) -> None:
        """Makes it all as the guard would store it, so that the preview shows just that."""
        self._carried, self._unguarded = carried, dict(self._after)
        wanted = self.changes()
        self._after |= {each.key: each.before for each in wanted}
        self._after |= {each.key: each.after for each in guarded(self.reader, wanted, carried)}
        for key in (each.key for each in wanted if self._after[each.key] != each.after):
            if key[1] in self.offers:
                self.offers[key[1]].is_guarded = True

    def withheld(self) -> tuple[Change, ...]:
        """What would turn the stored import into the one that the Narrator had accepted."""
        if not any(self.offers[id].is_guarded for id in self._carried.unseen & self.offers.keys()):
            return ()
        wanted = [Change(self.stored(*key), after) for key, after in self._unguarded.items()]
        kept, shown = (
            {each.key: each.after for each in guarded(self.reader, wanted, carried)}
            for carried in (self._carried, replace(self._carried, unseen=frozenset()))
        )
        relinked = self._following_old_names()
        changes = [
            Change(self.get(*key), with_strings(after, relinked))
            for key, after in shown.items()
            if after != kept.get(key, self.stored(*key))
        ]
        drafts = (e for key, e in self._after.items() if key not in self._unguarded)
        return (*changes, *(Change(e, None) for e in drafts if isinstance(e, EntryDraft)))

    def leave_out(self, ids: Collection[str]) -> None:
        """With any new Step or FX that would be left with no owner."""
        unborn = {id for id in ids if not self.stored(Entry, id)}
        orphans = (id for id in self.offers if (it := self.get(Entry, id)) and it.owner in unborn)
        left_out = {*ids, *orphans}
        if left_out:
            self._after = {key: e for key, e in self._unguarded.items() if key[1] not in left_out}
            self._tie_up()
            self.guard(self._carried)
        self._remember({id: offer for id, offer in self.offers.items() if id not in left_out})

    def relink(self) -> None:
        """Links follow the entries that are renamed or moved, by the file or since it was made."""
        relinked = self._following_old_names()
        for record in self._written():
            self.put(with_strings(record, relinked))
        changed = {c.key: c for c in self.changes() if c.before}
        pairs = [(c.before, c.after) for c in changed.values()]
        entries = [(a, b) for a, b in pairs if isinstance(a, Entry) and isinstance(b, Entry)]
        if any(names_of(before) != names_of(after) for before, after in entries):
            wanted = {after.id: after for _, after in entries}
            for change in Relinking().changes(self.reader, wanted):
                if change.after and (isinstance(change.after, Entry) or change.key not in changed):
                    self.put(change.after)

    def _is_in_the_trash(self, entry: Entry) -> bool:
        owner = self.stored(Entry, entry.owner) if entry.owner else None
        return entry.trashed or bool(owner and owner.trashed)

    def _add(self, offer: OfferedEntry, merged: Merged, *, secret: bool) -> None:
        entry, arrival = merged.entry, merged.arrival
        if not arrival.whole and (entry.id in self._origins or merged.lineage.left_from_here):
            # Nothing now says what was concealed in it.
            offer.doubt, secret = Doubt.DELETED, arrival.to is not Addressee.PLAYER
        self.put(replace(entry, secret=True) if secret else entry)
        for part in arrival.parts:
            if arrival.whole or not isinstance(part, THE_TABLES_OWN):
                self.put(merged.build or part if isinstance(part, Build) else part)
        self._give_state(entry.id, arrival)

    def _update(self, offer: OfferedEntry, merged: Merged) -> None:
        id, arrival, held = merged.entry.id, merged.arrival, self.build(merged.entry.id)
        is_secret = self.entry(id).secret or merged.entry.secret
        self.put(replace(merged.entry, secret=is_secret))
        if merged.build:
            self.put(merged.build)
            was_sent = arrival.whole or arrival.scope is Scope.ENTRIES
            if held and held != merged.build and not (merged.lineage.base or was_sent):
                offer.doubt = Doubt.MAY_BE_OLDER
        for part in arrival.parts if arrival.whole else ():
            if not isinstance(part, Build):
                self.put(part)
        for part in () if arrival.whole else arrival.parts:
            if isinstance(part, Clues):
                ours = self.get(Clues, id) or Clues(id=id)
                self.put(with_new_clues(ours, part, lambda of: self.stored(Clues, of)))
            elif isinstance(part, Map) and merged.lineage.is_the_players_latest:
                map = merged_map(merged.lineage.last_map, self.get(Map, id), part)
                self._after[Map, id] = map
        self._give_state(id, arrival)

    def _give_state(self, id: str, arrival: IncomingEntry) -> None:
        """A new sheet starts fresh. An Actor sent by itself leaves its score to the Operator."""
        if (AgentBuild, id) in self._after and not self.get(AgentPlay, id):
            self.put(sheet_records(id, Sheet.AGENT, self.reader.rulebook)[1])
        if (ActorBuild, id) in self._after and not self.get(ActorPlay, id):
            start = 0 if arrival.scope is Scope.ENTRIES else arrival.starting_score
            self.put(ActorPlay(id=id, state=ActorState(morality=Morality(start))))

    def _drop_missing(self, merged: Merged, coming: Collection[str]) -> None:
        """What the sender had, and has not sent, they have given up."""
        owner, base = merged.entry.id, merged.lineage.base
        if merged.entry.kind is not Kind.CHARACTER or merged.lineage.is_earlier:
            return
        for listed in self.reader.owned_by(owner):
            entry = self.entry(listed.id)
            if listed.id in coming or entry.secret:
                continue
            if base and base.hash(OWNED, entry.id) in base.run(OWNED):
                self.offers[entry.id] = OfferedEntry(entry.id, dropped_by=owner)
            elif not base and merged.arrival.scope is not Scope.CAMPAIGN:
                self.offers[entry.id] = OfferedEntry(
                    entry.id, doubt=Doubt.MAY_BE_NEWER, dropped_by=owner
                )
            else:
                continue
            self.put(replace(entry, trashed=True))

    def _tie_up(self) -> None:
        """A Step or an FX whose owner is not in this campaign goes to the library."""
        for entry in [each for each in self._after.values() if isinstance(each, Entry)]:
            owner = self.get(Entry, entry.owner) if entry.owner else None
            if entry.owner and not (owner and owner.kind is Kind.CHARACTER):
                entry = replace(entry, owner=None)
            self.put(self._with_known_ties(entry))

    def _with_known_ties(self, entry: Entry) -> Entry:
        known = tuple(each for each in entry.relationships if self.get(Entry, each.entry_id))
        return entry if known == entry.relationships else replace(entry, relationships=known)

    def _remember(self, taken: dict[str, OfferedEntry]) -> None:
        """Whatever is left out stays out of the base, and so is offered again."""
        kept: dict[str | None, list[str]] = defaultdict(list)
        for id, offer in self.offers.items():
            if id not in taken and not offer.doubt:
                kept[offer.dropped_by].append(id)
        for id, offer in watched(taken.items(), "Remembering", self._progress):
            origin = self._stored[Origin, id] = self._origins.get(id)
            for merged in () if offer.in_the_trash else offer.merges:
                sent = self._with_known_ties(merged.arrival.entry)
                is_whole = not (merged.concealed or offer.is_guarded)
                origin = merged.lineage.remembered(origin, sent, kept[id], is_whole)
                if origin and merged.arrival.map and merged.lineage.is_the_players_latest:
                    origin = replace(origin, map=merged.arrival.map)
            if origin:
                self.put(origin)

    def _written(self) -> list[Entry | Build]:
        return [each.after for each in self.changes() if isinstance(each.after, Entry | Build)]

    def _following_old_names(self) -> Callable[[str], str]:
        """Respells a link by the name that a file knows, which would break and show that name."""
        if not (written := self._written()):
            return str
        known: dict[str, str] = {}
        for id, origin in self._origins.items():
            known |= {key: id for it in origin.sightings for key in _keys(it.folder, it.name)}
        for sent in (one.arrival.entry for each in self.offers.values() for one in each.merges):
            known |= dict.fromkeys(_keys(sent.folder, sent.name), sent.id)
        coming = {key for each in written if isinstance(each, Entry) for key in names_of(each)}
        new_names: dict[str, str | None] = dict.fromkeys(coming)

        def relinked(text: str) -> str:
            def followed(link: Link) -> str | None:
                if link.key in known and link.key not in new_names:
                    entry = self.get(Entry, known[link.key])
                    is_broken = entry and self.reader.is_unresolved(link.target)
                    new_names[link.key] = _path_of(entry) if entry and is_broken else None
                name = new_names.get(link.key)
                return retargeted(text, link, name, link.label or _last(name)) if name else None

            return replace_links(text, followed)

        return relinked if known.keys() - coming else str


def _newly_owned(merged: Merged) -> list[str]:
    """Steps and FX that a sender has taken up since we last agreed, even from our trash."""
    arrival, base = merged.arrival, merged.lineage.base
    if not (arrival.to and base):
        return []
    return [id for id in arrival.owned if base.hash(OWNED, id) not in base.run(OWNED)]


def _keys(folder: str, name: str) -> Iterable[str]:
    parts = [*filter(None, folder.split("/")), name]
    return (link_key("/".join(parts[start:])) for start in range(len(parts)))


def _path_of(entry: Entry) -> str:
    return without_secrets("/".join(filter(None, (entry.folder, entry.title))))


def _last(path: str) -> str:
    return path.rpartition("/")[2]


def _checked(rules: TableRules, where: str) -> TableRules:
    try:
        checked_rulebook(rules.started_from, replace(rules, rulebook=rules.started_from))
        return replace(rules, rulebook=checked_rulebook(rules.rulebook, rules))
    except Refusal as refusal:
        raise Refusal(f"The rulebook in “{where}” cannot be used. {refusal}") from refusal
