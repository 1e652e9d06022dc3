"""The panel that says what an FX or a Step would do, and offers what would mend it."""

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.desk.ideas.verdict import Verdict
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text, tip
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.pool import Pool


class _UseRow(QWidget):
    def __init__(self, _: int) -> None:
        super().__init__()
        self.form = Form("trial_use", self)


class WouldItWork(QFrame):
    def __init__(self, binding: Binding, path: str) -> None:
        super().__init__()
        self._binding, self._path, self._verdict = binding, path, Verdict()
        self._form = form = Form("would_it_work", self)
        self._uses = Pool(form(QWidget, "uses"), _UseRow, gap=8)
        self._mends = Pool(form(QWidget, "mends"), self._make_mend)

    def show_verdict(self, verdict: Verdict) -> None:
        self._verdict = verdict
        show_text(self._form(QLabel, "fault"), verdict.fault)
        show_text(self._form(QLabel, "limits"), " ".join(verdict.limits))
        for button, mend in self._mends.fill(verdict.mends):
            button.set_text(mend.change)
            button.setToolTip(tip(mend.change))
        for row, use in self._uses.fill(verdict.uses):
            row.form(QLabel, "on").setText(use.on)
            row.form(QLabel, "happens").setText(use.happens)
            show_text(row.form(QLabel, "chance"), "" if use.chance is None else percent(use.chance))

    def _make_mend(self, place: int) -> LinkButton:
        button = LinkButton()
        button.setIcon(icon("check", "accent"))
        button.setProperty("place", place)
        button.clicked.connect(self._mend)
        self._binding.guard(button)
        return button

    def _mend(self) -> None:
        mend = self._verdict.mends[self.sender().property("place")]
        self._binding.put("Mend It", self._path, mend.build)
