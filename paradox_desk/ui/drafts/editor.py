"""A draft, in the very sheet or builder that the real entry has."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QMenu, QStackedWidget, QWidget

from paradox_desk.desk.desk import Typing, revision
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.drafts.draft_desk import PREFIX, DraftDesk
from paradox_desk.desk.entries import editing
from paradox_desk.desk.library.catalogue import catalogue
from paradox_desk.desk.library.copying import give
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.entry.foot import Foot
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.plain_text import caption
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.shell.views import view_type

_HIDDEN = (
    *("secret", "secret_sheet", "drafts", "other_side", "labels", "record_deed"),
    *("advancement_panel", "library_origin", "library_notices", "actor_magic"),
)
_LOCKED = ("portrait", "approved", "cool", "awesome", "qi", "health", "start")
"""These and the hidden parts of a sheet are not of its build, so they are the real entry's."""


class DraftEditor(QStackedWidget):
    shown = Signal()
    """It has gone to a drafted character's Step or FX, or back."""

    def bind(self, session: Session) -> None:
        self._real, self._desk = session, DraftDesk(session.desk)
        self._views: dict[type[EntryView], EntryView] = {}
        self._own_id = ""
        self._session = own = Session(self._desk, Audience.NARRATOR, self)
        own.reader = self._desk.reader
        session.changed.connect(own.changed)
        for name in ("drafted", "said", "rule_requested"):
            getattr(own, name).connect(getattr(session, name))
        own.open_requested.connect(self._open)
        own.naming_requested.connect(self._name)
        own.library_requested.connect(self._offer_library)
        for signal in (own.step_roll_requested, own.fx_roll_requested, own.trial_requested):
            signal.connect(self._cannot_roll)

    @property
    def view(self) -> EntryView | None:
        current = self.currentWidget()
        return current if isinstance(current, EntryView) else None

    @property
    def is_at_an_owned_one(self) -> bool:
        return self.view is not None and self.view.id != self._own_id

    def show_draft(self, draft_id: str, entry_id: str) -> None:
        reader = self._desk.reader
        if draft_id != reader.draft_id:
            self._desk.store_draft()
            reader.draft_id, self._own_id = draft_id, PREFIX + entry_id
        elif self.view and reader.entry(self.view.id):
            return
        self.go_back()

    def go_back(self) -> None:
        self._open(self._own_id)

    def remove_owned_one(self) -> None:
        if self.view and self.is_at_an_owned_one:
            editing.delete(self._desk, [self.view.id])

    def _open(self, id: str) -> None:
        if not id.startswith(PREFIX):
            self._real.open_requested.emit(id)
        elif held := dossier(self._desk.current(), id):
            kind = view_type(held, builds=True)
            if kind in self._views:
                self._views[kind].binding.switch(held)
            else:
                view = self._views[kind] = kind(self._session, held, self)
                self.addWidget(view)
                view.finish()
                view.frame(QLineEdit, "name").textEdited.disconnect()
                view.frame(QLineEdit, "name").textEdited.connect(self._named)
                view.binding.settled.connect(self._leave_only_the_build)
            self.setCurrentWidget(self._views[kind])
            self._leave_only_the_build()
            self.shown.emit()

    def _leave_only_the_build(self) -> None:
        if view := self.view:
            for part in list[QWidget](view.findChildren(QWidget)):
                if part.objectName() in _HIDDEN or isinstance(part, Foot):
                    part.hide()
                elif part.objectName() in _LOCKED:
                    part.setEnabled(False)
            is_real = self._real.reader.entry(view.id.removeprefix(PREFIX)) is not None
            view.frame(QLineEdit, "name").setReadOnly(is_real and self.is_at_an_owned_one)

    def _name(self, id: str) -> None:
        self._open(PREFIX + id)
        if self.view:
            self.view.start_naming()

    def _named(self, name: str) -> None:
        """Nothing links to a draft, so there are no links to follow its name."""
        if view := self.view:
            id, rename = view.id, partial(replace, name=name)
            edit = partial(revision, name="Rename", kind=Entry, id=id, revise=rename)
            self._session.set_draft(Typing("Rename Draft", (id, "name"), edit))
            view.binding.dossier = replace(view.dossier, entry=rename(view.dossier.entry))
            view.binding.announce()

    def _offer_library(self, kind: str) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for item in catalogue(self._real.reader, [Kind(kind)]):
            action = menu.addAction(caption(f"{item.name} · {item.figure}"))
            action.setData(item.held.id)
        menu.triggered.connect(self._take)
        menu.popup(self.cursor().pos())

    def _take(self, action: QAction) -> None:
        [id] = give(self._desk, [action.data()], self._own_id)
        self._open(PREFIX + id)

    def _cannot_roll(self) -> None:
        self._real.said.emit("A draft cannot be rolled. Adopt it first.")
