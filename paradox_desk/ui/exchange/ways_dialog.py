"""A choice among a few ways to go on, each a button with a line that explains it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.theme import icon


@dataclass(frozen=True)
class WayOn:
    icon_name: str
    what: str
    then: Callable[[], object]


class WaysDialog(Dialog):
    """`ways` are by the words on their buttons. The chosen one begins once this has closed."""

    def __init__(self, parent: QWidget, title: str, about: str, ways: Mapping[str, WayOn]) -> None:
        super().__init__("ways_dialog", parent)
        self._parent = parent
        self.setWindowTitle(title)
        self.form(QLabel, "heading").setText(title)
        self.form(QLabel, "about").setText(about)
        for place, (words, way) in enumerate(ways.items()):
            row = Form.inside("way_row", self.form(QVBoxLayout, "ways"))
            row(QLabel, "what").setText(way.what)
            button = row(QPushButton, "way")
            button.setText(words)
            button.setIcon(icon(way.icon_name, "accent"))
            button.setAccessibleDescription(way.what)
            button.clicked.connect(partial(self._take, way))
            if not place:
                button.setFocus()

    def _take(self, way: WayOn) -> None:
        self.accept()
        soon(self._parent, way.then)
