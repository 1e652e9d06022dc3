"""The diagram of relationships, with its filters."""

from collections.abc import Iterator

from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QWidget,
)

from paradox_desk.base.numbers import counted
from paradox_desk.desk.relationships.web import Web, WebScope, web
from paradox_desk.desk.relationships.work import Work, between
from paradox_desk.store.index.browsing import ANY, Filter, Listed
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import WORLD_KINDS, Kind
from paradox_desk.text.folding import matches
from paradox_desk.ui.kit.choices import offer
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.jobs import ProgressBar, SlicedJob
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.relationships.canvas import Canvas
from paradox_desk.ui.relationships.drawing import MOST_LINES
from paradox_desk.ui.relationships.picture import offer_picture

_KINDS = [
    Item((), "All kinds"),
    Item((Kind.CHARACTER, Kind.FACTION), "People and factions"),
    Item(tuple(k for k in WORLD_KINDS if k not in (Kind.SCENE, Kind.NOTE)), "No scenes or notes"),
    *(Item((kind,), kind.about.plural) for kind in WORLD_KINDS),
]
_PATIENCE_MILLISECONDS = 150
"""Work that is over sooner needs no progress bar."""
_NOTHING_YET = (
    "Nothing to draw yet. Give an entry a relationship, or type [[ in its notes to link to another."
)
_NOTHING_KNOWN = "The players know of no ties between entries yet."
_NOTHING_PASSES = "No entry with ties fits these filters."


class RelationshipsView(Tool):
    title, icon_name = "Relationships", "relationships"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("relationships", self)
        self.canvas, self._find = form(Canvas, "canvas"), form(QLineEdit, "find")
        self._kinds, self._tag, self._reach = (
            form(Choice, name) for name in ("kinds", "tag", "reach")
        )
        self.setMinimumWidth(scaled(300))
        self._focus, self._everything = "", False
        self._web: Web | None = None
        self.job, self._is_afresh, self._done = SlicedJob(self), True, 0.0
        self._progress = form(ProgressBar, "working")
        self._patience = delayed(self, _PATIENCE_MILLISECONDS, self._progress.show)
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
        self.canvas.selected.connect(self._show_state)
        buttons = {
            "focus": self._focus_on_chosen,
            "everything": self._show_everything,
            "clear": self._clear_filters,
            "fit": self._fit,
            "tidy": self.lay_out,
            "save": self._save,
        }
        for name, clicked in buttons.items():
            form(QPushButton, name).clicked.connect(clicked)
        self.job.advanced.connect(self._show_progress)
        self._refresher = refresh_on(session, self, self._refresh, Entry)
        self._show_state()

    def focus_on(self, id: str) -> None:
        self._focus = id
        self.lay_out()

    def lay_out(self) -> None:
        self._is_afresh = True
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._refresher.is_due |= self.job.busy
        self.job.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways, is_narrow = QBoxLayout.Direction, self.width() < scaled(680)
        self.form(QBoxLayout, "bar").setDirection(
            ways.TopToBottom if is_narrow else ways.LeftToRight
        )

    def _scope(self) -> WebScope:
        only = Filter(self._kinds.value, self._tag.value)
        with_links = self.form(QCheckBox, "links").isChecked()
        return WebScope(only, with_links, self._focus, self._reach.value, self._everything)

    def _refresh(self) -> None:
        tags = self.session.reader.browse.tags()
        offer(self._tag, [Item("", "All tags"), *(Item(tag, tag) for tag in tags)])
        self._start(self._redraw())

    def _redraw(self) -> Work[None]:
        found = yield from between(0, 0.6, web(self.session.reader, self._scope()))
        if self._is_afresh or found != self._web:
            kept = {} if self._is_afresh else self.canvas.places
            yield from between(0.6, 1, self.canvas.draw(found, kept))
        self._web, self._is_afresh = found, False
        if self._find.text() and not self.canvas.chosen:
            self._mark(self._find.text())

    def _start(self, work: Work[None]) -> None:
        def noting_progress() -> Iterator[None]:
            try:
                for done in work:
                    self._done = done
                    yield
            except Exception:
                self._show_progress()
                raise

        self.job.start(noting_progress())
        self._patience.start()
        self._show_state()

    def _show_progress(self) -> None:
        self._progress.fill(self._done)
        if not self.job.busy:
            self._patience.stop()
            self._progress.hide()
            self._show_state()

    def _show_state(self) -> None:
        form, focus, found = self.form, self.session.reader.listed(self._focus), self._web
        is_empty, is_busy = found is not None and not found.entries, self.job.busy
        is_filtered = self._scope().only != ANY or not self._scope().with_links
        form(QWidget, "nothing").setVisible(is_empty)
        form(QLabel, "empty").setText(_NOTHING_PASSES if is_filtered else self._nothing_yet())
        form(QPushButton, "clear").setVisible(is_filtered)
        self.canvas.setVisible(not is_empty)
        form(QWidget, "focused").setVisible(bool(focus or (found and found.is_newest)))
        self._reach.setVisible(focus is not None)
        form(QPushButton, "focus").setEnabled(self.canvas.chosen is not None)
        for name in ("fit", "tidy"):
            form(QPushButton, name).setEnabled(not is_empty)
        form(QPushButton, "save").setEnabled(not (is_empty or is_busy))
        form(QLabel, "count").setText("Drawing the diagram…" if is_busy else _caption(found, focus))

    def _nothing_yet(self) -> str:
        return _NOTHING_YET if self.session.reader.audience is Audience.NARRATOR else _NOTHING_KNOWN

    def _mark(self, words: str) -> None:
        nodes = self.canvas.nodes.items()
        matching = [id for id, node in nodes if matches(words, node.listed.name)]
        self.canvas.mark(matching if words.strip() else None)

    def _focus_on_chosen(self) -> None:
        if self.canvas.chosen:
            self.focus_on(self.canvas.chosen.listed.id)

    def _show_everything(self) -> None:
        self._everything = True
        self.focus_on("")

    def _clear_filters(self) -> None:
        self._kinds.set_value(())
        self._tag.set_value("")
        self.form(QCheckBox, "links").setChecked(True)
        self.lay_out()

    def _fit(self) -> None:
        self.canvas.fit()

    def _save(self) -> None:
        self._start(self._offer_picture())

    def _offer_picture(self) -> Work[None]:
        players = self.session.desk.campaign.read(Audience.PLAYERS)
        for_players = yield from web(players, self._scope())
        if self._web:
            button = self.form(QPushButton, "save")
            offer_picture(self.session, button, self._web, self.canvas.places, for_players)


def _caption(found: Web | None, focus: Listed | None) -> str:
    if not (found and found.entries):
        return ""
    text = counted(len(found.entries), "entry", "entries")
    if focus:
        text += f" around {focus.name}"
    if found.is_newest:
        text += ", the newest and their neighbours"
    elif found.left_out:
        text += f", the most connected. Filter or focus to see the other {found.left_out:,}"
    if len(found.strands) > MOST_LINES:
        text += f". {MOST_LINES} of their {len(found.strands):,} ties are drawn"
    return f"{text}. Click one for its ties, double-click to open it, or drag to look around."
