"""What an Actor carries, on the sheet and in guided creation."""

from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption, rule_tip
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.rule_link import lead_to_rule
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.sheets.trait_grid import ACTOR


class Equipment(QWidget):
    def bind(self, binding: Binding) -> None:
        self._binding, self._form = binding, Form("equipment", self)
        self._weapons = Pool(self._form(QWidget, "weapons"), self._make_box, columns=2)
        binding.text(self._form(TextBox, "gear"), f"{ACTOR}.gear")

    def refresh(self) -> None:
        held = self._binding.get(f"{ACTOR}.weapons")
        weapons = on_offer(self._binding.session.rulebook.paradigm.weapons, held)
        for box, weapon in self._weapons.fill([each for each in weapons if not each.unarmed]):
            figures = (f"{weapon.dice}, ranged" if weapon.ranged else weapon.dice,)
            price = (counted(weapon.points, "point"),) if weapon.points else ()
            box.setText(caption(" · ".join((weapon.name, *figures, *price))))
            box.setAccessibleName(f"Carries: {weapon.name}")
            box.setToolTip(rule_tip(weapon))
            box.setProperty("weapon", weapon.key)
            box.setChecked(weapon.key in held)
            lead_to_rule(box, weapon.key)
        free = ", ".join(f"{each.name} ({each.dice})" for each in weapons if each.unarmed)
        note = f" Everyone has: {free}." if free else ""
        self._form(QLabel, "note").setText(f"An Actor fights only with what it carries.{note}")

    def _make_box(self, _: int) -> QCheckBox:
        box = QCheckBox()
        box.clicked.connect(self._toggle)
        self._binding.guard(box)
        return box

    def _toggle(self) -> None:
        actor, key = self._binding.get(ACTOR), self.sender().property("weapon")
        weapons = actor.with_weapon(key, carried=key not in actor.weapons).weapons
        self._binding.put("Change Equipment", f"{ACTOR}.weapons", weapons)
