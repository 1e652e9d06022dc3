"""The cards that were dealt, each with a box to leave it out."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidgetItem, QWidget

from paradox_desk.publish.content.blocks import Card
from paradox_desk.publish.content.card_styles import RITUAL
from paradox_desk.ui.kit.kinds import icon_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, font
from paradox_desk.ui.kit.widgets.tick_list import TICKS, TickList, is_ticked

_KEY, _GROUP = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


class CardList(TickList):
    """The box of a player's heading takes in or leaves out all of that player's cards."""

    words_tick = False
    shown = Signal(str)
    """The key of a card that the person wants to see."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._group = ""
        self._exceptions: set[str] = set()
        self._usually = True
        self.setUniformItemSizes(True)
        self.setIconSize(QSize(16, 16))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentItemChanged.connect(self._current_changed)

    def sizeHint(self) -> QSize:
        """Long names are cut short, and take no room from the pages."""
        return self.minimumSizeHint()

    def wants(self, card: Card) -> bool:
        return self._wants(card.key)

    def empty(self, *, keeping_ticks: bool) -> None:
        self.clear()
        self._group = ""
        if not keeping_ticks:
            self._usually, self._exceptions = True, set()

    def add(self, card: Card, note: str = "", group: str = "") -> None:
        if group != self._group:
            self._group = group
            heading = self._row(group, self.wants(card))
            heading.setFont(font("body", bold=True))
            heading.setForeground(colour("accent"))
            self.addItem(heading)
        name = f"{card.title} (ritual)" if card.style is RITUAL else card.title
        item = self._row(f"{name} · {note}" if note else name, self.wants(card))
        item.setIcon(icon_of(card.style.icon))
        item.setToolTip(tip(f"{card.style.name}: {card.title}"))
        item.setData(_KEY, card.key)
        self.addItem(item)

    def tick_all(self, on: bool) -> None:
        self._usually, self._exceptions = on, set()
        super().tick_all(on)

    def _row(self, text: str, on: bool) -> QListWidgetItem:
        item = QListWidgetItem(text)
        item.setCheckState(TICKS[on])
        item.setData(_GROUP, self._group)
        return item

    def _wants(self, key: str) -> bool:
        return self._usually != (key in self._exceptions)

    def row_changed(self, row: QListWidgetItem) -> None:
        rows = [row]
        if row.data(_KEY) is None:
            rows = [each for each in self.rows if each.data(_GROUP) == row.data(_GROUP)]
        self.tick(rows, is_ticked(row))

    def tick(self, rows: list[QListWidgetItem], on: bool) -> None:
        for row in rows:
            if (key := row.data(_KEY)) and self._wants(key) != on:
                self._exceptions ^= {key}
        super().tick(rows, on)

    def _current_changed(self, item: QListWidgetItem | None) -> None:
        if item and item.data(_KEY):
            self.shown.emit(item.data(_KEY))
