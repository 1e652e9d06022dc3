"""A clock's boxes."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from paradox_desk.store.records.entries import MOST_BOXES, Fact
from paradox_desk.text import readable
from paradox_desk.ui.kit.theme import colour, scaled

_PITCH, _SIDE = 18, 14
_KEYS: dict[int, int] = {
    **dict.fromkeys((Qt.Key.Key_Right, Qt.Key.Key_Plus, Qt.Key.Key_Space), 1),
    **dict.fromkeys((Qt.Key.Key_Left, Qt.Key.Key_Minus), -1),
}


class ClockBoxes(QWidget):
    """A clock's row of boxes.

    A click fills them up to that one, or empties the last. `ticked` comes only from a person.
    """

    ticked = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.fact = Fact()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAccessibleName("Boxes")

    def show_clock(self, fact: Fact) -> None:
        if fact != self.fact:
            self.fact = fact
            self.setAccessibleName(f"Boxes of {readable(fact.text)}")
            self.setAccessibleDescription(f"{fact.ticked} of {fact.boxes} ticked")
            self.setToolTip(f"{fact.ticked} of {fact.boxes}. Click a box to tick or untick it")
            self.updateGeometry()
            self.update()
        self.setVisible(fact.boxes > 0)

    def sizeHint(self) -> QSize:
        return QSize(scaled(_PITCH) * self._count, scaled(_PITCH + 4))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        box = min(max(int(event.position().x()) // scaled(_PITCH) + 1, 1), self._count)
        if event.button() == Qt.MouseButton.LeftButton:
            self.ticked.emit(box - (box == self.fact.ticked))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _KEYS:
            super().keyPressEvent(event)
        elif 0 <= (ticked := self.fact.ticked + _KEYS[event.key()]) <= self.fact.boxes:
            self.ticked.emit(ticked)

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, side = scaled(_PITCH), scaled(_SIDE)
        ink = colour("accent" if self.fact.is_running else "bad")
        edge = colour("text" if self.hasFocus() else "strong_line")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(self._count):
                is_ticked = place < self.fact.ticked
                painter.setPen(ink if is_ticked and not self.hasFocus() else edge)
                painter.setBrush(ink if is_ticked else colour("field"))
                box = QRectF(place * pitch + 1.5, (self.height() - side) // 2 + 0.5, side, side)
                painter.drawRoundedRect(box, 3, 3)

    @property
    def _count(self) -> int:
        return min(max(self.fact.boxes, 0), MOST_BOXES)
