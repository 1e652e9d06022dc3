"""A drop-down list of values."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QWidget

from paradox_desk.rules.rulebook.rule import Rule, on_offer
from paradox_desk.ui.kit.plain_text import rule_tip

_FLAGS_ROLE = Qt.ItemDataRole.UserRole - 1
"""Not by `model().item()`: PySide's wrapper outlives the item, and is then taken for an event."""


class Item(NamedTuple):
    value: Any
    label: str
    tip: str = ""
    barred: bool = False


def rule_items(table: Iterable[Rule], held: str = "") -> list[Item]:
    return [Item(rule.key, rule.name, rule_tip(rule)) for rule in on_offer(table, [held])]


class Choice(QComboBox):
    """`chosen` comes only from a person. A value that is not listed shows the placeholder."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.value: Any = None
        self._items: list[Item] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(20)
        self.activated.connect(self._activated)

    def set_items(self, items: Iterable[Item]) -> None:
        items = list(items)
        if items != self._items:
            self._items = items
            self.clear()
            self.addItems([item.label for item in items])
            for place, item in enumerate(items):
                if item.tip:
                    self.setItemData(place, item.tip, Qt.ItemDataRole.ToolTipRole)
                if item.barred:
                    self.setItemData(place, 0, _FLAGS_ROLE)
            self.set_value(self.value)

    def set_value(self, value: Any) -> None:
        self.value = value
        place = next((i for i, item in enumerate(self._items) if item.value == value), -1)
        self.setCurrentIndex(place)
        if place >= 0 and self._items[place].tip:
            self.setToolTip(self._items[place].tip)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 480))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a sheet must not change whatever passes under the pointer."""
        event.ignore()

    def _activated(self, place: int) -> None:
        self.set_value(self._items[place].value)
        self.chosen.emit(self.value)
