"""Folders, and deleting for good: edits after which links must be put right."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.entries.editing import described
from paradox_desk.desk.links.relinking import Relinking
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.concealed import OnceConcealed
from paradox_desk.store.records.drafts import EntryDraft
from paradox_desk.store.records.entries import ENTRY_PARTS, Entry, SceneBuild
from paradox_desk.store.records.provenance import Provenance
from paradox_desk.store.records.unfinished import UnfinishedLine


def folder_path(typed: str) -> str:
    """As folders are stored: "Crew/Deck", however the slashes and spaces were typed."""
    return "/".join(filter(None, map(str.strip, typed.replace("\\", "/").split("/"))))


def move(desk: Desk, ids: Sequence[str], folder: str) -> None:
    """A Step or an FX stays with its owner, so it has no folder to change."""
    reader = desk.current()
    entries = [each for id in ids if not (each := existing(reader, Entry, id)).owner]
    if not entries:
        raise Refusal("A character's Steps and FX stay with the character.")
    moved = {each.id: replace(each, folder=folder_path(folder)) for each in entries}
    _apply(desk, f"Move {described(entries)}", moved)


def move_folder(desk: Desk, old: str, new: str) -> None:
    """Rename a folder, or put it in another, with all that it holds."""
    reader = desk.current()
    inside = [path for path in reader.browse.folders() if f"{path}/".startswith(f"{old}/")]
    entries = [
        existing(reader, Entry, each.id)
        for path in inside
        for each in reader.browse.in_folder(path)
    ]
    moved = {
        each.id: replace(each, folder=folder_path(new + each.folder.removeprefix(old)))
        for each in entries
    }
    _apply(desk, f"Move Folder {old}", moved)


def empty_trash(desk: Desk) -> None:
    delete_for_good(desk, [each.id for each in desk.current().trash()])


def delete_for_good(desk: Desk, ids: Sequence[str]) -> None:
    """With what they own, their history, and every relationship to them."""
    reader = desk.current()
    index = reader.link_index
    gone = {each: existing(reader, Entry, each) for id in ids for each in (id, *index.owned_by(id))}
    relinking = Relinking()
    with desk.showing_progress():
        relinking.remember(reader, (source for id in gone for source in index.mentioning(id)))
        relinked = relinking.changes(reader, dict.fromkeys(gone))
    changes = {change.key: _without_mentions(change, gone) for change in relinked}
    kinds = (*ENTRY_PARTS, Provenance, UnfinishedLine, OnceConcealed)
    parts = reader.each((kind, id) for id in gone for kind in kinds).values()
    changes |= {(type(each), each.id): Change(each, None) for each in filter(None, parts)}
    drafts = (each for each in reader.every(EntryDraft).values() if each.own.id in gone)
    changes |= {(EntryDraft, each.id): Change(each, None) for each in drafts}
    what = described([gone[id] for id in ids])
    desk.apply(Edit(f"Delete {what} for Good", tuple(changes.values())))


def _without_mentions(change: Change, gone: Mapping[str, Entry]) -> Change:
    after = change.after
    if isinstance(after, Entry):
        kept = tuple(each for each in after.relationships if each.entry_id not in gone)
        after = replace(after, relationships=kept)
    elif isinstance(after, SceneBuild):
        after = replace(after, cast=tuple(each for each in after.cast if each.entry_id not in gone))
    return Change(change.before, after)


def _apply(desk: Desk, name: str, wanted: Mapping[str, Entry]) -> None:
    reader = desk.current()
    with desk.showing_progress():
        changes = Relinking().changes(reader, wanted)
    desk.apply(Edit(name, tuple(changes)))
