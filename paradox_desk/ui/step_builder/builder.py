"""The Explicit Step builder."""

from PySide6.QtWidgets import QCheckBox, QLabel, QVBoxLayout, QWidget

from paradox_desk.base.numbers import signed
from paradox_desk.desk.dice.ready_steps import ReadyStep, ready_steps
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.ideas.trying_steps import try_step
from paradox_desk.rules.characters.toolkit import (
    ExplicitStep,
    condition_keys,
    conditions_of,
    needs_approval,
    step_advice,
    step_cost,
)
from paradox_desk.rules.paradox.odds import CHARTED_ADVANTAGE, best_odds
from paradox_desk.rules.paradox.worth import worth_of
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rulebook.paradox import Condition
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.ideas.beginning import Beginning
from paradox_desk.ui.ideas.would_it_work import WouldItWork
from paradox_desk.ui.kit.choices import TARGETS
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.fields.option_list import OptionList
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Choice, Item, rule_items
from paradox_desk.ui.kit.widgets.itemised import Itemised, origins_note, terms
from paradox_desk.ui.kit.widgets.rule_link import RuleLink, lead_to_rule
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.sheets.roll_rows import RollButton
from paradox_desk.ui.step_builder.odds_chart import OddsChart
from paradox_desk.ui.step_builder.part_lists import show_parts
from paradox_desk.ui.step_builder.trouble_choice import TroubleChoice

STEP = "build.step"


class StepBuilder(EntryView):
    is_reused = True

    def __init__(
        self,
        session: Session,
        shown: Dossier,
        parent: QWidget | None = None,
        binding_type: type[Binding] = Binding,
    ) -> None:
        super().__init__(session, shown, parent, binding_type)
        binding = self.binding
        self.form = form = self.add_form("step_builder", "body")
        self.rail = rail = self.add_form("step_rail", "below_card")
        self.beginning = Beginning(self, form.root, form(TextBox, "action"))
        self._trial = WouldItWork(binding, STEP)
        self.frame(QVBoxLayout, "above_card").addWidget(self._trial)
        for words in ("action", "success", "failure"):
            binding.text(form(TextBox, words), f"{STEP}.{words}")
        form(Segments, "target").set_items(TARGETS)
        binding.choice(form(Segments, "target"), f"{STEP}.target")
        for condition in ("condition", "second_condition"):
            binding.choice(form(Choice, condition), f"{STEP}.{condition}")
        form(TroubleChoice, "trouble").bind(binding, STEP)
        form(RuleLink, "degrees").lead_to("step_degrees")
        rail(RuleLink, "advice").lead_to("step_least_cost")
        for side in ("boons", "drawbacks"):
            form(OptionList, side).bind(binding, f"{STEP}.parts", "Cool")
        rail(RuleLink, "cost").lead_to("toolkit")
        lead_to_rule(rail(OddsChart, "chart"), "roll")
        self.bind_approval(rail(QCheckBox, "approved"))
        rail(RollButton, "roll").roll_requested.connect(self._roll)
        rail(Choice, "beside").chosen.connect(self._compare_with)
        self._beside = ""
        binding.switched.connect(self._forget_comparison)

    @property
    def step(self) -> ExplicitStep:
        return self.dossier.step or ExplicitStep()

    def start_naming(self) -> None:
        if self.beginning.is_asking:
            self.beginning.focus()
        else:
            super().start_naming()

    def bind_lower_parts(self) -> None:
        from paradox_desk.ui.copies.origin_panel import OriginPanel

        OriginPanel(self)

    def subtitle(self) -> str:
        return "Explicit Step of" if self.dossier.owner else "Explicit Step · in the library"

    def refresh(self) -> None:
        super().refresh()
        form, rail, step, rulebook = self.form, self.rail, self.step, self.rulebook
        rules = rulebook.paradox
        for name, held in (
            ("condition", step.condition),
            ("second_condition", step.second_condition),
        ):
            form(Choice, name).set_items(rule_items(rules.conditions, held))
            lead_to_rule(form(Choice, name), held or "toolkit")
        form(Choice, "second_condition").setVisible(len(condition_keys(step, rulebook)) > 1)
        worded = (each for each in conditions_of(step, rulebook) if each.adjustments)
        degrees = (_degrees(each, rules.step_degrees.value) for each in worded)
        show_text(form(QLabel, "degrees"), "\n".join(degrees))
        form(TroubleChoice, "trouble").show_step(step)
        if self.is_whole:
            show_parts(form(OptionList, "boons"), form(OptionList, "drawbacks"), step, rulebook)
        cost = step_cost(step, rulebook)
        rail(QLabel, "cost").setText(f"{cost.cool} Cool")
        rail(Itemised, "cost_lines").show_terms(terms(cost.lines), rulebook)
        show_text(
            rail(QLabel, "origins"), origins_note((line.rule for line in cost.lines), rulebook)
        )
        rail(QCheckBox, "approved").setVisible(needs_approval(step, rulebook))
        rail(QCheckBox, "approved").setChecked(self.dossier.approved)
        show_text(rail(QLabel, "advice"), " ".join(step_advice(step, rulebook)))
        own = worth_of(step, rulebook)
        bonus = rules.step_advantage.value
        basis = f"with its {signed(bonus)} Advantage spent on the target" if bonus else ""
        rail(RollButton, "roll").show_roll(self.id, self.dossier.entry.title, own.chance, basis)
        for name in ("roll", "odds_panel"):
            rail(QWidget, name).setVisible(bool(conditions_of(step, rulebook)))
        self._trial.show_verdict(try_step(step, rulebook))
        self._show_chart()

    def _show_chart(self) -> None:
        rulebook, beside = self.rulebook, self.rail(Choice, "beside")
        ready = ready_steps(self.dossier.owner, rulebook)
        simple = {each.step.key: each for each in ready if not each.step.is_explicit}
        beside.set_items(Item(key, _with_duty(each)) for key, each in simple.items())
        condition = rulebook.rule(self.step.condition)
        duty_first = sorted(simple.values(), key=lambda each: not each.advantage)
        alike = (each for each in duty_first if condition in each.step.conditions)
        other = simple.get(self._beside) or next(alike, None) or duty_first[0]
        beside.set_value(other.step.key)
        lead_to_rule(beside, other.step.key)
        own = self.step.target, rulebook.paradox.step_advantage.value
        own_odds, other_odds = (
            [best_odds(target, level + duty, rulebook).win for level in CHARTED_ADVANTAGE]
            for target, duty in (own, (other.step.target, total(other.advantage)))
        )
        self.rail(OddsChart, "chart").show_odds(own_odds, other_odds)

    def _compare_with(self, key: str) -> None:
        self._beside = key
        self._show_chart()

    def _forget_comparison(self) -> None:
        self._beside = ""

    def _roll(self) -> None:
        self.session.trial_requested.emit(self.dossier.entry.owner or "", self.id)


def _degrees(condition: Condition, degree: int) -> str:
    reached, above = condition.adjustments[:degree], condition.adjustments[degree:]
    more = f" One more Cool makes it “{above[0]}”." if above else ""
    return f"{condition.name} lands as “{reached[-1]}”.{more}"


def _with_duty(ready: ReadyStep) -> str:
    duty = f", Duty {signed(total(ready.advantage))}" if ready.advantage else ""
    return f"{ready.step.ref.name} {ready.step.target}+{duty}"
