"""A sortable table that stays quick with thousands of rows."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, font, scaled
from paradox_desk.ui.kit.widgets.painting import Index

_ROOT = QModelIndex()
ROW_HEIGHT, _LEAST_SHARE = 27, 130
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag


class TableColumn(NamedTuple):
    """One column of a sortable table.

    One with no `width` shares what is left. One with a `figure` sorts by it.
    """

    title: str
    text: Callable[[Any], str]
    width: int = 0
    figure: Callable[[Any], Any] | None = None
    ink: Callable[[Any], str] | None = None
    strong: bool = False


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.columns: Sequence[TableColumn] = ()
        self.rows: list[Any] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        if role == _Role.TextAlignmentRole:
            return _alignment(self.columns[section])
        return self.columns[section].title if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        column, row = self.columns[index.column()], self.rows[index.row()]
        match role:
            case _Role.DisplayRole:
                return column.text(row)
            case _Role.ToolTipRole:
                return tip(column.text(row))
            case _Role.TextAlignmentRole:
                return _alignment(column)
            case _Role.ForegroundRole if column.ink:
                return colour(column.ink(row))
            case _Role.FontRole if column.strong:
                return font(bold=True)
        return None


def _alignment(column: TableColumn) -> int:
    side = _Align.AlignRight if column.figure else _Align.AlignLeft
    return int(side | _Align.AlignVCenter)


class RowTable(QTableView):
    """`opened` gives a row on a double click or Enter, and `picked` says the choice has changed."""

    opened = Signal(object)
    picked = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model = _Model(self)
        self._given: Sequence[Any] = ()
        self.setModel(self._model)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(scaled(ROW_HEIGHT))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSortIndicatorShown(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._sort)
        self.doubleClicked.connect(self._open)
        self.selectionModel().selectionChanged.connect(self.picked)

    @property
    def rows(self) -> list[Any]:
        return self._model.rows

    @property
    def chosen(self) -> list[Any]:
        return [self.rows[index.row()] for index in self.selectionModel().selectedRows()]

    def show_rows(self, columns: Sequence[TableColumn], rows: Sequence[Any]) -> None:
        header = self.horizontalHeader()
        self._given = rows
        if columns is not self._model.columns:
            self._model.beginResetModel()
            self._model.columns, self._model.rows = columns, []
            self._model.endResetModel()
            header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self._sort()

    def choose(self, row: Any) -> None:
        self.selectRow(self.rows.index(row))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space sorts by the column that the cursor is in, as a click on its title does."""
        header, index = self.horizontalHeader(), self.currentIndex()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and index.isValid():
            self._open(index)
        elif event.key() == Qt.Key.Key_Space and not event.modifiers() and index.isValid():
            column, orders = index.column(), Qt.SortOrder
            now = header.sortIndicatorSection(), header.sortIndicatorOrder()
            again = now == (column, orders.AscendingOrder)
            header.setSortIndicator(
                column, orders.DescendingOrder if again else orders.AscendingOrder
            )
            self.setCurrentIndex(self._model.index(0, column))
        else:
            super().keyPressEvent(event)

    def _fit_columns(self) -> None:
        """Where they cannot all be read, the table scrolls sideways."""
        widths = [scaled(column.width) for column in self._model.columns]
        share = (self.viewport().width() - sum(widths)) // max(widths.count(0), 1)
        for place, width in enumerate(widths):
            self.setColumnWidth(place, width or max(share, scaled(_LEAST_SHARE)))

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(self.rows[index.row()])

    def _sort(self) -> None:
        header, rows = self.horizontalHeader(), list(self._given)
        if 0 <= header.sortIndicatorSection() < len(self._model.columns):
            column = self._model.columns[header.sortIndicatorSection()]
            falling = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            rows.sort(key=column.figure or (lambda r: column.text(r).casefold()), reverse=falling)
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        self._fit_columns()
        self.picked.emit()
