"""Playtest: the table's rules against the six promises, with the builds that break them."""

from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.desk.rulebook.examples import FOLDER, add_example
from paradox_desk.desk.rulebook.proposals import as_proposed
from paradox_desk.rules.analysis.playtest.examples import described
from paradox_desk.rules.analysis.playtest.findings import Example, Finding, Promise
from paradox_desk.rules.analysis.playtest.running import Playtest
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.entries import TableRules
from paradox_desk.store.records.waiting_rules import WaitingRules
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.jobs import ProgressBar, SlicedJob
from paradox_desk.ui.kit.plain_text import caption, set_tone, show_text
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.flow_layout import FlowLayout
from paradox_desk.ui.kit.widgets.pool import Pool

_REDRAW_MS = 200


class _ExampleRow(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.form = session, Form("playtest_example", self)
        self.form(QPushButton, "open").setVisible(session.editable)
        self.form(QPushButton, "open").clicked.connect(self._open)

    def show_example(self, example: Example, rulebook: Rulebook) -> None:
        self._example = example
        self.form(QLabel, "name").setText(example.name)
        self.form(QLabel, "build").setText("\n".join(described(example, rulebook)))
        self.form(QPushButton, "open").setAccessibleName(f"Open the example {example.name}")

    def _open(self) -> None:
        session = self._session
        session.open_requested.emit(add_example(session.desk, self._example))
        session.said.emit(f"It is a secret entry in “{FOLDER}”. Undo takes it out again.")


class _FindingRow(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.form = session, Form("playtest_finding", self)
        self._finding: Finding | None = None
        self._links: list[QPushButton] = []
        self._flow = FlowLayout(self.form(QWidget, "rules"))
        self.examples = Pool(self.form(QWidget, "examples"), lambda _: _ExampleRow(session), gap=6)

    def show_finding(self, finding: Finding, rulebook: Rulebook) -> None:
        if finding is self._finding:
            return
        self._finding = finding
        self.form(QLabel, "title").setText(finding.title)
        self.form(QLabel, "text").setText(finding.text)
        for row, example in self.examples.fill(finding.examples):
            row.show_example(example, rulebook)
        while self._links:
            self._links.pop().deleteLater()
        for rule in filter(None, map(rulebook.rule, dict.fromkeys(finding.rules))):
            self._links.append(link := QPushButton(caption(f"Rule: {rule.name}")))
            link.setProperty("role", "link")
            link.setProperty("rule", rule.key)
            link.clicked.connect(self._show_rule)
            self._flow.addWidget(link)
        self.form(QWidget, "rules").setVisible(bool(self._links))

    def _show_rule(self) -> None:
        self._session.rule_requested.emit(self.sender().property("rule"))


class _PromisePanel(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.form = form = Form("playtest_promise", self)
        self.findings = Pool(form(QWidget, "findings"), lambda _: _FindingRow(session), gap=8)

    def show_promise(self, promise: Promise, test: Playtest, running: bool) -> None:
        form = self.form
        findings = [each for each in test.findings if each.promise is promise]
        form(QLabel, "title").setText(f"{promise.number}. {promise.title}")
        form(QLabel, "means").setText(promise.means)
        seen = (each.text for each in test.measures if each.promise is promise)
        show_text(form(QLabel, "measures"), "\n".join(seen))
        verdict, tone = "Testing…" if running else "Not tested", ""
        if findings:
            verdict, tone = counted(len(findings), "finding"), "bad"
        elif test.has_tested(promise):
            verdict, tone = "Holds", "good"
        form(QLabel, "verdict").setText(verdict)
        set_tone(form(QLabel, "verdict"), tone)
        for row, finding in self.findings.fill(findings):
            row.show_finding(finding, test.rulebook)


class PlaytestView(Tool):
    """It goes on while another tab is in front, and ends when its own is closed."""

    title, icon_name = "Playtest", "playtest"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("playtest", self)
        self.job, self.test = SlicedJob(self), Playtest(self._rules())
        self.panels = Pool(form(QWidget, "promises"), lambda _: _PromisePanel(session), gap=10)
        self._redraw = delayed(self, _REDRAW_MS, self._show)
        self.job.advanced.connect(self._advanced)
        form(QPushButton, "start").clicked.connect(self.start)
        form(QPushButton, "stop").clicked.connect(self._stop)
        refresh_on(session, self, self._show, TableRules, WaitingRules)

    def take_keyboard(self) -> None:
        self.form(QPushButton, "stop" if self.job.busy else "start").setFocus()

    def start(self) -> None:
        self.test = Playtest(self._rules())
        self.job.start(self.test.steps())
        self._show()
        self.take_keyboard()

    def _stop(self) -> None:
        self.job.stop()
        self._show()
        self.take_keyboard()

    def _rules(self) -> Rulebook:
        return as_proposed(self.session.reader)

    def _advanced(self) -> None:
        if not self.job.busy:
            self._show()
        elif not self._redraw.isActive():
            self._redraw.start()

    def _show(self) -> None:
        form, test, running = self.form, self.test, self.job.busy
        form(QPushButton, "start").setText("Test Again" if test.doing else "Test These Rules")
        form(QPushButton, "start").setVisible(not running)
        form(QPushButton, "stop").setVisible(running)
        form(ProgressBar, "progress").setVisible(running)
        form(ProgressBar, "progress").fill(test.done)
        form(QLabel, "status").setText(self._status())
        note = ""
        if test.doing and test.rulebook != self._rules():
            note = "The rules have changed since this test began. Test again to judge them."
        elif self._rules() != self.session.rulebook:
            note = "The changes that wait in the Rulebook are tested too, before you apply them."
        show_text(form(QLabel, "note"), note)
        for panel, promise in self.panels.fill(list(Promise)):
            panel.show_promise(promise, test, running)

    def _status(self) -> str:
        test = self.test
        if self.job.busy:
            return f"{test.doing or 'Starting'}…"
        if not test.doing:
            return "It plays thousands of fights and searches for builds, in a minute or two."
        if not all(map(test.has_tested, Promise)):
            return "Stopped before the end."
        if test.findings:
            return f"{counted(len(test.findings), 'finding')}, with seed {test.seed}."
        return f"Nothing found, with seed {test.seed}. A search can miss a build."
