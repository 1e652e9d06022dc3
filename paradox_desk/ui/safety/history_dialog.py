"""An entry's earlier versions, each compared with the entry as it is now."""

from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLabel, QListWidget, QPlainTextEdit, QPushButton, QWidget

from paradox_desk.desk.entries.versions import ChangedField, bring_back, differences
from paradox_desk.desk.entries.word_changes import Side, word_changes
from paradox_desk.store.reader import Listed
from paradox_desk.store.records.entries import Build, Entry
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import colour, font
from paradox_desk.ui.kit.widgets.choice import Item
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.kit.widgets.tick_list import TickList
from paradox_desk.ui.shell.times import when


class HistoryDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, entry: Listed) -> None:
        session.desk.store_draft()
        super().__init__("history_dialog", parent)
        self.accept_with("bring_back", self._bring_back)
        self._session = session
        form, campaign = self.form, session.desk.campaign
        self._history = campaign.history(session.reader.audience)
        self._moments = self._history.moments(entry.id)
        self._earlier: Entry | Build | None = None
        self._parts: list[ChangedField] = []
        self._ticks = form(TickList, "parts")
        self._ticks.ticked.connect(self._allow)
        form(QLabel, "heading").setText(f"History of {entry.name}")
        form(QWidget, "empty").setVisible(not self._moments)
        for name in ("body", "bring_back"):
            form(QWidget, name).setVisible(bool(self._moments))
        self._way = form(Segments, "way")
        self._way.set_items([Item(True, "Changes"), Item(False, "As it was")])
        self._way.set_value(True)
        self._way.chosen.connect(self._show)
        versions, now = form(QListWidget, "versions"), campaign.clock()
        versions.addItems([f"{when(each.at, now)}\nBefore {each.edit}" for each in self._moments])
        versions.currentRowChanged.connect(self._choose)
        versions.setCurrentRow(0)
        versions.setFocus()
        self._allow()

    @property
    def _ticked(self) -> list[ChangedField]:
        return [self._parts[place] for place in self._ticks.ticked_places]

    def _choose(self, row: int) -> None:
        self._earlier = earlier = self._history.before(self._moments[row])
        self._parts = differences(self._session.reader, earlier) if earlier else []
        self._ticks.clear()
        for part in self._parts:
            self._ticks.add_row(part.label, True)
        self._ticks.setVisible(bool(self._parts))
        self._allow()
        self._show()

    def _allow(self) -> None:
        self.form(QPushButton, "bring_back").setEnabled(
            self._session.editable and bool(self._ticked)
        )

    def _show(self) -> None:
        shown = self.form(QPlainTextEdit, "text")
        shown.clear()
        self.form(QWidget, "key").setVisible(self._way.value)
        cursor, heading = QTextCursor(shown.document()), QTextCharFormat()
        heading.setFont(font("heading"))
        inks = {side: _ink(side) for side in Side}
        cursor.beginEditBlock()
        for part in self._parts:
            cursor.insertText(f"{part.label}\n", heading)
            pieces = (
                word_changes(part.then, part.now) if self._way.value else [(Side.BOTH, part.then)]
            )
            for side, words in pieces:
                cursor.insertText(" […] " if side is Side.SKIPPED else words, inks[side])
            cursor.insertText("\n\n", inks[Side.BOTH])
        cursor.endEditBlock()
        shown.moveCursor(QTextCursor.MoveOperation.Start)

    def _bring_back(self) -> None:
        if self._earlier:
            bring_back(self._session.desk, self._earlier, self._ticked)
            self._session.said.emit("Brought it back. What it replaced is in the history.")


def _ink(side: Side) -> QTextCharFormat:
    """The two sides differ by more than colour."""
    ink = QTextCharFormat()
    parts = {Side.THEN: "good", Side.NOW: "bad", Side.SKIPPED: "muted"}
    ink.setForeground(colour(parts.get(side, "text")))
    ink.setFontUnderline(side is Side.THEN)
    ink.setFontStrikeOut(side is Side.NOW)
    return ink
