"""How lines of the log look in a list."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from paradox_desk.desk.event_text import EventText, describe
from paradox_desk.rules.events import Jotted, SceneBegan, SessionBegan
from paradox_desk.store.log import LogLine
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, font
from paradox_desk.ui.kit.widgets.painting import (
    WRAPPED,
    Index,
    Stamps,
    frame_of,
    write,
    write_along,
)

_WIDE, _BESIDE_A_JOT, _MOST_LINES = 440, 16, 8


class LogItem(QListWidgetItem):
    def __init__(self, line: LogLine) -> None:
        super().__init__()
        self.line, self.words = line, describe(line.event)
        self.is_heading = isinstance(line.event, SessionBegan | SceneBegan)
        self.is_stacked, words = False, self.words
        self.setText(words.text + (" (struck out)" if line.struck else ""))
        when = f"{line.at:%d %b %Y, %H:%M}" + (", struck out" if line.struck else "")
        self.setToolTip(tip(words.what, words.outcome, words.detail, when))


class LogLines(QListWidget):
    """A narrow list sets each line's outcome under it, and a wide one beside it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setItemDelegate(_Delegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)

    def clear(self) -> None:
        """PySide drops the items one by one, and Qt would measure the current one as it goes."""
        self.selectionModel().clear()
        super().clear()

    def put(self, row: int, line: LogLine) -> None:
        item = LogItem(line)
        self._measure(item)
        self.insertItem(row, item)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            for row in range(self.count()):
                self._measure(self.log_item(row))
        bar = self.verticalScrollBar()
        was_at_the_end = bar.value() == bar.maximum()
        super().resizeEvent(event)
        if was_at_the_end:
            self.scrollToBottom()

    def _measure(self, item: LogItem) -> None:
        """Once, since Qt asks for every row's height whenever one is added."""
        line, words, width = font().pixelSize() + 5, item.words, self.viewport().width()
        item.is_stacked = bool(words.outcome or words.detail) and (
            width < _WIDE or len(words.text) > 85
        )
        height = line * (1 + item.is_stacked) + (14 if item.is_heading else 6)
        if isinstance(item.line.event, Jotted):
            room = QRect(0, 0, width - _BESIDE_A_JOT, 0)
            wrapped = QFontMetrics(font()).boundingRect(room, WRAPPED, _jotted(words))
            height = min(wrapped.height(), _MOST_LINES * line) + 8
        item.setSizeHint(QSize(100, height))

    def log_item(self, row: int) -> LogItem:
        item = self.item(row)
        assert isinstance(item, LogItem)
        return item

    @property
    def event_texts(self) -> list[EventText]:
        return [self.log_item(row).words for row in range(self.count())]

    @property
    def lines(self) -> list[LogLine]:
        return [self.log_item(row).line for row in range(self.count())]


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: LogLines) -> None:
        super().__init__(view)
        self._view, self._stamps, self._jots = view, Stamps(_draw), Stamps(_draw_jot)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, (frame, state) = self._view.log_item(index.row()), frame_of(option)
        if state & QStyle.StateFlag.State_Selected:
            painter.fillRect(frame, colour("accent_wash"))
        scale, event = self._view.devicePixelRatioF(), item.line.event
        if isinstance(event, Jotted):
            parts = (_jotted(item.words), event.secret, item.line.struck)
            self._jots.stamp(painter, frame, scale, *parts)
            return
        heading = ""
        if item.is_heading:
            heading = "accent" if isinstance(event, SessionBegan) else "text"
        stacked = item.is_stacked
        self._stamps.stamp(painter, frame, scale, item.words, item.line.struck, heading, stacked)


def _draw(
    painter: QPainter, frame: QRect, words: EventText, struck: bool, heading: str, stacked: bool
) -> None:
    """`heading` is the ink of a heading, and empty for any other line."""
    frame.adjust(0, 11 if heading else 3, -4, -3)
    tone = "muted" if struck or words.won is None else "good" if words.won else "bad"
    if not heading:
        bar = QRect(frame.left(), frame.top() + 1, 3, frame.height() - 2)
        painter.fillRect(bar, colour("line" if tone == "muted" else tone))
        frame.setLeft(frame.left() + 10)
    rest = frame
    if stacked:
        frame.setHeight(frame.height() // 2)
        rest = frame.translated(0, frame.height())
    ink = "muted" if struck else heading or "text"
    write_along(painter, frame, words.what, ink, "heading" if heading else "body", struck=struck)
    write_along(painter, rest, words.outcome, tone, "small", bold=True, struck=struck)
    write_along(painter, rest, words.detail, "muted", "small", struck=struck)


def _jotted(words: EventText) -> str:
    return f"{words.what} ({words.detail})" if words.detail else words.what


def _draw_jot(painter: QPainter, frame: QRect, text: str, secret: bool, struck: bool) -> None:
    """It is the story itself, so it wraps where any other line is cut short."""
    bar = QRect(0, 4, 3, frame.height() - 8)
    painter.fillRect(bar, colour("line" if struck else "secret" if secret else "accent"))
    ink = "muted" if struck else "secret" if secret else "text"
    write(
        painter, frame.adjusted(10, 4, -4, -4), text, ink, align=WRAPPED, struck=struck, whole=True
    )
