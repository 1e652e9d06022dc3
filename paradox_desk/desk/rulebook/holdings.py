"""Everything in a campaign that the rules put a number on, as one audience may see it."""

from collections import defaultdict
from dataclasses import replace

from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.store.index.browsing import Filter
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    Approval,
    Build,
    Entry,
    FXBuild,
    Kind,
    StepBuild,
)
from paradox_desk.text import plain_links


def holdings(reader: Reader) -> list[Dossier]:
    """Characters with sheets, then Steps and FX. Their entries hold only a name and an owner.

    An FX comes without its approval: half of the reading, which no change of rules bears on.
    """
    listed = reader.browse.filtered(Filter((Kind.CHARACTER, Kind.STEP, Kind.FX)))
    return _read(reader, listed, fx_approvals=False)


def steps_and_fx(reader: Reader) -> list[Dossier]:
    """With their approvals, and without reading the sheet of anyone who has none."""
    listed = reader.browse.filtered(Filter((Kind.STEP, Kind.FX)))
    owners = filter(None, map(reader.listed, {each.owner for each in listed if each.owner}))
    held = _read(reader, [*owners, *listed], fx_approvals=True)
    return [each for each in held if each.entry.kind is not Kind.CHARACTER]


def _read(reader: Reader, listed: list[Listed], *, fx_approvals: bool) -> list[Dossier]:
    ids = {each.id for each in listed}
    builds: dict[str, Build] = {}
    for kind in (AgentBuild, ActorBuild, StepBuild, FXBuild):
        builds |= reader.every(kind, ids)
    approved = ids if fx_approvals else {each.id for each in listed if each.kind is Kind.STEP}
    plays, approvals = reader.every(ActorPlay, ids), reader.every(Approval, approved)
    entries = [
        Entry(id=each.id, kind=each.kind, name=plain_links(each.name), owner=each.owner)
        for each in listed
        if each.id in builds
    ]
    characters: dict[str | None, Dossier] = {
        entry.id: Dossier(entry, builds[entry.id], plays.get(entry.id))
        for entry in entries
        if entry.kind is Kind.CHARACTER
    }
    held = [
        Dossier(entry, builds[entry.id], None, approvals.get(entry.id), characters.get(entry.owner))
        for entry in entries
        if entry.kind is not Kind.CHARACTER
    ]
    owned = defaultdict(list)
    for each in held:
        owned[each.entry.owner].append(each)
    return [replace(each, owned=tuple(owned[id])) for id, each in characters.items()] + held


def owner_name(held: Dossier) -> str:
    if held.entry.kind is Kind.CHARACTER:
        return ""
    return held.owner.entry.title if held.owner else "Library"
