"""Where the next line goes: down a column, on to the next, and on to the next face."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QRectF

from paradox_desk.printing.cards.frame import Room
from paradox_desk.printing.type.marks import Drawable, hairline, moved

PENCIL_LINE = 16.0


class Full(Exception):
    """There is more to say than the faces allowed can hold."""


class Cursor:
    """`faces` holds the marks of each face so far. Text keeps to the left of `portrait`."""

    def __init__(self, first: Sequence[Room], later: Sequence[Room], limit: int | None) -> None:
        self._later, self.limit = later, limit
        self.faces: list[list[Drawable]] = [[]]
        self._rooms = list(first)
        self.turns = -1
        self._held: tuple[int, float] | None = None
        self._holding = False
        self.margins = (0.0, 0.0)
        self.backdrop: Callable[[QRectF], list[Drawable]] | None = None
        """Gives what goes behind each strip from now on."""
        self._backed_to: float | None = None
        self._pad = 0.0
        self.turn()

    @property
    def at_top(self) -> bool:
        return self.y == self.rect.top()

    @property
    def left_over(self) -> float:
        return self.rect.bottom() - self.y

    @property
    def width(self) -> float:
        """That of the next line."""
        beside = self.portrait and self.y < self.portrait.bottom()
        right = self.portrait.left() if self.portrait and beside else self.rect.right()
        return right - self.left - self.margins[1]

    @property
    def left(self) -> float:
        return self.rect.left() + self.margins[0]

    def add(self, *marks: Drawable) -> None:
        self.faces[-1] += marks

    @contextmanager
    def kept_with_next(self) -> Iterator[None]:
        """What is set within it moves to the next column, if what follows begins there."""
        self._held = self._held or (len(self.faces[-1]), self.y)
        self._holding = True
        yield
        self._holding = False

    def turn(self) -> None:
        carried, height = self._take_held()
        if not self._rooms:
            if len(self.faces) == self.limit:
                raise Full
            self.faces.append([])
            self._rooms = list(self._later)
        room = self._rooms.pop(0)
        self.rect, self.portrait = room.rect, room.portrait
        self.y: float = self.rect.top()
        self.turns += 1
        backed, self._backed_to = self._backed_to is not None, None
        if carried:
            self._held = (len(self.faces[-1]), self.y)
            self.add(moved(carried, self.rect.left(), self.y))
            self.y += height
            self._backed_to = self.y if backed else None

    def _take_held(self) -> tuple[list[Drawable], float]:
        """Headings that fill half a column are the column, and stay."""
        held, self._held = self._held, None
        if held is None or self.y - held[1] > self.rect.height() / 2:
            return [], 0
        first, top = held
        marks, self.faces[-1][first:] = self.faces[-1][first:], []
        return [moved(marks, -self.rect.left(), -top)] if marks else [], self.y - top

    def need(self, height: float) -> None:
        """Go on to the next column unless this much fits, or would fit in none."""
        if height > self.left_over and not (self.at_top and len(self.faces) > 1):
            self.turn()

    def slot(self, height: float, *, and_then: float = 0, says: bool = True) -> QRectF:
        """The next strip of this height: in a new column, unless `and_then` fits below it too.

        One that `says` nothing, such as a rule, is not enough to keep a heading company.
        """
        self.need(height + and_then)
        slot = QRectF(self.left, self.y, self.width, height)
        self.y += height
        if self.backdrop:
            self._back(self.backdrop, slot.top())
        if says and not self._holding:
            self._held = None
        return slot

    def set_aside(
        self,
        backdrop: Callable[[QRectF], list[Drawable]] | None,
        margins: tuple[float, float],
        pad: float,
    ) -> None:
        """Close any backdrop, and go on within these margins over another."""
        if self.backdrop and self._backed_to is not None:
            self.y = min(self.y + self._pad, max(self.rect.bottom(), self.y))
            self._back(self.backdrop, self.y)
        self.space(pad + self._pad * bool(self.backdrop))
        self.backdrop, self.margins, self._pad, self._backed_to = backdrop, margins, pad, None

    def _back(self, backdrop: Callable[[QRectF], list[Drawable]], top: float) -> None:
        """From where it last reached, so that it runs through the spaces between strips."""
        top = max(top - self._pad, self.rect.top()) if self._backed_to is None else self._backed_to
        strip = QRectF(self.left, top, self.width, self.y - top)
        # Under the words that are there already, but still among those that are held.
        under = self._held[0] if self._held else 0
        self.faces[-1][under:under] = backdrop(strip)
        self._backed_to = self.y

    def space(self, height: float) -> None:
        if not self.at_top:
            self.y += height

    def clear_portrait(self) -> None:
        if self.portrait:
            self.y = max(self.y, self.portrait.bottom())

    def rule_the_rest(self) -> None:
        """Lines for pencil, down to the foot of the column."""
        spare = self.left_over - 2
        self.y += spare % PENCIL_LINE if spare > 0 else 0
        for _ in range(int(spare // PENCIL_LINE)):
            slot = self.slot(PENCIL_LINE)
            self.add(hairline(slot.left(), slot.right(), slot.bottom()))
