"""A note as it was parsed. Every node has its span in the text as it was typed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, Flag, auto

from paradox_desk.text.links import Link, PlacedPicture, WebLink
from paradox_desk.text.secrets import Passage
from paradox_desk.text.spans import Span


class TextStyle(Flag):
    """The styles that a note's words can have, such as bold."""

    PLAIN = 0
    BOLD = auto()
    ITALIC = auto()
    STRUCK = auto()
    UNDERLINED = auto()
    MARKED = auto()
    CODE = auto()
    RAISED = auto()
    LOWERED = auto()
    QUIET = auto()
    TAG = auto()


@dataclass(frozen=True, slots=True)
class Run:
    """Words in one look, or a picture. `secret` counts along the note's passages.

    If `words` is as long as `span`, each of its characters is the one that was typed there.
    """

    words: str
    span: Span
    look: TextStyle = TextStyle.PLAIN
    secret: int | None = None
    to: Link | WebLink | PlacedPicture | None = None


Runs = tuple[Run, ...]


@dataclass(frozen=True)
class Paragraph:
    span: Span
    runs: Runs


@dataclass(frozen=True)
class Heading:
    span: Span
    level: int
    runs: Runs

    @property
    def words(self) -> str:
        return words_of(self.runs).strip()


@dataclass(frozen=True)
class Embed:
    """Another note, or a part of one. `run` links to it."""

    span: Span
    link: Link
    run: Run


@dataclass(frozen=True)
class ListItem:
    """One item of a list in a note.

    A task has a `box`, which is the character between its brackets.
    """

    span: Span
    blocks: tuple["Block", ...]
    number: int | None = None
    box: Run | None = None

    @property
    def done(self) -> bool:
        return self.box is not None and self.box.words != " "


@dataclass(frozen=True)
class ItemList:
    """A list in a note."""

    span: Span
    blocks: tuple[ListItem, ...]


@dataclass(frozen=True)
class Quote:
    span: Span
    blocks: tuple["Block", ...]


class Tone(Enum):
    """The few colours that the many kinds of callout share."""

    PLAIN = auto()
    GOOD = auto()
    WARNING = auto()
    BAD = auto()
    QUIET = auto()
    SECRET = auto()


_TONES = {
    kind: tone
    for tone, kinds in {
        Tone.GOOD: "success check done",
        Tone.WARNING: "warning caution attention question help faq",
        Tone.BAD: "failure fail missing danger error bug",
        Tone.QUIET: "quote cite example infobox",
        Tone.SECRET: "secret",
    }.items()
    for kind in kinds.split()
}


@dataclass(frozen=True)
class Callout:
    """`> [!kind]- title`. `folded` is None if it cannot fold."""

    span: Span
    kind: str
    runs: Runs
    blocks: tuple["Block", ...]
    folded: bool | None = None

    @property
    def tone(self) -> Tone:
        return _TONES.get(self.kind, Tone.PLAIN)


@dataclass(frozen=True)
class Code:
    """A fenced block. One for a `plug_in` of Obsidian's is a program, and not for reading."""

    span: Span
    language: str
    runs: Runs
    plug_in: bool = False
    pictures: Runs = ()


@dataclass(frozen=True)
class NoteTable:
    """A table in a note.

    The first row is its head. Each of `aligns` is "left", "center" or "right".
    """

    span: Span
    rows: tuple[tuple[Runs, ...], ...]
    aligns: tuple[str, ...]


@dataclass(frozen=True)
class NoteDivider:
    """A line across a note."""

    span: Span


@dataclass(frozen=True)
class Footnote:
    span: Span
    label: Run
    blocks: tuple["Block", ...]


Block = (
    Paragraph
    | Heading
    | Embed
    | ListItem
    | ItemList
    | Quote
    | Callout
    | Code
    | NoteTable
    | NoteDivider
    | Footnote
)


@dataclass(frozen=True)
class ParsedNote:
    """A note's text, with the blocks that it was parsed into.

    `block_ids` has the place of each `^id`. Footnotes come last among the blocks.
    """

    text: str
    blocks: tuple[Block, ...]
    passages: tuple[Passage, ...] = ()
    block_ids: tuple[tuple[str, int], ...] = ()


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Each block, and then those within it."""
    for block in blocks:
        yield block
        if isinstance(block, ListItem | ItemList | Quote | Callout | Footnote):
            yield from walk(block.blocks)


def runs_in(blocks: Iterable[Block]) -> Iterator[Run]:
    return (run for block in walk(blocks) for run in own_runs(block))


def own_runs(block: Block) -> Runs:
    """Not those of the blocks within it."""
    match block:
        case Paragraph() | Heading() | Callout():
            return block.runs
        case Code():
            return (*block.pictures, *block.runs)
        case NoteTable():
            return tuple(run for row in block.rows for cell in row for run in cell)
        case Embed():
            return (block.run,)
        case Footnote():
            return (block.label,)
    return ()


def words_of(runs: Iterable[Run]) -> str:
    return "".join(run.words for run in runs)
