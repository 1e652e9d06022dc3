"""The stored log, newest first."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from paradox_desk.desk.accounts import Account, account
from paradox_desk.store.edits import Applied
from paradox_desk.store.log import LogLine
from paradox_desk.ui.plain_text import tip
from paradox_desk.ui.session import Session
from paradox_desk.ui.theme import colour, font

PAGE = 40
_TOLD = Qt.ItemDataRole.UserRole
_Index = QModelIndex | QPersistentModelIndex


class _Told:
    """A plain object, which Qt passes through untouched."""

    def __init__(self, line: LogLine) -> None:
        self.line, self.account = line, account(line.event)


class _LineDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(100, 3 * font().pixelSize() + 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        told: _Told = index.data(_TOLD)
        words, struck = told.account, told.line.struck
        frame: QRect = getattr(option, "rect").adjusted(0, 3, -4, -4)  # noqa: B009  (not in every stub)
        tone = "muted" if struck or words.won is None else "good" if words.won else "bad"
        painter.save()
        painter.fillRect(QRect(frame.left(), frame.top() + 1, 3, frame.height() - 2), colour(tone))
        top = QRect(frame.left() + 10, frame.top(), frame.width() - 10, frame.height() // 2)
        bottom = top.translated(0, top.height() + 1)
        _write(painter, top, words.what, "muted" if struck else "text", "body", struck=struck)
        used = _write(painter, bottom, words.outcome, tone, "small", bold=True, struck=struck)
        bottom.setLeft(bottom.left() + used + (8 if used else 0))
        _write(painter, bottom, words.detail, "muted", "small", struck=struck)
        painter.restore()


def _write(
    painter: QPainter,
    room: QRect,
    text: str,
    ink: str,
    size: str,
    *,
    struck: bool,
    bold: bool = False,
) -> int:
    """Returns the width used."""
    face = font(size, bold=bold)
    face.setStrikeOut(struck)
    painter.setFont(face)
    painter.setPen(colour(ink))
    shown = painter.fontMetrics().elidedText(
        " ".join(text.split()), Qt.TextElideMode.ElideRight, room.width()
    )
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, shown)
    return painter.fontMetrics().horizontalAdvance(shown)


class LogList(QListWidget):
    """It holds a page of lines, and more as it is scrolled back."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setItemDelegate(_LineDelegate(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def bind(self, session: Session) -> None:
        self._session = session
        session.changed.connect(self._stored)
        self._load(PAGE)

    @property
    def accounts(self) -> list[Account]:
        return [self._told(row).account for row in range(self.count())]

    @property
    def lines(self) -> list[LogLine]:
        return [self._told(row).line for row in range(self.count())]

    def _told(self, row: int) -> _Told:
        told: _Told = self.item(row).data(_TOLD)
        return told

    def _stored(self, applied: Applied) -> None:
        if applied.edit.strikes:
            self.clear()
            self._load(PAGE)
        elif applied.logged:
            for line in self._session.reader.log(len(applied.logged)):
                self.insertItem(0, _item(line))
            self.scrollToTop()

    def _scrolled(self, place: int) -> None:
        if place and place == self.verticalScrollBar().maximum():
            self._load(self.count() + PAGE)

    def _load(self, count: int) -> None:
        for line in self._session.reader.log(count)[::-1][self.count() :]:
            self.addItem(_item(line))


def _item(line: LogLine) -> QListWidgetItem:
    told = _Told(line)
    words = (told.account.what, told.account.outcome, told.account.detail)
    item = QListWidgetItem(". ".join(filter(None, words)))
    item.setData(_TOLD, told)
    item.setToolTip(tip(*words, f"{line.at:%d %b %Y, %H:%M}" + (", undone" if line.struck else "")))
    return item
