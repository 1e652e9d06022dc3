"""An Actor's attributes or skills, each with its level."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.rulebook.paradigm import Trait
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.plain_text import rule_tip
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.rule_link import RuleLink, lead_to_rule
from paradox_desk.ui.kit.widgets.stepper import Stepper

ACTOR = "build.actor"


class _TraitCell(QFrame):
    def __init__(self, binding: Binding, *, upright: bool) -> None:
        super().__init__()
        self._binding = binding
        self._name, self._level = RuleLink(wrap=True), Stepper()
        self._name.setProperty("role", "strong" if upright else "")
        ways = QBoxLayout.Direction
        box = QBoxLayout(ways.TopToBottom if upright else ways.LeftToRight, self)
        box.setContentsMargins(0, 0, 0, 0)
        box.setSpacing(3)
        box.addWidget(self._name, 1)
        box.addWidget(self._level, 0, Qt.AlignmentFlag.AlignCenter)
        if upright:
            self._name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        binding.guard(self._level)
        self._level.edited.connect(self._edited)

    def show_trait(self, trait: Trait, level: int) -> None:
        self._trait = trait
        self._name.setText(trait.name)
        self._name.lead_to(trait.key, tab_stop=False)
        lead_to_rule(self, trait.key)
        self._level.setAccessibleName(trait.name)
        self._level.set_range(trait.lowest, trait.highest)
        self._level.set_value(level)
        each, dearer = f"{counted(trait.points, 'point')} a level.", ""
        if trait.steep_above is not None and level < trait.highest:
            next_one = counted(trait.cost(level + 1) - trait.cost(level), "point")
            dearer = f" Dearer above {trait.steep_above}: the next level takes {next_one}."
        self.setToolTip(rule_tip(trait, each + dearer))

    def _edited(self, level: int) -> None:
        levels = self._binding.get(ACTOR).with_level(self._trait.key, level).levels
        self._binding.put(f"Change {self._trait.name}", f"{ACTOR}.levels", levels, repeats=True)


class TraitGrid(QWidget):
    def bind(self, binding: Binding, *, upright: bool) -> None:
        """Upright cells have the name above the level, four across."""
        columns = 4 if upright else 2
        self._cells = Pool(self, lambda _: _TraitCell(binding, upright=upright), columns=columns)

    def show_traits(self, traits: Sequence[Trait], actor: Actor) -> None:
        held = (level.key for level in actor.levels if level.level)
        for cell, trait in self._cells.fill(on_offer(traits, held)):
            cell.show_trait(trait, actor.level(trait))
