"""An export, in any format. All that it writes comes from its audience's reader."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from shutil import rmtree
from uuid import uuid4

from paradox_desk.base.progress import Progress, unwatched, watched
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.secrecy.advice import all_secret
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.exchange.json_file.document import Document, with_their_pictures, write_document
from paradox_desk.exchange.json_file.shape import Scope
from paradox_desk.exchange.maps import covers_of
from paradox_desk.exchange.markdown.writing import write_vault
from paradox_desk.exchange.merge.stamps import Stamper
from paradox_desk.exchange.notes.note_writing import table, written
from paradox_desk.exchange.review import price_of
from paradox_desk.exchange.tables.spreadsheet import write_rows
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.file.connection import explained
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import (
    ActorPlay,
    Advancement,
    AgentPlay,
    Approval,
    Build,
    Clues,
    Map,
)
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import pictures_named


class Format(StrEnum):
    JSON = ".json"
    CSV = ".csv"
    SITE = ".html"
    NOTES = ""

    @classmethod
    def of(cls, path: Path) -> "Format":
        suffix = cls.SITE if path.suffix.lower() == ".htm" else path.suffix.lower()
        return next((each for each in cls if each == suffix), cls.NOTES)


@dataclass(frozen=True)
class ExportSelection:
    """The entries that an export holds, and the reader that they come from.

    `held_back` counts the entries that were asked for and that the audience may not see.
    """

    reader: Reader
    ids: tuple[str, ...]
    held_back: int
    whole: bool
    campaign: Campaign


def select(
    campaign: Campaign, audience: Audience, ids: Sequence[str] | None = None
) -> ExportSelection:
    """These entries, or all of them. A character brings its Steps and FX."""
    reader = campaign.read(audience)
    shown = _live(reader, ids)
    held_back = len(_live(campaign.read(Audience.NARRATOR), ids)) - len(shown)
    return ExportSelection(reader, shown, held_back, ids is None, campaign)


def export(
    selection: ExportSelection,
    out: Path,
    form: Format,
    progress: Progress = unwatched,
    *,
    replacing: bool = False,
    warn: Callable[[str], object] = str,
) -> None:
    """It appears whole or not at all. `replacing` lets it take the place of a file.

    Before anything is written, `warn` is told what the format leaves out.
    """
    with explained(out):
        is_empty_folder = form is Format.NOTES and out.is_dir() and not any(out.iterdir())
        is_taken = out.is_symlink() or (out.exists() and not is_empty_folder)
        if is_taken and not (replacing and form is not Format.NOTES):
            raise Refusal(f"“{out}” already exists, and has been left as it is.")
    reader = selection.reader
    if not selection.ids and not (form is Format.JSON and selection.whole):
        raise Refusal(f"There is nothing to export. {why_nothing(selection)}")
    if form is Format.JSON:
        write_document(document_of(selection, progress), out, progress)
        return
    if form is Format.SITE:
        from paradox_desk.publish.site.one_file import write_site

        write_site(reader, selection.ids, out, progress, whole=selection.whole)
        return
    if warning := left_out(selection, form):
        warn(warning)
    found = (reader.entry(id) for id in watched(selection.ids, "Gathering", progress))
    stamper = Stamper(selection.campaign)
    told = (replace(each, text=whole_text(reader, each)) for each in found if each)
    entries = [written(reader, e, stamper.stamp(reader.audience, e)) for e in told]
    if form is Format.CSV:
        with whole_file(out) as partial:
            write_rows(partial, table(entries))
        return
    # A temporary folder is private, and on Windows what is made in one stays so when it is moved.
    partial = (out if is_empty_folder else out.parent) / f".{uuid4().hex}.part"
    with explained(out):
        partial.mkdir()
        try:
            write_vault(partial, reader, entries, progress)
            for made in list(partial.iterdir()) if is_empty_folder else [partial]:
                made.rename(out / made.name if is_empty_folder else out)
        finally:
            rmtree(partial, ignore_errors=True)


def left_out(selection: ExportSelection, form: Format) -> str:
    """What the campaign holds of the selection that this format has no place for.

    A site is for reading, so nobody would take it for a copy of the campaign.
    """
    if form in (Format.JSON, Format.SITE):
        return ""
    reader, ids = selection.reader, set(selection.ids)
    states = {
        "Cool": AgentPlay,
        "deeds": ActorPlay,
        "approvals": Approval,
        "which secrets are clues": Clues,
        "awards": Advancement,
    }
    parts = [name for name, kind in states.items() if reader.every(kind, ids)]
    parts += ["the rest of the state in play"] * bool({"Cool", "deeds"} & {*parts})
    if form is Format.CSV and pictures_named(tuple(map(reader.entry, selection.ids))):
        parts.append("pictures")
    parts += ["maps"] * bool(form is Format.CSV and reader.every(Map, ids))
    parts += ["the log", "the rulebook"] * selection.whole
    listed = " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
    return f"This format leaves out {listed}. JSON keeps them." if parts else ""


def why_nothing(selection: ExportSelection) -> str:
    """Empty unless no entry would be written."""
    if selection.ids:
        return ""
    return (
        all_secret(selection.held_back) if selection.held_back else "The campaign has no entries."
    )


def document_of(selection: ExportSelection, progress: Progress = unwatched) -> Document:
    reader, ids = selection.reader, set(selection.ids)
    keys = [key for key in reader.inventory.record_keys() if selection.whole or key[1] in ids]
    found = (reader.get(*key) for key in watched(keys, "Gathering", progress))
    records = with_their_pictures(reader, [record for record in found if record])
    if not selection.whole:
        records += covers_of(reader, pictures_named(tuple(records)))
    built = (dossier(reader, each.id) for each in records if isinstance(each, Build))
    costs = {each.id: price_of(each, reader.rulebook) for each in built if each}
    return Document(
        Scope.CAMPAIGN if selection.whole else Scope.ENTRIES,
        reader.audience,
        records,
        {id: cost for id, cost in costs.items() if cost is not None},
        list(reader.inventory.whole_log().values()) if selection.whole else (),
        stamps=Stamper(selection.campaign).stamps(reader.audience, records),
    )


def _live(reader: Reader, ids: Sequence[str] | None) -> tuple[str, ...]:
    found: list[str] = []
    for listed in reader.listing() if ids is None else filter(None, map(reader.listed, ids)):
        owned = reader.owned_by(listed.id) if listed.kind is Kind.CHARACTER else []
        found += [listed.id, *(each.id for each in owned)]
    return tuple(dict.fromkeys(found))
