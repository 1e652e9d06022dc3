"""A Step's boons and drawbacks, folded away under it until they are asked for."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.rules.characters.toolkit import ExplicitStep, condition_keys, moves_trouble
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.fields.option_list import OptionList
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.choice import Choice, rule_items
from paradox_desk.ui.step_builder.part_lists import show_parts


class StepParts(QWidget):
    unfolded = Signal(QWidget)

    def bind(self, binding: Binding, path: str) -> None:
        self._binding = binding
        self._form = form = Form("guide_parts", self)
        self._lists = form(OptionList, "boons"), form(OptionList, "drawbacks")
        for each in self._lists:
            each.bind(binding, f"{path}.parts", "Cool")
        binding.choice(form(Choice, "second_condition"), f"{path}.second_condition")
        self._is_unfolded = False
        form(QPushButton, "unfold").clicked.connect(self._fold_or_unfold)

    def show_step(self, step: ExplicitStep) -> None:
        form, rulebook = self._form, self._binding.session.rulebook
        keys, table = {each.key for each in step.parts}, rulebook.paradox.parts
        names = ", ".join(e.name for e in table if e.key in keys and not moves_trouble(e))
        form(QLabel, "held").setText(names or "None yet")
        form(QPushButton, "unfold").setIcon(
            icon("down" if self._is_unfolded else "right", "accent")
        )
        form(QWidget, "lists").setVisible(self._is_unfolded)
        form(QWidget, "second_row").setVisible(len(condition_keys(step, rulebook)) > 1)
        conditions = rule_items(rulebook.paradox.conditions, step.second_condition)
        form(Choice, "second_condition").set_items(conditions)
        if self._is_unfolded:
            show_parts(*self._lists, step, rulebook)

    def _fold_or_unfold(self) -> None:
        self._is_unfolded = not self._is_unfolded
        self._binding.reload()
        if self._is_unfolded:
            self.unfolded.emit(self)
