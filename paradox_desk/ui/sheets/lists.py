"""The lists that a character is built from, as the sheets and guided creation both show them."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton

from paradox_desk.rules.characters.actor import Actor, Drawback, NamedSkill
from paradox_desk.rules.characters.agent import Agent, Aspect, Feature, Power
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.fields.row_list import RowList
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.choice import Choice, Item, rule_items
from paradox_desk.ui.kit.widgets.rule_link import lead_to_rule
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.sheets.equipment import Equipment
from paradox_desk.ui.sheets.trait_grid import ACTOR

AGENT = "build.agent"


def bind_agent_lists(binding: Binding, form: Form) -> None:
    for noun, blank, bind_row in (
        ("power", Power(), _bind_power),
        ("feature", Feature(), _bind_feature),
        ("aspect", Aspect(), _bind_aspect),
    ):
        rows, path = form(RowList, f"{noun}s"), f"{AGENT}.{noun}s"
        rows.bind(binding, path, noun.title(), f"{noun}_row", partial(bind_row, binding))
        rows.added_by(form(QPushButton, f"add_{noun}"), blank)


def show_agent_lists(form: Form, agent: Agent, rulebook: Rulebook) -> None:
    for row, feature in zip(form(RowList, "features").forms, agent.features, strict=False):
        row(Choice, "feature_duty").set_items(rule_items(rulebook.paradox.duties, feature.duty))
    for row in form(RowList, "aspects").forms:
        row(Stepper, "rank").set_range(1, rulebook.paradox.highest_aspect_rank.value)


def bind_actor_lists(binding: Binding, form: Form) -> None:
    skills, drawbacks = form(RowList, "named_skills"), form(RowList, "drawbacks")
    skills.bind(
        binding, f"{ACTOR}.named_skills", "Skill", "skill_row", partial(_bind_skill, binding)
    )
    skills.added_by(form(QPushButton, "add_skill"), NamedSkill())
    drawbacks.bind(
        binding, f"{ACTOR}.drawbacks", "Drawback", "drawback_row", partial(_bind_drawback, binding)
    )
    form(Equipment, "equipment").bind(binding)


def least_drawback(rulebook: Rulebook) -> Drawback:
    return Drawback(points=min(rulebook.paradigm.drawback_values.value))


def show_actor_lists(form: Form, actor: Actor, rulebook: Rulebook) -> None:
    rules = rulebook.paradigm
    form(Equipment, "equipment").refresh()
    for row, drawback in zip(form(RowList, "drawbacks").forms, actor.drawbacks, strict=False):
        values = sorted({*rules.drawback_values.value, drawback.points})
        row(Choice, "points").set_items(Item(value, f"{value} points") for value in values)
    for row in form(RowList, "named_skills").forms:
        row(Stepper, "level").set_range(rules.named_skill.lowest, rules.named_skill.highest)


def _bind_power(binding: Binding, row: Form, path: str) -> None:
    binding.text(row(QLineEdit, "power"), f"{path}.name")
    binding.text(row(TextBox, "detail"), f"{path}.detail")
    row(Stepper, "advantage").set_range(1, 9, sign=True)
    binding.number(row(Stepper, "advantage"), f"{path}.advantage")


def _bind_feature(binding: Binding, row: Form, path: str) -> None:
    binding.text(row(TextBox, "feature"), f"{path}.name")
    binding.choice(row(Choice, "feature_duty"), f"{path}.duty")
    binding.flag(row(QCheckBox, "spotlight"), f"{path}.spotlight")


def _bind_aspect(binding: Binding, row: Form, path: str) -> None:
    binding.text(row(TextBox, "aspect"), f"{path}.name")
    lead_to_rule(row.root, "highest_aspect_rank")
    binding.number(row(Stepper, "rank"), f"{path}.rank")


def _bind_skill(binding: Binding, row: Form, path: str) -> None:
    binding.text(row(QLineEdit, "skill"), f"{path}.name")
    lead_to_rule(row.root, "named_skill")
    binding.number(row(Stepper, "level"), f"{path}.level")


def _bind_drawback(binding: Binding, row: Form, path: str) -> None:
    binding.text(row(TextBox, "drawback"), f"{path}.name")
    binding.choice(row(Choice, "points"), f"{path}.points")
    lead_to_rule(row.root, "drawback_values")
