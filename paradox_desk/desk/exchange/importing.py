"""An import: planned first, so that it can be looked over, then stored as one edit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.exchange.document import Document, Scope
from paradox_desk.desk.exchange.import_conflicts import brought_up_to_date
from paradox_desk.desk.exchange.intake import Intake
from paradox_desk.desk.exchange.mapping import Mapping
from paradox_desk.desk.exchange.merging import IMPORT
from paradox_desk.desk.exchange.note_records import note_records
from paradox_desk.desk.exchange.notes import Remark
from paradox_desk.desk.exchange.progress import Progress, unwatched
from paradox_desk.desk.exchange.report import Report, outcomes
from paradox_desk.desk.exchange.sources import Sources
from paradox_desk.desk.exchange.vocabulary import Own
from paradox_desk.desk.library.packs import for_the_library
from paradox_desk.rules.numbers import counted
from paradox_desk.store.edits import Edit, PastLine
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.codec import to_json
from paradox_desk.store.records.entries import Record, TableRules
from paradox_desk.store.records.play import LastRoll


@dataclass
class Choices:
    """`secret` says whether new entries are the Narrator's. Left as None, outside notes and rows
    are, and an export keeps what it says. `by_name` replaces entries of one name.

    `everything` takes a JSON file as it is, with its state in play, approvals, rulebook and log.
    Left as None, that is done only for a whole campaign coming into an empty one.
    """

    secret: bool | None = None
    by_name: bool = False
    everything: bool | None = None
    mapping: Mapping = field(default_factory=Mapping)


@dataclass(frozen=True)
class Plan:
    edit: Edit
    report: Report

    @property
    def is_empty(self) -> bool:
        return self.edit.is_empty


def restores(reader: Reader, document: Document) -> bool:
    return document.scope is Scope.CAMPAIGN and not (reader.count() or reader.trash(1))


def can_take_everything(reader: Reader, document: Document) -> bool:
    """A copy made for players would replace the Narrator's entries with ones without secrets."""
    is_the_narrators = document.audience is Audience.NARRATOR and document.scope is not Scope.PACK
    return is_the_narrators or restores(reader, document)


def plan_import(
    desk: Desk, sources: Sources, choices: Choices, progress: Progress = unwatched
) -> Plan:
    reader, remarks = desk.current(), list(sources.remarks)
    intake, log = Intake(desk.campaign, remarks, progress), list[PastLine]()
    documents = [
        for_the_library(reader, each) if each.scope is Scope.PACK else each
        for each in sources.documents
    ]
    for place, document in enumerate(documents):
        asked = restores(reader, document) if choices.everything is None else choices.everything
        if asked and can_take_everything(reader, document):
            intake.restore(_restorable(reader, document, log), document.name)
            log += document.log
            continue
        documents[place] = brought_up_to_date(desk.campaign, document, remarks)
        intake.merge(documents[place].records, document.name)
        if missing := _log_to_add(reader, document.log)[0]:
            said = f"Not taken from the file: {counted(len(missing), 'line')} of the log."
            remarks.append(Remark(document.name, said))
    if sources.notes:
        records = note_records(
            reader, sources.notes, choices.mapping, remarks, progress, by_name=choices.by_name
        )
        intake.merge(records, sources.name, from_notes=True)
    intake.relink()
    exported = {one.id for each in documents for one in each.records}
    exported |= {p.values[0] for n in sources.notes for p in n.properties if p.key == Own.ID}
    for entry in map(intake.entry, intake.seen):
        is_secret = entry.id not in exported if choices.secret is None else choices.secret
        # What a character owns is hidden with it, and is then revealed with it too.
        if is_secret and entry.owner not in intake.seen and not reader.entry(entry.id):
            intake.put(replace(entry, secret=True))
    lines, reinstated = _log_to_add(reader, log)
    edit = Edit(f"{IMPORT}{sources.name}", intake.changes(), strikes=reinstated, past=lines)
    found = tuple(outcomes(intake, edit, documents, progress))
    return Plan(edit, Report(found, tuple(remarks), tuple(_extras(edit))))


def carry_out(desk: Desk, plan: Plan, progress: Progress = unwatched) -> None:
    """All of it or, if anything fails or `progress` raises, none of it."""
    desk.store_draft()
    with desk.campaign.pulsing(lambda: progress("Storing", 0, 0)):
        desk.apply(plan.edit)


def _restorable(reader: Reader, document: Document, coming: list[PastLine]) -> list[Record]:
    """The last roll names its lines by number, which other lines in the log would shift."""
    held = [_identity(line) for line in (*reader.inventory.whole_log().values(), *coming)]
    in_step = held == [_identity(line) for line in document.log[: len(held)]]
    return [each for each in document.records if in_step or not isinstance(each, LastRoll)]


def _log_to_add(
    reader: Reader, lines: Sequence[PastLine]
) -> tuple[tuple[PastLine, ...], tuple[int, ...]]:
    """The lines that the log lacks, and the numbers of those that an undone import struck out."""
    held: dict[tuple[object, ...], list[tuple[int, PastLine]]] = defaultdict(list)
    for number, line in reader.inventory.whole_log().items() if lines else ():
        held[_identity(line)].append((number, line))
    new, reinstated = [], []
    for line in lines:
        if not held[_identity(line)]:
            new.append(line)
            continue
        number, here = held[_identity(line)].pop(0)
        undone = len(here.strikes) % 2 and here.strikes[-1].edit.startswith(IMPORT)
        if undone and not len(line.strikes) % 2:
            reinstated.append(number)
    return tuple(new), tuple(reinstated)


def _identity(line: PastLine) -> tuple[object, ...]:
    return line.at, type(line.event), to_json(line.event)


def _extras(edit: Edit) -> Iterator[str]:
    if any(isinstance(change.record, TableRules) for change in edit.changes):
        yield "the rulebook"
    if edit.past or edit.strikes:
        yield f"{counted(len(edit.past) + len(edit.strikes), 'line')} of the log"
