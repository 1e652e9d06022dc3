"""An import: planned first, so that it can be looked over, then stored as one edit."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from paradox_desk.base.numbers import counted
from paradox_desk.base.progress import Progress, unwatched
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.library.catalogue import is_ready_made
from paradox_desk.desk.links.relinking import Relinking
from paradox_desk.desk.purpose import purpose_of
from paradox_desk.exchange.json_file.document import Document
from paradox_desk.exchange.json_file.shape import Addressee, Scope
from paradox_desk.exchange.maps import covers_to_store
from paradox_desk.exchange.merge.arrivals import IncomingEntry, arrivals_in
from paradox_desk.exchange.merge.entry_merging import Merged, Merger
from paradox_desk.exchange.merge.intake import THE_TABLES_OWN, ImportChanges
from paradox_desk.exchange.merge.note_identity import Identifier
from paradox_desk.exchange.merge.note_maps import add_maps
from paradox_desk.exchange.merge.note_records import note_arrivals
from paradox_desk.exchange.merge.stamps import Stamper
from paradox_desk.exchange.note import Remark
from paradox_desk.exchange.notes.mapping import Mapping
from paradox_desk.exchange.notes.note_entries import read_entries
from paradox_desk.exchange.notes.vocabulary import Own
from paradox_desk.exchange.packs import for_the_library
from paradox_desk.exchange.report import Report, outcomes
from paradox_desk.exchange.round_trip.receiving import (
    is_a_players_desk,
    is_from_a_narrator,
    take_the_tables_word,
    without_the_older,
)
from paradox_desk.exchange.sources import Sources
from paradox_desk.rules.table.state import Game
from paradox_desk.store.edits import Carried, Change, Edit, PastLine, creating
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.drafts import EntryDraft
from paradox_desk.store.records.entries import (
    CAMPAIGN,
    ActorBuild,
    ActorPlay,
    Advancement,
    AgentBuild,
    Approval,
    Entry,
    Local,
    Record,
    TableRules,
)
from paradox_desk.store.records.origins import NarratorsFile
from paradox_desk.store.records.pictures import Covers, Picture, pictures_named
from paradox_desk.store.records.provenance import Provenance
from paradox_desk.store.records.purpose import Purpose
from paradox_desk.store.records.recaps import Retold
from paradox_desk.text import link_key

_IMPORT = "Import "
"""What the name of an import's edit begins with."""


@dataclass
class Choices:
    """What the person has said. Each has a safe default.

    `secret` says whether what is new is the Narrator's. Left as None, outside notes and rows are,
    an export's new entries keep what they say, and players read no more of the others.
    `updates` has the keys of the outcomes that are to update their likely match, and not be new.

    `everything` also takes a JSON file's state in play, approvals, rulebook, trash and log. Left
    as None, that is done only for a whole campaign coming into an empty one. `as_a_player` takes
    what a Narrator's file for a player says of the table. Left as None, a player's campaign does.

    `ticks` says, by an outcome's key, whether to take it. `only` names the only entries to take.
    Each of `approved` is stored with the import, if it is of the mechanics that come in.
    """

    secret: bool | None = None
    updates: Collection[str] = ()
    everything: bool | None = None
    as_a_player: bool | None = None
    mapping: Mapping = field(default_factory=Mapping)
    ticks: dict[str, bool] = field(default_factory=dict)
    only: Sequence[str] = ()
    approved: Collection[Approval] = ()


@dataclass(frozen=True)
class Plan:
    """`withheld` would then show players what the import has kept from them."""

    edit: Edit
    report: Report
    withheld: tuple[Change, ...] = ()

    @property
    def is_empty(self) -> bool:
        """Its edit may still note where things came from, for the next import."""
        edit = self.edit
        changes = tuple(each for each in edit.changes if not isinstance(each.after, Local))
        return replace(edit, changes=changes).is_empty


def has_outside_notes(sources: Sources) -> bool:
    """Whether any note or row is not from an export, which says for itself what is secret."""
    ids = (
        any(p.key == Own.ID and any(p.values) for p in each.properties) for each in sources.notes
    )
    return not all(ids)


def restores(reader: Reader, document: Document) -> bool:
    return document.scope is Scope.CAMPAIGN and not (reader.count() or reader.trash(1))


def can_take_everything(reader: Reader, document: Document) -> bool:
    """A copy made for players would replace the Narrator's state in play with a part of it."""
    is_the_narrators = document.audience is Audience.NARRATOR and document.scope is not Scope.PACK
    return not document.to and (is_the_narrators or restores(reader, document))


def takes_as_a_player(desk: Desk, document: Document, asked: bool | None = None) -> bool:
    if not document.to or not is_from_a_narrator(document, stamper := Stamper(desk.campaign)):
        return False
    return is_a_players_desk(desk.current(), document, stamper) if asked is None else asked


