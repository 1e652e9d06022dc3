"""An entry's notes, read as they print or edited as they were typed."""

from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea

from paradox_desk.text import concealed
from paradox_desk.ui.binding import Binding
from paradox_desk.ui.entry.reading import Reading
from paradox_desk.ui.forms import Form
from paradox_desk.ui.widgets.text_box import TextBox, qt_length

TEXT = "entry.text"


class Notes(QFrame):
    def bind(self, binding: Binding, pane: QScrollArea) -> None:
        self._binding, self._pane = binding, pane
        self.form = form = Form("notes_panel", self)
        self.source, self.reading = form(TextBox, "notes"), form(Reading, "reading")
        self.source.fewest_lines = 3 if binding.dossier.build else 10
        self.reading.bind(binding)
        self.reading.edit_requested.connect(self.toggle)
        for name in ("edit", "done"):
            form(QPushButton, name).clicked.connect(self.toggle)
        form(QPushButton, "conceal").clicked.connect(self.conceal)
        self.editing = self._has_source = False
        binding.settled.connect(self._refresh)

    def toggle(self) -> None:
        self._binding.session.desk.store_draft()
        self.editing = not self.editing
        self._refresh()
        (self.source if self.editing else self.reading).setFocus()
        if self.editing:
            self._pane.ensureWidgetVisible(self.source)

    def conceal(self) -> None:
        """Make the selected words a secret passage, or begin an empty one."""
        if not self.editing:
            self.toggle()
        cursor = self.source.textCursor()
        words = cursor.selectedText().replace("\u2029", "\n")
        cursor.insertText(concealed(words))
        if not words:
            cursor.setPosition(cursor.position() - qt_length("%%"))
        self.source.setTextCursor(cursor)
        self.source.setFocus()

    def _refresh(self) -> None:
        """With nothing to read, it is ready to be written in."""
        form, editable = self.form, self._binding.session.editable
        has_text = bool(self._binding.get(TEXT))
        self.editing = editing = editable and (self.editing or not has_text)
        if editing and not self._has_source:
            self._has_source = True
            self._binding.text(self.source, TEXT)
        # An unsaved draft here is of another field, and changes no link.
        if not editing and not (self.reading.isVisible() and self._binding.session.desk.draft):
            self.reading.refresh()
        self.setVisible(editable or has_text)
        self.source.setVisible(editing)
        self.reading.setVisible(not editing)
        form(QPushButton, "edit").setVisible(editable and not editing)
        for name in ("done", "conceal"):
            form(QPushButton, name).setVisible(editing and has_text)
