"""Paradox at the Table: a step, from its moment to its fallout."""

from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.desk.event_text import roll_outcome, roll_reason
from paradox_desk.desk.event_text.wording import names
from paradox_desk.rules.paradox.cool import EndSequence
from paradox_desk.rules.rulebook.paradox import ConditionBehaviour
from paradox_desk.rules.table.sequence import Stage, StepInProgress
from paradox_desk.ui.dice.tray import DiceTray, paradox_dice
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone, show_text
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.paradox.advantage_panel import AdvantagePanel
from paradox_desk.ui.table.paradox.answer_panel import AnswerPanel
from paradox_desk.ui.table.paradox.fallout_panel import FalloutPanel
from paradox_desk.ui.table.paradox.question_panel import QuestionPanel
from paradox_desk.ui.table.paradox.stage_strip import StageStrip
from paradox_desk.ui.table.paradox.step_chooser import StepChooser
from paradox_desk.ui.table.parts.page import TablePage


class StepPage(TablePage):
    """The Table's page for playing a Paradox step."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.form = form = Form("step_page", self)
        self.chooser, self.advantage = (
            form(StepChooser, "chooser"),
            form(AdvantagePanel, "advantage"),
        )
        self.answer, self.fallout = form(AnswerPanel, "answer"), form(FalloutPanel, "fallout")
        self.question = form(QuestionPanel, "question")
        for panel in (self.chooser, self.question, self.advantage, self.answer, self.fallout):
            panel.bind(host)
        self.tiles = self.chooser.tiles
        # Styling the hidden panels now spares the first rolls that work.
        self.ensurePolished()
        self._in_front: QWidget | None = None
        self.chooser.naming_moment.connect(self._show_stage)
        form(QPushButton, "press").clicked.connect(self._press)
        form(QPushButton, "end").clicked.connect(self._end)

    def refresh(self) -> None:
        form, sequence = self.form, self.host.play.table.sequence
        step = sequence.step
        rolling = step.rolling if step else None
        asking = bool(rolling and rolling.unanswered)
        answering = sequence.unsettled is not None and rolling is None
        settled = step is not None and sequence.unsettled is None
        had_focus = self.isAncestorOf(QApplication.focusWidget() or self)
        shown = {
            self.question: asking,
            self.advantage: bool(rolling) and not asking,
            self.answer: answering,
            self.fallout: settled,
            form(QWidget, "current"): step is not None,
            form(QWidget, "next"): sequence.unsettled is None,
        }
        # Panels are filled before they show, or each part that appears lays the page out again.
        for panel in (each for each in shown if not shown[each]):
            panel.hide()
        if step:
            self._show_step(step)
        if rolling and asking:
            self.question.refresh(rolling)
        elif step and rolling:
            self.advantage.refresh(step, rolling)
        elif step and answering:
            self.answer.refresh(step)
        else:
            self.chooser.refresh()
        if step and settled:
            self.fallout.refresh(step)
        form(QLabel, "sequence").setText(f"{counted(sequence.steps, 'step')} so far")
        form(QWidget, "ending").setVisible(sequence.steps > 0)
        for panel in (each for each in shown if shown[each]):
            panel.show()
        self._show_stage()
        front = (
            self.question.yes
            if asking
            else self.advantage.throw.button
            if rolling
            else self.answer.accept
            if answering
            else self.chooser.tiles
        )
        if front is not self._in_front and had_focus:
            front.setFocus()
        if front is not self._in_front:
            self.host.moved_on.emit(front if rolling else form(StageStrip, "stages"))
        self._in_front = front

    def take_focus(self) -> None:
        if self._in_front:
            self._in_front.setFocus()

    def _show_step(self, step: StepInProgress) -> None:
        form, attempt = self.form, step.answer or step.attempt
        helps = step.brings(ConditionBehaviour.HELP) and not step.hinder
        aim = "for" if helps or step.is_for_the_group else "against"
        subjects = names(self.host.play.ref(each.id) for each in step.subjects)
        against = f" {aim} {subjects}" if subjects and not step.answer else ""
        verb = " sidesteps with" if step.answer else ":"
        who = self.host.play.ref(attempt.who.id)
        form(QLabel, "headline").setText(f"{who.name}{verb} {attempt.step.ref.name}{against}")
        result = None if step.answer else step.result
        form(DiceTray, "rolled").setVisible(result is not None)
        show_text(form(QLabel, "outcome"), roll_outcome(result) if result else "")
        show_text(form(QLabel, "reason"), roll_reason(result) if result else "")
        if result:
            form(DiceTray, "rolled").show_dice(paradox_dice(result.roll, result))
            set_tone(form(QLabel, "outcome"), "good" if result.won else "bad")

    def _show_stage(self) -> None:
        sequence = self.host.play.table.sequence
        stage = sequence.step.stage if sequence.step else Stage.ACTION
        naming = self.chooser.moment.hasFocus() and sequence.unsettled is None
        self.form(StageStrip, "stages").show_stage(Stage.MOMENT if naming else stage)

    def _press(self) -> None:
        self.host.make(EndSequence(press=True))

    def _end(self) -> None:
        self.host.make(EndSequence())
