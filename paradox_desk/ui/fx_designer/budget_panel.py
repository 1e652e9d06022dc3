"""Given a budget, offers ways to fit the FX into it."""

from dataclasses import replace

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.paradigm.building.budget import CheaperFX, suggestions
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.rule_link import lead_to_rule
from paradox_desk.ui.kit.widgets.stepper import Stepper


class _SuggestionRow(QWidget):
    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self._binding = binding
        form = Form("suggestion_row", self)
        self._changes, self._apply = form(QLabel, "changes"), form(QPushButton, "apply")
        binding.guard(self._apply)
        lead_to_rule(self._apply, "cost_method")
        self._apply.clicked.connect(self._take)

    def show_suggestion(self, suggestion: CheaperFX) -> None:
        self._suggestion = suggestion
        self._changes.setText("\n".join(suggestion.changes))
        self._apply.setText(f"{suggestion.qi} Qi")
        self._apply.setAccessibleName(f"Apply: {', '.join(suggestion.changes)}")

    def _take(self) -> None:
        fitted = replace(self._suggestion.fx, belief=self._binding.get("build.fx.belief"))
        self._binding.put("Fit the Budget", "build.fx", fitted)


class BudgetPanel(QWidget):
    def bind(self, binding: Binding) -> None:
        self._binding = binding
        form = Form("budget_panel", self)
        self._budget, self._verdict = form(Stepper, "budget"), form(QLabel, "verdict")
        self._budget.set_range(0, 9999, step=5)
        self._rows = Pool(form(QWidget, "suggestions"), lambda _: _SuggestionRow(binding), gap=6)
        self._shown_for: object = None
        self._budget.edited.connect(self._refresh)
        binding.switched.connect(self._forget_budget)
        binding.changed.connect(self._refresh)

    def _forget_budget(self) -> None:
        self._budget.set_value(0)

    def _refresh(self) -> None:
        shown, rulebook = self._binding.dossier, self._binding.session.rulebook
        fx, budget = (shown.fx or FX()).mechanics(), self._budget.value
        if (inputs := (fx, budget, shown.caster, rulebook)) == self._shown_for:
            return
        self._shown_for = inputs
        ways = suggestions(fx, budget, shown.caster, rulebook) if budget else ()
        over = price(fx, rulebook).qi - budget
        if not budget:
            self._verdict.setText("Set the most Qi that it may cost, to see ways to fit it.")
        elif over <= 0:
            self._verdict.setText(
                f"It fits, with {-over} Qi to spare." if over else "It just fits."
            )
        elif ways:
            self._verdict.setText(f"{over} Qi over. Any one of these fits it:")
        else:
            self._verdict.setText(f"{over} Qi over, and no one or two changes close the gap.")
        for row, suggestion in self._rows.fill(ways):
            row.show_suggestion(suggestion)
