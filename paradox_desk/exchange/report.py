"""What an import takes and skips, for the preview and for afterwards."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from paradox_desk.base.numbers import counted
from paradox_desk.base.progress import Progress, watched
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.exchange.json_file.document import Document
from paradox_desk.exchange.json_file.shape import Addressee, Scope
from paradox_desk.exchange.merge.intake import Doubt, ImportChanges, OfferedEntry
from paradox_desk.exchange.merge.note_identity import LikelyMatch
from paradox_desk.exchange.note import Remark
from paradox_desk.exchange.review import (
    Detail,
    build_review,
    conflict_review,
    entry_review,
    new_build,
    price_review,
    table_review,
)
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.drafts import EntryDraft
from paradox_desk.store.records.entries import (
    ENTRY_PARTS,
    Clues,
    Entry,
    Map,
    Record,
    SceneBuild,
    TableRules,
)
from paradox_desk.store.records.fields import with_strings
from paradox_desk.text import link_key

_DOUBTS = {
    Doubt.DELETED: "It was deleted here for good.",
    Doubt.MAY_BE_OLDER: "Nothing tells whether the file's sheet is newer or older than this one.",
    Doubt.MAY_BE_NEWER: "The file lacks it, but nothing tells whether its sender ever had it.",
}


class Status(StrEnum):
    BOTH = "changed on both sides"
    CHANGED = "changed"
    REMOVED = "moved to the trash"
    NEW = "new"
    IN_TRASH = "left in the trash"
    SAME = "already here"


@dataclass(frozen=True)
class ImportOutcome:
    """What an import would do with one entry.

    `held` is the entry as it will be if it is `ticked`, and `key` is what a tick goes by.

    `match` is the entry that a note may be a new version of. `for_players` says whether they will
    see the change to an entry that is here.
    """

    key: str
    status: Status
    held: Dossier
    details: tuple[Detail, ...] = ()
    ticked: bool = True
    match: LikelyMatch | None = None
    for_players: str = ""

    @property
    def told(self) -> tuple[Detail, ...]:
        """All that there is to say of it."""
        return (Detail(self.for_players), *self.details) if self.for_players else self.details

    @property
    def can_be_unticked(self) -> bool:
        return self.status not in (Status.IN_TRASH, Status.SAME)


@dataclass(frozen=True)
class Report:
    """`extras` names what comes in besides entries."""

    outcomes: tuple[ImportOutcome, ...]
    remarks: tuple[Remark, ...]
    extras: tuple[str, ...] = ()

    @property
    def summary(self) -> str:
        taken = [each for each in self.outcomes if each.ticked]
        counts = Counter(each.status for each in taken)
        order = sorted(Status, key=lambda status: status is not Status.NEW)
        parts = [f"{counts[status]} {status}" for status in order if counts[status]]
        if left_out := len(self.outcomes) - len(taken):
            parts.append(f"{left_out} left out")
        said = counted(len(self.outcomes), "entry", "entries")
        said += f": {', '.join(parts)}." if parts else "."
        if secret := sum(each.held.entry.secret for each in taken):
            said += f" {secret} for the Narrator only."
        return said + (f" Also {' and '.join(self.extras)}." if self.extras else "")

    @property
    def new_secrets(self) -> list[str]:
        """The ids of the new entries that players do not see."""
        new = (each.held for each in self.outcomes if each.ticked and each.status is Status.NEW)
        return [each.id for each in new if each.entry.secret and not each.entry.trashed]

    @property
    def unaccepted_matches(self) -> list[str]:
        """The keys of the new entries that could update a likely match instead."""
        return [e.key for e in self.outcomes if e.ticked and e.match and not e.match.accepted]

    def once_shown(self) -> "Report":
        """Without what it said players would see, which revealing the changes has outdated."""
        return replace(self, outcomes=tuple(replace(e, for_players="") for e in self.outcomes))

    def with_ticks(self, ticks: Mapping[str, bool]) -> "Report":
        """A Step or an FX is left out with its character, unless it has a tick of its own."""
        left_out = {each.held.id for each in self.outcomes if not ticks.get(each.key, each.ticked)}
        unborn = left_out & {each.held.id for each in self.outcomes if each.status is Status.NEW}

        def ticked(outcome: ImportOutcome) -> ImportOutcome:
            owner = outcome.held.entry.owner
            tick = ticks.get(outcome.key, outcome.ticked and owner not in left_out)
            tick = (tick and owner not in unborn) or not outcome.can_be_unticked
            return outcome if tick == outcome.ticked else replace(outcome, ticked=tick)

        return replace(self, outcomes=tuple(map(ticked, self.outcomes)))

    def lines(self) -> Iterator[str]:
        for each in self.outcomes:
            if each.status is not Status.SAME or each.details:
                entry = each.held.entry
                name = " ".join("/".join(filter(None, (entry.folder, entry.title))).split())
                secret = ", secret" if entry.secret else ""
                status = each.status.capitalize() if each.ticked else "Left out"
                yield f"{status}: {name} ({entry.kind.label}{secret})"
                yield from (f"  {line}" for detail in each.told for line in detail.lines())
        yield from map(str, self.remarks)


def outcomes(
    intake: ImportChanges,
    players: Reader,
    documents: Sequence[Document],
    matches: Mapping[str, LikelyMatch],
    progress: Progress,
) -> Iterator[ImportOutcome]:
    reader, rules = intake.reader, intake.get(TableRules, TableRules.id)
    rulebook = rules.rulebook if rules else reader.rulebook
    sent_prices = {id: cost for each in documents for id, cost in each.prices.items()}
    sent = {one.id for each in documents if each.scope is Scope.ENTRIES for one in each.records}
    records = [change.record for change in intake.changes()]
    drafted = {each.own.id for each in records if isinstance(each, EntryDraft)}
    drafted = {id for id, offer in intake.offers.items() if offer.is_guarded and id in drafted}
    changed = {each.id for each in records} | drafted
    names = {link_key(each.name) for each in reader.listing() if each.id not in intake.offers}
    owned: dict[str | None, list[str]] = defaultdict(list)
    for id in (id for id, offer in intake.offers.items() if not offer.in_the_trash):
        owned[intake.entry(id).owner].append(id)
    for id, offer in watched(intake.offers.items(), "Comparing", progress):
        stored, match = intake.stored(Entry, id), matches.get(offer.key)
        if offer.in_the_trash:
            held = Dossier(stored or offer.merges[0].entry)
            yield ImportOutcome(offer.key, Status.IN_TRASH, held, match=match)
            continue
        entry, build = intake.entry(id), intake.build(id)
        after = _whole(intake, id, owned[id]) if build else Dossier(entry)
        before = None if not stored else dossier(reader, id) if build else Dossier(stored)
        details = [Detail(_DOUBTS[offer.doubt], True)] if offer.doubt else []
        if offer.doubt is Doubt.DELETED and entry.secret:
            details = [Detail(f"{details[0].text} If it is taken again, it is secret.", True)]
        if offer.dropped_by:
            yield ImportOutcome(offer.key, Status.REMOVED, after, tuple(details), not offer.doubt)
            continue
        details += _merge_review(intake, offer, stored, entry, rulebook)
        if stored and intake.stored(Map, id) != intake.get(Map, id):
            details.append(Detail("Takes the file's changes to its map."))
        if match and not match.accepted:
            said = f"This may be a new version of “{match.name}”. Both are kept"
            details.append(
                Detail(f"{said}, and this one is secret." if entry.secret else f"{said}.", True)
            )
        elif not before and not entry.owner and link_key(entry.name) in names:
            details.append(Detail("Another entry has this name. Both are kept.", True))
        if after.actor and not before and (asked := offer.merges[0].arrival.starting_score):
            said = f"Starts with a score of {asked:+}."
            if asked != after.actor.state.morality.start:
                said = f"Asks for a starting score of {asked:+}, which the Operator sets."
            details.append(Detail(said))
        if any(each.arrival.to is Addressee.PLAYER for each in offer.merges):
            details += table_review(before, after)
        elif before and before.play and before.play != after.play:
            details.append(Detail("Takes the file's state in play.", True))
        if build and id in sent and not before:
            details += new_build(build, rulebook)
        if build and not entry.trashed:
            if id in drafted:
                as_sent = replace(after, build=offer.merges[-1].build or build)
                details += build_review(before, as_sent, rulebook)
            elif not before or not changed.isdisjoint((id, *owned[id])):
                details += build_review(before, after, rulebook)
            if any(each.arrival.build == build for each in offer.merges):
                details += price_review(after, sent_prices.get(id), rulebook)
        status = Status.NEW if not stored else Status.CHANGED if id in changed else Status.SAME
        if stored and any(each.conflicts for each in offer.merges):
            status = Status.BOTH
        is_changed = status in (Status.CHANGED, Status.BOTH)
        seen = _what_players_see(intake, players, id) if is_changed else ""
        if id in drafted:
            seen += " The changes to its sheet wait in a draft."
        yield ImportOutcome(offer.key, status, after, tuple(details), not offer.doubt, match, seen)


def _what_players_see(intake: ImportChanges, players: Reader, id: str) -> str:
    """Says whether the change to an entry that is here reaches players."""

    def as_read(record: Record | None) -> Record | None:
        if record is None or getattr(record, "secret", False):
            return None
        return with_strings(players.shown(record, id), lambda text: " ".join(text.split()))

    offer, plan = intake.offers[id], intake.get(SceneBuild, id)
    is_listed = players.listed(id) is not None
    if is_listed and intake.entry(id).secret:
        return "Players will no longer see this entry."
    if not is_listed and plan and plan.announced:
        return "Players will see only its name and agenda, since the scene is secret."
    if not is_listed:
        return "Players will not see the change, since the entry is secret."
    kinds: tuple[type[Record], ...] = (Entry, *ENTRY_PARTS)
    pairs = ((intake.stored(kind, id), intake.get(kind, id)) for kind in kinds if kind is not Clues)
    if all(before == after or as_read(before) == as_read(after) for before, after in pairs):
        return "Players will not see the change."
    if offer.is_guarded or any(each.concealed for each in offer.merges):
        return "Players will see some of the change. The rest comes in concealed."
    return "Players will see the change."


def _merge_review(
    intake: ImportChanges,
    offer: OfferedEntry,
    before: Entry | None,
    after: Entry,
    rulebook: Rulebook,
) -> Iterator[Detail]:
    def name_of(id: str) -> str:
        return entry.title if (entry := intake.get(Entry, id)) else "someone else"

    conflicts = [one for each in offer.merges for one in each.conflicts]
    yield from (conflict_review(each, rulebook, name_of) for each in conflicts)
    if before:
        yield from entry_review(before, after, rulebook, {each.path for each in conflicts})
    if not before and (offer.is_guarded or any(each.concealed for each in offer.merges)):
        yield Detail("Some of its words come in concealed, since they may give a secret away.")
    differing = [m.lineage for m in offer.merges if before and m.arrival.entry != before]
    if any(each.is_earlier and not each.is_unchanged for each in differing):
        yield Detail("The file has an earlier version, which changes nothing.")


def _whole(intake: ImportChanges, id: str, coming: list[str]) -> Dossier:
    alone = intake.dossier(id)
    ids = dict.fromkeys([*(each.id for each in intake.reader.owned_by(id)), *coming])
    owned = tuple(each for each in map(intake.dossier, ids) if not each.entry.trashed)
    owner = intake.dossier(alone.entry.owner) if alone.entry.owner else None
    return replace(alone, owner=owner, owned=owned)
