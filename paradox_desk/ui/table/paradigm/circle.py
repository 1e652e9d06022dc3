"""Who joins a ritual, and the most Qi that each will give."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from paradox_desk.rules.paradigm.ritual.moves import QiOffer
from paradox_desk.rules.paradigm.ritual.planning import Giver
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.stepper import Stepper


class _Helper(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.form = form = Form("circle_row", self)
        self.joins, self.most = form(QCheckBox, "joins"), form(Stepper, "most")
        self.id = ""


class Circle(QWidget):
    """Whoever has set no share offers all that they have."""

    edited = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._rows = Pool(self, self._make_row, gap=0)
        self._joined: set[str] = set()
        self._shares: dict[str, int] = {}

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(row.id for row in self._rows.shown if row.id in self._joined)

    @property
    def offers(self) -> tuple[QiOffer, ...]:
        return tuple(QiOffer(id, self._shares[id]) for id in self.ids if id in self._shares)

    def show_helpers(self, helpers: Sequence[Giver], step: int) -> None:
        for row, helper in self._rows.fill(helpers):
            row.id, name = helper.who.id, helper.who.name
            row.joins.setText(caption(f"{name} · Ritual {helper.level}"))
            row.joins.setAccessibleName(f"In the circle: {name}")
            row.joins.setChecked(row.id in self._joined)
            row.most.setAccessibleName(f"Most that {name} gives")
            row.most.set_range(0, helper.qi, step=step)
            row.most.set_value(min(self._shares.get(row.id, helper.qi), helper.qi))
            row.form(QWidget, "share").setVisible(row.id in self._joined)
            row.form(QLabel, "of").setText(f"{'of ' * (row.id in self._joined)}{helper.qi} Qi")

    def _make_row(self, _: int) -> _Helper:
        row = _Helper()
        row.joins.clicked.connect(self._toggle)
        row.most.edited.connect(self._set_share)
        return row

    def _toggle(self) -> None:
        self._joined = {row.id for row in self._rows.shown if row.joins.isChecked()}
        self.edited.emit()

    def _set_share(self, most: int) -> None:
        self._shares |= {row.id: most for row in self._rows.shown if row.most is self.sender()}
        self.edited.emit()
