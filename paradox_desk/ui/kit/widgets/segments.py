"""A row of buttons of which one is down."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QPushButton, QWidget

from paradox_desk.ui.kit.plain_text import caption
from paradox_desk.ui.kit.widgets.choice import Item


class Segments(QWidget):
    """`chosen` comes only from a person."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.value: Any = None
        self._values: list[Any] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(3)
        self._buttons = QButtonGroup(self)
        self._buttons.idClicked.connect(self._clicked)

    def set_items(self, items: Iterable[Item]) -> None:
        """Call this once."""
        for place, item in enumerate(items):
            button = QPushButton(caption(item.label), self)
            button.setProperty("role", "segment")
            button.setCheckable(True)
            button.setAutoDefault(False)
            button.setToolTip(item.tip)
            button.setAccessibleName(f"{self.accessibleName()}: {item.label}")
            self._values.append(item.value)
            self._buttons.addButton(button, place)
            self._row.addWidget(button, 1)

    def button(self, value: Any) -> QPushButton:
        button = self._buttons.button(self._values.index(value))
        assert isinstance(button, QPushButton)
        return button

    def set_value(self, value: Any) -> None:
        self.value = value
        self.button(value).setChecked(True)

    def _clicked(self, place: int) -> None:
        self.value = self._values[place]
        self.chosen.emit(self.value)
