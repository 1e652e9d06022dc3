"""Loose Ends: what the story has left open, and carrying it into a scene to come."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QPushButton, QWidget

from paradox_desk.desk.entries.scene_plan import plan_for
from paradox_desk.desk.event_text.wording import names, shortened
from paradox_desk.desk.play.clocks import tick
from paradox_desk.desk.play.clues import carry
from paradox_desk.desk.story import loose_ends
from paradox_desk.desk.story.loose_ends import LooseEnd, LooseEndKind
from paradox_desk.desk.story.sessions import add_scene_for, next_session
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.records.entries import Fact
from paradox_desk.ui.entry.boxes import ClockBoxes
from paradox_desk.ui.kit.fields.entry_link import EntryLink
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption, set_tone, show_text
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.narrow import WidthWatch
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu

_FIRST, _PAGE, _COUNTED, _BOTH_COLUMNS, _LONGEST = 4, 25, 99, 700, 240
_SECTIONS = {
    LooseEndKind.MISSED: (
        "left",
        "None. A clue is missed once its scene is over and it is still secret.",
    ),
    LooseEndKind.NO_CLUE: ("left", "None. Every secret has a clue that can still be found."),
    LooseEndKind.UNPLAYED: ("left", "None. Carry a loose end into a new scene to plan the next."),
    LooseEndKind.CLOCKS: ("right", "None. Give any fact boxes to make it a clock."),
    LooseEndKind.CONTESTED: ("right", "None."),
    LooseEndKind.KNOWN: ("right", "Nothing has been revealed yet."),
}


class _Row(QWidget):
    def __init__(self, session: Session, sort: LooseEndKind) -> None:
        super().__init__()
        self._session, self._sort = session, sort
        self._form = form = Form("loose_end_row", self)
        form(QPushButton, "carry").setVisible(session.editable)
        form(QPushButton, "carry").clicked.connect(self._offer_scenes)
        form(ClockBoxes, "boxes").setEnabled(session.editable)
        form(ClockBoxes, "boxes").ticked.connect(self._tick)

    def show_end(self, end: LooseEnd, scenes: list[Ref]) -> None:
        self._end, self._scenes, form, what = end, scenes, self._form, end.what
        form(EntryLink, "holder").show_entry(
            self._session, self._session.reader.listed(what.entry.id)
        )
        words = shortened(end.words, _LONGEST)
        show_text(form(QLabel, "words"), words)
        set_tone(form(QLabel, "words"), "secret" if what.is_hidden else "")
        form(ClockBoxes, "boxes").show_clock(
            what.fact if what.fact and self._sort is LooseEndKind.CLOCKS else Fact()
        )
        show_text(form(QLabel, "note"), end.note)
        carried = f"Carried into {names(end.carried_to)}"
        show_text(form(QLabel, "carried"), carried if end.carried_to else "")
        form(QPushButton, "carry").setAccessibleName(f"Carry: {words or what.about}")

    def _offer_scenes(self) -> None:
        desk, end, menu = self._session.desk, self._end, PopupMenu(self)

        def offer(text: str, then: Callable[[], object], *, ticked: bool = False) -> None:
            action = menu.addAction(caption(text))
            action.triggered.connect(lambda: then())
            action.setCheckable(ticked)
            action.setChecked(ticked)

        if self._sort is LooseEndKind.UNPLAYED:
            session = next_session(desk.current())
            offer(
                f"Plan It for Session {session}",
                partial(plan_for, desk, end.what.entry.id, session),
            )
            menu.addSeparator()
        for scene in (each for each in self._scenes if each.id != end.what.entry.id):
            is_there = scene in end.carried_to
            move = partial(carry, desk, end.what, scene.id, carried=not is_there)
            offer(f"Into {scene.name}", move, ticked=is_there)
        menu.addSeparator()
        offer("Into a New Scene", self._carry_into_a_new_scene)
        button = self._form(QPushButton, "carry")
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _carry_into_a_new_scene(self) -> None:
        session = self._session
        session.naming_requested.emit(add_scene_for(session.desk, self._end.what))

    def _tick(self, ticked: int) -> None:
        if fact := self._end.what.fact:
            tick(self._session.desk, self._end.what.entry.id, fact, ticked)


class _Section(QFrame):
    def __init__(self, session: Session, sort: LooseEndKind) -> None:
        super().__init__()
        self._sort, self._limit = sort, _FIRST
        self._form = form = Form("loose_ends_section", self)
        self.setAccessibleName(sort.value)
        form(QLabel, "heading").setText(sort.value)
        form(QLabel, "none").setText(_SECTIONS[sort][1])
        form(QPushButton, "more").clicked.connect(self._show_more)
        self._rows = Pool(form(QWidget, "ends"), lambda _: _Row(session, sort), gap=6)

    def show_ends(self, ends: loose_ends.LooseEnds) -> None:
        self._ends, most = ends, max(self._limit, _COUNTED)
        found = list(islice(ends.of(self._sort), most + 1))
        for row, end in self._rows.fill(found[: self._limit]):
            row.show_end(end, ends.unplayed)
        count = f"More than {most}" if len(found) > most else str(len(found) or "")
        show_text(self._form(QLabel, "count"), count)
        self._form(QLabel, "none").setVisible(not found)
        self._form(QPushButton, "more").setVisible(len(found) > self._limit)

    def _show_more(self) -> None:
        self._limit += _PAGE
        self.show_ends(self._ends)


class LooseEndsView(Tool):
    title, icon_name = "Loose Ends", "loose_ends"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("loose_ends", self)
        self._sections = [_Section(session, sort) for sort in _SECTIONS]
        for section, (side, _) in zip(self._sections, _SECTIONS.values(), strict=True):
            column = form(QBoxLayout, side)
            column.insertWidget(column.count() - 1, section)
        self._width = WidthWatch(self, _BOTH_COLUMNS)
        self._width.changed.connect(self._rearrange)
        refresh_on(session, self, self._refresh)

    def _refresh(self) -> None:
        ends = loose_ends.LooseEnds(self.session.reader)
        session = next_session(self.session.reader)
        summary = f"For session {session}. What you carry into a scene is listed at the Table."
        self.form(QLabel, "summary").setText(summary)
        for section in self._sections:
            section.show_ends(ends)

    def _rearrange(self) -> None:
        ways = QBoxLayout.Direction
        way = ways.TopToBottom if self._width.is_narrow else ways.LeftToRight
        self.form(QBoxLayout, "columns").setDirection(way)
