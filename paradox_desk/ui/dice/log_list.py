"""The stored log, newest first."""

from PySide6.QtWidgets import QListWidget, QWidget

from paradox_desk.desk.event_text.wording import is_withheld
from paradox_desk.desk.play.journal import without_repeats
from paradox_desk.store.edits import Applied
from paradox_desk.store.log import END
from paradox_desk.ui.dice.log_lines import LogItem, LogLines
from paradox_desk.ui.session import Session

PAGE = 40


class LogList(LogLines):
    """It holds a page of lines, and more as it is scrolled back."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def bind(self, session: Session) -> None:
        self._session = session
        session.changed.connect(self._stored)
        self._load_more()

    def _stored(self, applied: Applied) -> None:
        if applied.edit.strikes:
            self.clear()
            self._load_more()
        elif applied.logged:
            for line in self._session.reader.log(len(applied.logged)):
                if not is_withheld(line.event):
                    self.insertItem(0, LogItem(line))
            self.scrollToTop()
            while self.count() > PAGE:
                self.takeItem(PAGE)

    def _scrolled(self, place: int) -> None:
        if place and place == self.verticalScrollBar().maximum():
            self._load_more()

    def _load_more(self) -> None:
        log = self._session.reader.log
        before = self.log_item(self.count() - 1).line.number if self.count() else END
        wanted = self.count() + PAGE
        while self.count() < wanted and (lines := log(wanted - self.count(), before=before)):
            before = lines[0].number
            for line in reversed(without_repeats(lines)):
                if not is_withheld(line.event):
                    self.addItem(LogItem(line))