def plan_import(
    desk: Desk, sources: Sources, choices: Choices, progress: Progress = unwatched
) -> Plan:
    reader, remarks, stamper = desk.current(), list(sources.remarks), Stamper(desk.campaign)
    documents = [
        for_the_library(reader, each) if each.scope is Scope.PACK else each
        for each in without_the_older(sources.documents, stamper, remarks)
    ]
    own = [each for each in documents if _is_taken_whole(reader, each, choices)]
    arrivals = [one for each in documents for one in arrivals_in(each, whole=each in own)]
    read = read_entries(reader, sources.notes, choices.mapping, remarks, progress)
    identifier = Identifier(reader, stamper.origins, progress, choices.updates)
    notes = note_arrivals(reader, read, identifier, progress)
    add_maps(reader, read, notes)
    arrivals += notes
    if choices.only:
        arrivals = _named(arrivals, choices.only, sources.name)

    intake, log = ImportChanges(reader, stamper.origins, progress), list[PastLine]()
    merges = Merger(desk.campaign, stamper, progress).merged(arrivals)
    intake.take(merges, secret=choices.secret)
    for document in () if choices.only else documents:
        if document in own:
            _take_the_rest(intake, document, log)
        elif takes_as_a_player(desk, document, choices.as_a_player):
            remarks += take_the_tables_word(intake, document)
        elif document.to is Addressee.NARRATOR:
            continue
        elif left := list(dict.fromkeys(_not_taken(intake, document))):
            remarks.append(Remark(document.name, f"Not taken from the file: {', '.join(left)}."))
    carried = _carried(merges, identifier.left_behind, choices.secret)
    intake.guard(carried)
    players = desk.campaign.read(Audience.PLAYERS)
    found = outcomes(intake, players, documents, identifier.matches, progress)
    report = Report(tuple(found), tuple(remarks))
    report = report.with_ticks(
        {each.key: True for each in report.outcomes} if choices.only else choices.ticks
    )
    intake.leave_out([each.held.id for each in report.outcomes if not each.ticked])
    intake.relink()
    for approval in choices.approved:
        if (build := intake.build(approval.id)) and approval == Approval.of(approval.id, build):
            intake.put(approval)

    changes, (lines, reinstated) = intake.changes(), _log_to_add(reader, log)
    sent = [one for each in documents for one in each.records if isinstance(one, Picture)]
    pictures = {each.id: each for each in (*sent, *(one for e in read for one in e.pictures))}
    covers = [one for each in documents for one in each.records]
    covers += (one for each in read for one in each.map.covers)
    changes += creating(*covers_to_store(reader, changes, covers))
    copies = _other_copies(reader, pictures)
    later = _shown_to_players_now(intake, report, copies)
    pictures = {id: each for id, each in pictures.items() if id not in copies}
    changes[:0] = creating(*later, *_pictures_to_store(intake, changes, pictures))
    changes += _purpose_after(reader, changes)
    edit = Edit(
        f"{_IMPORT}{sources.name}", tuple(changes), strikes=reinstated, past=lines, carried=carried
    )
    extras = [f"a later copy of {counted(len(later), 'picture')}"] if later else []
    return Plan(edit, replace(report, extras=(*extras, *_extras(edit))), intake.withheld())


def carry_out(desk: Desk, plan: Plan, progress: Progress = unwatched) -> None:
    """All of it or, if anything fails or `progress` raises, none of it."""
    desk.store_draft()
    with desk.campaign.pulsing(lambda: progress("Storing", 0, 0)):
        desk.apply(plan.edit)


def reveal_withheld(desk: Desk, plan: Plan) -> None:
    """Shows players what an import added to their entries, but for whatever was ever concealed."""
    entries = {e.after.id: e.after for e in plan.withheld if isinstance(e.after, Entry)}
    changes = {each.key: each for each in plan.withheld}
    for change in Relinking().changes(desk.current(), entries):
        if change.key not in changes:
            changes[change.key] = change
        elif isinstance(change.after, Entry):
            changes[change.key] = replace(changes[change.key], after=change.after)
    desk.apply(Edit("Show Players the Changes", tuple(changes.values())))


def _purpose_after(reader: Reader, changes: Sequence[Change]) -> list[Change]:
    """An empty campaign that takes a Narrator's file becomes a player's own. No other changes.

    Where that would otherwise be read from what the campaign holds, it is written down.
    """
    stored, purpose = reader.get(Purpose, CAMPAIGN), purpose_of(reader)
    coming = {type(each.after) for each in changes}
    if NarratorsFile in coming and not reader.count():
        builds = {Game.PARADOX: AgentBuild, Game.PARADIGM: ActorBuild}
        games = tuple(game for game in Game if builds[game] in coming)
        purpose = Purpose(games=games or purpose.games, is_a_players_own=True)
    elif not (NarratorsFile in coming or (changes and reader.get(NarratorsFile, CAMPAIGN))):
        return []
    return [] if purpose == stored else [Change(stored, purpose)]


