"""What a booklet says: chapters of articles, with their boxes and full-page pictures."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from paradox_desk.publish.content.blocks import Block, Card, CardStyle, PinMark, Text
from paradox_desk.rules.dates import WorldDate
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text.nodes import Tone


class BoxPurpose(Enum):
    """What a box in a booklet is for."""

    READ_ALOUD = auto()
    QUOTE = auto()
    CALLOUT = auto()
    SECRET = auto()
    CLUES = auto()
    CLOCKS = auto()
    STATS = auto()


@dataclass(frozen=True)
class Boxed:
    purpose: BoxPurpose
    parts: tuple["Part", ...]
    title: Text = ()
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True)
class Anchor:
    """A place that references lead to: an entry's id, with "#" and a key for a part of it."""

    name: str


Part = Block | Boxed | Anchor


@dataclass(frozen=True)
class KeyLine:
    pin: PinMark
    name: Text
    entry_id: str


@dataclass(frozen=True)
class Plate:
    """A picture that has a page to itself. A `hidden` one may be unknown to players."""

    anchor: str
    picture: Picture
    heading: Text
    caption: Text = ()
    key: tuple[KeyLine, ...] = ()
    is_map: bool = False
    hidden: bool = False
    chapter: str = ""
    """The one that it opens, if that has no text."""


@dataclass(frozen=True)
class Dated:
    """A line of the timeline."""

    date: WorldDate
    text: Text


@dataclass(frozen=True, kw_only=True)
class Article(Card):
    """An entry as a booklet has it. With no `body`, it is only its plates.

    It is `hidden` if players do not know of it at all. A scene that `is_spread` has facing pages
    to itself, with a picture of its `setting` and a box for each of its `cast`.
    """

    kind: Kind
    folder: str = ""
    owner: str = ""
    hidden: bool = False
    body: tuple[Part, ...] = ()
    plates: tuple[Plate, ...] = ()
    aliases: tuple[Text, ...] = ()
    dated: tuple[Dated, ...] = ()
    date: WorldDate | None = None
    is_spread: bool = False
    setting: Plate | None = None
    cast: tuple["Article", ...] = ()

    @property
    def is_stat_block(self) -> bool:
        """A Step or an FX, whose name stands on its box."""
        return self.kind in (Kind.STEP, Kind.FX) and bool(self.body)

    def passages(self) -> Iterator[Text]:
        yield from super().passages()
        yield from _passages(self.body, self.style)
        for member in self.cast:
            yield from member.passages()
        for plate in filter(None, (*self.plates, self.setting)):
            yield from (plate.caption, *(line.name for line in plate.key))


@dataclass(frozen=True)
class BookSection:
    """The articles under one title in a chapter."""

    title: str
    articles: tuple[Article, ...]


@dataclass(frozen=True)
class Chapter:
    title: str
    sections: tuple[BookSection, ...]


@dataclass(frozen=True)
class Book:
    """One that is not `bound` is a handout: no cover, contents, chapter heads or index."""

    title: str
    chapters: tuple[Chapter, ...]
    for_narrator: bool
    bound: bool = True
    campaign: str = ""

    @property
    def articles(self) -> list[Article]:
        sections = (section for chapter in self.chapters for section in chapter.sections)
        return [article for section in sections for article in section.articles]


def _passages(parts: Iterable[Part], style: CardStyle) -> Iterator[Text]:
    for part in parts:
        if isinstance(part, Boxed):
            yield part.title
            yield from _passages(part.parts, style)
        elif not isinstance(part, Anchor):
            yield from filter(None, Card(style=style, heading=(), blocks=(part,)).passages())
