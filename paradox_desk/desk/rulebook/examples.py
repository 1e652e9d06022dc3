"""Puts one of Playtest's examples in the campaign, to be opened like any other build."""

from collections.abc import Iterator
from uuid import NAMESPACE_OID, uuid5

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet, sheet_records
from paradox_desk.rules.analysis.playtest.findings import Example
from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    Approval,
    Entry,
    FXBuild,
    Record,
    StepBuild,
)
from paradox_desk.store.records.kinds import Kind

FOLDER = "Playtest examples"


def add_example(desk: Desk, example: Example) -> str:
    """It is secret, and is added only once. Returns its id."""
    id = str(uuid5(NAMESPACE_OID, repr(example)))
    entry = desk.current().entry(id)
    if entry is None:
        records = _records(example, id, None, desk.rulebook)
        desk.apply(Edit(f"Add {example.name}", creating(*records)))
    elif entry.trashed:
        editing.restore(desk, [id])
    return id


def _records(example: Example, id: str, owner: str | None, rulebook: Rulebook) -> Iterator[Record]:
    build, kind = example.build, Kind.CHARACTER
    if isinstance(build, Actor):
        yield from (ActorBuild(id=id, actor=build), ActorPlay(id=id))
    elif isinstance(build, Agent):
        yield from (AgentBuild(id=id, agent=build), *sheet_records(id, Sheet.AGENT, rulebook)[1:])
    else:
        kind = Kind.FX if isinstance(build, FX) else Kind.STEP
        made = FXBuild(id=id, fx=build) if isinstance(build, FX) else StepBuild(id=id, step=build)
        yield from (made, Approval.of(id, made)) if owner else (made,)
    folder = "" if owner else FOLDER
    yield Entry(id=id, kind=kind, name=example.name, owner=owner, folder=folder, secret=not owner)
    for place, held in enumerate(example.holds):
        yield from _records(held, str(uuid5(NAMESPACE_OID, f"{id} {place}")), id, rulebook)
