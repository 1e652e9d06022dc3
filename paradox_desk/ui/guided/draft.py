"""A binding to a character that is not stored yet, so that the sheets' own fields can edit it."""

from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QLineEdit

from paradox_desk.desk.dossier import Dossier
from paradox_desk.ui.kit.fields.binding import Binding, _with
from paradox_desk.ui.kit.fields.linking import Linking
from paradox_desk.ui.kit.widgets.text_box import TextBox


class DraftBinding(Binding):
    def set(self, draft: Dossier) -> None:
        self.dossier = draft
        self.reload()

    def put(self, name: str, path: str, value: Any, *, repeats: bool = False) -> None:
        self.set(_with(self.dossier, path, value))

    def type(self, name: str, path: str, value: Any) -> None:
        self.put(name, path, value)

    def reload(self) -> None:
        self.changed.emit()
        self.settled.emit()

    def text(self, widget: QLineEdit | TextBox, path: str) -> None:
        """Completing a link can add an entry, and nothing may be stored before the end."""
        super().text(widget, path)
        linkings: list[Linking] = list(widget.findChildren(Linking))
        for linking in linkings:
            linking.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Undo stays with the field, since the campaign has nothing to take back."""
        return False
