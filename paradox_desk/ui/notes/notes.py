"""An entry's notes, read as they print or edited as they were typed."""

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QPushButton, QScrollArea, QVBoxLayout, QWidget

from paradox_desk.store.index.search import place_of
from paradox_desk.text import conceal, passages_in, picture_markup, with_empty_passage
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.layouts import lay_out_now
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.notes.mentions import Mentions
from paradox_desk.ui.notes.note_editor import NoteEditor
from paradox_desk.ui.notes.reading import TEXT, ReadingView
from paradox_desk.ui.pictures.pasting import holds_pictures, store_pictures

_ROOM_FOR_THE_BAR = 80
_DRAGGING = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)


class Notes(QFrame):
    def bind(self, binding: Binding, pane: QScrollArea) -> None:
        self._binding, self._pane = binding, pane
        self.form = form = Form("notes_panel", self)
        self.source, self.reading = form(NoteEditor, "notes"), form(ReadingView, "reading")
        self.source.fewest_lines = 3 if binding.dossier.build else 10
        self.source.take_pictures(holds_pictures, self._markup_for)
        self.source.find_requested.connect(self._find)
        self.mentions = form(Mentions, "mentions")
        self.mentions.bind(binding)
        self.reading.bind(binding)
        self.reading.edit_requested.connect(self.edit_at)
        self.reading.setAcceptDrops(True)
        for each in (self.reading, self.reading.viewport()):
            each.installEventFilter(self)
        self.reading.selectionChanged.connect(self._show_buttons)
        for name in ("edit", "done"):
            form(QPushButton, name).clicked.connect(self.toggle)
        form(QPushButton, "conceal").clicked.connect(self.conceal)
        form(QPushButton, "show_stray").clicked.connect(self._show_stray)
        self.editing = False
        self._bar: QWidget | None = None
        self._read = "", -1
        binding.switched.connect(self._switched)
        binding.settled.connect(self._refresh)

    def toggle(self) -> None:
        """Editing begins at the words that were being read."""
        if not self.editing and (place := self.reading.place_in_view()) is not None:
            self.edit_at(place)
        else:
            self._switch()

    def _switch(self) -> None:
        self._binding.session.desk.store_draft()
        self.editing, place = not self.editing, self.source.selection()[0]
        self._refresh()
        (self.source if self.editing else self.reading).setFocus()
        if self.editing:
            self._bring_into_view()
        elif self.source.verticalScrollBar().value():
            self.reading.go_to(place)

    def show_words(self, typed: str) -> None:
        """Go to where a search found these, unless they are in the name."""
        entry = self._binding.dossier.entry
        if place_of(entry.name, typed) is None and (at := place_of(entry.text, typed)) is not None:
            if self.editing:
                self.edit_at(at)
            else:
                self.reading.go_to(at)

    def conceal(self) -> None:
        """Make the selected words secret, here or in a fact. With none, begin a passage."""
        other = QApplication.focusWidget()
        if isinstance(other, TextBox) and other is not self.source and not other.isReadOnly():
            start, end = other.selection()
            if start < end:
                after = conceal(other.text(), (start, end))
                other.selectAll()
                other.insertPlainText(after)
                return
        if not self.editing and self.reading.textCursor().hasSelection():
            self.reading.conceal_selection()
            return
        if not self.editing:
            self.edit_at(len(self._binding.get(TEXT)))
        text, (start, end) = self.source.text(), self.source.selection()
        if start < end:
            after = conceal(text, (start, end))
            self._binding.put("Conceal Words", TEXT, after)
            self.source.select(end + len(after) - len(text))
        else:
            after, start = with_empty_passage(text, start)
            self._binding.put("Conceal Words", TEXT, after)
            self.source.select(start)
        self.source.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While the notes are being read, a picture that is pasted or dropped goes at their end."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            is_paste = event.matches(QKeySequence.StandardKey.Paste)
            mime = QApplication.clipboard().mimeData() if is_paste else None
        else:
            is_drag = event.type() in _DRAGGING and isinstance(event, QDropEvent)
            mime = event.mimeData() if is_drag and isinstance(event, QDropEvent) else None
        if not (mime and self._binding.session.editable and holds_pictures(mime)):
            return False
        if isinstance(event, QDropEvent):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
        is_given = event.type() in (QEvent.Type.Drop, QEvent.Type.KeyPress)
        if is_given and (markup := self._markup_for(mime)):
            text = self._binding.get(TEXT)
            self._binding.put("Add Picture", TEXT, f"{text.rstrip()}\n\n{markup}")
            self.reading.go_to(len(text))
        return True

    def _markup_for(self, mime: QMimeData) -> str:
        pictures = store_pictures(self._binding.session.desk, mime, self)
        return "\n\n".join(picture_markup(each.id) for each in pictures)

    def edit_at(self, place: int, length: int = 0) -> None:
        text = self._binding.get(TEXT)
        if not self.editing:
            self._switch()
        # The box holds each Windows line ending as one character.
        place -= text.count("\r\n", 0, place)
        self.source.select(place, place + length)
        self.source.setFocus()
        self._bring_into_view()
        self.source.centerCursor()

    def _bring_into_view(self) -> None:
        lay_out_now(self._pane)
        self._pane.ensureWidgetVisible(self.source, 0, _ROOM_FOR_THE_BAR)

    def _find(self) -> None:
        words = self.source.text()[slice(*self.source.selection())].partition("\n")[0]
        self._binding.session.replace_requested.emit(self._binding.id, words)

    def _stray(self) -> int | None:
        strays = (each.stray for each in passages_in(self._binding.get(TEXT)))
        return next((at for at in strays if at is not None), None)

    def _show_stray(self) -> None:
        self.edit_at(self._stray() or 0, len("%%"))

    def _switched(self) -> None:
        self.editing = False

    def _refresh(self) -> None:
        """With nothing to read, it is ready to be written in."""
        editable = self._binding.session.editable
        has_text = bool(self._binding.get(TEXT))
        self.editing = editing = editable and (self.editing or not has_text)
        if editing and self._bar is None:
            self._bar = self.source.add_bar(self.form(QVBoxLayout, "bar_slot")).root
            self._binding.text(self.source, TEXT)
        wanted = self._binding.get(TEXT), self._binding.surroundings
        if not editing and wanted != self._read:
            self._read = wanted
            self.reading.refresh()
        self.setVisible(editable or has_text)
        self.source.setVisible(editing)
        if self._bar:
            self._bar.setVisible(editing)
        self.reading.setVisible(not editing)
        self.form(QWidget, "doubt").setVisible(editable and self._stray() is not None)
        self._show_buttons()

    def _show_buttons(self) -> None:
        form, editable = self.form, self._binding.session.editable
        has_text, has_selection = self._binding.get(TEXT), self.reading.textCursor().hasSelection()
        form(QPushButton, "edit").setVisible(editable and not self.editing)
        form(QPushButton, "done").setVisible(self.editing and bool(has_text))
        can_conceal = bool(has_text) if self.editing else editable and has_selection
        form(QPushButton, "conceal").setVisible(can_conceal)
