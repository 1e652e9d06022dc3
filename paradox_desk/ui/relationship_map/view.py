"""The relationship map, with its filters."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.desk.relationship_map.web import Scope, Web, web
from paradox_desk.rules.numbers import counted
from paradox_desk.store.edits import Applied
from paradox_desk.store.index import search
from paradox_desk.store.index.browsing import Filter
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Kind
from paradox_desk.ui.dice.choices import offer
from paradox_desk.ui.forms import Form
from paradox_desk.ui.relationship_map.canvas import Canvas
from paradox_desk.ui.relationship_map.picture import offer_picture
from paradox_desk.ui.session import Session
from paradox_desk.ui.theme import scaled
from paradox_desk.ui.tool import Tool
from paradox_desk.ui.widgets.choice import Choice, Item

_KINDS = [
    Item((), "All kinds"),
    Item((Kind.CHARACTER, Kind.FACTION), "People and factions"),
    Item((Kind.CHARACTER, Kind.FACTION, Kind.PLACE, Kind.ITEM), "No scenes or notes"),
    *(Item((kind,), f"{kind.label}s") for kind in Kind if kind not in (Kind.STEP, Kind.FX)),
]


class MapView(Tool):
    title, icon_name = "Map", "map"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("relationship_map", self)
        self.canvas, self._find = form(Canvas, "canvas"), form(QLineEdit, "find")
        self._kinds, self._tag, self._reach = (
            form(Choice, name) for name in ("kinds", "tag", "reach")
        )
        self.setMinimumWidth(scaled(300))
        self._focus, self._is_stale, self._everything = "", True, False
        self._web: Web | None = None
        offer(self._kinds, _KINDS)
        offer(self._reach, [Item(reach, f"{counted(reach, 'tie')} away") for reach in (1, 2, 3)])
        for changed in (
            self._kinds.chosen,
            self._tag.chosen,
            self._reach.chosen,
            form(QCheckBox, "links").clicked,
        ):
            changed.connect(self.lay_out)
        self._find.textChanged.connect(self._mark)
        self.canvas.opened.connect(session.open_requested)
        self.canvas.selected.connect(self._show_focus)
        for name in ("focus", "everything", "fit", "tidy", "save"):
            form(QPushButton, name).clicked.connect(getattr(self, f"_{name}_clicked"))
        session.changed.connect(self._stored)

    def focus_on(self, id: str) -> None:
        self._focus = id
        self.lay_out()

    def lay_out(self) -> None:
        self._refresh(afresh=True)

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self._refresh(afresh=self._web is None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways, is_narrow = QBoxLayout.Direction, self.width() < scaled(680)
        self.form(QBoxLayout, "bar").setDirection(
            ways.TopToBottom if is_narrow else ways.LeftToRight
        )

    def _scope(self) -> Scope:
        only = Filter(self._kinds.value, self._tag.value)
        with_links = self.form(QCheckBox, "links").isChecked()
        return Scope(only, with_links, self._focus, self._reach.value, self._everything)

    def _refresh(self, *, afresh: bool) -> None:
        reader, self._is_stale = self.session.reader, False
        offer(self._tag, [Item("", "All tags"), *(Item(tag, tag) for tag in reader.browse.tags())])
        found = web(reader, self._scope())
        self.form(QLabel, "empty").setVisible(not found.entries)
        self.canvas.setVisible(bool(found.entries))
        if afresh or found != self._web:
            self._web = found
            self.canvas.show_web(found, {} if afresh else self.canvas.places)
        self._show_focus()

    def _show_focus(self) -> None:
        form, focus, found = self.form, self.session.reader.listed(self._focus), self._web
        is_newest = found is not None and found.is_newest
        form(QWidget, "focused").setVisible(focus is not None or is_newest)
        self._reach.setVisible(focus is not None)
        form(QPushButton, "focus").setEnabled(self.canvas.chosen is not None)
        form(QPushButton, "save").setEnabled(bool(self.canvas.nodes))
        text = counted(len(self.canvas.nodes), "entry", "entries") + (
            f" around {focus.name}" if focus else ""
        )
        if is_newest:
            text += ", the newest and their neighbours"
        elif found and found.left_out:
            text += f", the most connected. Filter or focus to see the other {found.left_out}"
        form(QLabel, "count").setText(
            f"{text}. Click one for its ties, double-click to open it, or drag to look around."
        )

    def _mark(self, words: str) -> None:
        nodes = self.canvas.nodes.items()
        matching = [id for id, node in nodes if search.holds(node.listed.name, words)]
        self.canvas.mark(matching if words.strip() else None)

    def _stored(self, applied: Applied) -> None:
        self._is_stale = self._is_stale or bool(applied.reindexed) or applied.touches(Entry)
        if self._is_stale and self.isVisible():
            self._refresh(afresh=False)

    def _focus_clicked(self) -> None:
        if self.canvas.chosen:
            self.focus_on(self.canvas.chosen.listed.id)

    def _everything_clicked(self) -> None:
        self._everything = True
        self.focus_on("")

    def _fit_clicked(self) -> None:
        self.canvas.fit()

    def _tidy_clicked(self) -> None:
        self.lay_out()

    def _save_clicked(self) -> None:
        for_players = web(self.session.desk.campaign.read(Audience.PLAYERS), self._scope())
        if self._web:
            offer_picture(
                self.session,
                self.form(QPushButton, "save"),
                self._web,
                self.canvas.places,
                for_players,
            )
