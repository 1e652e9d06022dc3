"""What an import takes and skips, for the preview and for afterwards."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from paradox_desk.desk.entries.dossier import Dossier, dossier
from paradox_desk.desk.exchange.document import Document, Scope
from paradox_desk.desk.exchange.intake import Intake
from paradox_desk.desk.exchange.notes import Remark
from paradox_desk.desk.exchange.progress import Progress, watched
from paradox_desk.desk.exchange.review import (
    Detail,
    build_review,
    entry_review,
    new_build,
    price_review,
)
from paradox_desk.rules.numbers import counted
from paradox_desk.store.edits import Edit
from paradox_desk.store.records.entries import ActorPlay, Entry, TableRules
from paradox_desk.text import link_key


class Status(StrEnum):
    CHANGED = "changed"
    REMOVED = "moved to the trash"
    NEW = "new"
    SAME = "already here"


@dataclass(frozen=True)
class Outcome:
    """`held` is the entry as it will be."""

    status: Status
    held: Dossier
    details: tuple[Detail, ...] = ()


@dataclass(frozen=True)
class Report:
    """`extras` names what comes in besides entries."""

    outcomes: tuple[Outcome, ...]
    remarks: tuple[Remark, ...]
    extras: tuple[str, ...] = ()

    @property
    def summary(self) -> str:
        counts = Counter(each.status for each in self.outcomes)
        order = (Status.NEW, Status.CHANGED, Status.REMOVED, Status.SAME)
        parts = ", ".join(f"{counts[status]} {status}" for status in order if counts[status])
        said = counted(len(self.outcomes), "entry", "entries") + (f": {parts}." if parts else ".")
        if secret := sum(each.held.entry.secret for each in self.outcomes):
            said += f" {secret} for the Narrator only."
        return said + (f" Also {' and '.join(self.extras)}." if self.extras else "")

    def lines(self) -> Iterator[str]:
        for each in self.outcomes:
            if each.status is not Status.SAME or each.details:
                entry = each.held.entry
                name = " ".join("/".join(filter(None, (entry.folder, entry.title))).split())
                secret = ", secret" if entry.secret else ""
                yield f"{each.status.capitalize()}: {name} ({entry.kind.label}{secret})"
                yield from (f"  {detail.text}" for detail in each.details)
        yield from map(str, self.remarks)


def outcomes(
    intake: Intake, edit: Edit, documents: Sequence[Document], progress: Progress
) -> Iterator[Outcome]:
    reader, rules = intake.reader, intake.get(TableRules, TableRules.id)
    rulebook = rules.rulebook if rules else reader.rulebook
    sent_prices = {id: cost for each in documents for id, cost in each.prices.items()}
    sent = {one.id for each in documents if each.scope is Scope.ENTRIES for one in each.records}
    changed = {change.record.id for change in edit.changes}
    new = {c.record.id for c in edit.changes if isinstance(c.after, Entry) and not c.before}
    names = {link_key(each.name) for each in reader.listing() if each.id not in intake.seen}
    owned: dict[str | None, list[str]] = defaultdict(list)
    for id in intake.seen:
        owned[intake.entry(id).owner].append(id)
    for id in watched(intake.seen, "Comparing", progress):
        entry, build = intake.entry(id), intake.build(id)
        after = _whole(intake, id, owned[id]) if build else Dossier(entry)
        before = None if id in new else dossier(reader, id) if id in changed or build else after
        status = Status.NEW if id in new else Status.CHANGED if id in changed else Status.SAME
        if before and entry.trashed and not before.entry.trashed:
            yield Outcome(Status.REMOVED, after)
            continue
        details = list(entry_review(before.entry, entry, rulebook)) if before else []
        if not before and not entry.owner and link_key(entry.name) in names:
            details.append(Detail("Another entry has this name. Both are kept.", True))
        if isinstance(after.play, ActorPlay) and not before and after.play.state.morality.start:
            details.append(Detail(f"Starts with a score of {after.play.state.morality.start:+}."))
        if before and before.play and before.play != after.play:
            details.append(Detail("Takes the file's state in play.", True))
        if build and id in sent and not before:
            details += new_build(build, rulebook)
        if build and not entry.trashed:
            if not before or not changed.isdisjoint((id, *owned[id])):
                details += build_review(before, after, rulebook)
            details += price_review(after, sent_prices.get(id), rulebook)
        yield Outcome(status, after, tuple(details))


def _whole(intake: Intake, id: str, coming: list[str]) -> Dossier:
    alone = intake.dossier(id)
    ids = dict.fromkeys([*(each.id for each in intake.reader.owned_by(id)), *coming])
    owned = tuple(each for each in map(intake.dossier, ids) if not each.entry.trashed)
    owner = intake.dossier(alone.entry.owner) if alone.entry.owner else None
    return replace(alone, owner=owner, owned=owned)
