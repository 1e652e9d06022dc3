"""Everything that a campaign stores, as frozen values. Views use these, never table rows.

A record is stored under its class name and its `id`. The records that make up one character,
Step or FX share the id of its entry.
"""

from dataclasses import dataclass, field, replace
from uuid import uuid4

from paradox_desk.pictures.covers import Point, require_on_picture
from paradox_desk.rules.advancement import Award, Tally
from paradox_desk.rules.characters.actor import Actor, ActorState
from paradox_desk.rules.characters.agent import Agent, AgentState
from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.events import Part
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.kinds import Kind

CAMPAIGN = "campaign"
"""The id of a record that the campaign has one of."""
MOST_BOXES = 12


def new_id() -> str:
    return str(uuid4())


@dataclass(frozen=True)
class Label:
    """A tag or an alias. A `former` name only hides late links, and is no secret of the story."""

    text: str
    secret: bool = False
    former: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Fact:
    """Something written on a notecard. A contested fact is in Contention.

    One with `boxes` is a clock. A `date`, here and on an entry, is a WorldDate as it reads.
    """

    text: str = ""
    secret: bool = False
    contested: bool = False
    boxes: int = 0
    ticked: int = 0
    date: str | None = None
    id: str = field(default_factory=new_id, compare=False, repr=False)
    """It stays through every rewording, and the log names the fact by it."""

    @property
    def is_running(self) -> bool:
        return self.ticked < self.boxes


@dataclass(frozen=True)
class Mention:
    """Another entry, by id. Players never see a mention of an entry that they may not know of."""

    entry_id: str


@dataclass(frozen=True)
class Relationship(Mention):
    """A labelled tie between two entries.

    From the entry that holds it to another: this one `label`s that one.
    """

    label: str = ""
    secret: bool = False


@dataclass(frozen=True, kw_only=True)
class Record:
    id: str


@dataclass(frozen=True, kw_only=True)
class Local(Record):
    """A record that is kept for this campaign file alone.

    It never leaves the campaign file, in any export, and players are never handed it.
    """


@dataclass(frozen=True, kw_only=True)
class Entry(Record):
    """A notecard. A Step or an FX with no `owner` is in the library."""

    id: str = field(default_factory=new_id)
    kind: Kind
    name: str
    aliases: tuple[Label, ...] = ()
    folder: str = ""
    tags: tuple[Label, ...] = ()
    text: str = ""
    facts: tuple[Fact, ...] = ()
    relationships: tuple[Relationship, ...] = ()
    picture: str | None = None
    owner: str | None = None
    secret: bool = False
    trashed: bool = False
    date: str | None = None

    @property
    def title(self) -> str:
        return title_of(self.name)

    @property
    def ref(self) -> Ref:
        return Ref(self.title, self.id)


def title_of(name: str) -> str:
    return name.strip() or "Unnamed"


@dataclass(frozen=True, kw_only=True)
class Build(Record):
    """What a player chooses. A secret sheet hides its owner's Steps and FX too."""

    secret: bool = False


@dataclass(frozen=True, kw_only=True)
class AgentBuild(Build):
    agent: Agent = field(default_factory=Agent)


@dataclass(frozen=True, kw_only=True)
class ActorBuild(Build):
    actor: Actor = field(default_factory=Actor)


@dataclass(frozen=True, kw_only=True)
class StepBuild(Build):
    step: ExplicitStep = field(default_factory=ExplicitStep)


@dataclass(frozen=True, kw_only=True)
class FXBuild(Build):
    fx: FX = field(default_factory=FX)


@dataclass(frozen=True, kw_only=True)
class SceneBuild(Build):
    """A scene as it is planned. The plan runs in order of `place`.

    `session` is the play session that it is meant for, or 0. Once it is played, players have the
    title and the Agenda of one that is `announced`, though the scene stays secret.
    """

    agenda: str = ""
    cast: tuple[Mention, ...] = ()
    place: int = 0
    session: int = 0
    announced: bool = False
    secret_cast: tuple[str, ...] = ()
    """The ids of those whose place in the cast is kept from players, though they may be known."""

    def with_place_secret(self, id: str, secret: bool) -> "SceneBuild":
        others = tuple(each for each in self.secret_cast if each != id)
        return replace(self, secret_cast=(*others, id) if secret else others)


