"""An import's report on screen: the entries, and what there is to know about them."""

from collections.abc import Iterator, Sequence
from html import escape
from textwrap import shorten

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.entries.word_changes import Side, word_changes
from paradox_desk.exchange.report import ImportOutcome, Report, Status
from paradox_desk.exchange.review import Detail, Sides
from paradox_desk.store.records.entries import Entry
from paradox_desk.text import replace_pictures
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, icon
from paradox_desk.ui.kit.widgets.tick_list import TickList, TickRow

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


class OutcomeList(TickList):
    words_tick = False
    asked = Signal(list, bool)
    """The keys of outcomes to tick or untick. The next report shows what comes of it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._outcomes: list[ImportOutcome] = []
        self._boxes: list[tuple[str, bool]] = []
        self.setHeaderLabels(_HEADINGS)
        self.setHeaderHidden(False)
        self.header().setResizeContentsPrecision(100)

    @property
    def picked_key(self) -> str:
        index = self.currentIndex()
        return self._outcomes[index.row()].key if index.isValid() else ""

    def pick(self, key: str) -> None:
        for row, outcome in zip(self.rows, self._outcomes, strict=True):
            if outcome.key == key:
                self.setCurrentItem(row)

    def tick(self, places: Sequence[int], on: bool) -> None:
        if places:
            self.asked.emit([self._outcomes[place].key for place in places], on)

    def show_report(self, report: Report, *, has_ticks: bool = True) -> None:
        was, self._outcomes = self._outcomes, _in_order(report)
        boxes = [(each.key, has_ticks and each.can_be_unticked) for each in self._outcomes]
        with QSignalBlocker(self):
            if boxes != self._boxes:
                self._boxes, was = boxes, []
                self.clear()
                for _, has_box in boxes:
                    self.add_row("", True if has_box else None)
            self.show_ticks({place: each.ticked for place, each in enumerate(self._outcomes)})
            for place, outcome in enumerate(self._outcomes):
                if not was or outcome is not was[place]:
                    _show(self.rows[place], outcome)
        for column in (1, 2):
            self.resizeColumnToContents(column)


def _show(row: TickRow, outcome: ImportOutcome) -> None:
    entry = outcome.held.entry
    name = " ".join(entry.title.split()), "text" if outcome.ticked else "muted"
    status = _STATUSES[outcome.status] if outcome.ticked else ("Left out", "muted")
    about = _about(entry)
    for column, (text, ink) in enumerate((name, (entry.kind.label, "muted"), status)):
        row.setText(column, text)
        row.setForeground(column, colour(ink))
        row.setToolTip(column, "Narrator only" if column == 2 and entry.secret else about)
    row.setIcon(0, icon_of(look_of(outcome.held)))
    row.setIcon(2, icon("secret", "secret") if entry.secret else QIcon())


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
