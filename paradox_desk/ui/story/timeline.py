"""The timeline: two accounts of the same dates, side by side."""

from dataclasses import dataclass

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from paradox_desk.desk.event_text.wording import shortened
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.story import timeline
from paradox_desk.desk.story.dated import Happening, Source, world_date
from paradox_desk.rules.dates import WorldDate
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import readable
from paradox_desk.ui.entry.date_dialog import DateDialog
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.fields.entry_link import EntryLink
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone, show_text
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.layouts import lay_out_now
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.story.date_button import DateButton

_PAGE, _LONGEST = 40, 300
_PLAN, _TRUTH = ("Planned", "Played"), ("What really happened", "What the players know")
_EMPTY = (
    "Nothing has a date yet. Press Date under any entry's name, or the calendar beside a fact. "
    "Once the campaign has a date, whatever you play appears here too."
)
_ONLY_PLANNED = (
    "Nothing has happened yet. The scenes that have a date are under Planned and Played."
)


@dataclass(frozen=True)
class _Shown:
    """One line. The first of a date's says the date, and one with no cards says that it is now."""

    date: WorldDate
    label: str = ""
    left: Happening | None = None
    right: Happening | None = None

    @property
    def is_now(self) -> bool:
        return not (self.left or self.right)


class _Card(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._form = session, Form("timeline_card", self)

    def show_happening(self, what: Happening) -> None:
        form, session = self._form, self._session
        listed = session.reader.listed(what.entry.id) if what.entry else None
        form(EntryLink, "entry").setVisible(listed is not None)
        form(EntryLink, "entry").show_entry(session, listed)
        show_text(form(QLabel, "title"), what.entry.name if what.entry and not listed else "")
        words = shortened(what.words, _LONGEST)
        show_text(form(QLabel, "words"), words)
        notes = (
            f"Session {what.session}" * bool(what.session),
            "Jotted" * (what.source is Source.JOT),
            what.note,
            "Contested" * what.contested,
            "Secret" * what.secret,
        )
        show_text(form(QLabel, "note"), " · ".join(filter(None, notes)))
        set_tone(self, "secret" if what.secret else "")


class _Line(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._form = session, Form("timeline_line", self)
        self._cards: dict[str, _Card] = {}
        self._is_now = False
        self._form(QWidget, "left_side").setVisible(session.reader.audience is Audience.NARRATOR)

    def show_line(self, shown: _Shown) -> None:
        self._is_now, date = shown.is_now, self._form(QLabel, "date")
        date.setText(shown.label)
        set_tone(date, "now" if shown.is_now else "date" if shown.label else "")
        for side, what in (("left", shown.left), ("right", shown.right)):
            if what and side not in self._cards:
                self._cards[side] = _Card(self._session)
                self._form(QBoxLayout, side).insertWidget(0, self._cards[side])
            if card := self._cards.get(side):
                card.setVisible(what is not None)
                if what:
                    card.show_happening(what)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        middle = self._form(QLabel, "date").geometry().center()
        with QPainter(self) as painter:
            painter.fillRect(middle.x(), 0, 2, self.height(), colour("line"))
            if self._is_now:
                painter.fillRect(0, middle.y(), self.width(), 1, colour("accent"))


class TimelineView(Tool):
    title, icon_name = "Timeline", "timeline"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("timeline", self)
        self._lines = Pool(form(QWidget, "lines"), lambda _: _Line(session), gap=0)
        self._window: range | None = None
        self._is_narrators = session.reader.audience is Audience.NARRATOR
        self._comparison, self._involving = form(Segments, "comparison"), form(Choice, "involving")
        self._comparison.set_items(
            [Item(_TRUTH, "Happened and Known"), Item(_PLAN, "Planned and Played")]
        )
        self._comparison.set_value(_TRUTH)
        self._involving.set_value("")
        for each in (self._comparison, form(QWidget, "headings")):
            each.setVisible(self._is_narrators)
        self._comparison.chosen.connect(self._begin_again)
        self._involving.chosen.connect(self._begin_again)
        form(DateButton, "now").bind(session, Tabletop(session.desk, session.reader))
        form(QPushButton, "add_event").setVisible(session.editable)
        form(QPushButton, "add_event").clicked.connect(self._ask_for_an_event)
        form(QPushButton, "earlier").clicked.connect(self._show_earlier)
        form(QPushButton, "later").clicked.connect(self._show_later)
        refresh_on(session, self, self._refresh)

    def _begin_again(self) -> None:
        self._window = None
        self._refresh()

    def _refresh(self) -> None:
        form, reader = self.form, self.session.reader
        form(DateButton, "now").refresh()
        for side, heading in zip(("left", "right"), self._comparison.value, strict=True):
            form(QLabel, f"{side}_heading").setText(heading)
        if self._comparison.value == _PLAN:
            left, right = timeline.plan(reader), timeline.played(reader)
        else:
            left = timeline.happened(reader) if self._is_narrators else []
            right = timeline.known(self.session.desk.campaign.read(Audience.PLAYERS))
        self._offer_filters({id for each in (*left, *right) for id in each.involves})
        rows = timeline.side_by_side(left, right, self._involving.value)
        hint = _EMPTY if self._is_narrators else "Nothing that you know of has a date yet."
        if not rows and self._comparison.value != _PLAN and timeline.plan(reader):
            hint = _ONLY_PLANNED
        show_text(form(QLabel, "hint"), "" if rows else hint)
        self._shown = _lines(rows, world_date(reader) if rows else None)
        self._show_lines()

    def _offer_filters(self, ids: set[str]) -> None:
        listed = self.session.reader.listing([Kind.CHARACTER, Kind.PLACE])
        items = [Item(each.id, readable(each.name)) for each in listed if each.id in ids]
        self._involving.set_items([Item("", "Everyone, everywhere"), *items])
        if self._involving.currentIndex() < 0:
            self._involving.set_value("")

    def _show_lines(self) -> None:
        """A long timeline opens at the campaign's date."""
        now = next((place for place, each in enumerate(self._shown) if each.is_now), 0)
        is_new = self._window is None or self._window.start >= len(self._shown)
        if is_new or self._window is None:
            first = max(min(now - _PAGE // 2, len(self._shown) - _PAGE), 0)
            self._window = range(first, first + _PAGE)
        window = self._window
        for line, shown in self._lines.fill(self._shown[window.start : window.stop]):
            line.show_line(shown)
        self.form(QPushButton, "earlier").setVisible(window.start > 0)
        self.form(QPushButton, "later").setVisible(window.stop < len(self._shown))
        if is_new and self._shown:
            line, pane = self._lines.shown[now - window.start], self.form(QScrollArea, "scroll")
            soon(self, lambda: _scroll_to(pane, line))

    def _show_earlier(self) -> None:
        if self._window:
            self._window = range(max(self._window.start - _PAGE, 0), self._window.stop)
            self._show_lines()

    def _show_later(self) -> None:
        if self._window:
            self._window = range(self._window.start, self._window.stop + _PAGE)
            self._show_lines()

    def _ask_for_an_event(self) -> None:
        DateDialog(self.session, "When does it happen?", self._add_event, self).open()

    def _add_event(self, date: str | None) -> None:
        self.session.naming_requested.emit(timeline.add_event(self.session.desk, date))


def _scroll_to(pane: QScrollArea, line: QWidget) -> None:
    lay_out_now(pane)
    pane.ensureWidgetVisible(line, 0, pane.height() // 2)


def _lines(rows: list[timeline.TimelineRow], now: WorldDate | None) -> list[_Shown]:
    lines = [
        _Shown(row.date, "" if place else _label(row.date), left, right)
        for row in rows
        for place, (left, right) in enumerate(row.pairs())
    ]
    if now:
        later = (place for place, each in enumerate(lines) if each.date.start >= now.end)
        lines.insert(next(later, len(lines)), _Shown(now, "Now"))
    return lines


def _label(date: WorldDate) -> str:
    return str(date).replace(", ", "\n")
