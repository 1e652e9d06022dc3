"""Choosing a ritual's extra time, by the minutes or by the chance wanted."""

from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.desk.dice.sums import set_out
from paradox_desk.rules.paradigm.basics.magic_in_force import duration
from paradox_desk.rules.paradigm.ritual.planning import minutes_for, odds_over_time
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.itemised import Itemised, SumTerm
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.table.paradigm.ritual_charts import OddsOverTime

MOST_COLUMNS = 12


class ExtraTime(QWidget):
    edited = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._form = form = Form("extra_time", self)
        self._minutes, self._wanted = form(Stepper, "minutes"), form(Stepper, "wanted")
        self._needed = 0
        self._wanted.set_range(1, 100, step=5)
        self._wanted.set_value(90)
        self._minutes.edited.connect(self._edited)
        self._wanted.edited.connect(self._edited)
        form(QPushButton, "take").clicked.connect(self._take)

    @property
    def minutes(self) -> int:
        return self._minutes.value

    def show_tests(self, test: Test, with_no_extra: Test, rulebook: Rulebook) -> None:
        form, per_bonus = self._form, rulebook.paradigm.ritual_minutes_per_bonus
        self._minutes.set_range(0, 99999, step=per_bonus.value)
        self._needed = minutes_for(Fraction(self._wanted.value, 100), with_no_extra, rulebook)
        form(QPushButton, "take").setText(
            f"take {duration(self._needed)} more" if self._needed else "take no more"
        )
        odds = odds_over_time(with_no_extra, MOST_COLUMNS, rulebook)
        form(OddsOverTime, "chart").show_odds(odds, self.minutes)
        line = SumTerm(
            set_out(test), percent(tests.chance(test, rulebook)), per_bonus.key, "accent"
        )
        form(Itemised, "test").show_terms([line], rulebook)

    def _take(self) -> None:
        self._minutes.set_value(self._needed)
        self.edited.emit()

    def _edited(self) -> None:
        self.edited.emit()
