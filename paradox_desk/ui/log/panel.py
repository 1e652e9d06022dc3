"""The log of play, newest by the jot line. It can be filtered and corrected."""

from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton

from paradox_desk.desk.log.journal import HEADINGS, LogFilter, LogTopic, read_journal
from paradox_desk.desk.play.jots import take_back
from paradox_desk.rules.events import Event, Jotted, Rolled
from paradox_desk.store.edits import Applied
from paradox_desk.store.log import END, LogLine
from paradox_desk.store.records.recaps import Retold
from paradox_desk.ui.kit.choices import offer
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.log.lines import LogItem, LogLines
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.play.jot_box import JotBox

_KEPT = 40


class LogPanel(QFrame):
    """Holds the latest lines, and earlier ones on request. A new line is only appended."""

    def bind(self, host: Host, jot_name: str = "jot at the table") -> None:
        """A line that is typed and not yet entered is kept under `jot_name`."""
        self._host, session = host, host.session
        self._form = form = Form("log_panel", self)
        self.list, self.jot = form(LogLines, "lines"), form(JotBox, "jot_line")
        self._words, self._topic = form(QLineEdit, "filter"), form(Choice, "topic")
        self._earlier: int | None = None
        self._can_append = False
        offer(self._topic, [Item(topic, topic.label) for topic in LogTopic])
        self._words.textChanged.connect(self._reload)
        self._topic.chosen.connect(self._reload)
        self.list.itemSelectionChanged.connect(self._show_buttons)
        self.list.verticalScrollBar().valueChanged.connect(self._show_buttons)
        self.list.itemActivated.connect(self._correct)
        form(QPushButton, "earlier").clicked.connect(self._show_earlier)
        form(QPushButton, "take_back").clicked.connect(self._take_back)
        form(QPushButton, "correct").clicked.connect(self._correct)
        self.jot.bind(session, jot_name, "Jot what happens", session.desk.apply)
        self.jot.button.setText("")  # Its icon is enough, and the line needs the room.
        if session.editable:
            host.ending_session.connect(self.jot.jot_unfinished)
        else:
            self.jot.hide()
        # Any edit may conceal something that a line tells players.
        watched = (LogLine, Retold) if session.editable else ()
        self._refresher = refresh_on(session, self, self._refresh, *watched)

    def _refresh(self) -> None:
        applied = self._refresher.applied
        if applied and self._can_append and _only_adds_lines(applied):
            self._append(applied)
        else:
            self._reload()

    def _append(self, applied: Applied) -> None:
        now, lines = self._host.session.desk.campaign.clock(), self.list
        for number, event in zip(applied.logged, applied.edit.events, strict=True):
            lines.put(lines.count(), LogLine(number, now, event, False))
        if lines.count() > _KEPT:
            lines.clearSelection()
            while lines.count() > _KEPT:
                lines.takeItem(0)
            self._earlier = next(e.number for e in lines.lines if not isinstance(e.event, HEADINGS))
        lines.scrollToBottom()

    def _reload(self) -> None:
        session = self._host.session
        self.list.clear()
        self._load(END)
        self.list.scrollToBottom()
        self._show_buttons()
        # A heading is left out until a line stands under it.
        awaits_heading = any(isinstance(line.event, HEADINGS) for line in session.reader.log(1))
        self._can_append = session.editable and self._filter == LogFilter() and not awaits_heading

    @property
    def _filter(self) -> LogFilter:
        return LogFilter(self._words.text(), topic=self._topic.value)

    def _load(self, before: int) -> None:
        journal = read_journal(self._host.session.reader, self._filter, before, _KEPT)
        self._earlier = journal.earlier
        # The headings that were above the old first line may belong higher up now.
        repeated = {line.number for line in journal.lines}
        for row in reversed(range(min(self.list.count(), len(HEADINGS)))):
            if self.list.log_item(row).line.number in repeated:
                self.list.takeItem(row)
        for row, line in enumerate(journal.lines):
            self.list.put(row, line)

    def _picked(self, kind: type[Event]) -> LogLine | None:
        """The chosen line, if it is of this kind and may be changed."""
        if not self._host.session.editable:
            return None
        chosen = [item.line for item in self.list.selectedItems() if isinstance(item, LogItem)]
        return next((e for e in chosen if isinstance(e.event, kind) and not e.struck), None)

    def _show_buttons(self) -> None:
        roll, jot = self._picked(Rolled), self._picked(Jotted)
        is_at_top = self.list.verticalScrollBar().value() == 0
        self._form(QPushButton, "earlier").setVisible(is_at_top and self._earlier is not None)
        self._form(QPushButton, "correct").setVisible(roll is not None)
        self._form(QPushButton, "take_back").setVisible(jot is not None)

    def _show_earlier(self) -> None:
        if self._earlier:
            self._load(self._earlier)
            self.list.scrollToTop()
            self._show_buttons()

    def _correct(self) -> None:
        # Replaying needs the rules of both games, which would slow the start.
        from paradox_desk.ui.log.correction_dialog import CorrectionDialog

        if roll := self._picked(Rolled):
            CorrectionDialog(self._host, roll, self).open()

    def _take_back(self) -> None:
        if jot := self._picked(Jotted):
            with self._host.refusals():
                take_back(self._host.session.desk, jot)


def _only_adds_lines(applied: Applied) -> bool:
    edit = applied.edit
    has_heading = any(isinstance(each, HEADINGS) for each in edit.events)
    return not (edit.strikes or has_heading or applied.touches(Retold))
