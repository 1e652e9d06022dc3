"""What a card says, with nothing about its size or where each word falls."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from paradox_desk.store.records.pictures import Picture
from paradox_desk.text.nodes import Tone

TICKED, UNTICKED = "☑", "☐"
"""The markers of tasks, which are drawn and not set in type."""
CROSSED = "X"
"""The mark of a box that is already filled."""


@dataclass(frozen=True)
class Span:
    """Words in one style. `quiet` ones matter less, and `secret` ones are the Narrator's."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    quiet: bool = False
    secret: bool = False
    marked: bool = False
    underlined: bool = False
    raised: int = 0
    """1 above the line, and -1 below it."""
    link: str = ""
    """In a booklet, the place that it leads to."""
    cites: bool = False
    """Whether it holds that place's page number, which is filled in last."""


Text = tuple[Span, ...]


class TextRole(Enum):
    BODY = auto()
    LEAD = auto()
    HEADING = auto()
    SUBHEADING = auto()
    SECTION = auto()
    SMALL = auto()


@dataclass(frozen=True)
class Aside:
    """A bar down the side of a quote or a callout. `place` tells it from the next one."""

    tone: Tone
    filled: bool
    depth: int
    place: int


@dataclass(frozen=True)
class ParagraphBlock:
    """A paragraph on a card.

    A `label` stands in a column to the left; an empty one carries on the label above.

    `marker` is a list's bullet or number, and `depth` counts the lists and quotes around it.
    """

    text: Text
    role: TextRole = TextRole.BODY
    label: str | None = None
    marker: str = ""
    depth: int = 0
    aside: Aside | None = None


@dataclass(frozen=True)
class PinMark:
    """`at` is across and down the picture, each from 0 to 1."""

    number: int
    at: tuple[float, float]
    secret: bool = False


@dataclass(frozen=True)
class Illustration:
    """A picture in a note. `size` is in pixels, and may have been `stated` there."""

    picture: Picture
    size: tuple[int, int]
    stated: bool = False
    caption: Text = ()
    aside: Aside | None = None


@dataclass(frozen=True)
class Figure:
    value: str
    label: str


@dataclass(frozen=True)
class Figures:
    """Boxed figures, side by side. One with no value is filled in by hand."""

    figures: tuple[Figure, ...]


@dataclass(frozen=True)
class Track:
    """A score between two named ends. With no score, it is marked by hand."""

    low_label: str
    high_label: str
    lowest: int
    highest: int
    score: int | None


@dataclass(frozen=True)
class Divider:
    """A hairline between the parts of a card."""


@dataclass(frozen=True)
class Break:
    """Ends a page's first column."""


@dataclass(frozen=True)
class Ruled:
    """A line to write on."""

    label: str


class Align(Enum):
    """Each value is the share of a cell's spare width that goes before its text."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True)
class TableBlock:
    """A table on a card.

    A row that says nothing is for writing in. Column `wide` takes any width to spare.
    """

    head: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    aligns: tuple[Align, ...]
    wide: int | None = None
    aside: Aside | None = None


@dataclass(frozen=True)
class Boxes:
    """Boxes to tick, in runs of `run`. Each of `marks` is a box, and what is printed in it."""

    label: str
    marks: tuple[str, ...]
    note: str = ""
    run: int = 5


@dataclass(frozen=True)
class Ticks:
    """What changes too often to print, and is kept in pencil. A full page has it `large`."""

    counters: tuple[Boxes, ...]
    large: bool = False


@dataclass(frozen=True)
class ClockTicks(Ticks):
    """The boxes of the fact above it, which stay under its words."""


@dataclass(frozen=True)
class Count:
    """A pool that is followed to the point. With no `full`, that is written in too."""

    label: str
    full: int | None


@dataclass(frozen=True)
class Counts:
    counts: tuple[Count, ...]
    large: bool = False


@dataclass(frozen=True)
class Term:
    """An icon and a word. One that does not `apply` is faint, and one with a `box` is ticked."""

    icon: str
    label: str
    value: str
    applies: bool = True
    box: bool = False


@dataclass(frozen=True)
class Terms:
    """The same few on every FX, and on every Step, so that each is always in the same place."""

    terms: tuple[Term, ...]


@dataclass(frozen=True)
class Chance:
    """One cell of a strip of odds. `usual` marks the case with nothing for or against."""

    label: str
    win: Fraction
    usual: bool = False


@dataclass(frozen=True)
class OddsStrip:
    """A row of chances on a card.

    `across` says what the cells' labels are, and `of` what their chances are.
    """

    across: str
    of: str
    chances: tuple[Chance, ...]
    briefly: str = ""
    """`across` in a few letters, for a narrow card."""


class Trim(Enum):
    """Each game has its own look, and what belongs to neither is plain."""

    PLAIN = auto()
    PARADOX = auto()
    PARADIGM = auto()


@dataclass(frozen=True)
class CardStyle:
    """What cards of one kind share. `icon` names a file in resources/icons."""

    name: str
    icon: str
    colour: str
    trim: Trim = Trim.PLAIN


Strip = OddsStrip | Ticks | Counts | Terms
Block = (
    ParagraphBlock | Illustration | Figures | Track | Divider | Break | Ruled | TableBlock | Strip
)


class CardShape(Enum):
    """The form that a card is laid out in. A sheet is a full page in two columns."""

    CARD = auto()
    SHEET = auto()
    REFERENCE = auto()
    """A sheet that takes both sides of the paper, and is never in small type."""


@dataclass(frozen=True, kw_only=True)
class Card:
    """`badges` stand beside the heading, the chief one first, and `strips` at the front's foot.

    `key` is the same each time that this card is made, and `player` is who holds it.
    `origin` stands at the foot, and says what is a house rule.
    A `secret` card says something that players may not know.
    """

    style: CardStyle
    heading: Text
    key: str = ""
    player: str = ""
    shape: CardShape = CardShape.CARD
    subheading: Text = ()
    badges: tuple[Figure, ...] = ()
    picture: Picture | None = None
    blocks: tuple[Block, ...] = ()
    strips: tuple[Strip, ...] = ()
    origin: Text = ()
    footnote: Text = ()
    secret: bool = False

    @property
    def title(self) -> str:
        return unstyled(self.heading) or self.style.name

    def passages(self) -> Iterator[Text]:
        """Everything on the card that a person or a rulebook may have worded."""
        yield from (self.heading, self.subheading, self.origin, self.footnote)
        for block in (Figures(self.badges), *self.blocks, *self.strips):
            yield from _passages(block)

    def texts(self) -> Iterator[str]:
        return filter(None, map(unstyled, self.passages()))


def unstyled(text: Text) -> str:
    return "".join(span.text for span in text)


def _passages(block: Block) -> Iterable[Text]:
    match block:
        case ParagraphBlock():
            return (Span(block.label or ""),), block.text
        case Illustration():
            return (block.caption,)
        case Figures():
            return ((Span(f"{each.label} {each.value}"),) for each in block.figures)
        case TableBlock():
            return (cell for row in (block.head, *block.rows) for cell in row)
        case Ticks():
            return ((Span(f"{each.label} {each.note}"),) for each in block.counters)
        case Terms():
            return ((Span(f"{each.label} {each.value}"),) for each in block.terms)
        case Counts():
            return ((Span(f"{each.label} {each.full or ''}".strip()),) for each in block.counts)
        case Ruled():
            return ((Span(block.label),),)
        case _:
            return ()
