"""The sample campaign, made from the files in resources/sample."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from paradox_desk.assets import RESOURCES
from paradox_desk.desk.maps.sample import sample_maps
from paradox_desk.rules.characters.actor import Actor, ActorState
from paradox_desk.rules.characters.agent import Agent, AgentState
from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.store import campaign
from paradox_desk.store.records.codec import adapter
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    AgentPlay,
    Approval,
    Clues,
    Entry,
    FXBuild,
    Mark,
    Mention,
    Pointer,
    Record,
    Relationship,
    SceneBuild,
    StepBuild,
)
from paradox_desk.store.records.pictures import Picture
from paradox_desk.store.records.play import Party
from paradox_desk.store.records.secret_parts import parts_of

SAMPLE = RESOURCES / "sample"
_PARTY = (
    *("Agent Jagger", "Agent Okoro", "Agent Reyes"),
    *("Sister Agnes", "Daishin Mori", "Tamsin Rook"),
)


@dataclass(frozen=True)
class _Tie:
    label: str
    to: str
    secret: bool = False


@dataclass(frozen=True)
class _Plan:
    place: int
    agenda: str
    cast: tuple[str, ...]
    session: int


@dataclass(frozen=True, kw_only=True)
class _Written(Entry):
    """An entry as the files give it, with its other records and what it owns written inside.

    `ties` and a scene's cast give other entries by name. `clues` leads from how a secret begins to
    what it gives away: "Entry: how its secret begins", or an entry that is itself secret.
    """

    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    portrait: str = ""
    secret_sheet: bool = False
    agent: Agent | None = None
    agent_state: AgentState = field(default_factory=AgentState)
    actor: Actor | None = None
    actor_state: ActorState = field(default_factory=ActorState)
    step: ExplicitStep | None = None
    fx: FX | None = None
    scene: _Plan | None = None
    ties: tuple[_Tie, ...] = ()
    clues: dict[str, tuple[str, ...]] = field(default_factory=dict)
    owns: "tuple[_Written, ...]" = ()


def create_sample(path: Path) -> None:
    """Make a copy of the sample campaign. It never overwrites a file."""
    entries = [
        adapter(_Written).validate_python(table)
        for file in sorted(SAMPLE.glob("*.toml"))
        for table in tomllib.loads(file.read_text(encoding="utf-8"))["entry"]
    ]
    ids = {each.name: each.id for each in entries}
    records = [record for each in entries for record in _records(each, None, ids)]
    records += sample_maps(SAMPLE / "maps", ids)
    ours = (each for each in entries if each.name in _PARTY)
    party = Party(members=tuple(Mention(each.id) for each in ours))
    campaign.create(path, [*records, *_clues(entries, records), party])


def _clues(written: Sequence[_Written], records: Sequence[Record]) -> Iterator[Clues]:
    entries = {each.name: each for each in records if isinstance(each, Entry) and not each.owner}
    marks: dict[str, dict[object, Mark]] = defaultdict(dict)

    def mark(name: str, begins: str) -> Mark:
        secrets = (each for each in parts_of(entries[name], None) if each.secret)
        held = next(each for each in secrets if each.words.startswith(begins))
        new = Mark(part=held.part, words=held.words, other=held.other)
        return marks[name].setdefault(held.anchor, new)

    for each in written:
        for begins, targets in each.clues.items():
            named = (target.partition(": ")[::2] for target in targets)
            pointers = tuple(Pointer(entries[name].id, mark(name, at).key) for name, at in named)
            clue = mark(each.name, begins)
            marks[each.name][clue.anchor] = replace(clue, is_clue=True, gives_away=pointers)
    return (Clues(id=entries[name].id, marks=tuple(held.values())) for name, held in marks.items())


def _records(written: _Written, owner: str | None, ids: Mapping[str, str]) -> Iterator[Record]:
    id, secret = written.id, written.secret_sheet
    parts = {part.name: getattr(written, part.name) for part in fields(Entry)}
    parts["owner"] = owner
    parts["relationships"] = tuple(
        Relationship(ids[tie.to], tie.label, tie.secret) for tie in written.ties
    )
    if written.portrait:
        picture = Picture.at(SAMPLE / "portraits" / written.portrait)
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
    if plan := written.scene:
        cast = tuple(Mention(ids[name]) for name in plan.cast)
        yield SceneBuild(
            id=id, agenda=plan.agenda, cast=cast, place=plan.place, session=plan.session
        )
    for owned in written.owns:
        yield from _records(owned, id, ids)
