"""Add by name: a field that lists what could join the scene, and then what could be made."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidgetItem, QWidget

from paradox_desk.desk.entries.finding import Found, FoundKind, closeness
from paradox_desk.desk.library.catalogue import catalogue
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.staging import bring_to_table
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text.folding import matches
from paradox_desk.ui.kit.widgets.found_list import FoundList
from paradox_desk.ui.play.host import Host

_MOST = 7
_NEW = {
    "New opponent": None,
    "New character with no sheet": Kind.CHARACTER,
    **{f"New {kind.label.lower()}": kind for kind in seating.THINGS},
}


class NewcomerField(QLineEdit):
    """Enter takes the row that is lit. No row that makes an entry is lit until it is chosen."""

    def bind(self, host: Host, holder: QWidget) -> None:
        """The list lies over the `holder`."""
        self._host, self._holder = host, holder
        self._known: list[Found] | None = None
        self._is_only_match_lit = False
        self.list = FoundList(holder)
        self.list.setObjectName("newcomers")
        self.list.setAccessibleName("Who or what to add")
        self.list.hide()
        self.list.worked_from(None, self._enter, self.clear)
        self.list.itemClicked.connect(self._clicked)
        self.textChanged.connect(self._offer)
        host.session.changed.connect(self._forget)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.list.isHidden():
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Down and self._is_only_match_lit:
            self._is_only_match_lit = False
        elif not self.list.use_key(event.key()):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._offer()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.list.hide()

    def _forget(self) -> None:
        self._known = None

    def _entries(self) -> list[Found]:
        """The campaign's own, and then the ready-made opponents, of which a scene gets a copy."""
        reader = self._host.session.reader
        ready = {each.held.id: each.name for each in catalogue(reader, [Kind.CHARACTER])}
        own = reader.listing([Kind.CHARACTER, *seating.THINGS])
        return [
            *(
                Found(FoundKind.ENTRY, each.name, each.kind.label, key=each.id, listed=each)
                for each in own
                if each.id not in ready
            ),
            *(Found(FoundKind.ENTRY, name, "Ready-made", key=id) for id, name in ready.items()),
        ]

    def _offer(self) -> None:
        typed = " ".join(self.text().split())
        if not typed:
            self.list.hide()
            return
        if self._known is None:
            self._known = self._entries()
        here = self._host.play.table.scene.present
        found = [each for each in self._known if matches(typed, each.title)]
        found.sort(key=lambda each: (closeness(each, typed), each.key in here, not each.listed))
        found = [replace(e, label="Here") if e.key in here else e for e in found[:_MOST]]
        self.list.show_found(
            [*found, *(Found(FoundKind.COMMAND, label, "") for label in _NEW)], typed
        )
        self.list.setCurrentRow(0 if found else -1)
        # From habit people press Down to reach the one match, which must not pass it by.
        self._is_only_match_lit = len(found) == 1
        rows = self.list.count() * self.list.sizeHintForRow(0) + 2 * self.list.frameWidth()
        corner = self.mapTo(self._holder, QPoint(0, self.height() + 2))
        self.list.setGeometry(corner.x(), corner.y(), self._holder.width() - 10, rows)
        self.list.show()
        self.list.raise_()

    def _enter(self) -> None:
        if (row := self.list.currentRow()) >= 0:
            self._take(row)
        else:
            self.list.setCurrentRow(0)

    def _clicked(self, item: QListWidgetItem) -> None:
        self._take(self.list.row(item))

    def _take(self, row: int) -> None:
        found, tabletop = self.list.found[row], self._host.tabletop
        with self._host.refusals():
            if found.key:
                bring_to_table(tabletop, found.key)
            else:
                seating.add_new(tabletop, self.text(), _NEW[found.title])
            self.clear()
