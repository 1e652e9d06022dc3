"""The palette's results: a title, what it is, and the words that matched."""

import re
from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from paradox_desk.desk.entries.finding import Found, FoundKind
from paradox_desk.text.folding import matches, words_of
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.theme import colour, font, icon
from paradox_desk.ui.kit.widgets.painting import RIGHT, Index, write
from paradox_desk.ui.kit.widgets.pick_list import PickList

_ICONS = {FoundKind.COMMAND: "command", FoundKind.RULE: "rule", FoundKind.LOG: "line"}
_LINE, _MARGIN, _INDENT = 18, 6, 36


def _icon(found: Found) -> QIcon:
    if found.listed:
        return icon_of(look_of(found.listed))
    if found.sort is FoundKind.CREATE:
        return icon_of(found.key) if found.key else icon("add", "accent")
    return icon(_ICONS[found.sort]) if found.sort in _ICONS else icon("dice", "accent")


class FoundList(PickList):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.found: Sequence[Found] = ()
        self.words: tuple[str, ...] = ()
        self.setItemDelegate(_Delegate(self))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Or each key would repaint the whole window that shows through the scrim behind.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colour("panel"))
        super().paintEvent(event)

    def show_found(self, found: Sequence[Found], typed: str) -> None:
        self.clear()
        self.found, self.words = found, tuple(words_of(typed))
        self.addItems([f"{each.title}. {each.label}. {each.snippet}" for each in found])
        self.setCurrentRow(0)


class _Delegate(QStyledItemDelegate):
    def __init__(self, owner: FoundList) -> None:
        super().__init__(owner)
        self._list = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 2 * _MARGIN + _LINE * (2 if self._list.found[index.row()].snippet else 1))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        found = self._list.found[index.row()]
        frame: QRect = getattr(option, "rect")  # noqa: B009  (not in every stub)
        painter.save()
        if index.row() == self._list.currentRow():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("accent_wash"))
            painter.drawRoundedRect(frame, 6, 6)
        line = QRect(_INDENT, frame.top() + _MARGIN, frame.width() - _INDENT - 10, _LINE)
        _icon(found).paint(painter, QRect(10, line.top() + 1, 16, 16))
        secret = bool(found.listed and not found.listed.public)
        label, ink = (f"Secret · {found.label}", "secret") if secret else (found.label, "muted")
        width = write(
            painter, line.adjusted(line.width() // 2, 0, 0, 0), label, ink, "small", RIGHT
        )
        beside = line.adjusted(0, 0, -width - 16, 0)
        self._write(painter, beside, found.title, "body", "text")
        self._write(painter, line.translated(0, _LINE), found.snippet, "small", "muted")
        painter.restore()

    def _matches(self, piece: str) -> bool:
        return any(matches(word, piece) for word in self._list.words)

    def _write(self, painter: QPainter, room: QRect, text: str, size: str, ink: str) -> None:
        """The words that were typed are in bold."""
        for matched, run in groupby(re.split(r"(?<= )", " ".join(text.split())), self._matches):
            piece, face = "".join(run), font(size, bold=matched)
            shown = QFontMetrics(face).elidedText(piece, Qt.TextElideMode.ElideRight, room.width())
            width = write(painter, room, shown, "text" if matched else ink, face, whole=True)
            if shown != piece:
                return
            room = room.adjusted(width, 0, 0, 0)
