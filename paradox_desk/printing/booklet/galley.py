"""Text set down one endless column, as strips that can then be cut into pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import IntEnum

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from paradox_desk.printing.booklet.boxes import Panel
from paradox_desk.printing.cards.cursor import Cursor
from paradox_desk.printing.cards.frame import Room
from paradox_desk.printing.type.marks import Drawable, Placed
from paradox_desk.publish.book.parts import Plate
from paradox_desk.publish.content.blocks import Text

_LEEWAY = 5.0
"""Room that is asked for beyond a strip, but is less than any line."""


class Bond(IntEnum):
    """How a strip holds to the one above it."""

    NONE = 0
    LOOSE = 1
    FAST = 2


@dataclass(slots=True)
class Strip:
    """Its marks are placed as if it began at `top`. `gap` is the space above it.

    `head` is repeated above it if it begins a column. It may shrink about the axis `centre`.
    A `wide` one runs across the page, and its `plates` follow the page that it falls on.
    `continues` is the heading of the article that it is a later part of.
    """

    top: float
    height: float
    gap: float = 0
    bond: Bond = Bond.NONE
    marks: list[Drawable] = field(default_factory=list)
    panels: tuple[Panel, ...] = ()
    anchors: tuple[str, ...] = ()
    head: tuple["Strip", ...] = ()
    plates: tuple[Plate, ...] = ()
    centre: float | None = None
    wide: bool = False
    continues: Text = ()

    def shrunk(self, height: float) -> "Strip":
        x, scale = self.centre or 0, height / self.height
        about = QTransform.fromTranslate(x, self.top).scale(scale, scale).translate(-x, -self.top)
        return replace(self, height=height, marks=[Placed(self.marks, about)], centre=None)


class Galley(Cursor):
    """A cursor that never turns. Where another would need room, it binds the strips together."""

    def __init__(self, column: QRectF) -> None:
        super().__init__([Room(column)], [], None)
        self.strips: list[Strip] = []
        self.panels: tuple[Panel, ...] = ()
        self._column, self._anchors = column, tuple[str, ...]()
        self._bottom = self._bound_to = self._bound_above = 0.0
        self._binding = self._binds_next = False

    @property
    def at_top(self) -> bool:
        return False

    def add(self, *marks: Drawable) -> None:
        if not self.strips:
            self.slot(0, says=False)
        self.strips[-1].marks += marks

    def anchor(self, name: str) -> None:
        """It goes with the next strip."""
        self._anchors += (name,)

    def need(self, height: float) -> None:
        self._bound_to = max(self._bound_to, self.y + min(height, self.rect.height()))

    def slot(self, height: float, *, and_then: float = 0, says: bool = True) -> QRectF:
        is_bound = self._binds_next or self._bottom < self._bound_above - _LEEWAY
        self.strips.append(
            Strip(
                self.y,
                height,
                self.y - self._bottom,
                Bond.FAST if is_bound else Bond.NONE,
                panels=self.panels,
                anchors=self._anchors,
                wide=self.rect is not self._column,
            )
        )
        slot = QRectF(self.left, self.y, self.width, height)
        self.need(height + and_then)
        self.y = self._bottom = self.y + height
        self._bound_above, self._anchors = self._bound_to, ()
        self._binds_next = self._binding or not says
        return slot

    @contextmanager
    def kept_with_next(self) -> Iterator[None]:
        before, self._binding = self._binding, True
        yield
        self._binding = before

    @contextmanager
    def across(self, page: QRectF) -> Iterator[None]:
        self.clear_portrait()
        self.rect, self.portrait = page, None
        yield
        self.rect = self._column

    def clear_portrait(self) -> None:
        if self.portrait and self.portrait.bottom() > self.y:
            self.slot(self.portrait.bottom() - self.y)
        self.portrait = None

    def bind(self, first: int, bond: Bond) -> None:
        """Hold together the strips from that one on."""
        for strip in self.strips[first + 1 :]:
            strip.bond = max(strip.bond, bond)
