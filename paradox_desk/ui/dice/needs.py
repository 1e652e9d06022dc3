"""The fields for whatever an action still needs to be told."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QWidget

from paradox_desk.desk.acting.asking import AIM, YES, Need, NeedKind
from paradox_desk.ui.dice.chips import Chips
from paradox_desk.ui.kit.plain_text import label, show_text, tip
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.stepper import Stepper

W = TypeVar("W", bound=QWidget)
_LETTERS_IN_A_ROW, _TOP = 26, Qt.AlignmentFlag.AlignTop


class NeedRow(QWidget):
    """One need, with its label. It makes each kind of field when it first has to show it."""

    answered = Signal(str, tuple)

    def __init__(self) -> None:
        super().__init__()
        self._need: Need | None = None
        self._field: QWidget | None = None
        self._label, self._row = label(role="muted", wrap=True), QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addWidget(self._label)

    def show_need(self, need: Need) -> None:
        if need == self._need:
            return
        self._need, field = need, self._filled(need)
        if field is not self._field:
            if self._field:
                self._field.hide()
            self._field = field
            field.show()
        self.setToolTip(tip(need.tip))
        is_wide = need.kind in (NeedKind.TICK, NeedKind.NUMBER)
        is_flowing = isinstance(field, Chips)
        self._label.setMaximumWidth(scaled(2000 if is_wide else 70))
        self._label.setContentsMargins(0, scaled(4) if is_flowing else 0, 0, 0)
        self._label.setAlignment(_TOP if is_flowing else Qt.AlignmentFlag.AlignVCenter)
        self._row.setStretchFactor(self._label, int(is_wide))
        show_text(self._label, "" if need.kind is NeedKind.WORDS else need.label)

    def type_over(self, digit: str) -> None:
        field = self._stepper.field
        field.setFocus()
        field.selectAll()
        field.insert(digit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A tick's words are a label, so that they wrap, and a click on them ticks it."""
        if isinstance(self._field, QCheckBox):
            self._field.click()

    def _filled(self, need: Need) -> QWidget:
        offered, given = need.alternatives, next(iter(need.given), "")
        is_short = sum(len(each.label) for each in offered) <= _LETTERS_IN_A_ROW
        if need.kind is NeedKind.MANY or (offered and (need.key == AIM or is_short)):
            single = need.kind is NeedKind.ONE
            self._chips.show_chips(need.label, offered, need.given, single=single)
            return self._chips
        field: QWidget
        if need.kind is NeedKind.ONE:
            field = self._choice
            self._choice.set_items(Item(each.value, each.label, tip(each.tip)) for each in offered)
            self._choice.set_value(given)
        elif need.kind is NeedKind.TICK:
            field = self._tick
            self._tick.setChecked(bool(given))
        elif need.kind is NeedKind.NUMBER:
            field = self._stepper
            field.setAccessibleName(need.label)
            self._stepper.set_range(need.lowest, need.highest, sign=need.key == "call")
            self._stepper.set_value(int(given))
        else:
            field = self._words
            self._words.setPlaceholderText(need.label)
            if self._words.text() != given:
                self._words.setText(given)
        field.setAccessibleName(need.label)
        return field

    @cached_property
    def _chips(self) -> Chips:
        chips = self._added(Chips())
        chips.edited.connect(self._answer)
        return chips

    @cached_property
    def _choice(self) -> Choice:
        choice = self._added(Choice())
        choice.chosen.connect(self._answer_with)
        return choice

    @cached_property
    def _tick(self) -> QCheckBox:
        tick = QCheckBox()
        self._row.insertWidget(0, tick, 0, _TOP)
        tick.clicked.connect(self._ticked)
        return tick

    @cached_property
    def _stepper(self) -> Stepper:
        stepper = self._added(Stepper(), stretch=0)
        stepper.edited.connect(self._answer_with)
        return stepper

    @cached_property
    def _words(self) -> QLineEdit:
        words = self._added(QLineEdit())
        words.textEdited.connect(self._answer_with)
        return words

    def _added(self, field: W, stretch: int = 1) -> W:
        self._row.addWidget(field, stretch)
        return field

    def _ticked(self) -> None:
        self._answer((YES,) if self._tick.isChecked() else ())

    def _answer_with(self, value: object) -> None:
        self._answer((str(value),))

    def _answer(self, values: Sequence[str]) -> None:
        if need := self._need:
            self._need = None  # The field is no longer as it was filled.
            self.answered.emit(need.key, tuple(values))


class Needs(QWidget):
    answered = Signal(str, tuple)
    """A need's key, and the values that a person has given it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._rows = Pool(self, self._make, gap=6)
        self._needs: Sequence[Need] = ()

    def show_needs(self, needs: Sequence[Need]) -> None:
        self._needs = needs
        for row, need in self._rows.fill(needs):
            row.show_need(need)

    def row_of(self, key: str) -> NeedRow | None:
        pairs = zip(self._rows.shown, self._needs, strict=True)
        return next((row for row, need in pairs if need.key == key), None)

    def type_number(self, digit: str) -> None:
        """Begin typing over the first number, if one is on show."""
        numbers = (self.row_of(each.key) for each in self._needs if each.kind is NeedKind.NUMBER)
        if self.isVisible() and (row := next(numbers, None)):
            row.type_over(digit)

    def _make(self, _: int) -> NeedRow:
        row = NeedRow()
        row.answered.connect(self.answered)
        return row
