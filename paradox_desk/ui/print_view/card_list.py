"""The cards that were dealt, each with a box to leave it out."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from paradox_desk.publish.content.blocks import Card
from paradox_desk.publish.content.card_styles import RITUAL
from paradox_desk.ui.kit.kinds import icon_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, font

_KEY, _GROUP = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_TICK = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class CardList(QListWidget):
    """The box of a player's heading takes in or leaves out all of that player's cards."""

    ticked = Signal()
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
        self.itemChanged.connect(self._item_changed)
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
        self._tick([self.item(row) for row in range(self.count())], on)

    def _row(self, text: str, on: bool) -> QListWidgetItem:
        item = QListWidgetItem(text)
        item.setCheckState(_TICK[on])
        item.setData(_GROUP, self._group)
        return item

    def _wants(self, key: str) -> bool:
        return self._usually != (key in self._exceptions)

    def _item_changed(self, item: QListWidgetItem) -> None:
        items = [item]
        if item.data(_KEY) is None:
            rows = map(self.item, range(self.count()))
            items = [each for each in rows if each.data(_GROUP) == item.data(_GROUP)]
        self._tick(items, item.checkState() is Qt.CheckState.Checked)

    def _tick(self, items: list[QListWidgetItem], on: bool) -> None:
        self.blockSignals(True)
        for item in items:
            item.setCheckState(_TICK[on])
            if (key := item.data(_KEY)) and self._wants(key) != on:
                self._exceptions ^= {key}
        self.blockSignals(False)
        self.ticked.emit()

    def _current_changed(self, item: QListWidgetItem | None) -> None:
        if item and item.data(_KEY):
            self.shown.emit(item.data(_KEY))
