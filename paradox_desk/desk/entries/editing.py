"""Adding, duplicating, deleting and restoring entries."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from typing import Any

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.desk.entries.scene_plan import last_in_plan
from paradox_desk.rules.characters.agent import new_agent_state
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    AgentPlay,
    Build,
    Clues,
    Entry,
    FXBuild,
    Map,
    Record,
    SceneBuild,
    StepBuild,
    new_id,
)
from paradox_desk.store.records.fields import strings_in
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.provenance import Provenance
from paradox_desk.text import link_key, links_in
from paradox_desk.text.secret_marks import is_secret_path


class Sheet(Enum):
    AGENT = "Agent"
    ACTOR = "Actor"


def sheet_records(id: str, sheet: Sheet, rulebook: Rulebook) -> tuple[Record, ...]:
    if sheet is Sheet.AGENT:
        return AgentBuild(id=id), AgentPlay(id=id, state=new_agent_state(rulebook))
    return ActorBuild(id=id), ActorPlay(id=id)


def add(
    desk: Desk,
    what: Kind | Sheet,
    owner: str | None = None,
    name: str = "",
    *,
    folder: str = "",
    secret: bool = False,
    date: str | None = None,
) -> str:
    """Add a blank entry, and return its id. A scene goes at the end of the plan.

    A scene starts secret, and so does anything in a folder such as Secrets or GM.
    """
    label = what.value if isinstance(what, Sheet) else what.label
    kind = Kind.CHARACTER if isinstance(what, Sheet) else what
    secret = secret or what is Kind.SCENE or is_secret_path(folder)
    entry = Entry(
        kind=kind, name=name or f"New {label}", owner=owner, folder=folder, secret=secret, date=date
    )
    parts: tuple[Record, ...] = ()
    if isinstance(what, Sheet):
        parts = sheet_records(entry.id, what, desk.rulebook)
    elif what is Kind.STEP:
        parts = (StepBuild(id=entry.id),)
    elif what is Kind.FX:
        parts = (FXBuild(id=entry.id),)
    elif what is Kind.SCENE:
        parts = (last_in_plan(desk.current(), entry.id),)
    desk.apply(Edit(f"Add {label}", creating(entry, *parts)))
    return entry.id


def add_opponent(desk: Desk, sheet: Sheet, folder: str = "") -> str:
    """A character whom players may meet, with a sheet that they may not read."""
    entry = Entry(
        kind=Kind.CHARACTER, name="New Opponent", folder=folder, secret=is_secret_path(folder)
    )
    build, play = sheet_records(entry.id, sheet, desk.rulebook)
    assert isinstance(build, Build)
    desk.apply(Edit("Add Opponent", creating(entry, replace(build, secret=True), play)))
    return entry.id


def add_linked(desk: Desk, target: str, from_id: str, kind: Kind = Kind.NOTE) -> str:
    """Add the entry that `[[target]]` names. It is secret unless players can read the link."""
    folder, _, name = target.removesuffix(".md").rpartition("/")
    if not (folder and name) or folder != folder.strip() or name != name.strip():
        folder, name = existing(desk.current(), Entry, from_id).folder, target.removesuffix(".md")
    desk.store_draft()
    seen = dossier(desk.campaign.read(Audience.PLAYERS), from_id)
    texts = strings_in((seen.entry, seen.build, seen.play) if seen else ())
    public = any(link.key == link_key(target) for text in texts for link in links_in(text))
    return add(desk, kind, name=name, folder=folder, secret=not public)


def set_secret(desk: Desk, ids: Sequence[str], secret: bool) -> None:
    _set(desk, "Conceal" if secret else "Reveal", ids, secret=secret)


def set_kind(desk: Desk, ids: Sequence[str], kind: Kind) -> None:
    held = [_dossier(desk, id) for id in ids]
    changes = []
    for each in (each for each in held if each.entry.kind is not kind):
        if isinstance(each.build, SceneBuild) and not (each.build.agenda or each.build.cast):
            changes.append(Change(each.build, None))
        elif each.build:
            what = "Agenda and cast" if isinstance(each.build, SceneBuild) else "sheet"
            raise Refusal(f"“{each.entry.title}” would lose its {what} as another kind of entry.")
        changes.append(Change(each.entry, replace(each.entry, kind=kind)))
    name = f"Change Kind of {described([each.entry for each in held])}"
    desk.apply(Edit(name, tuple(changes)))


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
    records = _copied(desk, original, entry)
    for owned in original.owned:
        records += _copied(desk, owned, replace(owned.entry, id=new_id(), owner=entry.id))
    desk.apply(Edit(f"Duplicate {original.entry.title}", creating(*records)))
    return entry.id


def delete(desk: Desk, ids: Sequence[str]) -> None:
    """Move entries to the trash. What a character owns goes, and comes back, with it."""
    _set(desk, "Delete", ids, trashed=True)


def restore(desk: Desk, ids: Sequence[str]) -> None:
    reader = desk.current()
    owners = [existing(reader, Entry, id).owner for id in ids]
    lost = [owner for owner in owners if owner and not reader.listed(owner)]
    _set(desk, "Restore", [*ids, *lost], trashed=False)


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


def _copied(desk: Desk, original: Dossier, entry: Entry) -> list[Record]:
    others = desk.current().each((kind, original.id) for kind in (Provenance, Map, Clues)).values()
    build = original.build
    if isinstance(build, SceneBuild):
        build = replace(build, announced=False)
    parts = (build, original.play, original.approval, original.advancement, *others)
    return [entry, *(replace(part, id=entry.id) for part in parts if part)]


def described(entries: Sequence[Entry]) -> str:
    """For the name of an edit."""
    return entries[0].title if len(entries) == 1 else counted(len(entries), "Entry", "Entries")


def _set(desk: Desk, verb: str, ids: Sequence[str], **flags: Any) -> None:
    reader = desk.current()
    entries = [existing(reader, Entry, id) for id in dict.fromkeys(ids)]
    changes = tuple(Change(entry, replace(entry, **flags)) for entry in entries)
    desk.apply(Edit(f"{verb} {described(entries)}", changes))
