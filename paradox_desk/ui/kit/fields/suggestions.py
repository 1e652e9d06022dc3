"""A list of names under a field, worked from the field's own keyboard."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidgetItem, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.messages import tell
from paradox_desk.ui.kit.widgets.pick_list import PickList

MOST_NAMES = 7
_WIDTH = 330


class Suggestion(NamedTuple):
    text: str
    icon: QIcon
    take: Callable[[], object]


def entries_named(reader: Reader, typed: str, but: str) -> list[Listed]:
    found = reader.browse.named(typed, MOST_NAMES + 1) if typed.strip() else reader.browse.newest(8)
    return [each for each in found if each.id != but][:MOST_NAMES]


def suggesting(listed: Listed, take: Callable[[], object]) -> Suggestion:
    notes = (listed.name, listed.folder, "" if listed.public else "secret")
    return Suggestion("  ·  ".join(filter(None, notes)), icon_of(look_of(listed)), take)


class Suggestions(PickList):
    def __init__(self, field: QWidget) -> None:
        super().__init__(field)
        self._field = field
        self._offered: Sequence[Suggestion] = ()
        self.setAccessibleName("Suggestions")
        self.setWindowFlags(Qt.WindowType.ToolTip)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setIconSize(QSize(16, 16))
        self.itemClicked.connect(self._take)
        self.worked_from(field, self._take, self.hide)

    def offer(self, suggestions: Sequence[Suggestion], beside: QRect) -> None:
        """`beside` is in the field's coordinates. The list goes above it if there is no room."""
        self._offered = suggestions
        self.clear()
        for each in suggestions:
            QListWidgetItem(each.icon, each.text, self)
        self.setCurrentRow(0)
        self.ensurePolished()
        self.resize(_WIDTH, self.sizeHintForRow(0) * self.count() + 2 * self.frameWidth() + 2)
        room, corner = self.screen().availableGeometry(), self._field.mapToGlobal(beside.topLeft())
        below = corner.y() + beside.height() + 2
        top = below if below + self.height() < room.bottom() else corner.y() - self.height() - 2
        self.move(QPoint(min(corner.x(), room.right() - _WIDTH), top))
        self.setVisible(bool(suggestions))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self.parent() or not self.isVisible():
            return False
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self.hide()
        return super().eventFilter(watched, event)

    def _take(self) -> None:
        self.hide()
        try:
            self._offered[self.currentRow()].take()
        except Refusal as refusal:  # Raised through an event filter, it would spoil the next call.
            tell(self._field, str(refusal))
