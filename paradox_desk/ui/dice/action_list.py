"""A character's actions: their own, and the rest folded into groups or found by typing."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.desk.acting.action import OWN, Action
from paradox_desk.desk.acting.asking import Alternative
from paradox_desk.desk.acting.finding import found
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.dice.chips import Chips
from paradox_desk.ui.kit.plain_text import rule_tip
from paradox_desk.ui.kit.widgets.tiles import Tile, Tiles

_LETTERS_IN_A_HALF, _LETTERS_IN_A_THIRD = 24, 13


class FindField(QLineEdit):
    """A digit typed first is a real die, and so is left to the panel."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal() and not self.text():
            event.ignore()
        else:
            super().keyPressEvent(event)


class ActionList(QWidget):
    """One group is open at a time. The keys are the panel's, so the tiles take no focus."""

    picked = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.own, self._groups, self.folded = Tiles(), Chips("fold"), Tiles()
        self.shown: list[Action] = []
        self._open, self._chosen, self._lifted = "", "", ""
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        for part in (self.own, self._groups, self.folded):
            column.addWidget(part)
        for tiles, name in ((self.own, "Actions"), (self.folded, "More actions")):
            tiles.setAccessibleName(name)
            tiles.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            tiles.picked.connect(self._pick)
        self._groups.edited.connect(self._unfold)

    def show_actions(
        self, actions: Sequence[Action], chosen: str, typed: str, rulebook: Rulebook
    ) -> None:
        """The chosen action shows with their own, unless the arrow keys are in its open group."""
        if chosen != self._chosen:
            group = next((each.group for each in actions if each.key == chosen), OWN)
            self._open, self._lifted = (group, "") if group == self._open else (OWN, chosen)
        self._actions, self._chosen, self._typed, self._rulebook = actions, chosen, typed, rulebook
        self._draw()

    def _draw(self) -> None:
        if self._typed.strip():
            own, rest = found(self._actions, self._typed), []
        else:
            own = [each for each in self._actions if each.group == OWN]
            own += (e for e in self._actions if e.group != OWN and e.key == self._lifted)
            rest = [each for each in self._actions if each.group != OWN]
        opened = [each for each in rest if each.group == self._open]
        groups = [Alternative(name, name) for name in dict.fromkeys(each.group for each in rest)]
        self._groups.show_chips("Group", groups, (self._open,), single=False)
        self._groups.setVisible(bool(groups))
        self.shown = own + [each for each in opened if each.key != self._lifted]
        for tiles, actions in ((self.own, own), (self.folded, opened)):
            drawn = [_tile(each, self._rulebook) for each in actions]
            longest = max((len(each.name) for each in drawn), default=0)
            tiles.is_tall = any(each.cost for each in actions) and longest <= _LETTERS_IN_A_HALF
            if tiles.is_tall:
                is_short = max(longest, *(len(e.figure) for e in drawn)) <= _LETTERS_IN_A_THIRD
                tiles.narrowest = 7 if is_short else 11
            else:
                tiles.narrowest = 11 if longest + len(" 100%") <= _LETTERS_IN_A_HALF else 18
            tiles.show_tiles(drawn, self._chosen)
            tiles.setVisible(bool(drawn))

    def _pick(self, key: str) -> None:
        self._open, self._lifted = OWN, key
        self.picked.emit(key)

    def _unfold(self, down: Sequence[str]) -> None:
        self._open = next((each for each in down if each != self._open), OWN)
        self._draw()


def _tile(action: Action, rulebook: Rulebook) -> Tile:
    chance = "" if action.chance is None or action.why_not else percent(action.chance)
    return Tile(
        action.key,
        action.name,
        " · ".join(filter(None, (action.cost, chance))),
        rule_tip(rulebook.rule(action.rule), action.name, action.why_not, action.about),
        barred=bool(action.why_not),
        rule=action.rule,
    )
