"""The pages on which an Agent's or an Actor's own build is chosen."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.rules.characters.step import from_simple
from paradox_desk.rules.rulebook.rule import find, on_offer
from paradox_desk.ui.guided.rule_note import RuleNote
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.fields.row_list import RowList
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption, label, rule_tip
from paradox_desk.ui.kit.widgets.choice import Choice, Item, rule_items
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.sheets import lists
from paradox_desk.ui.sheets.lists import AGENT
from paradox_desk.ui.sheets.trait_grid import ACTOR, TraitGrid


def _segment(_: int) -> QPushButton:
    button = QPushButton()
    button.setProperty("role", "segment")
    button.setCheckable(True)
    button.setAutoDefault(False)
    return button


class AgentPages(QObject):
    def __init__(self, binding: Binding, form: Form) -> None:
        super().__init__(form.root)
        self._binding, self._form, self._rulebook = binding, form, binding.session.rulebook
        binding.text(form(QLineEdit, "player"), f"{AGENT}.player")
        binding.text(form(TextBox, "concept"), f"{AGENT}.concept")
        lists.bind_agent_lists(binding, form)
        self._steps = Pool(form(QWidget, "duty_steps"), lambda _: label(wrap=True))
        duties = Pool(form(QWidget, "duties"), _segment, columns=4)
        self._duties = duties.fill(on_offer(self._rulebook.paradox.duties))
        for button, duty in self._duties:
            button.setText(caption(duty.name))
            button.setToolTip(rule_tip(duty))
            button.setProperty("duty", duty.key)
            button.clicked.connect(self._choose_duty)
        binding.settled.connect(self._refresh)

    def _choose_duty(self) -> None:
        self._binding.put("Duty", f"{AGENT}.duty", self.sender().property("duty"))

    def _refresh(self) -> None:
        agent, rules = self._binding.get(AGENT), self._rulebook.paradox
        lists.show_agent_lists(self._form, agent, self._rulebook)
        self._form(QPushButton, "add_power").setEnabled(len(agent.powers) < rules.most_powers.value)
        for button, each in self._duties:
            button.setChecked(each.key == agent.duty)
        duty = find(rules.duties, agent.duty)
        about = f"{duty.name}. {duty.text}" if duty else "Choose one to see its Steps."
        self._form(QLabel, "duty_about").setText(about)
        steps = [each for each in rules.simple_steps if duty and each.key in duty.steps]
        for row, step in self._steps.fill(steps):
            row.setText(f"• {step.name} {step.target}+: when you {step.action}")
            row.setToolTip(rule_tip(step, from_simple(step, self._rulebook).sentence))


class ActorPages(QObject):
    def __init__(self, binding: Binding, form: Form) -> None:
        super().__init__(form.root)
        self._binding, self._form, self._rulebook = binding, form, binding.session.rulebook
        factions = rule_items(self._rulebook.paradigm.factions)
        binding.text(form(QLineEdit, "player"), f"{ACTOR}.player")
        binding.text(form(TextBox, "belief"), f"{ACTOR}.belief")
        form(Choice, "faction").set_items([Item("", "None"), *factions])
        binding.choice(form(Choice, "faction"), f"{ACTOR}.faction")
        form(TraitGrid, "attributes").bind(binding, upright=True)
        form(TraitGrid, "skills").bind(binding, upright=False)
        legend = Pool(form(QWidget, "legend"), RuleNote, columns=2, gap=8)
        for note, trait in legend.fill(on_offer(self._rulebook.paradigm.traits)):
            note.show_rule(trait, self._rulebook)
        lists.bind_actor_lists(binding, form)
        form(RowList, "drawbacks").added_by(
            form(QPushButton, "add_drawback"), lists.least_drawback(self._rulebook)
        )
        binding.settled.connect(self._refresh)

    def _refresh(self) -> None:
        form, actor, rules = self._form, self._binding.get(ACTOR), self._rulebook.paradigm
        form(TraitGrid, "attributes").show_traits(rules.attributes, actor)
        form(TraitGrid, "skills").show_traits((*rules.skills, rules.rulebender), actor)
        lists.show_actor_lists(form, actor, self._rulebook)
