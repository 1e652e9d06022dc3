"""An entry's notes as they read, where a click can reveal a passage or tick a task."""

from PySide6.QtCore import QPoint, QUrl, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from paradox_desk.text import PlacedPicture, conceal, with_its_marks, with_passage_revealed
from paradox_desk.text.html import Action, Follow, Mend, RevealPassage, Tick
from paradox_desk.text.spans import spliced
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.fields.new_linked import ask_what_to_make
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.notes.note_view import NoteView
from paradox_desk.ui.pictures.adding_maps import use_as_map

TEXT = "entry.text"


class ReadingView(NoteView):
    """Shows an entry's notes for reading."""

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

    def add_commands(self, menu: QMenu, at: QPoint) -> None:
        """In a long note, the buttons above it are out of sight."""
        if self._session.editable:
            place = self.typed_at(self.cursorForPosition(at))
            if self.textCursor().hasSelection():
                menu.addAction("Conceal", self.conceal_selection)
            if isinstance(picture := self.action_at(QUrl(self.anchorAt(at))), PlacedPicture):
                menu.addAction("Use as This Entry's Map", lambda: self._use_as_map(picture.id))
            menu.addAction("Edit Here", lambda: self.edit_requested.emit(place))

    def conceal_selection(self) -> None:
        text = self.page.note.text
        spans = [with_its_marks(text, span) for span in self.selected_spans()]
        self._binding.put("Conceal Words", TEXT, conceal(text, *spans))

    def _use_as_map(self, picture_id: str) -> None:
        use_as_map(self._session, self._binding.id, picture_id)

    def _act(self, action: Action) -> None:
        text = self.page.note.text
        match action:
            case Follow():
                follow(self._session, action, self.window())
            case RevealPassage():
                revealed = with_passage_revealed(text, action.passage)
                self._binding.put("Reveal Passage", TEXT, revealed)
            case Tick():
                name, mark = ("Tick", "x") if action.box.words == " " else ("Untick", " ")
                self._binding.put(f"{name} Task", TEXT, spliced(text, [(action.box.span, mark)]))
            case Mend():
                self.edit_requested.emit(action.at)


def follow(session: Session, action: Follow, window: QWidget) -> None:
    """Open the entry, at the heading that the link names, or else offer to make it."""
    link, id = action.link, action.lead.id
    if not id:
        ask_what_to_make(session, link.target, action.from_id, window)
        return
    session.open_requested.emit(id)
    each: ReadingView
    for each in window.findChildren(ReadingView) if link.heading else ():
        if each.isVisible() and each.page.id == id:
            each.go_to_heading(link.heading)
