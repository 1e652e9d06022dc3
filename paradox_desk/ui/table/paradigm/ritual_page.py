"""A ritual at the Table: planned, then performed through its test and its one restart."""

from dataclasses import replace

from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.desk.dice.sums import set_out
from paradox_desk.rules.paradigm.basics.magic_in_force import duration
from paradox_desk.rules.paradigm.ritual.moves import (
    GiveUpRitual,
    Hardship,
    RestartRitual,
    TestRitual,
    masters_test,
)
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Ritual
from paradox_desk.ui.dice.roll_controls import RollControls
from paradox_desk.ui.dice.tray import paradigm_dice
from paradox_desk.ui.kit.choices import offer
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.paradigm.extra_time import ExtraTime
from paradox_desk.ui.table.paradigm.ritual_planner import RitualPlanner
from paradox_desk.ui.table.parts.latest import Latest
from paradox_desk.ui.table.parts.page import TablePage


class RitualPage(TablePage):
    """The Table's page for planning and performing a ritual."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.form = form = Form("ritual_page", self)
        self._planner, self.throw = form(RitualPlanner, "planner"), form(RollControls, "throw")
        self._extra, self._hardship = form(ExtraTime, "retry_extra"), form(Choice, "hardship")
        self._stage: bool | None = None
        self._planner.bind(host)
        form(Latest, "latest").bind(host.session)
        self.throw.bind(host.roller(TestRitual))
        self._extra.edited.connect(self.refresh)
        self._hardship.chosen.connect(self.refresh)
        form(QPushButton, "restart").clicked.connect(self._restart)
        form(QPushButton, "give_up").clicked.connect(self._give_up)

    def refresh(self) -> None:
        play = self.host.play
        ritual = play.table.ritual
        had_focus = self.isAncestorOf(QApplication.focusWidget() or self)
        self._show(play, ritual)
        if (stage := (ritual.ready if ritual else None)) != self._stage and had_focus:
            self.take_focus()
            self.host.moved_on.emit(self.throw if stage else self.form(Latest, "latest"))
        self._stage = stage

    def take_focus(self) -> None:
        ritual = self.host.play.table.ritual
        if ritual is None:
            super().take_focus()
        else:
            (self.throw.button if ritual.ready else self.form(QPushButton, "restart")).setFocus()

    def _show(self, play: Play, ritual: Ritual | None) -> None:
        form = self.form
        self._planner.setVisible(ritual is None)
        form(QWidget, "performing").setVisible(ritual is not None)
        if ritual is None:
            self._planner.refresh()
            return
        form(QLabel, "heading").setText(f"{ritual.master.name} leads {ritual.fx.name}")
        self.throw.setVisible(ritual.ready)
        form(QWidget, "failed").setVisible(not ritual.ready)
        (self._show_test if ritual.ready else self._show_restart)(play, ritual)

    def _show_test(self, play: Play, ritual: Ritual) -> None:
        test = masters_test(play, ritual)
        last = " This is the last try." if ritual.failures else ""
        self.form(QLabel, "state").setText(
            f"{ritual.cost} Qi is gathered, after {duration(ritual.minutes)}.{last}\n"
            f"{set_out(test)}: {percent(tests.chance(test, play.rulebook))}"
        )
        self.throw.tray.show_dice(paradigm_dice(tests.dice_of(play.rulebook), opposed=False))
        self.throw.say()

    def _show_restart(self, play: Play, ritual: Ritual) -> None:
        rules = play.rulebook.paradigm
        penalty, longer = (
            f"−{rules.retry_penalty.value} to the test",
            f"{rules.retry_time.value} times the time",
        )
        both = [Item(Hardship.BOTH, f"{penalty}, and {longer}")]
        either = [Item(Hardship.PENALTY, penalty), Item(Hardship.TIME, longer)]
        offer(self._hardship, both if rules.retry_takes_both.value else either)
        again = self._move().plan(play)
        unhurried = masters_test(play, replace(again, extra=0))
        self._extra.show_tests(masters_test(play, again), unhurried, play.rulebook)
        self.form(QLabel, "state").setText(
            f"The test failed. Restart at once, or the {ritual.cost} Qi is lost. "
            f"The restart takes {duration(again.minutes)}, and a second failure ends it."
        )

    def _move(self) -> RestartRitual:
        return RestartRitual(self._extra.minutes, self._hardship.value)

    def _restart(self) -> None:
        self.host.make(self._move())

    def _give_up(self) -> None:
        self.host.make(GiveUpRitual())