def _carried(merges: Sequence[Merged], lost: Collection[str], secret: bool | None) -> Carried:
    """A file from a player, or one made for them, brings nothing of the Narrator's to players."""

    def is_accepted(merged: Merged) -> bool:
        is_the_players = merged.arrival.to is not None or merged.lineage.is_the_players_latest
        return is_the_players if secret is None else not secret

    arrivals = [each.arrival for each in merges]
    return Carried(
        unseen=frozenset(each.arrival.id for each in merges if not is_accepted(each)),
        as_sent=frozenset(e.id for e in arrivals if not (e.is_outside or e.entry.owner)),
        beside=frozenset(each.id for each in arrivals),
        lost=frozenset(lost),
    )


def _other_copies(reader: Reader, sent: dict[str, Picture]) -> dict[str, Picture]:
    """The players' copies that differ from the players' copy here, as when more is uncovered."""
    here = reader.many(Picture, (id for id, each in sent.items() if each.held and each.width))
    return {id: sent[id] for id, e in here.items() if e.width and e.held not in (id, sent[id].held)}


def _shown_to_players_now(
    intake: ImportChanges, report: Report, copies: dict[str, Picture]
) -> list[Picture]:
    """Not those of an older file, which would cover them again."""
    offers = (intake.offers[each.held.id] for each in report.outcomes if each.ticked and copies)
    latest = (one.arrival for e in offers for one in e.merges if one.lineage.is_the_players_latest)
    named = pictures_named(tuple((each.entry, *each.parts) for each in latest))
    return [copies[id] for id in named if id in copies]


def _pictures_to_store(
    intake: ImportChanges, changes: list[Change], sent: dict[str, Picture]
) -> Iterator[Picture]:
    """Those that the changes show, and any that an entry here has lost."""
    if not sent:
        return
    shown = set(pictures_named(tuple(each.after for each in changes)))
    wanted = set(pictures_named(tuple(intake.stored(Entry, id) for id in intake.offers)))
    held = intake.reader.many(Picture, (wanted - shown) & sent.keys())
    for id, picture in sent.items():
        if id in shown or (id in wanted and picture.width and picture != held.get(id)):
            yield picture


def _is_taken_whole(reader: Reader, document: Document, choices: Choices) -> bool:
    asked = restores(reader, document) if choices.everything is None else choices.everything
    return asked and not choices.only and can_take_everything(reader, document)


def _named(arrivals: list[IncomingEntry], names: Sequence[str], where: str) -> list[IncomingEntry]:
    """Only the entries of these names, with what they own."""
    ids: set[str | None] = set()
    for name in names:
        found = {each.id for each in arrivals if link_key(each.entry.name) == link_key(name)}
        if len(found) != 1:
            how_many = "more than one entry" if found else "no entry"
            raise Refusal(f"“{where}” has {how_many} named “{name}”.")
        ids |= found
    return [each for each in arrivals if {each.id, each.entry.owner} & ids]


def _take_the_rest(intake: ImportChanges, document: Document, log: list[PastLine]) -> None:
    rest = _besides(document, intake.offers)
    # An older copy must not reveal a line that has been concealed here.
    rest = [e for e in rest if not (isinstance(e, Retold) and intake.get(Retold, e.id))]
    intake.take_the_rest(rest, document.name)
    if rules := next((each for each in rest if isinstance(each, TableRules)), None):
        actors = {each.id for each in document.records if isinstance(each, ActorBuild)}
        intake.keep_retired_levels(rules, actors)
    log += document.log


def _besides(document: Document, ids: Collection[str]) -> list[Record]:
    return [e for e in document.records if e.id not in ids and not isinstance(e, Picture)]


def _not_taken(intake: ImportChanges, document: Document) -> Iterator[str]:
    entries = {each.id: each for each in document.records if isinstance(each, Entry)}
    table = [each for each in document.records if isinstance(each, THE_TABLES_OWN)]
    for record in (*_besides(document, intake.offers), *table):
        entry = entries.get(record.id)
        if isinstance(record, Provenance | Covers) or intake.get(type(record), record.id) == record:
            continue
        if entry and record.id not in intake.offers:
            yield "the trash"
        elif isinstance(record, Approval):
            yield "approvals"
        elif isinstance(record, Advancement):
            yield "awards"
        elif isinstance(record, EntryDraft):
            yield "drafts"
        elif isinstance(record, TableRules):
            yield "the rulebook"
        elif not (isinstance(record, ActorPlay) and entry and is_ready_made(entry)):
            yield "state in play (Cool, Qi, deeds and the like)"
    if missing := _log_to_add(intake.reader, document.log)[0]:
        yield f"{counted(len(missing), 'line')} of the log"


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
        undone = len(here.strikes) % 2 and here.strikes[-1].edit.startswith(_IMPORT)
        if undone and not len(line.strikes) % 2:
            reinstated.append(number)
    return tuple(new), tuple(reinstated)


def _identity(line: PastLine) -> tuple[object, ...]:
    return line.at, line.event


def _extras(edit: Edit) -> Iterator[str]:
    if any(isinstance(change.record, TableRules) for change in edit.changes):
        yield "the rulebook"
    if edit.past or edit.strikes:
        yield f"{counted(len(edit.past) + len(edit.strikes), 'line')} of the log"
