"""A recap's story, under its notes, where each line can be reworded or concealed."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QWidget

from paradox_desk.desk.desk import Typing
from paradox_desk.desk.story.recap import REWORD, concealing, rewording
from paradox_desk.desk.story.recap_story import RecapLine, story
from paradox_desk.text.html import Action, Follow
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.notes.note_view import NoteView
from paradox_desk.ui.notes.reading import follow


class RecapStory(QWidget):
    def __init__(self, binding: Binding, parent: QWidget) -> None:
        super().__init__(parent)
        self._binding = binding
        self.rows = Pool(self, lambda _: LineRow(binding), gap=6)
        # A line follows its source, which may be any entry.
        refresh_on(binding.session, self, self._refresh).is_due = False
        self._refresh()

    def _refresh(self) -> None:
        for row, line in self.rows.fill(story(self._binding.session.reader, self._binding.id)):
            row.show_line(line)


class LineRow(QWidget):
    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self._binding, self.line = binding, RecapLine("")
        self.reading, self.words = NoteView(self), TextBox(self)
        self.reword, self.conceal = QToolButton(self), QToolButton(self)
        self.reading.setAccessibleName("Line of the recap")
        self.words.setAccessibleName("Words of this line")
        self.words.setPlaceholderText("Leave this empty to keep the log's words")
        self.words.hide()
        self.reword.setCheckable(True)
        self.reword.setText("Reword")
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 0, 12, 0)
        for part in (self.reading, self.words):
            row.addWidget(part, 1, Qt.AlignmentFlag.AlignVCenter)
        for button in (self.reword, self.conceal):
            button.setAutoRaise(True)
            row.addWidget(button, 0, Qt.AlignmentFlag.AlignTop)
        self.reading.acted.connect(self._act)
        self.reword.toggled.connect(self._toggled)
        self.words.edited.connect(self._typed)
        self.conceal.clicked.connect(self._conceal)

    def show_line(self, line: RecapLine) -> None:
        session = self._binding.session
        was, self.line = self.line, line
        if (was.keys, was.met) != (line.keys, line.met):
            with QSignalBlocker(self.reword):
                self.reword.setChecked(False)
            self._show_mode()
        self.reading.show_note(session.reader, self._binding.id, line.markdown)
        for button in (self.reword, self.conceal):
            button.setVisible(session.editable and line.is_drawn)
        self.conceal.setIcon(icon("secret", "secret") if line.secret else icon("public"))
        self.conceal.setAccessibleName(
            "Reveal this line" if line.concealed else "Conceal this line"
        )
        self.conceal.setEnabled(line.concealed or not line.secret)
        is_ours = self.conceal.isEnabled()
        self.conceal.setToolTip(
            self.conceal.accessibleName() if is_ours else "Its source is secret"
        )

    def _toggled(self, editing: bool) -> None:
        self._binding.session.desk.store_draft()
        self._show_mode()
        if editing:
            self.words.set_text(self.line.words)
            self.words.setFocus()

    def _show_mode(self) -> None:
        editing = self.reword.isChecked()
        self.reword.setText("Done" if editing else "Reword")
        self.reading.setVisible(not editing)
        self.words.setVisible(editing)

    def _typed(self, words: str) -> None:
        id, line = self._binding.id, self.line
        edit = partial(rewording, id=id, line=line, words=words)
        self._binding.session.set_draft(Typing(REWORD, (id, line.keys, line.met), edit))

    def _conceal(self) -> None:
        desk, line = self._binding.session.desk, self.line
        desk.apply(concealing(desk.current(), self._binding.id, line, not line.concealed))

    def _act(self, action: Action) -> None:
        if isinstance(action, Follow):
            follow(self._binding.session, action, self.window())
