"""An entry's notes as they read, where a click can reveal a passage or tick a task."""

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from paradox_desk.desk.entries import editing
from paradox_desk.text import WebLink, conceal, with_its_marks, with_passage_revealed
from paradox_desk.text.html import Action, Follow, Mend, Reveal, Tick
from paradox_desk.text.spans import spliced
from paradox_desk.ui.binding import Binding
from paradox_desk.ui.entry.note_view import NoteView
from paradox_desk.ui.session import Session

TEXT = "entry.text"


class Reading(NoteView):
    edit_requested = Signal(int)
    """With the place in the text at which to edit."""

    def bind(self, binding: Binding) -> None:
        self._binding, self._session = binding, binding.session
        self.acted.connect(self._act)

    def refresh(self) -> None:
        entry, session = self._binding.dossier.entry, self._session
        self.show_note(session.reader, entry.id, entry.text, editable=session.editable)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._session.editable and not self.anchorAt(at):
            self.edit_requested.emit(self.typed_at(self.cursorForPosition(at)))
        else:
            super().mouseDoubleClickEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """In a long note, the buttons above it are out of sight."""
        menu, has_selection = QMenu(self), self.textCursor().hasSelection()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self._session.editable:
            at = self.typed_at(self.cursorForPosition(event.pos()))
            if has_selection:
                menu.addAction("Conceal", self.conceal_selection)
            menu.addAction("Edit Here", lambda: self.edit_requested.emit(at))
            menu.addSeparator()
        if has_selection:
            menu.addAction("Copy", self.copy)
        if isinstance(link := self.action_at(QUrl(self.anchorAt(event.pos()))), WebLink):
            menu.addAction("Copy Address", lambda: QApplication.clipboard().setText(link.address))
        menu.addAction("Select All", self.selectAll)
        menu.popup(event.globalPos())

    def conceal_selection(self) -> None:
        text = self.page.note.text
        spans = [with_its_marks(text, span) for span in self.selected_spans()]
        self._binding.put("Conceal Words", TEXT, conceal(text, *spans))

    def _act(self, action: Action) -> None:
        text = self.page.note.text
        match action:
            case Follow():
                follow(self._session, action, self.window())
            case Reveal():
                revealed = with_passage_revealed(text, action.passage)
                self._binding.put("Reveal Passage", TEXT, revealed)
            case Tick():
                name, mark = ("Tick", "x") if action.box.words == " " else ("Untick", " ")
                self._binding.put(f"{name} Task", TEXT, spliced(text, [(action.box.span, mark)]))
            case Mend():
                self.edit_requested.emit(action.at)


def follow(session: Session, action: Follow, window: QWidget) -> None:
    """Open the entry, making it if need be, at the heading that the link names."""
    link = action.link
    id = action.lead.id or editing.add_linked(session.desk, link.target, action.from_id)
    session.open_requested.emit(id)
    each: Reading
    for each in window.findChildren(Reading) if link.heading else ():
        if each.isVisible() and each.page.id == id:
            each.go_to_heading(link.heading)