@dataclass(frozen=True)
class Pointer(Mention):
    """A reference to a clue or another marked part of an entry.

    The Mark with this key, in that entry.
    """

    key: str = ""


@dataclass(frozen=True, kw_only=True)
class Mark:
    """A part of an entry that is a clue, or that a clue or a scene points to.

    It is found by its `words`, which follow each edit. `other` is a relationship's other end.
    """

    key: str = field(default_factory=new_id)
    part: Part
    words: str = ""
    other: str = ""
    is_clue: bool = False
    gives_away: tuple[Pointer, ...] = ()

    @property
    def anchor(self) -> tuple[Part, str, str]:
        return self.part, self.words, self.other


@dataclass(frozen=True, kw_only=True)
class Clues(Record):
    """An entry's marks, and the loose ends `carried` into a scene. Players never read it."""

    marks: tuple[Mark, ...] = ()
    carried: tuple[Pointer, ...] = ()


@dataclass(frozen=True, kw_only=True)
class GoneFacts(Record):
    """The facts that have left a card, as they last stood, for the log. Players never read it."""

    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class Met(Mention):
    """Someone whom the players first came across in a play session, and any `words` about it."""

    words: str = ""
    secret: bool = False


@dataclass(frozen=True, kw_only=True)
class Recap(Record):
    """Makes its note the recap of a play session.

    The story is drawn from the log up to the line whose key is `ended`. With none, the note's
    own text is the whole story.
    """

    session: int
    ended: str = ""
    met: tuple[Met, ...] = ()


@dataclass(frozen=True, kw_only=True)
class AgentPlay(Record):
    state: AgentState = field(default_factory=AgentState)


@dataclass(frozen=True, kw_only=True)
class ActorPlay(Record):
    state: ActorState = field(default_factory=ActorState)


@dataclass(frozen=True, kw_only=True)
class Approval(Record):
    """The mechanics that the Narrator approved. It holds while they are still the build's."""

    step: ExplicitStep | None = None
    fx: FX | None = None

    @classmethod
    def of(cls, id: str, build: Build | None) -> "Approval":
        """What approving this build as it stands would store."""
        step = build.step.mechanics() if isinstance(build, StepBuild) else None
        return cls(
            id=id, step=step, fx=build.fx.mechanics() if isinstance(build, FXBuild) else None
        )


@dataclass(frozen=True, kw_only=True)
class Advancement(Record):
    """What the Narrator has awarded a character. Like an approval, no build can change it."""

    awards: tuple[Award, ...] = ()
    tallies: tuple[Tally, ...] = ()


@dataclass(frozen=True)
class Pin(Mention):
    """`at` is across and down the map's picture, each from 0 to 1."""

    at: Point = (0.5, 0.5)
    secret: bool = False

    def __post_init__(self) -> None:
        require_on_picture(self.at)


@dataclass(frozen=True, kw_only=True)
class Map(Record):
    """An entry's map. What is covered on it is kept with its picture."""

    picture: str
    pins: tuple[Pin, ...] = ()
    secret: bool = False


@dataclass(frozen=True, kw_only=True)
class TableRules(Record):
    """The campaign's own rulebook, and the default that it started from."""

    id: str = CAMPAIGN
    rulebook: Rulebook
    started_from: Rulebook


BUILDS: tuple[type[Build], ...] = (AgentBuild, ActorBuild, StepBuild, FXBuild, SceneBuild)
ENTRY_PARTS: tuple[type[Record], ...] = (
    *BUILDS,
    AgentPlay,
    ActorPlay,
    Approval,
    Advancement,
    Clues,
    GoneFacts,
    Recap,
    Map,
)
"""The records that belong to the entry with the same id, and are as secret as its build."""
