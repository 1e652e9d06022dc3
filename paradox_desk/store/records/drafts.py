"""A change that is being tried. It is no entry, so nothing that lists entries can come upon it."""

from dataclasses import dataclass, field

from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.store.records.entries import Build, Entry, Record, new_id


@dataclass(frozen=True, kw_only=True)
class DraftedBuild:
    """A build, by its entry's id. `name`, `text` and `secret` serve if that has to be made."""

    id: str
    name: str = ""
    text: str = ""
    secret: bool = False
    step: ExplicitStep | None = None
    fx: FX | None = None
    agent: Agent | None = None
    actor: Actor | None = None

    @classmethod
    def of(cls, entry: Entry, build: Build | None) -> "DraftedBuild":
        return cls(
            id=entry.id,
            name=entry.name,
            text=entry.text if entry.owner else "",
            secret=entry.secret or bool(build and build.secret),
            **{name: getattr(build, name, None) for name in ("step", "fx", "agent", "actor")},
        )


@dataclass(frozen=True, kw_only=True)
class EntryDraft(Record):
    """A draft of the entry that `own` names. Players never read one.

    Of a character's Steps or FX it holds only those that it has `changed`, added or `removed`.
    `based_on` has the real builds as they were when it was last edited, so that it can follow them
    in whatever it has left alone. `number` orders an entry's drafts.
    """

    id: str = field(default_factory=new_id)
    title: str
    number: int
    own: DraftedBuild
    changed: tuple[DraftedBuild, ...] = ()
    removed: tuple[str, ...] = ()
    based_on: tuple[DraftedBuild, ...] = ()
