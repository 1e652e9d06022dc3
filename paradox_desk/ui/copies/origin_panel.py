"""On a sheet, a Step or an FX: where it came from, what has changed there, and the way back."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.library.catalogue import is_in_library, is_ready_made
from paradox_desk.desk.library.copying import put_in_library
from paradox_desk.desk.library.updates import CopyAndOrigin, lineage
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.plain_text import label, show_text
from paradox_desk.ui.kit.widgets.pool import Pool


class _Notice(QWidget):
    def __init__(self, view: EntryView) -> None:
        super().__init__()
        self._view, self._id = view, ""
        self._words, self._button = label(wrap=True), QPushButton("Compare…")
        self._button.clicked.connect(self._compare)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._words, 1)
        row.addWidget(self._button)

    def show_lineage(self, line: CopyAndOrigin) -> None:
        self._id, name = line.copy.id, line.copy.entry.title
        self._words.setText(f"The library's “{line.origin.entry.title}” has changed.")
        self._button.setAccessibleName(f"Compare {name} with the library's")

    def _compare(self) -> None:
        compare(self._view, self._id)


def compare(view: EntryView, id: str) -> None:
    from paradox_desk.ui.copies.update_dialog import UpdateDialog

    UpdateDialog(view.session, id, view).open()


class OriginPanel(QObject):
    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self._view, self._seen = view, ("", 0)
        if not view.session.editable:
            return
        self._notices = view.add_form("library_notices", "top")
        self._rows = Pool(self._notices(QWidget, "notices"), lambda _: _Notice(view))
        self._form = form = view.add_form("library_origin", "rail_foot")
        form(QPushButton, "shelve").clicked.connect(self._shelve)
        form(QPushButton, "compare").clicked.connect(self._compare)
        view.binding.settled.connect(self._refresh)

    def _refresh(self) -> None:
        """Only once something is stored, and not at each key."""
        session, shown, form = self._view.session, self._view.dossier, self._form
        if self._seen == (seen := (shown.id, session.desk.stored.total())):
            return
        self._seen = seen
        own, *owned = (lineage(session.reader, each) for each in (shown, *shown.owned))
        asking = [each for each in (own, *owned) if each and each.asks]
        self._notices.root.setVisible(bool(asking))
        for row, line in self._rows.fill(asking):
            row.show_lineage(line)
        differs = own is not None and (own.is_behind or own.is_customised)
        can_shelve = not is_in_library(shown.entry) and (own is None or own.is_customised)
        show_text(form(QLabel, "origin"), _told(shown, own))
        form(QPushButton, "compare").setVisible(differs)
        form(QPushButton, "shelve").setVisible(can_shelve)
        form.root.setVisible(can_shelve or bool(_told(shown, own)))

    def _compare(self) -> None:
        compare(self._view, self._view.id)

    def _shelve(self) -> None:
        put_in_library(self._view.session.desk, self._view.id)
        self._view.session.said.emit(f"The library now has {self._view.dossier.entry.title}.")


def _told(shown: Dossier, line: CopyAndOrigin | None) -> str:
    if is_ready_made(shown.entry):
        return "A ready-made opponent. A scene gets a fresh copy of it."
    if line is None:
        return ""
    changed = ", with changes of its own" if line.is_customised else ""
    return f"A copy of the library's “{line.origin.entry.title}”{changed}."
