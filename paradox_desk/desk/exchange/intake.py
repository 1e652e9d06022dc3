"""Works out what a campaign's records would be once it had taken in some others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar, cast

from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.desk.entries.editing import Sheet, sheet_records
from paradox_desk.desk.exchange.merging import keeping_secrets, merged_entry
from paradox_desk.desk.exchange.notes import Remark
from paradox_desk.desk.exchange.progress import Progress, watched
from paradox_desk.desk.library.catalogue import is_ready_made
from paradox_desk.desk.links.relinking import Relinking
from paradox_desk.desk.rulebook.retiring import keeping, retiring_traits
from paradox_desk.desk.rulebook.validation import checked_rulebook
from paradox_desk.rules.paradigm.actor import ActorState
from paradox_desk.rules.paradigm.morality import Morality
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Change
from paradox_desk.store.index.links import names_of
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import (
    BUILDS,
    ActorBuild,
    ActorPlay,
    AgentBuild,
    AgentPlay,
    Approval,
    Build,
    Entry,
    Kind,
    Picture,
    Record,
    TableRules,
)
from paradox_desk.store.records.provenance import Provenance

R = TypeVar("R", bound=Record)
_THE_TABLES_OWN = (AgentPlay, ActorPlay, Approval)


class Intake:
    """It stores nothing. `seen` has the ids of the entries that came in, changed or not."""

    def __init__(self, campaign: Campaign, remarks: list[Remark], progress: Progress) -> None:
        self.reader, self._players = map(campaign.read, (Audience.NARRATOR, Audience.PLAYERS))
        self._campaign, self.remarks, self._progress = campaign, remarks, progress
        self.seen: dict[str, None] = {}
        self._after: dict[tuple[type[Record], str], Record] = {}

    def get(self, kind: type[R], id: str) -> R | None:
        return cast("R | None", self._after.get((kind, id))) or self.reader.get(kind, id)

    def put(self, record: Record) -> None:
        self._after[type(record), record.id] = record

    def build(self, id: str) -> Build | None:
        new = next(filter(None, (self._after.get((kind, id)) for kind in BUILDS)), None)
        return cast("Build | None", new) or self.reader.build(id)

    def entry(self, id: str) -> Entry:
        entry = self.get(Entry, id)
        assert entry
        return entry

    def dossier(self, id: str) -> Dossier:
        play = self.get(AgentPlay, id) or self.get(ActorPlay, id)
        return Dossier(self.entry(id), self.build(id), play, self.get(Approval, id))

    def changes(self) -> tuple[Change, ...]:
        keys = watched(self._after, "Comparing", self._progress)
        changes = (Change(self.reader.get(*key), self._after[key]) for key in keys)
        return tuple(change for change in changes if change.before != change.after)

    def restore(self, records: Sequence[Record], where: str) -> None:
        """Take every record as it is."""
        for record in watched(records, "Comparing", self._progress):
            if isinstance(record, Build):
                self._require_same_sheet(record, where)
            self.put(_checked(record, where) if isinstance(record, TableRules) else record)
        for entry in (each for each in records if isinstance(each, Entry)):
            self.seen[entry.id] = None
            self._place(entry)
            self._give_state(entry.id, [])
        if rules := next((each for each in records if isinstance(each, TableRules)), None):
            self._keep_retired_levels(
                rules, {each.id for each in records if isinstance(each, ActorBuild)}
            )

    def merge(self, records: Sequence[Record], where: str, *, from_notes: bool = False) -> None:
        """Take entries and builds. State in play, approvals and the rulebook stay the table's."""
        entries = [each for each in records if isinstance(each, Entry)]
        binned = {each.id for each in entries if each.trashed}
        live = {each.id: each for each in entries if not {each.id, each.owner} & binned}
        parts: dict[str, list[Record]] = defaultdict(list)
        for record in records:
            parts[record.id].append(record)
        for entry in watched(live.values(), "Comparing", self._progress):
            self.seen[entry.id] = None
            known = (each for each in entry.relationships if self._knows(each.entry_id, live))
            entry = replace(entry, relationships=tuple(known))
            if ours := self.get(Entry, entry.id):
                self._update(ours, entry, parts[entry.id], where, from_notes)
            else:
                for part in parts[entry.id]:
                    if not isinstance(part, _THE_TABLES_OWN):
                        self.put(part)
                self.put(entry)
            self._give_state(entry.id, parts[entry.id])
            picture = self.entry(entry.id).picture
            if picture and parts[picture]:
                self.put(parts[picture][0])
        for id in live:
            self._place(self.entry(id))
            if not from_notes and any(isinstance(part, Build) for part in parts[id]):
                self._drop_missing(id, live)
        if left := list(dict.fromkeys(self._left_out(records, live, binned))):
            self.remarks.append(Remark(where, f"Not taken from the file: {', '.join(left)}."))

    def relink(self) -> None:
        """Links follow the entries that are renamed or moved, as they do in the window."""
        changed = {c.key: c for c in self.changes() if c.before}
        pairs = [(c.before, c.after) for c in changed.values()]
        entries = [(a, b) for a, b in pairs if isinstance(a, Entry) and isinstance(b, Entry)]
        if any(names_of(before) != names_of(after) for before, after in entries):
            wanted = {after.id: after for _, after in entries}
            for change in Relinking().changes(self.reader, wanted):
                if change.after and (isinstance(change.after, Entry) or change.key not in changed):
                    self.put(change.after)

    def _keep_retired_levels(self, sent: TableRules, sent_ids: set[str]) -> None:
        """An Actor keeps a retired attribute at its level by the rules that it was built under."""
        taken = self.get(TableRules, sent.id) or sent
        here, there = (retiring_traits(old.rulebook, taken.rulebook) for old in (self.reader, sent))
        for id in sorted(self.reader.every(ActorBuild).keys() | sent_ids) if here or there else ():
            if build := self.get(ActorBuild, id):
                traits = there if id in sent_ids else here
                self.put(replace(build, actor=keeping(build.actor, traits)))

    def _knows(self, id: str, coming: dict[str, Entry]) -> bool:
        return id in coming or self.get(Entry, id) is not None

    def _update(
        self, ours: Entry, theirs: Entry, parts: list[Record], where: str, from_notes: bool
    ) -> None:
        shown = partial(self._players.shown, entry_id=ours.id)
        build, held = next((p for p in parts if isinstance(p, Build)), None), self.build(ours.id)
        entry = merged_entry(self._campaign, ours, theirs, shown)
        if held or build:
            entry = replace(entry, kind=ours.kind)
        if isinstance(build, AgentBuild | ActorBuild) and not (from_notes or is_ready_made(ours)):
            if replace(entry, picture=ours.picture) != ours:
                said = f"Only the build of “{ours.title}” was taken, not the name, notes or facts."
                self.remarks.append(Remark(where, said))
            entry = replace(ours, picture=ours.picture or theirs.picture)
        self.put(replace(entry, trashed=False))
        if build:
            if theirs.kind is not ours.kind:
                raise Refusal(f"{where}: “{ours.title}” is another kind of entry in this campaign.")
            self._require_same_sheet(build, where)
            kept = keeping_secrets(held, build, shown) if held else build
            self.put(replace(kept, secret=(held or build).secret))

    def _require_same_sheet(self, build: Build, where: str) -> None:
        held = self.build(build.id)
        if held and type(held) is not type(build):
            name = self.entry(build.id).title
            raise Refusal(f"{where}: “{name}” has another kind of sheet in this campaign.")

    def _give_state(self, id: str, parts: list[Record]) -> None:
        """A new sheet starts fresh, apart from the score that its Actor was made with."""
        build = next(filter(None, (self._after.get((kind, id)) for kind in BUILDS)), None)
        if isinstance(build, AgentBuild) and not self.get(AgentPlay, id):
            self.put(sheet_records(id, Sheet.AGENT, self.reader.rulebook)[1])
        if isinstance(build, ActorBuild) and not self.get(ActorPlay, id):
            start = next((p.state.morality.start for p in parts if isinstance(p, ActorPlay)), 0)
            self.put(ActorPlay(id=id, state=ActorState(morality=Morality(start))))

    def _place(self, entry: Entry) -> None:
        """A Step or an FX whose owner is not in this campaign goes to the library."""
        owner = self.get(Entry, entry.owner) if entry.owner else None
        if entry.owner and not (owner and owner.kind is Kind.CHARACTER):
            self.put(replace(entry, owner=None))

    def _drop_missing(self, owner: str, coming: dict[str, Entry]) -> None:
        """What the sender could see, and has not sent, they have given up."""
        is_shelved = is_ready_made(coming[owner]) and is_ready_made(self.entry(owner))
        for listed in (self.reader if is_shelved else self._players).owned_by(owner):
            entry = self.get(Entry, listed.id)
            if listed.id not in coming and entry and not entry.secret:
                self.seen[entry.id] = None
                self.put(replace(entry, trashed=True))

    def _left_out(
        self, records: Sequence[Record], live: dict[str, Entry], binned: set[str]
    ) -> Iterator[str]:
        for record in records:
            if record.id in live and not isinstance(record, _THE_TABLES_OWN):
                continue
            if (
                isinstance(record, ActorPlay)
                and record.id in live
                and is_ready_made(live[record.id])
            ):
                continue
            if (
                isinstance(record, Picture | Provenance)
                or self.get(type(record), record.id) == record
            ):
                continue
            if record.id in binned:
                yield "the trash"
            elif isinstance(record, Approval):
                yield "approvals"
            elif isinstance(record, TableRules):
                yield "the rulebook"
            else:
                yield "state in play (Cool, Qi, deeds and the like)"


def _checked(rules: TableRules, where: str) -> TableRules:
    try:
        checked_rulebook(rules.started_from, replace(rules, rulebook=rules.started_from))
        return replace(rules, rulebook=checked_rulebook(rules.rulebook, rules))
    except Refusal as refusal:
        raise Refusal(f"The rulebook in “{where}” cannot be used. {refusal}") from refusal
