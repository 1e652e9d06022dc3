"""The open views."""

from collections.abc import Iterable, Iterator
from pkgutil import resolve_name
from typing import NamedTuple, TypeVar

from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from paradox_desk.desk.dossier import dossier
from paradox_desk.store.edits import Applied
from paradox_desk.store.reader import Listed
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.plain_text import caption, tip
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.shell.tab_bar import PASSING, TabBar
from paradox_desk.ui.shell.views import blank_sheets, is_ready_to_play, view_type

MOST_TABS = 12
"""Each tab keeps its own widgets, so this is what bounds their memory."""
ToolT = TypeVar("ToolT", bound=Tool)


class ToolPage(NamedTuple):
    """A Tool by name, so that it can have a tab before its code is loaded."""

    path: str
    title: str
    icon_name: str

    @classmethod
    def of(cls, kind: type[Tool]) -> "ToolPage":
        return cls(f"{kind.__module__}:{kind.__name__}", kind.title, kind.icon_name)


Page = str | ToolPage
"""An entry's id, or a Tool."""


class _Unopened(QWidget):
    """Holds a tab until it is looked at."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self.page = page


def _page_of(widget: QWidget | None) -> Page | None:
    if isinstance(widget, Tool):
        return ToolPage.of(type(widget))
    return widget.id if isinstance(widget, EntryView) else getattr(widget, "page", None)


class Tabs(QTabWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.bar = TabBar(self)
        self.setTabBar(self.bar)

    def bind(self, session: Session) -> None:
        self._session = session
        self._least_recent_first: list[Page] = []
        self._is_rearranging = False
        self._closed_sheets: dict[type[EntryView], EntryView] = {}
        self._builds: dict[str, bool] = {}
        session.builder_requested.connect(self._turn_over)
        self._faulty: set[Page | None] = set()
        self._failure_to_open: Exception | None = None
        # A view is built where it will stay: moving one styles every widget in it again.
        self._stack = self.findChild(QStackedWidget)
        self.tabCloseRequested.connect(self.close_tab)
        self.currentChanged.connect(self._bring_to_life)
        self.tabBarDoubleClicked.connect(self.keep)
        session.changed.connect(self._stored)
        session.drafted.connect(self._drafted)
        self._preparing = self._preparations()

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
        return _page_of(self.currentWidget())

    @property
    def pages(self) -> list[Page]:
        return list(filter(None, (_page_of(self.widget(place)) for place in range(self.count()))))

    @property
    def entry_ids(self) -> list[str]:
        return [page for page in self.pages if isinstance(page, str)]

    def open_entry(self, id: str) -> EntryView | None:
        """Nothing opens for an entry in the trash, or one that the audience may not see."""
        self.reopen([id])
        if self.page != id:
            return None
        self.keep(self.currentIndex())
        return self.view

    def glance_at(self, id: str) -> None:
        """Open it in a tab that the next glance takes over, unless it is edited or kept."""
        self._session.desk.store_draft()
        earlier, was_open = self.bar.passing, id in self.pages
        place = self.count() if earlier is None else earlier + 1
        self._is_rearranging = True
        if not was_open and self._add(_Unopened(id), id, place):
            self.bar.setTabData(place, PASSING)
            if earlier is not None:
                self._discard(earlier)
        self.reopen([id])

    def open_tool(self, kind: type[ToolT]) -> ToolT:
        self.reopen([ToolPage.of(kind)])
        tool = self.currentWidget()
        assert isinstance(tool, kind)
        return tool

    def open_pages(self) -> list[Page]:
        """What is open, in order, and then again the one in front."""
        return [page for page in (*self.pages, self.page) if page and page not in self._faulty]

    def note_fault(self, error: BaseException) -> None:
        """The view in front may be the cause, so it is not opened again unasked."""
        if error is not self._failure_to_open:
            self._faulty.add(self.page)

    def reopen(self, pages: Iterable[Page]) -> None:
        """Give each a tab, and bring the last to the front. Only that one is built."""
        self._session.desk.store_draft()
        front, self._is_rearranging = None, True
        for page in pages:
            if page in self.pages or self._add(_Unopened(page), page, self.count()):
                front = page
        if front is not None:
            self.setCurrentIndex(self.pages.index(front))
        self._is_rearranging = False
        self._bring_to_life()
        while len(self._least_recent_first) > MOST_TABS:
            self._discard(self.pages.index(self._least_recent_first[0]))

    def close_tab(self, place: int) -> None:
        self._session.desk.store_draft()
        if self.widget(place):
            self._discard(place)

    def close_others(self, place: int) -> None:
        self.setCurrentIndex(place)
        self.keep(place)
        for other in reversed(range(self.count())):
            if other != place:
                self.close_tab(other)

    def keep(self, place: int) -> None:
        if place == self.bar.passing:
            self.bar.setTabData(place, None)
            self.bar.update()

    def prepare(self) -> bool:
        """In an idle moment, build part of a spare sheet. False once each kind has one."""
        return next(self._preparing, False)

    def _preparations(self) -> Iterator[bool]:
        for blank, builds in blank_sheets():
            kind = view_type(blank, builds=builds)
            yield True
            if kind not in self._closed_sheets:
                view = self._closed_sheets[kind] = kind(self._session, blank, self._stack)
                view.hide()
                view.begin()
                view.ensurePolished()
                yield True
                if self._closed_sheets.get(kind) is view:
                    view.finish()
                    view.ensurePolished()
                    yield True

    def _add(self, widget: QWidget, page: Page, place: int) -> bool:
        if isinstance(page, ToolPage):
            self.insertTab(place, widget, icon(page.icon_name, "accent"), page.title)
        elif listed := self._session.reader.listed(page):
            self.insertTab(place, widget, "")
            self._name_tab(place, listed)
        else:
            return False
        self._least_recent_first.append(page)
        return True

    def _bring_to_life(self) -> None:
        page, place = self.page, self.currentIndex()
        if self._is_rearranging or page is None:
            return
        if isinstance(self.currentWidget(), _Unopened):
            try:
                view = self._built(page)
            except Exception as error:
                self._failure_to_open = error
                self._discard(place)
                raise
            self._replace(place, view)
        self._least_recent_first.remove(page)
        self._least_recent_first.append(page)

    def _built(self, page: Page) -> QWidget:
        if isinstance(page, ToolPage):
            kind: type[Tool] = resolve_name(page.path)
            assert issubclass(kind, Tool)
            return kind(self._session)
        shown = dossier(self._session.reader, page)
        assert shown is not None
        self._preparing = self._preparations()  # This may use up a spare.
        kind_of_view = view_type(shown, builds=self._builds.pop(page, not is_ready_to_play(shown)))
        if view := self._closed_sheets.pop(kind_of_view, None):
            view.binding.switch(shown)
        else:
            view = kind_of_view(self._session, shown, self._stack)
            view.begin()
        return view

    def _replace(self, place: int, widget: QWidget) -> None:
        page, was_in_front = self.pages[place], place == self.currentIndex()
        self._is_rearranging = True
        self._add(widget, page, place)
        self.bar.setTabData(place, self.bar.tabData(place + 1))
        if was_in_front:
            self.setCurrentIndex(place)
        self._discard(place + 1)
        self._is_rearranging = False

    def _discard(self, place: int) -> None:
        widget = self.widget(place)
        assert widget is not None
        self._least_recent_first.remove(self.pages[place])
        self.removeTab(place)
        widget.hide()
        if isinstance(widget, EntryView) and widget.is_reused:
            if earlier := self._closed_sheets.get(type(widget)):
                earlier.deleteLater()
            self._closed_sheets[type(widget)] = widget
        else:
            widget.deleteLater()

    def _name_tab(self, place: int, listed: Listed) -> None:
        title = listed.name
        text = caption(title if len(title) <= 24 else f"{title[:23]}…")
        if (self.tabText(place), self.tabToolTip(place)) != (text, tip(title)):
            self.setTabText(place, text)
            self.setTabToolTip(place, tip(title))
        if self.tabIcon(place).cacheKey() != (picture := icon_of(look_of(listed))).cacheKey():
            self.setTabIcon(place, picture)

    def _turn_over(self, id: str, builds: bool) -> None:
        """Exchange a character's play sheet for its builder, or back, in the same tab."""
        if self.page == id:
            self._session.desk.store_draft()
            self._builds[id] = builds
            self.keep(self.currentIndex())
            self._replace(self.currentIndex(), _Unopened(id))
            self._bring_to_life()

    def _drafted(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self.keep(self.currentIndex())

    def _stored(self, applied: Applied) -> None:
        reader, ids = self._session.reader, applied.ids
        self._is_rearranging = True
        for place, page in reversed(list(enumerate(self.pages))):
            if page not in ids or not isinstance(page, str):
                continue
            listed, view = reader.listed(page), self.widget(place)
            if listed is None:
                self._discard(place)
                continue
            self._name_tab(place, listed)
            self.keep(place)
            # An entry that gains a sheet, or changes its kind, needs another kind of view.
            if isinstance(view, EntryView) and look_of(view.dossier) != look_of(listed):
                self._replace(place, _Unopened(page))
                self._is_rearranging = True
        self._is_rearranging = False
        self._bring_to_life()
