"""How lines of the log look in a list."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from paradox_desk.desk.accounts import Account, account
from paradox_desk.rules.events import SceneBegan, SessionBegan
from paradox_desk.store.log import LogLine
from paradox_desk.ui.plain_text import tip
from paradox_desk.ui.theme import colour, font

Index = QModelIndex | QPersistentModelIndex
_WIDE = 440


def write(
    painter: QPainter,
    room: QRect,
    text: str,
    ink: str,
    size: str = "body",
    *,
    bold: bool = False,
    struck: bool = False,
) -> None:
    """Draw a line of text, shortened to fit, and move the room's left edge past it."""
    if not text:
        return
    face = font(size, bold=bold)
    face.setStrikeOut(struck)
    painter.setFont(face)
    painter.setPen(colour(ink))
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, room.width())
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, shown)
    room.setLeft(room.left() + metrics.horizontalAdvance(shown) + 8)


def frame_of(option: QStyleOptionViewItem) -> tuple[QRect, QStyle.StateFlag]:
    """Some releases' stubs lack these two fields."""
    return QRect(getattr(option, "rect")), getattr(option, "state")  # noqa: B009


class LogItem(QListWidgetItem):
    def __init__(self, line: LogLine) -> None:
        super().__init__()
        self.line, self.account = line, account(line.event)
        words = self.account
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

    def log_item(self, row: int) -> LogItem:
        item = self.item(row)
        assert isinstance(item, LogItem)
        return item

    @property
    def accounts(self) -> list[Account]:
        return [self.log_item(row).account for row in range(self.count())]

    @property
    def lines(self) -> list[LogLine]:
        return [self.log_item(row).line for row in range(self.count())]


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: LogLines) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        item, height = self._view.log_item(index.row()), font().pixelSize() + 5
        stacked = self._is_stacked(item)
        is_heading = isinstance(item.line.event, SessionBegan | SceneBegan)
        return QSize(100, height * (1 + stacked) + (14 if is_heading else 6))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item = self._view.log_item(index.row())
        words, struck, event = item.account, item.line.struck, item.line.event
        frame, state = frame_of(option)
        if state & QStyle.StateFlag.State_Selected:
            painter.fillRect(frame, colour("accent_wash"))
        frame.adjust(0, 3, -4, -3)
        tone = "muted" if struck or words.won is None else "good" if words.won else "bad"
        ink, size = "muted" if struck else "text", "body"
        painter.save()
        if isinstance(event, SessionBegan | SceneBegan):
            frame.setTop(frame.top() + 8)
            ink, size = (
                "accent" if isinstance(event, SessionBegan) and not struck else ink,
                "heading",
            )
        else:
            bar = QRect(frame.left(), frame.top() + 1, 3, frame.height() - 2)
            painter.fillRect(bar, colour("line" if tone == "muted" else tone))
            frame.setLeft(frame.left() + 10)
        rest = frame
        if self._is_stacked(item):
            frame.setHeight(frame.height() // 2)
            rest = frame.translated(0, frame.height())
        write(painter, frame, words.what, ink, size, struck=struck)
        write(painter, rest, words.outcome, tone, "small", bold=True, struck=struck)
        write(painter, rest, words.detail, "muted", "small", struck=struck)
        painter.restore()

    def _is_stacked(self, item: LogItem) -> bool:
        more = item.account.outcome or item.account.detail
        return bool(more) and (self._view.width() < _WIDE or len(item.account.text) > 85)
