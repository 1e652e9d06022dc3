"""An import's report on screen: the entries, and what there is to know about them."""

from collections.abc import Iterator
from html import escape
from textwrap import shorten
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeView, QWidget

from paradox_desk.desk.entries.word_changes import Side, word_changes
from paradox_desk.exchange.report import ImportOutcome, Report, Status
from paradox_desk.exchange.review import Detail, Sides
from paradox_desk.store.records.entries import Entry
from paradox_desk.text import replace_pictures
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, icon

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_MOST_TOLD, _MOST_CHARACTERS = 300, 60_000
_HEADINGS = ("Name", "Kind", "Status")
_STATUSES = {
    Status.BOTH: ("Both changed", "warning"),
    Status.CHANGED: ("Changed", "accent"),
    Status.REMOVED: ("To the trash", "bad"),
    Status.NEW: ("New", "good"),
    Status.IN_TRASH: ("In the trash", "muted"),
    Status.SAME: ("Already here", "muted"),
}


class _Outcomes(QAbstractTableModel):
    ticked = Signal(str, bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: list[ImportOutcome] = []
        self.has_ticks = True

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        return _HEADINGS[section] if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        has_tick = index.isValid() and self._has_tick(index)
        return super().flags(index) | (
            Qt.ItemFlag.ItemIsUserCheckable if has_tick else Qt.ItemFlag.NoItemFlags
        )

    def data(self, index: Index, role: int = 0) -> Any:
        outcome, column = self.rows[index.row()], index.column()
        entry = outcome.held.entry
        status, ink = _STATUSES[outcome.status] if outcome.ticked else ("Left out", "muted")
        if role == Role.DisplayRole:
            return (" ".join(entry.title.split()), entry.kind.label, status)[column]
        if role == Role.ForegroundRole:
            return colour(("text" if outcome.ticked else "muted", "muted", ink)[column])
        if role == Role.CheckStateRole and self._has_tick(index):
            return Qt.CheckState.Checked if outcome.ticked else Qt.CheckState.Unchecked
        if role == Role.DecorationRole and column == 0:
            return icon_of(look_of(outcome.held))
        if role == Role.DecorationRole and column == 2 and entry.secret:
            return icon("secret", "secret")
        if role == Role.ToolTipRole:
            return "Narrator only" if column == 2 and entry.secret else _about(entry)
        return None

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        self.ticked.emit(self.rows[index.row()].key, Qt.CheckState(value) is Qt.CheckState.Checked)
        return True

    def _has_tick(self, index: Index) -> bool:
        return self.has_ticks and index.column() == 0 and self.rows[index.row()].can_be_unticked


class OutcomeList(QTreeView):
    picked = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._outcomes = _Outcomes(self)
        self.ticked = self._outcomes.ticked
        self.setModel(self._outcomes)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setResizeContentsPrecision(100)
        self.selectionModel().currentRowChanged.connect(self.picked)

    @property
    def picked_key(self) -> str:
        index = self.currentIndex()
        return self._outcomes.rows[index.row()].key if index.isValid() else ""

    def pick(self, key: str) -> None:
        keys = [each.key for each in self._outcomes.rows]
        if key in keys:
            self.setCurrentIndex(self._outcomes.index(keys.index(key), 0))

    def show_report(self, report: Report, *, has_ticks: bool = True) -> None:
        model, rows = self._outcomes, _in_order(report)
        model.has_ticks = has_ticks
        if rows and [each.key for each in rows] == [each.key for each in model.rows]:
            model.rows = rows
            model.dataChanged.emit(model.index(0, 0), model.index(len(rows) - 1, 2))
            return
        model.beginResetModel()
        model.rows = rows
        model.endResetModel()


def details_html(report: Report, first: str = "") -> str:
    """Empty if there is nothing to tell. The outcome whose key is `first` comes first."""
    told = sorted((e for e in _in_order(report) if e.told), key=lambda each: each.key != first)
    blocks: list[str] = []
    room = _MOST_CHARACTERS
    for each in told[:_MOST_TOLD]:
        title = each.held.entry.title + " (left out)" * (not each.ticked)
        blocks.append(_paragraph(title, bold=True, gap=12) + "".join(map(_detail, each.told)))
        if (room := room - len(blocks[-1])) < 0:
            break
    if more := len(told) - len(blocks):
        blocks.append(_paragraph(f"… and {more:,} more. Pick one in the list.", "muted", gap=8))
    blocks += [
        _paragraph(each.where, "muted", bold=True, gap=8) + _paragraph(each.text, "muted")
        for each in report.remarks[:_MOST_TOLD]
    ]
    if (more := len(report.remarks) - _MOST_TOLD) > 0:
        blocks.append(_paragraph(f"… and {more:,} more. Copy the report for all.", "muted", gap=8))
    return "".join(blocks)


def _in_order(report: Report) -> list[ImportOutcome]:
    """What touches the campaign's own entries comes first."""
    places = {status: place for place, status in enumerate(Status)}
    return sorted(report.outcomes, key=lambda each: places[each.status])


def _detail(detail: Detail) -> str:
    said = _paragraph(detail.text, "warning" if detail.warning else "text", gap=4)
    return said + (_side_by_side(detail.sides) if detail.sides else "")


def _side_by_side(sides: Sides) -> str:
    texts = [sides.left, sides.right]
    if max(map(len, texts)) > _MOST_CHARACTERS:
        texts = [shorten(each, _MOST_CHARACTERS) for each in sides.differences()]
    changes = list(word_changes(*(replace_pictures(each, lambda _: "(picture)") for each in texts)))
    box, muted = f"border: 1px solid {colour('line').name()}", colour("muted").name()
    heads = "".join(
        f'<td width="50%" style="{box}; color: {muted}; font-weight: 700">{each}</td>'
        for each in sides.headings
    )
    cells = "".join(
        f'<td style="{box}; white-space: pre-wrap">{"".join(_one_side(changes, side))}</td>'
        for side in (Side.THEN, Side.NOW)
    )
    return (
        '<table width="100%" cellpadding="5" style="margin-top: 4px; border-collapse: collapse">'
        f"<tr>{heads}</tr><tr>{cells}</tr></table>"
    )


def _one_side(changes: list[tuple[Side, str]], own: Side) -> Iterator[str]:
    """What the other side lacks stands out by more than colour."""
    marked = f"background: {colour('accent_wash').name()}; font-weight: 700"
    for side, words in changes:
        if side is Side.SKIPPED:
            yield f'<span style="color: {colour("muted").name()}"> […] </span>'
        elif side in (own, Side.BOTH):
            yield f'<span style="{marked}">{escape(words)}</span>' if side is own else escape(words)


def _about(entry: Entry) -> str:
    facts = (fact.text[:120] for fact in entry.facts[:5])
    return tip("/".join(filter(None, (entry.folder, entry.title))), entry.text[:300], *facts)


def _paragraph(text: str, ink: str = "text", *, bold: bool = False, gap: int = 2) -> str:
    style = f"margin: {gap}px 0 0 0; color: {colour(ink).name()}; font-weight: {400 + 300 * bold}"
    return f'<p style="{style}">{escape(text)}</p>'
