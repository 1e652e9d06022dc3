"""Drop-downs that the dice panel and the Table fill alike."""

from collections.abc import Sequence

from paradox_desk.rules.rulebook.paradox import HIGHEST_TARGET, LOWEST_TARGET
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.kit.plain_text import rule_tip
from paradox_desk.ui.kit.widgets.choice import Choice, Item

TARGETS = [Item(target, f"{target}+") for target in range(LOWEST_TARGET, HIGHEST_TARGET + 1)]


def offer(choice: Choice, items: Sequence[Item], usual: object = None) -> None:
    """List the items, and keep what is chosen if it is among them. Otherwise choose the usual."""
    values = [item.value for item in items]
    choice.set_items(items)
    fallback = usual if usual in values else next(iter(values), None)
    choice.set_value(choice.value if choice.value in values else fallback)


def offer_distances(choice: Choice, rulebook: Rulebook) -> None:
    distances, usual = on_offer(rulebook.paradigm.distances), rulebook.paradigm.usual_distance.value
    near_enough = next((each.metres for each in distances if each.metres >= usual), None)
    offer(choice, [Item(each.metres, each.name, rule_tip(each)) for each in distances], near_enough)
