"""The open views."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtWidgets import QTabWidget, QWidget

from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.store.edits import Applied
from paradox_desk.store.records import Kind
from paradox_desk.ui.entry.scene import SceneView
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.fx_designer.designer import FXDesigner
from paradox_desk.ui.kinds import icon_of, look_of
from paradox_desk.ui.plain_text import caption, tip
from paradox_desk.ui.session import Session
from paradox_desk.ui.sheets.actor_sheet import ActorSheet
from paradox_desk.ui.sheets.agent_sheet import AgentSheet
from paradox_desk.ui.sheets.sheetless import SheetlessCharacter
from paradox_desk.ui.step_builder.builder import StepBuilder
from paradox_desk.ui.theme import icon
from paradox_desk.ui.tool import Tool

MOST_TABS = 12
ToolT = TypeVar("ToolT", bound=Tool)
Page = str | type[Tool]


def _view_type(shown: Dossier) -> type[EntryView]:
    for build, view in (
        (shown.agent, AgentSheet),
        (shown.actor, ActorSheet),
        (shown.step, StepBuilder),
        (shown.fx, FXDesigner),
    ):
        if build:
            return view
    by_kind = {Kind.CHARACTER: SheetlessCharacter, Kind.SCENE: SceneView}
    return by_kind.get(shown.entry.kind, EntryView)


class Tabs(QTabWidget):
    def bind(self, session: Session) -> None:
        self._session = session
        self._least_recent_first: list[EntryView] = []
        self.tabCloseRequested.connect(self.close_tab)
        session.changed.connect(self._stored)

    @property
    def view(self) -> EntryView | None:
        current = self.currentWidget()
        return current if isinstance(current, EntryView) else None

    @property
    def views(self) -> list[EntryView]:
        pages = map(self.widget, range(self.count()))
        return [page for page in pages if isinstance(page, EntryView)]

    @property
    def page(self) -> Page | None:
        return next(iter(self.open_pages()[-1:]), None)

    def open_entry(self, id: str) -> EntryView | None:
        """Nothing opens for an entry in the trash, or one that the audience may not see."""
        self._session.desk.store_draft()
        view = next((view for view in self.views if view.id == id), None) or self._add(
            id, self.count()
        )
        if view:
            self.setCurrentWidget(view)
            self._least_recent_first.remove(view)
            self._least_recent_first.append(view)
            if len(self._least_recent_first) > MOST_TABS:
                self._discard(self._least_recent_first[0])
        return view

    def open_tool(self, kind: type[ToolT]) -> ToolT:
        self._session.desk.store_draft()
        pages = map(self.widget, range(self.count()))
        tool = next((page for page in pages if isinstance(page, kind)), None)
        if tool is None:
            tool = kind(self._session)
            self.addTab(tool, icon(kind.icon_name, "accent"), kind.title)
        self.setCurrentWidget(tool)
        return tool

    def open_pages(self) -> list[Page]:
        """What is open, in order, and then again the one in front."""
        pages = (*map(self.widget, range(self.count())), self.currentWidget())
        return [
            page.id if isinstance(page, EntryView) else type(page)
            for page in pages
            if isinstance(page, EntryView | Tool)
        ]

    def reopen(self, pages: Iterable[Page]) -> None:
        for page in pages:
            if isinstance(page, str):
                self.open_entry(page)
            else:
                self.open_tool(page)

    def close_tab(self, place: int) -> None:
        self._session.desk.store_draft()
        if page := self.widget(place):
            self._discard(page)

    def _add(self, id: str, place: int) -> EntryView | None:
        reader = self._session.reader
        shown = dossier(reader, id) if reader.listed(id) else None
        if shown is None:
            return None
        view = _view_type(shown)(self._session, shown)
        self._least_recent_first.append(view)
        self.insertTab(place, view, "")
        self._name_tab(view, shown)
        return view

    def _discard(self, page: QWidget) -> None:
        if isinstance(page, EntryView):
            self._least_recent_first.remove(page)
        self.removeTab(self.indexOf(page))
        page.hide()
        page.deleteLater()

    def _name_tab(self, view: EntryView, shown: Dossier) -> None:
        place, title = self.indexOf(view), shown.entry.title
        self.setTabText(place, caption(title if len(title) <= 24 else f"{title[:23]}…"))
        self.setTabToolTip(place, tip(title))
        self.setTabIcon(place, icon_of(look_of(shown)))

    def _stored(self, applied: Applied) -> None:
        reader = self._session.reader
        for view in self.views:
            if view.id not in applied.ids:
                continue
            shown = dossier(reader, view.id) if reader.listed(view.id) else None
            if shown and type(view) is _view_type(shown):
                self._name_tab(view, shown)
                continue
            place, was_current = self.indexOf(view), view is self.currentWidget()
            self._discard(view)
            if (replacement := self._add(view.id, place)) and was_current:
                self.setCurrentWidget(replacement)
