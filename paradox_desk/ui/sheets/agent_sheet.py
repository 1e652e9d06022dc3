"""An Agent's character sheet."""

from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.desk.dice.at_a_glance import title_of
from paradox_desk.desk.dice.ready_steps import ReadyStep, ready_steps
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.entries import editing
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.rules.paradox.budget import AgentBudget
from paradox_desk.rules.reasons import itemised
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.advancement.panel import AdvancementPanel
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.plain_text import rule_tip
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Choice, rule_items
from paradox_desk.ui.kit.widgets.itemised import Itemised, SumTerm
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.rule_link import lead_to_rule
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.kit.widgets.tiles import Tile, Tiles
from paradox_desk.ui.sheets.lists import AGENT, bind_agent_lists, show_agent_lists
from paradox_desk.ui.sheets.roll_rows import OwnedRow


class AgentSheet(EntryView):
    is_reused = True

    def __init__(self, session: Session, shown: Dossier, parent: QWidget | None = None) -> None:
        super().__init__(session, shown, parent)
        binding = self.binding
        self.form = form = self.add_form("agent_sheet", "body")
        self.rail = self.add_form("agent_rail", "above_card")
        AdvancementPanel(self)
        self.offer_other_side("Play", builds=False)
        binding.text(form(QLineEdit, "player"), f"{AGENT}.player")
        binding.text(form(TextBox, "concept"), f"{AGENT}.concept")
        binding.choice(form(Choice, "duty"), f"{AGENT}.duty")
        binding.guard(form(QPushButton, "add_step"))
        form(QPushButton, "add_step").clicked.connect(self._add_step)
        self._explicit = Pool(
            form(QWidget, "explicit_steps"), lambda _: OwnedRow(session, self._roll), gap=8
        )
        form(Tiles, "simple_steps").picked.connect(self._roll)
        self._steps_from: object = None

    @property
    def agent(self) -> Agent:
        return self.dossier.agent or Agent()

    def bind_lower_parts(self) -> None:
        from paradox_desk.ui.copies.origin_panel import OriginPanel
        from paradox_desk.ui.copies.receiving import Receiving

        OriginPanel(self)
        Receiving(self).offer_library(self.form(QPushButton, "from_library"), Kind.STEP)
        bind_agent_lists(self.binding, self.form)

    def subtitle(self) -> str:
        return title_of(self.dossier, self.rulebook)

    def refresh(self) -> None:
        super().refresh()
        form, agent, duties = self.form, self.agent, self.rulebook.paradox.duties
        form(Choice, "duty").set_items(rule_items(duties, agent.duty))
        if self.is_whole:
            show_agent_lists(form, agent, self.rulebook)
        lead_to_rule(form(Choice, "duty"), agent.duty or "duties")
        if budget := self.dossier.budget(self.rulebook):
            self.rail(Itemised, "budget").show_terms(_budget_terms(budget), self.rulebook)
            limited = any(each.allowed is not None for each in budget.allotments)
            self.rail(QWidget, "budget_panel").setVisible(limited)
        steps_from = (agent.duty, self.dossier.owned, self.rulebook, self.is_whole)
        if steps_from != self._steps_from:
            self._steps_from = steps_from
            self._show_steps(ready_steps(self.dossier, self.rulebook))

    def _show_steps(self, steps: list[ReadyStep]) -> None:
        explicit = [ready for ready in steps if ready.step.is_explicit]
        self.form(QLabel, "no_steps").setVisible(not explicit)
        for row, ready in self._explicit.fill(explicit):
            row.name.set_text(ready.step.ref.name)
            row.summary.setText(ready.step.sentence)
            row.cost.setText(f"{ready.step.cost} Cool")
            row.cost.lead_to("toolkit")
            row.roll.show_roll(ready.step.key, ready.step.ref.name, ready.chance, _basis(ready))
        simple = sorted(steps[len(explicit) :], key=lambda ready: not ready.advantage)
        tiles = [self._tile(ready) for ready in simple if self.is_whole]
        self.form(Tiles, "simple_steps").show_tiles(tiles)

    def _tile(self, ready: ReadyStep) -> Tile:
        step, chance = ready.step, percent(ready.chance)
        outcomes = f"Condition: {step.condition_names}. Trouble: {step.trouble.name}."
        rolling = f"Click to roll: {chance} {_basis(ready)}".strip() + "."
        return Tile(
            step.key,
            step.ref.name,
            f"{step.target}+ · {chance}",
            rule_tip(self.rulebook.rule(step.key), step.sentence, outcomes, rolling),
            "accent" if ready.advantage else "text",
            rule=step.key,
        )

    def _add_step(self) -> None:
        self.session.naming_requested.emit(editing.add(self.session.desk, Kind.STEP, self.id))

    def _roll(self, key: str) -> None:
        self.session.step_roll_requested.emit(self.id, key)


def _budget_terms(budget: AgentBudget) -> list[SumTerm]:
    """What is past the starting budget is amiss only if no advance has paid for it."""
    over = "bad" if budget.advances_left < 0 else "accent"
    return [
        SumTerm(
            each.name, each.figure, each.rule, over if each.over else "good" if each.left else ""
        )
        for each in budget.allotments
    ]


def _basis(ready: ReadyStep) -> str:
    return f"with {itemised(ready.advantage)} spent on the target" if ready.advantage else ""
