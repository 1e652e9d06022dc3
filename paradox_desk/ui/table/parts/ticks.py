"""A few things to tick: characters, Powers, or Guards to keep up."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from paradox_desk.ui.kit.plain_text import caption
from paradox_desk.ui.kit.widgets.choice import Item
from paradox_desk.ui.kit.widgets.pool import Pool


class TickBoxes(QWidget):
    """A few things to tick. `edited` comes only from a person."""

    edited = Signal()

    def bind(self, *, columns: int = 2) -> None:
        self._items: Sequence[Item] = ()
        self._single = False
        self._pool = Pool(self, self._make, columns=columns, gap=0)

    @property
    def values(self) -> tuple[str, ...]:
        ticked = zip(self._pool.shown, self._items, strict=True)
        return tuple(item.value for box, item in ticked if box.isChecked())

    def show_items(
        self, items: Sequence[Item], ticked: Collection[str], *, single: bool = False
    ) -> None:
        """With `single`, ticking one clears the others."""
        self._items, self._single = items, single
        for box, item in self._pool.fill(items):
            box.setText(caption(item.label))
            box.setAccessibleName(f"{self.accessibleName()}: {item.label}")
            box.setToolTip(item.tip)
            box.setChecked(item.value in ticked)

    def _make(self, _: int) -> QCheckBox:
        box = QCheckBox()
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        box.clicked.connect(self._clicked)
        return box

    def _clicked(self) -> None:
        for box in self._pool.shown:
            if self._single and box is not self.sender():
                box.setChecked(False)
        self.edited.emit()
