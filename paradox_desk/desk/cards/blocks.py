"""What a card says, with nothing about its size or where each word falls."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction


@dataclass(frozen=True)
class Span:
    """Words in one style. `quiet` ones matter less, and `secret` ones are the Narrator's."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    quiet: bool = False
    secret: bool = False


Text = tuple[Span, ...]


class Role(Enum):
    BODY = auto()
    LEAD = auto()
    HEADING = auto()
    SMALL = auto()


@dataclass(frozen=True)
class Paragraph:
    """A `label` stands in a column to the left; an empty one carries on the label above.

    `marker` is a list's bullet or number, and `depth` counts the lists and quotes around it.
    """

    text: Text
    role: Role = Role.BODY
    label: str | None = None
    marker: str = ""
    depth: int = 0


@dataclass(frozen=True)
class Figure:
    value: str
    label: str


@dataclass(frozen=True)
class Figures:
    """Boxed figures, side by side."""

    figures: tuple[Figure, ...]


@dataclass(frozen=True)
class Track:
    """A score between two named ends."""

    low_label: str
    high_label: str
    lowest: int
    highest: int
    score: int


@dataclass(frozen=True)
class Divider:
    """A hairline between the parts of a card."""


Block = Paragraph | Figures | Track | Divider


@dataclass(frozen=True)
class Chance:
    """One cell of a strip of odds. `usual` marks the case with nothing for or against."""

    label: str
    win: Fraction
    usual: bool = False


@dataclass(frozen=True)
class Suit:
    """What cards of one kind share. `icon` names a file in resources/icons."""

    name: str
    icon: str
    colour: str


@dataclass(frozen=True, kw_only=True)
class Card:
    """`badges` stand beside the heading, the chief one first.

    A `secret` card says something that players may not know.
    """

    suit: Suit
    heading: Text
    subheading: Text = ()
    badges: tuple[Figure, ...] = ()
    picture: bytes | None = None
    blocks: tuple[Block, ...] = ()
    odds: tuple[Chance, ...] = ()
    footnote: Text = ()
    secret: bool = False

    @property
    def title(self) -> str:
        return unstyled(self.heading)

    def texts(self) -> Iterator[str]:
        """Everything on the card that a person or a rulebook may have worded."""
        yield self.title
        yield unstyled(self.subheading)
        yield unstyled(self.footnote)
        for block in (Figures(self.badges), *self.blocks):
            if isinstance(block, Paragraph):
                yield from filter(None, (block.label, unstyled(block.text)))
            elif isinstance(block, Figures):
                yield from (f"{figure.label} {figure.value}" for figure in block.figures)


def unstyled(text: Text) -> str:
    return "".join(span.text for span in text)
