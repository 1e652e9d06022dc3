"""Whose turn it is, what waits for it to end, and the passing of time."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.numbers import parse_faces, percent
from paradox_desk.desk.dice.sums import set_out
from paradox_desk.rules.paradigm.basics import turns
from paradox_desk.rules.paradigm.behaviours.guard import guards
from paradox_desk.rules.paradigm.magic.cast import tests_to_come
from paradox_desk.rules.paradigm.passing_time import PassTime, Rest
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn, PassTurn
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Fight
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.play.host import Host

_WAITS = [Item(1, "A minute"), Item(10, "Ten minutes"), Item(60, "An hour"), Item(1440, "A day")]


def _concentrating(play: Play, fight: Fight) -> list[str]:
    lines = []
    for begun in fight.concentrating:
        lines.append(f"{play.ref(begun.who).name}'s {begun.fx.name} lands when the turn ends.")
        lines += (
            f"{set_out(test)}: {percent(tests.chance(test, play.rulebook))}"
            for test in tests_to_come(play, begun)
        )
    return lines


class TurnBar(QWidget):
    begun = Signal()

    def bind(self, host: Host) -> None:
        self._host = host
        self.form = form = Form("turn_bar", self)
        self._dice = form(QLineEdit, "dice")
        form(Choice, "wait").set_items(_WAITS)
        form(Choice, "wait").chosen.connect(self._wait)
        for name, slot in {
            "begin_fight": self._begin_fight,
            "rest": self._rest,
            "pass_turn": self._pass_turn,
            "end_turn": self._end_turn,
            "end_fight": self._end_fight,
        }.items():
            form(QPushButton, name).clicked.connect(slot)
        self._dice.returnPressed.connect(self._end_turn)

    def refresh(self) -> None:
        play, form = self._host.play, self.form
        fight = play.table.fight
        form(QWidget, "peace").setVisible(fight is None)
        form(QWidget, "fight").setVisible(fight is not None)
        if fight:
            due = turns.next_to_act(play)
            order = (
                f"({each.ref.name})" if each.ref.id in fight.acted else each.ref.name
                for each in turns.turn_order(play)
            )
            waiting = f"{due.ref.name} acts" if due else "everyone has acted"
            form(QLabel, "turn").setText(f"Turn {fight.turn} · {waiting}")
            form(QLabel, "order").setText("  ›  ".join(order))
            form(QPushButton, "pass_turn").setVisible(due is not None)
            self._show_pending(play, fight)

    def _show_pending(self, play: Play, fight: Fight) -> None:
        lines = _concentrating(play, fight)
        contested = bool(lines)
        for guard in guards(play):
            who, name = guard.guardian.ref, guard.magic.fx.name
            held = [
                each
                for each in fight.held
                if each.guardian == who.id and each.victim in play.actors
            ]
            listing = ", ".join(f"{each.amount} for {play.ref(each.victim).name}" for each in held)
            lines.append(
                f"{name} cancels up to {guard.magic.amount}. Held: {listing or 'nothing'}."
            )
            if guard.contest:
                contested |= bool(held)
                chance = percent(tests.chance(guard.contest, play.rulebook))
                lines.append(f"{set_out(guard.contest)}: {chance}")
        show_text(self.form(QLabel, "held"), "\n".join(lines))
        self._dice.setVisible(contested)

    def _begin_fight(self) -> None:
        self._host.make(BeginFight())
        self.begun.emit()

    def _rest(self) -> None:
        self._host.make(Rest())

    def _wait(self, minutes: int) -> None:
        self.form(Choice, "wait").set_value(None)
        self._host.make(PassTime(minutes))

    def _pass_turn(self) -> None:
        if due := turns.next_to_act(self._host.play):
            self._host.make(PassTurn(due.ref.id))

    def _end_turn(self) -> None:
        self._close(EndTurn())

    def _end_fight(self) -> None:
        self._close(EndTurn(last=True))

    def _close(self, move: EndTurn) -> None:
        typed = self._dice.text().strip() if self._dice.isVisible() else ""
        with self._host.refusals():
            self._host.tabletop.make(move, parse_faces(typed) if typed else ())
            self._dice.clear()
