"""A button that names an entry, previews it and opens it."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.entries.finding import entry_found
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.link_button import LinkButton


def preview(reader: Reader, id: str) -> str:
    """A tooltip of an entry's name, kind and opening words."""
    listed = reader.listed(id)
    if listed is None:
        return ""
    found = entry_found(reader, listed)
    about = found.label + ("" if listed.public else " · secret")
    return f"<b>{tip(found.title)}</b><i>{tip(about)}</i>{tip(found.snippet)}"


class EntryLink(LinkButton):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session: Session | None = None
        self._listed: Listed | None = None
        self.clicked.connect(self._open)

    def show_entry(self, session: Session, listed: Listed | None) -> None:
        """None is an entry in the trash."""
        if self._session and listed == self._listed:
            return
        self._session, self._listed = session, listed
        self.set_text(listed.name if listed else "Deleted")
        self.setIcon(icon_of(look_of(listed)) if listed else icon("trash"))
        self.setEnabled(listed is not None)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and self._session and self._listed:
            self.setToolTip(preview(self._session.reader, self._listed.id))
        return super().event(event)

    def _open(self) -> None:
        if self._session and self._listed:
            self._session.open_requested.emit(self._listed.id)
