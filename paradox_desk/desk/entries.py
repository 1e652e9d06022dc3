"""Adding, duplicating, deleting and restoring entries."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.rules.numbers import counted
from paradox_desk.rules.paradox.agent import new_agent_state
from paradox_desk.rules.refusal import Refusal
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.records import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    AgentPlay,
    Entry,
    FXBuild,
    Kind,
    Picture,
    Record,
    StepBuild,
    new_id,
)


class Sheet(Enum):
    AGENT = "Agent"
    ACTOR = "Actor"


def sheet_records(id: str, sheet: Sheet, rulebook: Rulebook) -> tuple[Record, ...]:
    if sheet is Sheet.AGENT:
        return AgentBuild(id=id), AgentPlay(id=id, state=new_agent_state(rulebook))
    return ActorBuild(id=id), ActorPlay(id=id)


def add(desk: Desk, what: Kind | Sheet, owner: str | None = None, name: str = "") -> str:
    """Add a blank entry, and return its id."""
    label = what.value if isinstance(what, Sheet) else what.label
    kind = Kind.CHARACTER if isinstance(what, Sheet) else what
    entry = Entry(kind=kind, name=name or f"New {label}", owner=owner)
    parts: tuple[Record, ...] = ()
    if isinstance(what, Sheet):
        parts = sheet_records(entry.id, what, desk.rulebook)
    elif what is Kind.STEP:
        parts = (StepBuild(id=entry.id),)
    elif what is Kind.FX:
        parts = (FXBuild(id=entry.id),)
    desk.apply(Edit(f"Add {label}", creating(entry, *parts)))
    return entry.id


def give_sheet(desk: Desk, id: str, sheet: Sheet) -> None:
    held = _dossier(desk, id)
    if held.entry.kind is not Kind.CHARACTER:
        raise Refusal("Only a character can have a sheet.")
    if held.build:
        raise Refusal("That character already has a sheet.")
    desk.apply(Edit(f"Add {sheet.value} Sheet", creating(*sheet_records(id, sheet, desk.rulebook))))


def duplicate(desk: Desk, id: str) -> str:
    """Copy an entry with its Steps or FX, and return the copy's id."""
    original = _dossier(desk, id)
    entry = replace(original.entry, id=new_id(), name=_copy_name(original.entry), aliases=())
    records = _copied(original, entry)
    for owned in original.owned:
        records += _copied(owned, replace(owned.entry, id=new_id(), owner=entry.id))
    desk.apply(Edit(f"Duplicate {original.entry.title}", creating(*records)))
    return entry.id


def delete(desk: Desk, ids: Sequence[str]) -> None:
    """Move entries to the trash. What a character owns goes, and comes back, with it."""
    _set_trashed(desk, "Delete", ids, trashed=True)


def restore(desk: Desk, ids: Sequence[str]) -> None:
    reader = desk.current()
    owners = [existing(reader, Entry, id).owner for id in ids]
    lost = [owner for owner in owners if owner and not reader.listed(owner)]
    _set_trashed(desk, "Restore", [*ids, *lost], trashed=False)


def set_picture(desk: Desk, id: str, data: bytes | None) -> None:
    reader = desk.current()
    entry = existing(reader, Entry, id)
    picture = None if data is None else Picture.of(data)
    added = creating(picture) if picture and not reader.get(Picture, picture.id) else ()
    change = Change(entry, replace(entry, picture=picture.id if picture else None))
    desk.apply(Edit("Change Picture" if picture else "Remove Picture", (*added, change)))


def set_approved(desk: Desk, id: str, approved: bool) -> None:
    held = _dossier(desk, id)
    change = Change(held.approval, held.approval_as_it_stands() if approved else None)
    name = "Approve" if approved else "Withdraw Approval of"
    desk.apply(Edit(f"{name} {held.entry.title}", (change,)))


def _dossier(desk: Desk, id: str) -> Dossier:
    found = dossier(desk.current(), id)
    if found is None:
        raise Refusal("That is no longer in the campaign.")
    return found


def _copy_name(entry: Entry) -> str:
    return f"{entry.title} (copy)"


def _copied(original: Dossier, entry: Entry) -> list[Record]:
    parts = (original.build, original.play, original.approval)
    return [entry, *(replace(part, id=entry.id) for part in parts if part)]


def _set_trashed(desk: Desk, verb: str, ids: Sequence[str], *, trashed: bool) -> None:
    reader = desk.current()
    entries = [existing(reader, Entry, id) for id in dict.fromkeys(ids)]
    what = entries[0].title if len(entries) == 1 else counted(len(entries), "Entry", "Entries")
    changes = tuple(Change(entry, replace(entry, trashed=trashed)) for entry in entries)
    desk.apply(Edit(f"{verb} {what}", changes))
