"""The log of play, which can be filtered and corrected."""

from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton

from paradox_desk.desk.log.journal import HEADINGS, LogFilter, LogTopic, read_journal
from paradox_desk.desk.play.jots import take_back
from paradox_desk.rules.events import Event, Jotted, Rolled
from paradox_desk.store.log import END, LogLine
from paradox_desk.ui.dice.log_lines import LogItem, LogLines
from paradox_desk.ui.kit.choices import offer
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.parts.correction_dialog import CorrectionDialog
from paradox_desk.ui.table.parts.page import TablePage


class LogPage(TablePage):
    """The Table's page for the log of play."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.form = form = Form("log_page", self)
        self.list, self._words = form(LogLines, "lines"), form(QLineEdit, "words")
        self._who, self._topic = form(Choice, "who"), form(Choice, "topic")
        self._earlier: int | None = None
        offer(self._topic, [Item(topic, topic.label) for topic in LogTopic])
        for changed in (self._words.textChanged, self._who.chosen, self._topic.chosen):
            changed.connect(self.refresh)
        self.list.itemSelectionChanged.connect(self._selected)
        self.list.itemActivated.connect(self._correct)
        form(QPushButton, "earlier").clicked.connect(self._show_earlier)
        form(QPushButton, "take_back").clicked.connect(self._take_back)
        form(QPushButton, "correct").clicked.connect(self._correct)
        form(QPushButton, "correct").setVisible(host.session.editable)

    def refresh(self) -> None:
        play = self.host.play
        present = (self.host.tabletop.character(seat.who.id) for seat in play.table.scene.seats)
        offer(self._who, [Item("", "Everyone"), *(Item(c.id, c.entry.title) for c in present if c)])
        self.list.clear()
        self._load(END)
        self.list.scrollToBottom()
        if not self.isVisible():  # Its height is known only once it is shown.
            soon(self, self.list.scrollToBottom)

    def _load(self, before: int) -> None:
        wanted = LogFilter(self._words.text(), self._who.value, self._topic.value)
        journal = read_journal(self.host.session.reader, wanted, before)
        self._earlier = journal.earlier
        # The headings that were above the old first line may belong higher up now.
        repeated = {line.number for line in journal.lines}
        for row in reversed(range(min(self.list.count(), len(HEADINGS)))):
            if self.list.log_item(row).line.number in repeated:
                self.list.takeItem(row)
        for row, line in enumerate(journal.lines):
            self.list.put(row, line)
        self.form(QPushButton, "earlier").setVisible(journal.earlier is not None)
        self.form(QLabel, "nothing").setVisible(self.list.count() == 0)
        self._selected()

    def _picked(self, kind: type[Event]) -> LogLine | None:
        chosen = [item.line for item in self.list.selectedItems() if isinstance(item, LogItem)]
        return next((e for e in chosen if isinstance(e.event, kind) and not e.struck), None)

    def _selected(self) -> None:
        self.form(QPushButton, "correct").setEnabled(self._picked(Rolled) is not None)
        is_a_jot = self._picked(Jotted) is not None
        self.form(QPushButton, "take_back").setVisible(is_a_jot and self.host.session.editable)

    def _show_earlier(self) -> None:
        if self._earlier:
            self._load(self._earlier)
            self.list.scrollToTop()

    def _correct(self) -> None:
        if (roll := self._picked(Rolled)) and self.host.session.editable:
            CorrectionDialog(self.host, roll, self).open()

    def _take_back(self) -> None:
        if jot := self._picked(Jotted):
            with self.host.refusals():
                take_back(self.host.session.desk, jot)
