"""The stored log, newest first, under its sessions and scenes."""

from PySide6.QtWidgets import QListWidget, QWidget

from paradox_desk.desk.event_text.wording import is_withheld
from paradox_desk.desk.log.journal import HEADINGS, newest_first, without_repeats
from paradox_desk.store.edits import Applied
from paradox_desk.store.log import END, LogLine
from paradox_desk.store.records.recaps import Retold
from paradox_desk.ui.dice.log_lines import LogLines
from paradox_desk.ui.kit.session import Session

PAGE, _FEW = 40, 12


class LogList(LogLines):
    """It holds a page of lines, and more as it is scrolled back."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._top, self._has_more = 0, False
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def bind(self, session: Session) -> None:
        self._session = session
        session.changed.connect(self._stored)
        self._load(PAGE)

    def _stored(self, applied: Applied) -> None:
        is_rewritten = applied.edit.strikes or applied.touches(Retold)
        if is_rewritten or any(isinstance(e, HEADINGS) for e in applied.edit.events):
            self._load(PAGE)
        elif applied.logged:
            for line in self._new_lines(applied):
                if not is_withheld(line.event):
                    self.put(self._top, line)
            while self.count() > PAGE:
                self.takeItem(PAGE)
                self._has_more = True
            self.doItemsLayout()  # Left to a timer, it would be painted in a frame of its own.
            self.scrollToTop()

    def _new_lines(self, applied: Applied) -> list[LogLine]:
        """The Narrator's need not be read back."""
        session = self._session
        if not session.editable or len(applied.logged) > _FEW:
            return session.reader.log(min(len(applied.logged), PAGE))
        now, told = session.desk.campaign.clock(), applied.edit.events
        return [LogLine(n, now, e, False) for n, e in zip(applied.logged, told, strict=True)]

    def _scrolled(self, place: int) -> None:
        if place and place == self.verticalScrollBar().maximum() and self._has_more:
            self._load(self.count() + PAGE)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(place)

    def _load(self, wanted: int) -> None:
        reader, lines, before = self._session.reader, list[LogLine](), END
        while len(lines) < wanted and (more := reader.log(wanted, before=before)):
            before = more[0].number
            lines = without_repeats([*(e for e in more if not is_withheld(e.event)), *lines])
        ordered, self._top = newest_first(reader, lines)
        self._has_more = False  # Clearing scrolls the list.
        self.clear()
        for row, line in enumerate(ordered):
            self.put(row, line)
        self._has_more = len(lines) >= wanted
