"""Where play stands, and the buttons that move it on for everyone."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from paradox_desk.desk.acting.action import Action
from paradox_desk.ui.kit.plain_text import caption, label, tip
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu


class TurnStrip(QWidget):
    """Actions of one group share a button, which opens a menu of them."""

    ordered = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._words, self._row = label(role="strong", wrap=True), QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self._row.addWidget(self._words, 1)
        self._buttons: list[QPushButton] = []
        self._behind: list[list[Action]] = []

    def show_turn(self, words: str, actions: Sequence[Action]) -> None:
        groups: dict[str, list[Action]] = {}
        for action in actions:
            groups.setdefault(f"{action.group}…" if action.group else action.name, []).append(
                action
            )
        self._behind = list(groups.values())
        while len(self._buttons) < len(groups):
            self._buttons.append(button := QPushButton(self))
            button.setProperty("role", "quiet")
            button.clicked.connect(self._clicked)
            self._row.addWidget(button)
        for button, (name, [first, *_]) in zip(self._buttons, groups.items(), strict=False):
            button.setText(caption(name))
            button.setEnabled(not first.why_not)
            button.setToolTip(tip(first.why_not, first.about))
        for place, button in enumerate(self._buttons):
            button.setVisible(place < len(groups))
        self._words.setText(words)
        self.setVisible(bool(words))

    def _clicked(self) -> None:
        button = next(each for each in self._buttons if each is self.sender())
        actions = self._behind[self._buttons.index(button)]
        if len(actions) == 1:
            self.ordered.emit(actions[0])
            return
        menu = PopupMenu(self)
        for action in actions:
            menu.offer(action.name, partial(self.ordered.emit, action))
        menu.popup(button.mapToGlobal(QPoint(0, button.height())))
