"""Drop-downs that several views fill alike."""

from collections.abc import Sequence

from paradox_desk.rules.rulebook.paradox import HIGHEST_TARGET, LOWEST_TARGET
from paradox_desk.ui.kit.widgets.choice import Choice, Item

TARGETS = [Item(target, f"{target}+") for target in range(LOWEST_TARGET, HIGHEST_TARGET + 1)]


def offer(choice: Choice, items: Sequence[Item], usual: object = None) -> None:
    """List the items, and keep what is chosen if it is among them. Otherwise choose the usual."""
    values = [item.value for item in items]
    choice.set_items(items)
    fallback = usual if usual in values else next(iter(values), None)
    choice.set_value(choice.value if choice.value in values else fallback)
