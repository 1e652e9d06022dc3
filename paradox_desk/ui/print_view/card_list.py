"""The cards that were dealt, each with a box to leave it out."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from paradox_desk.publish.content.blocks import Card
from paradox_desk.publish.content.card_styles import RITUAL
from paradox_desk.ui.kit.kinds import icon_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, font
from paradox_desk.ui.kit.widgets.tick_list import TickList, TickRow


class CardList(TickList):
    """The box of a player's heading takes in or leaves out all of that player's cards."""

    words_tick = False
    shown = Signal(str)
    """The key of a card that the person wants to see."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._keys: list[str] = []
        self._heading: TickRow | None = None
        self._exceptions: set[str] = set()
        self._usually = True
        self.setIndentation(0)
        self.setItemsExpandable(False)
        self.currentItemChanged.connect(self._current_changed)

    def sizeHint(self) -> QSize:
        """Long names are cut short, and take no room from the pages."""
        return self.minimumSizeHint()

    def wants(self, card: Card) -> bool:
        return self._wants(card.key)

    def empty(self, *, keeping_ticks: bool) -> None:
        self.clear()
        self._keys, self._heading = [], None
        if not keeping_ticks:
            self._usually, self._exceptions = True, set()

    def add(self, card: Card, note: str = "", group: str = "") -> None:
        if not group:
            self._heading = None
        elif not self._heading or self._heading.text(0) != group:
            self._heading = self.add_group(group)
            self._heading.setFont(0, font("body", bold=True))
            self._heading.setForeground(0, colour("accent"))
            self._heading.setExpanded(True)
        name = f"{card.title} (ritual)" if card.style is RITUAL else card.title
        text = f"{name} · {note}" if note else name
        self._keys.append(card.key)
        row = self.add_row(text, self.wants(card), icon_of(card.style.icon), self._heading)
        row.setToolTip(0, tip(f"{card.style.name}: {card.title}"))

    def tick_all(self, on: bool) -> None:
        self._usually, self._exceptions = on, set()
        super().tick_all(on)

    def _wants(self, key: str) -> bool:
        return self._usually != (key in self._exceptions)

    def tick(self, places: Sequence[int], on: bool) -> None:
        for place in places:
            if self._wants(self._keys[place]) != on:
                self._exceptions ^= {self._keys[place]}
        super().tick(places, on)

    def _current_changed(self, row: TickRow | None) -> None:
        if row and not row.childCount():
            self.shown.emit(self._keys[row.places[0]])
