"""Widgets set like words: along a line, and then on the next."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

_GAP = 5


class FlowLayout(QLayout):
    def __init__(self, parent: QWidget) -> None:
        self._heights: dict[int, int] = {}
        """By width. Qt asks dozens of times for one change."""
        super().__init__(parent)
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)

    def insert_before(self, later: QWidget, widget: QWidget) -> None:
        self.addWidget(widget)
        self._items.insert(self.indexOf(later), self._items.pop())

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override, unused-ignore]
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem:
        return self._items.pop(index)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            bottoms = (frame.bottom() + 1 for _, frame in self._frames(width))
            self._heights[width] = max(bottoms, default=0)
        return self._heights[width]

    def invalidate(self) -> None:
        self._heights.clear()
        super().invalidate()

    def sizeHint(self) -> QSize:
        return QSize(100, 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, frame in self._frames(rect.width()):
            item.setGeometry(frame.translated(rect.topLeft()))

    def _frames(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        shown = [(item, item.sizeHint()) for item in self._items if not item.isEmpty()]
        height = max((size.height() for _, size in shown), default=0)
        frames, x, y = [], 0, 0
        for item, size in shown:
            if x and x + size.width() > width:
                x, y = 0, y + height + _GAP
            frames.append((item, QRect(QPoint(x, y), QSize(min(size.width(), width), height))))
            x += size.width() + _GAP
        return frames
