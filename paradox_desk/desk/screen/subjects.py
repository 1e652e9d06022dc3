"""What the Narrator can ask to have shown. Any view may import this, so it loads nothing."""

from dataclasses import dataclass

from paradox_desk.pictures.covers import Point
from paradox_desk.text.spans import Span


@dataclass(frozen=True)
class APicture:
    id: str


@dataclass(frozen=True)
class APassage:
    """Stretches of `text`, which is the entry's notes or is shown as part of it."""

    entry_id: str
    text: str
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class AMap:
    """An entry's map, between two corners."""

    entry_id: str
    part: tuple[Point, Point] = ((0, 0), (1, 1))


@dataclass(frozen=True)
class AnImage:
    """The bytes of a picture that is not in the campaign, and the words to put under it."""

    data: bytes
    caption: str = ""


Subject = str | AnImage | APicture | APassage | AMap
"""An entry's id stands for its card."""
