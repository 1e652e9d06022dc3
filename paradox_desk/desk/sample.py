"""The sample campaign, made from the files in resources/sample."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from pathlib import Path

from paradox_desk.assets import RESOURCES
from paradox_desk.rules.paradigm.actor import Actor, ActorState
from paradox_desk.rules.paradigm.fx import FX
from paradox_desk.rules.paradox.agent import Agent, AgentState
from paradox_desk.rules.paradox.toolkit import ExplicitStep
from paradox_desk.store import campaign
from paradox_desk.store.codec import adapter
from paradox_desk.store.records import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    AgentPlay,
    Approval,
    Entry,
    FXBuild,
    Picture,
    Record,
    StepBuild,
)

SAMPLE = RESOURCES / "sample"


@dataclass(frozen=True, kw_only=True)
class _Written(Entry):
    """An entry as the files give it, with its other records and what it owns written inside."""

    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    portrait: str = ""
    secret_sheet: bool = False
    agent: Agent | None = None
    agent_state: AgentState = field(default_factory=AgentState)
    actor: Actor | None = None
    actor_state: ActorState = field(default_factory=ActorState)
    step: ExplicitStep | None = None
    fx: FX | None = None
    owns: "tuple[_Written, ...]" = ()


def create_sample(path: Path) -> None:
    """Make a copy of the sample campaign. It never overwrites a file."""
    records: list[Record] = []
    for file in sorted(SAMPLE.glob("*.toml")):
        for table in tomllib.loads(file.read_text(encoding="utf-8"))["entry"]:
            records += _records(adapter(_Written).validate_python(table), owner=None)
    campaign.create(path, records)


def _records(written: _Written, owner: str | None) -> Iterator[Record]:
    id, secret = written.id, written.secret_sheet
    parts = {part.name: getattr(written, part.name) for part in fields(Entry)}
    parts["owner"] = owner
    if written.portrait:
        picture = Picture.of((SAMPLE / "portraits" / written.portrait).read_bytes())
        parts["picture"] = picture.id
        yield picture
    yield Entry(**parts)
    if written.agent:
        yield AgentBuild(id=id, agent=written.agent, secret=secret)
        yield AgentPlay(id=id, state=written.agent_state)
    if written.actor:
        yield ActorBuild(id=id, actor=written.actor, secret=secret)
        yield ActorPlay(id=id, state=written.actor_state)
    if written.step:
        yield StepBuild(id=id, step=written.step)
    if written.fx:
        yield FXBuild(id=id, fx=written.fx)
        if owner:
            yield Approval(id=id, fx=written.fx.mechanics())
    for owned in written.owns:
        yield from _records(owned, owner=id)
