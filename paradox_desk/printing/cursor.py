"""Where the next line goes: down a column, on to the next, and on to the next face."""

from PySide6.QtCore import QRectF

from paradox_desk.printing.frame import Frame
from paradox_desk.printing.marks import Mark, hairline

PENCIL_LINE = 16.0


class Full(Exception):
    """There is more to say than the faces allowed can hold."""


class Cursor:
    """`faces` holds the marks of each face so far. Text keeps to the left of `portrait`."""

    def __init__(self, frame: Frame, limit: int | None) -> None:
        self._frame, self.limit = frame, limit
        self.faces: list[list[Mark]] = [[]]
        self._rooms = list(frame.first_rooms)
        self.turns = -1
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
        return right - self.rect.left()

    def add(self, *marks: Mark) -> None:
        self.faces[-1] += marks

    def turn(self) -> None:
        if not self._rooms:
            if len(self.faces) == self.limit:
                raise Full
            self.faces.append([])
            self._rooms = list(self._frame.later_rooms)
        room = self._rooms.pop(0)
        self.rect, self.portrait = room.rect, room.portrait
        self.y: float = self.rect.top()
        self.turns += 1

    def need(self, height: float) -> None:
        """Go on to the next column unless this much fits, or would fit in none."""
        if height > self.left_over and not (self.at_top and len(self.faces) > 1):
            self.turn()

    def slot(self, height: float, *, and_then: float = 0) -> QRectF:
        """The next strip of this height: in a new column, unless `and_then` fits below it too."""
        self.need(height + and_then)
        slot = QRectF(self.rect.left(), self.y, self.width, height)
        self.y += height
        return slot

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
