"""A list of options to tick, each showing what ticking it would do to the cost."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QLineEdit, QVBoxLayout, QWidget

from paradox_desk.base.numbers import signed
from paradox_desk.rules.characters.picks import Pick, drop, take
from paradox_desk.rules.rulebook.paradigm import Modifier
from paradox_desk.rules.rulebook.rule import Option, on_offer
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption, rule_tip, set_tone, show_text
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.rule_link import RuleLink, lead_to_rule

OptionT = TypeVar("OptionT", bound=Option)
Picks = tuple[Pick, ...]


class OptionRow(QWidget):
    def __init__(self, binding: Binding, path: str) -> None:
        super().__init__()
        self._binding, self._path = binding, path
        self._form = form = Form("option_row", self)
        self.tick, self.effect = form(QCheckBox, "tick"), form(RuleLink, "effect")
        self._level: Choice | None = None
        self._detail: QLineEdit | None = None
        self._why_not: QLabel | None = None
        self._worth = form(RuleLink, "worth")
        binding.guard(self.tick)
        self.tick.clicked.connect(self._ticked)

    def show_option(self, option: Option, table: Sequence[Option], worth: str) -> None:
        self.option, self._table = option, table
        pick = self.pick
        self.tick.setText(caption(option.name + (" (retired)" if option.retired else "")))
        self.tick.setChecked(pick is not None)
        self._worth.setText(worth)
        lead_to_rule(self.tick, option.key)
        for figure in (self._worth, self.effect):
            figure.lead_to(option.key, tab_stop=not self.tick.isEnabled() and figure is self.effect)
        held = {each.key for each in self._picks}
        rivals = [each.name for each in table if each.key in held and option.clashes_with(each)]
        self.setToolTip(rule_tip(option, *(f"Taking it replaces {name}." for name in rivals)))
        levels = option.levels if isinstance(option, Modifier) else ()
        self._show_level(pick if levels else None, levels)
        self._show_detail(pick if option.asks else None)

    def show_why_not(self, why_not: str) -> None:
        """One that could do nothing cannot be ticked, but can always be unticked."""
        if why_not and self._why_not is None:
            self._why_not = QLabel(self)
            self._why_not.setTextFormat(Qt.TextFormat.PlainText)
            self._why_not.setWordWrap(True)
            self._why_not.setIndent(22)
            self._why_not.setProperty("role", "caption")
            self._form(QVBoxLayout, "layout_3").addWidget(self._why_not)
        if self._why_not is not None:
            show_text(self._why_not, why_not)
            set_tone(self._why_not, "warning" if self.pick else "")
        is_barred = bool(why_not) and not self.pick
        set_tone(self.tick, "barred" if is_barred else "")
        self.tick.setEnabled(self._binding.session.editable and not is_barred)

    def _show_level(self, pick: Pick | None, levels: Sequence[str]) -> None:
        """Few rows ever need this field or the next, and they are slow to make."""
        if pick and self._level is None:
            self._level = Choice(self)
            self._level.setMinimumContentsLength(8)
            self._level.chosen.connect(self._level_chosen)
            self._place(self._level, "level_slot")
        if self._level is not None:
            self._level.setVisible(pick is not None)
            self._level.setAccessibleName(f"Level of {self.option.name}")
            self._level.set_items(Item(level, name) for level, name in enumerate(levels, 1))
            self._level.set_value(pick and pick.level)

    def _show_detail(self, pick: Pick | None) -> None:
        if pick and self._detail is None:
            self._detail = QLineEdit(self)
            self._detail.textEdited.connect(self._detail_typed)
            self._place(self._detail, "detail_slot")
        if self._detail:
            self._detail.setVisible(pick is not None)
            self._detail.setAccessibleName(self.option.name)
            self._detail.setPlaceholderText(f"Say {self.option.asks}")
            if pick and self._detail.text() != pick.detail:
                self._detail.setText(pick.detail)

    def _place(self, field: QWidget, slot: str) -> None:
        self._binding.guard(field)
        self._form(QHBoxLayout, slot).addWidget(field)

    @property
    def pick(self) -> Pick | None:
        return next((pick for pick in self._picks if pick.key == self.option.key), None)

    @property
    def toggled(self) -> Picks:
        """The picks as a click on this row would leave them."""
        key = self.option.key
        return drop(self._picks, key) if self.pick else take(self._picks, Pick(key), self._table)

    @property
    def _picks(self) -> Picks:
        picks: Picks = self._binding.get(self._path)
        return picks

    def _ticked(self) -> None:
        verb = "Drop" if self.pick else "Take"
        self._binding.put(f"{verb} {self.option.name}", self._path, self.toggled)
        if self._detail and self._detail.isVisible():
            self._detail.setFocus()

    def _level_chosen(self, level: int) -> None:
        if self.pick:
            picks = take(self._picks, replace(self.pick, level=level), self._table)
            self._binding.put(f"Change {self.option.name}", self._path, picks)

    def _detail_typed(self, detail: str) -> None:
        if self.pick:
            path = f"{self._path}.{self._picks.index(self.pick)}.detail"
            self._binding.type(f"Change {self.option.name}", path, detail)


class OptionList(QWidget):
    def bind(self, binding: Binding, path: str, unit: str) -> None:
        self._binding, self._path, self._unit = binding, path, unit
        self._pool = Pool(self, lambda _: OptionRow(binding, path), gap=2)

    @property
    def rows(self) -> list[OptionRow]:
        return self._pool.shown

    def show_options(
        self,
        options: Sequence[OptionT],
        table: Sequence[Option],
        worth: Callable[[OptionT], str],
        cost_with: Callable[[Picks], int] | None,
        why_not: Callable[[OptionT], str] = lambda _: "",
    ) -> None:
        """`options` are those to list, and `table` all that can exclude them.

        With nothing to price yet, there is no `cost_with`. `why_not` one cannot be picked.
        """
        picks: Picks = self._binding.get(self._path)
        now = cost_with(picks) if cost_with else 0
        for row, option in self._pool.fill(on_offer(options, (pick.key for pick in picks))):
            row.show_option(option, table, worth(option))
            row.show_why_not(reason := why_not(option))
            if cost_with is None or (reason and not row.pick):
                row.effect.clear()
                continue
            # A ticked row shows what it is doing now, so the figure holds still when it is clicked.
            change = (cost_with(row.toggled) - now) * (-1 if row.pick else 1)
            row.effect.setText(f"{signed(change)} {self._unit}" if change else "no change")
            set_tone(row.effect, ("good" if change < 0 else "warning") if change else "")
