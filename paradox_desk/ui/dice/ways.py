"""The ways to spend Advantage, each with its chance and mean Cool, of which one is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QRadioButton, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.desk.event_text import way_to_spend
from paradox_desk.rules.paradox.odds import Odds
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.rule_link import RuleLink, lead_to_rule


class WayRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.way, self.chance, self.cool = QRadioButton(), RuleLink(), RuleLink()
        self.chance.setProperty("role", "strong")
        self.cool.setProperty("role", "muted")
        self.chance.lead_to("roll", tab_stop=False)
        self.cool.lead_to("winning", tab_stop=False)
        lead_to_rule(self.way, "advantage")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.way, 1)
        for figure, widest in ((self.chance, "100%%"), (self.cool, "10.00 Cool")):
            figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            figure.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest))
            row.addWidget(figure)


class Ways(QWidget):
    chosen = Signal(int)
    """The levels to spend on the target."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._buttons = QButtonGroup(self)
        self._buttons.idClicked.connect(self.chosen)
        self._pool = Pool(self, self._make_row, gap=0)

    @property
    def rows(self) -> list[WayRow]:
        return self._pool.shown

    def show_ways(self, ways: Sequence[Odds], lower: int) -> None:
        for row, odds in self._pool.fill(ways):
            row.way.setText(way_to_spend(odds.roll))
            row.chance.setText(percent(odds.win))
            row.cool.setText(f"{float(odds.mean_cool):.2f} Cool")
            row.setToolTip(tip(f"Chance to win: {odds.win}. Mean Cool: {odds.mean_cool}."))
        self.rows[lower].way.setChecked(True)

    def _make_row(self, place: int) -> WayRow:
        row = WayRow()
        self._buttons.addButton(row.way, place)
        return row
