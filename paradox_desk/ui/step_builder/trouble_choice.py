"""The pick of an Explicit Step's trouble, with what each does to its sum."""

from paradox_desk.base.numbers import signed
from paradox_desk.rules.characters.toolkit import (
    ExplicitStep,
    trouble_of,
    trouble_price,
    why_not_trouble,
    with_each_trouble,
)
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.plain_text import rule_tip
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.rule_link import lead_to_rule


class TroubleChoice(Choice):
    def bind(self, binding: Binding, path: str) -> None:
        self._binding, self._path = binding, path
        binding.guard(self)
        self.chosen.connect(self._pick)

    def show_step(self, step: ExplicitStep) -> None:
        rulebook = self._binding.session.rulebook
        self._steps = {}
        items: list[Item] = []
        for trouble, picked in with_each_trouble(step, rulebook).items():
            self._steps[trouble.key], price = picked, trouble_price(picked, rulebook)
            label = f"{trouble.name} ({signed(price)} Cool)" if price else trouble.name
            if why_not := why_not_trouble(step, picked, rulebook):
                label = f"{trouble.name}: {why_not}"
            items.append(Item(trouble.key, label, rule_tip(trouble), bool(why_not)))
        self.set_items(items)
        self.set_value(trouble_of(step, rulebook).key)
        lead_to_rule(self, self.value)

    def _pick(self, key: str) -> None:
        self._binding.put("Change Trouble", f"{self._path}.parts", self._steps[key].parts)
