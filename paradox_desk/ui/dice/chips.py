"""A row of small buttons that wraps, of which one or several are down."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.acting.asking import Alternative
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.widgets.flow_layout import FlowLayout
from paradox_desk.ui.kit.widgets.link_button import LinkButton


class Chips(QWidget):
    """`edited` comes only from a person, with the values that are then down."""

    edited = Signal(tuple)

    def __init__(self, role: str = "chip") -> None:
        super().__init__()
        self._role, self._flow = role, FlowLayout(self)
        self._chips: list[LinkButton] = []
        self._offered: Sequence[Alternative] = ()
        self._shown: object = None

    def show_chips(
        self, name: str, offered: Sequence[Alternative], down: Collection[str], *, single: bool
    ) -> None:
        """If `single`, exactly one is down, and the arrow keys move it."""
        if (name, offered, down, single) == self._shown:
            return
        self._shown, self._offered = (name, offered, down, single), offered
        while len(self._chips) < len(offered):
            self._chips.append(self._make())
        for place, chip in enumerate(self._chips):
            chip.setAutoExclusive(False)
            chip.setChecked(place < len(offered) and offered[place].value in down)
            chip.setVisible(place < len(offered))
        for chip, each in zip(self._chips, offered, strict=False):
            chip.set_text(each.label)
            chip.setAccessibleName(f"{name}: {each.label}")
            chip.setToolTip(tip(each.label, each.tip))
            chip.setAutoExclusive(single)

    def _make(self) -> LinkButton:
        chip = LinkButton(self)
        chip.setProperty("role", self._role)
        chip.setCheckable(True)
        chip.clicked.connect(self._clicked)
        self._flow.addWidget(chip)
        return chip

    def _clicked(self) -> None:
        self._shown, pairs = None, zip(self._chips, self._offered, strict=False)
        self.edited.emit(tuple(each.value for chip, each in pairs if chip.isChecked()))
