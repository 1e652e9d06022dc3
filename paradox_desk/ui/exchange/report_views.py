"""An import's report on screen: the entries, and what there is to know about them."""

from html import escape

from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from paradox_desk.desk.exchange.report import Outcome, Report, Status
from paradox_desk.store.records.entries import Entry
from paradox_desk.ui.kinds import icon_of, look_of
from paradox_desk.ui.plain_text import tip
from paradox_desk.ui.theme import colour, icon

_MOST_LISTED, _MOST_TOLD = 2000, 300
_INKS = {Status.NEW: "good", Status.CHANGED: "accent", Status.REMOVED: "bad", Status.SAME: "muted"}


class OutcomeList(QTreeWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setHeaderLabels(["Name", "Kind", "Status"])
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.SingleSelection)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setResizeContentsPrecision(100)

    def show_report(self, report: Report) -> None:
        place = self.verticalScrollBar().value()
        self.clear()
        items = [_item(each) for each in _in_order(report)[:_MOST_LISTED]]
        if more := len(report.outcomes) - len(items):
            items.append(QTreeWidgetItem([f"… and {more:,} more"]))
        self.addTopLevelItems(items)
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(place)


def details_html(report: Report) -> str:
    """Empty if there is nothing to tell."""
    told = [each for each in _in_order(report) if each.details]
    blocks = [
        _paragraph(each.held.entry.title, bold=True, gap=8)
        + "".join(
            _paragraph(detail.text, "warning" if detail.warning else "text", bold=detail.warning)
            for detail in each.details
        )
        for each in told[:_MOST_TOLD]
    ]
    blocks += [
        _paragraph(each.where, "muted", bold=True, gap=8) + _paragraph(each.text, "muted")
        for each in report.remarks[:_MOST_TOLD]
    ]
    if more := len(told) + len(report.remarks) - len(blocks):
        blocks.append(_paragraph(f"… and {more:,} more. Copy the report for all.", "muted", gap=8))
    return "".join(blocks)


def _in_order(report: Report) -> list[Outcome]:
    """What touches the campaign's own entries comes first."""
    return sorted(report.outcomes, key=lambda each: list(Status).index(each.status))


def _item(outcome: Outcome) -> QTreeWidgetItem:
    entry = outcome.held.entry
    status = "To the trash" if outcome.status is Status.REMOVED else outcome.status.capitalize()
    item = QTreeWidgetItem([" ".join(entry.title.split()), entry.kind.label, status])
    item.setIcon(0, icon_of(look_of(outcome.held)))
    item.setToolTip(0, _about(entry))
    item.setForeground(1, colour("muted"))
    item.setForeground(2, colour(_INKS[outcome.status]))
    if entry.secret:
        item.setIcon(2, icon("secret", "secret"))
        item.setToolTip(2, "Narrator only")
    return item


def _about(entry: Entry) -> str:
    facts = (fact.text[:120] for fact in entry.facts[:5])
    return tip("/".join(filter(None, (entry.folder, entry.title))), entry.text[:300], *facts)


def _paragraph(text: str, ink: str = "text", *, bold: bool = False, gap: int = 2) -> str:
    style = f"margin: {gap}px 0 0 0; color: {colour(ink).name()}; font-weight: {400 + 300 * bold}"
    return f'<p style="{style}">{escape(text)}</p>'
