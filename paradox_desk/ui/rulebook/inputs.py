"""The widget in which each shape of value is typed or picked."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtWidgets import QLineEdit, QWidget

from paradox_desk.rules.rulebook.rule import Rule, on_offer
from paradox_desk.rules.rulebook.shapes import OneOf, Several, Shape, Switch, TextShape
from paradox_desk.ui.kit.widgets.choice import Choice, Item, rule_items
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.kit.widgets.tick_list import TickList


class Input(NamedTuple):
    """`given` returns what the widget holds, for the shape to read."""

    widget: QWidget
    given: Callable[[], Any]
    changed: Any
    hint: str = ""


def input_for(label: str, shape: Shape, value: Any, among: Sequence[Rule] | None) -> Input:
    """`among` holds the rules to pick from, for a shape that refers to others."""
    if among is not None and isinstance(shape, Several):
        return _ticks(among, value or ())
    if among is not None:
        return _one_of(Choice(), rule_items(among, value or ""), value or on_offer(among)[0].key)
    if isinstance(shape, Switch):
        return _one_of(_segments(label), [Item(True, "Yes"), Item(False, "No")], bool(value))
    if isinstance(shape, OneOf):
        items = [Item(each, shape.shown(each)) for each in shape.choices]
        if shape.needed:
            return _one_of(_segments(label), items, value or items[0].value)
        choice = _one_of(Choice(), [Item(None, "None"), *items], value)
        return choice._replace(hint="What the program does with it in play.")
    text = "" if value is None else shape.shown(value)
    is_lines = isinstance(shape, Several) and isinstance(shape.each, TextShape)
    if is_lines or (isinstance(shape, TextShape) and shape.longest > 100):
        box = TextBox()
        box.most_lines = 8
        box.set_text(text)
        return Input(box, box.text, box.edited, "One on each line." if is_lines else "")
    line = QLineEdit(text)
    hint = "" if isinstance(shape, TextShape) else f"{shape.allows[0].upper()}{shape.allows[1:]}."
    return Input(line, line.text, line.textEdited, hint)


def _segments(label: str) -> Segments:
    segments = Segments()
    segments.setAccessibleName(label)
    return segments


def _one_of(widget: Choice | Segments, items: list[Item], value: Any) -> Input:
    widget.set_items(items)
    widget.set_value(value)
    return Input(widget, lambda: widget.value, widget.chosen)


def _ticks(among: Sequence[Rule], held: tuple[str, ...]) -> Input:
    ticks = TickList()
    ticks.setProperty("role", "ticks")
    ticks.setFixedHeight(124)
    offered = on_offer(among, held)
    # What is held comes first and in its own order, which a save with no change then keeps.
    rules = sorted(offered, key=lambda rule: (*held, rule.key).index(rule.key))
    for rule in rules:
        name = f"{rule.name} (retired)" if rule.retired else rule.name
        ticks.add_row(name, rule.key in held)
    return Input(ticks, lambda: [rules[place].key for place in ticks.ticked_places], ticks.ticked)
