"""Balance: every Step and FX on one chart, and the list of those that wait for approval."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLabel, QPushButton, QTableView, QWidget

from paradox_desk.desk.rulebook.approvals import Unapproved, approve, unapproved
from paradox_desk.desk.rulebook.balance import WeighedBuild, compared_fx, compared_steps, weighed
from paradox_desk.desk.rulebook.consequence import chance_in_words
from paradox_desk.desk.rulebook.holdings import Holdings
from paradox_desk.store.records.entries import Record
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.choice import Item
from paradox_desk.ui.kit.widgets.narrow import Halves
from paradox_desk.ui.kit.widgets.row_table import ROW_HEIGHT, RowTable, TableColumn
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.rulebook.pricing_bar import PricingBar
from paradox_desk.ui.rulebook.scatter import Scatter

STEPS, FX, APPROVALS = "Steps", "FX", "To approve"
_TABLE, _CHART, _BOTH_HALVES = "Table", "Chart", 560


def _remarks(each: WeighedBuild) -> str:
    return " ".join([f"{each.stands_out}."] * bool(each.stands_out) + list(each.flags))


def _net_cool(each: WeighedBuild) -> str:
    return f"{float(each.measure):+.2f}".replace("-", "−")


_NAME = TableColumn("Name", attrgetter("name"), 180, strong=True)
_OWNER = TableColumn("Of", attrgetter("owner"), 135, ink=lambda _: "muted")
_CHANCE = TableColumn(
    "Chance", lambda each: chance_in_words(each.chance), 84, lambda each: each.chance or 0
)
_REMARKS = TableColumn("Worth a look", _remarks, ink=lambda _: "warning")
_COLUMNS = {
    STEPS: (
        _NAME,
        _OWNER,
        TableColumn("Cost", lambda each: f"{each.cost} Cool", 68, attrgetter("cost")),
        _CHANCE,
        TableColumn("Net Cool", _net_cool, 92, attrgetter("measure")),
        _REMARKS,
    ),
    FX: (
        _NAME,
        _OWNER,
        TableColumn("Cost", lambda each: f"{each.cost} Qi", 76, attrgetter("cost")),
        _CHANCE,
        _REMARKS,
    ),
    APPROVALS: (
        _NAME,
        _OWNER,
        TableColumn("Cost", attrgetter("cost"), 76, lambda each: int(each.cost.split()[0])),
        TableColumn("Why it is flagged", attrgetter("concerns")),
    ),
}
_ABOUT = {
    STEPS: "Net Cool is the mean Cool of the roll less the Step's cost, with no Advantage. "
    "Diamonds stand far from the rest, and rings are Simple Steps.",
    FX: "The chance to cast and to hit, with no Bonus; in the library, an ordinary person's. "
    "A dash is for one that cannot work. Diamonds stand far from the rest.",
    APPROVALS: "An approval holds until the mechanics change. Double-click a row to look at it.",
}
_EMPTY = {
    FX: "No FX yet. Add one on an Actor's sheet, and it appears here.",
    APPROVALS: "Nothing waits for approval. Free Steps and Actors' new FX will be listed here.",
}


class BalanceView(Tool):
    title = "Balance"
    icon_name = "balance"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("balance", self)
        self.table, self.chart = form(RowTable, "table"), form(Scatter, "chart")
        self._pages = form(Segments, "pages")
        pages = (STEPS, FX, APPROVALS) if session.editable else (STEPS, FX)
        self._pages.set_items(Item(page, page) for page in pages)
        self._pages.set_value(STEPS)
        self._pages.chosen.connect(self._show_page)
        self._halves = form(Halves, "halves")
        self._halves.watch(self, _BOTH_HALVES, _TABLE, _CHART)
        self._halves.changed.connect(self._arrange)
        self._rows: dict[str, list[Any]] = {}
        self.table.opened.connect(self._open)
        self.table.picked.connect(self._picked)
        self.chart.picked.connect(self.table.choose)
        form(QPushButton, "approve").clicked.connect(self._approve_chosen)
        form(QPushButton, "approve_all").clicked.connect(self._approve_all)
        self._refresher = refresh_on(session, self, self._read, Record)

    def take_keyboard(self) -> None:
        self._pages.button(self._pages.value).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        job = self.form(PricingBar, "pricing").job
        self._refresher.is_due |= job.busy
        job.stop()

    def _read(self) -> None:
        """What is on show stays until the new figures are ready."""
        held = Holdings(self.session.reader)
        self.form(QWidget, "approving").setEnabled(False)
        self.form(PricingBar, "pricing").run(self._weigh(held), len(held), self._show_page)
        if not self._rows:
            self._show_page()

    def _weigh(self, held: Holdings) -> Iterator[None]:
        rulebook, waiting = self.session.rulebook, []
        steps, fx = list[WeighedBuild](), list[WeighedBuild]()
        for each in held:
            (fx if each.fx else steps).append(weighed(each, rulebook))
            waiting += unapproved([each], rulebook)
            yield
        self._rows = {
            STEPS: compared_steps(steps, rulebook),
            FX: compared_fx(fx),
            APPROVALS: waiting,
        }
        self.form(QWidget, "approving").setEnabled(True)
        if self.session.editable:
            self._pages.button(APPROVALS).setText(f"{APPROVALS} ({len(waiting)})")

    def _show_page(self) -> None:
        form, page, modes = self.form, self._pages.value, QTableView.SelectionMode
        approving, rows = page == APPROVALS, self._rows.get(page, [])
        rows = rows if approving else sorted(rows, key=lambda each: not each.stands_out)
        dots = [] if approving else rows
        self.chart.show_dots(dots, *(("Net Cool", "step") if page == STEPS else ("Qi", "fx")))
        self.table.setSelectionMode(modes.ExtendedSelection if approving else modes.SingleSelection)
        self.table.setWordWrap(approving)
        self.table.verticalHeader().setDefaultSectionSize(scaled(ROW_HEIGHT * (1 + approving)))
        self.table.show_rows(_COLUMNS[page], rows)
        about = _ABOUT[page] if rows else _EMPTY[page] if self._rows else "Working it out…"
        form(QLabel, "about").setText(about)
        form(QWidget, "approving").setVisible(approving and bool(rows))
        self._arrange()

    def _arrange(self) -> None:
        halves, has_chart = self._halves, bool(self.chart.dots)
        halves.setVisible(halves.is_narrow and has_chart)
        self.form(QWidget, "chart_panel").setVisible(has_chart and halves.shows(_CHART))
        has_room = halves.shows(_TABLE) or not has_chart
        self.form(QWidget, "table_panel").setVisible(bool(self.table.rows) and has_room)

    def _picked(self) -> None:
        chosen = self.table.chosen
        self.chart.choose(next((each for each in chosen if isinstance(each, WeighedBuild)), None))
        self.form(QPushButton, "approve").setEnabled(bool(chosen))

    def _open(self, row: WeighedBuild | Unapproved) -> None:
        if isinstance(row, Unapproved):
            self.session.open_requested.emit(row.approval.id)
        elif row.is_simple:
            self.session.rule_requested.emit(row.key)
        else:
            self.session.open_requested.emit(row.key)

    def _approve_chosen(self) -> None:
        self._approve(self.table.chosen)

    def _approve_all(self) -> None:
        self._approve(self._rows[APPROVALS])

    def _approve(self, chosen: list[Unapproved]) -> None:
        # The button may go, and would pass the focus to a field that keeps Ctrl+Z for itself.
        self._pages.button(APPROVALS).setFocus()
        approve(self.session.desk, chosen)
