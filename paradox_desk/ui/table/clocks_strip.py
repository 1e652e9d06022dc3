"""The clocks in play, and what falls due as time passes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from paradox_desk.desk.event_text.wording import shortened
from paradox_desk.desk.play.clocks import Clock, clocks_in_play, tick
from paradox_desk.desk.story.dated import (
    Happening,
    changes_what_is_dated,
    coming,
    dates_this_session,
    fallen_due,
)
from paradox_desk.store.edits import Applied
from paradox_desk.store.records.entries import Clues, Entry, SceneBuild
from paradox_desk.text import readable
from paradox_desk.ui.entry.boxes import ClockBoxes
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone, show_text, tip
from paradox_desk.ui.kit.theme import icon, scaled
from paradox_desk.ui.kit.widgets.flow_layout import FlowLayout
from paradox_desk.ui.play.host import Host

_WIDEST, _MOST_CLOCKS, _MOST_DUE, _LONGEST = 270, 8, 2, 110
_BOX, _NARROWEST = 18, 80


class _Chip(QFrame):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._form = host, Form("clock_chip", self)
        self._form(QLabel, "secret_mark").setPixmap(icon("secret", "secret").pixmap(scaled(14)))
        self._form(ClockBoxes, "boxes").setEnabled(host.session.editable)
        self._form(ClockBoxes, "boxes").ticked.connect(self._tick)

    def show_clock(self, clock: Clock) -> None:
        self._clock, label, words = clock, self._form(QLabel, "words"), readable(clock.fact.text)
        room = scaled(max(_WIDEST - _BOX * clock.fact.boxes, _NARROWEST))
        cut = label.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, room)
        label.setText(cut)
        label.setToolTip(tip(readable(clock.holder.name), words))
        holder = self._host.session.reader.listed(clock.holder.id)
        is_secret = clock.fact.secret or not (holder and holder.public)
        self._form(QLabel, "secret_mark").setVisible(is_secret)
        set_tone(self, "secret" if is_secret else "")
        self._form(ClockBoxes, "boxes").show_clock(clock.fact)

    def _tick(self, ticked: int) -> None:
        with self._host.refusals():
            tick(self._host.session.desk, self._clock.holder.id, self._clock.fact, ticked)


class ClocksStrip(QWidget):
    """It takes no room while it has nothing to say, and a roll gives it nothing to do."""

    def bind(self, host: Host) -> None:
        self._host, self._form = host, Form("clocks_strip", self)
        self._flow = FlowLayout(self._form(QWidget, "clocks"))
        self._chips: list[_Chip] = []
        self._shown_for: object = None
        self._due_for: object = None
        self._has_dates = False
        host.session.changed.connect(self._stored)

    def _stored(self, applied: Applied) -> None:
        if changes_what_is_dated(applied.edit):
            self._shown_for = self._due_for = None

    def refresh(self) -> None:
        session, table = self._host.session, self._host.play.table
        edits = [session.desk.stored[kind] for kind in (Entry, SceneBuild, Clues)]
        where = table.scene.title.sheet, list(table.scene.present), table.date, table.in_session
        if (edits, where) == self._shown_for:
            return
        self._shown_for = edits, where
        clocks = clocks_in_play(session.reader, table)[:_MOST_CLOCKS]
        for _ in clocks[len(self._chips) :]:
            self._chips.append(_Chip(self._host))
            self._flow.addWidget(self._chips[-1])
        for chip, clock in zip(self._chips, clocks, strict=False):
            chip.show_clock(clock)
        for place, chip in enumerate(self._chips):
            chip.setVisible(place < len(clocks))
        self._form(QWidget, "clocks").setVisible(bool(clocks))
        if (due_for := (table.scene.title.sheet, table.date, table.in_session)) != self._due_for:
            self._due_for, self._has_dates = due_for, self._show_what_is_due(bool(table.date))
        self.setVisible(self._has_dates or bool(clocks))

    def _show_what_is_due(self, has_date: bool) -> bool:
        reader, banner = self._host.session.reader, self._form(QLabel, "due")
        due = fallen_due(reader, dates_this_session(reader)) if has_date else []
        lines = [f"Due: {_line(each)}" for each in due[-_MOST_DUE:]]
        if len(due) > _MOST_DUE:
            lines[-1] += f" (and {len(due) - _MOST_DUE:,} earlier)"
        show_text(banner, "\n".join(lines))
        banner.setToolTip(tip(*map(_line, due[-20:])))
        ahead = coming(reader)[:1] if has_date else []
        show_text(self._form(QLabel, "next"), "".join(f"Next: {_line(each)}" for each in ahead))
        return bool(due or ahead)


def _line(what: Happening) -> str:
    words = shortened(what.text, _LONGEST)
    return f"{what.date} · {words}"
