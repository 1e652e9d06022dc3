"""The scenes by play session, in the order in which they were played or are to be."""

from PySide6.QtWidgets import QAbstractButton, QLabel, QPushButton, QWidget

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.scene_plan import plan_for
from paradox_desk.desk.story.sessions import PlannedScene, by_session, move, next_session
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import readable
from paradox_desk.ui.kit.fields.entry_link import EntryLink
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.pool import Pool

_STEPS = {"earlier": -1, "later": 1}


class _Row(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.form = Form("plan_row", self)


class ScenePlan(Tool):
    title, icon_name = "Scene Plan", "plan"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("scene_plan", self)
        self._scenes: list[PlannedScene] = []
        self._rows = Pool(form(QWidget, "scenes"), self._make_row, gap=8)
        form(QPushButton, "add_scene_button").setVisible(session.editable)
        form(QPushButton, "add_scene_button").clicked.connect(self._add)
        refresh_on(session, self, self._refresh)

    def _make_row(self, place: int) -> _Row:
        row = _Row()
        row.form(QLabel, "number").setText(str(place + 1))
        for name, slot in (("earlier", self._move), ("later", self._move), ("start", self._start)):
            button = row.form(QAbstractButton, name)
            button.setProperty("place", place)
            button.setVisible(self.session.editable)
            button.clicked.connect(slot)
        row.form(Choice, "session").setProperty("place", place)
        row.form(Choice, "session").chosen.connect(self._plan_for)
        return row

    def _refresh(self) -> None:
        self._scenes = scenes = by_session(self.session.reader)
        hint = "Add a scene to begin the plan." if self.session.editable else "No scenes yet."
        show_text(self.form(QLabel, "hint"), "" if scenes else hint)
        coming, ahead = next_session(self.session.reader), [e for e in scenes if not e.played]
        last = max([coming, *(each.session for each in scenes)])
        group = None if any(each.session for each in scenes) else 0
        for row, scene in self._rows.fill(scenes):
            self._show_scene(row.form, scene)
            heading = f"Session {scene.session}" if scene.session else "Later"
            standing = "next" * (scene.session == coming and not scene.played)
            if scene.played:
                standing = f"played on {scene.played.at.day} {scene.played.at:%B %Y}"
            show_text(row.form(QLabel, "group"), heading * (scene.session != group))
            show_text(row.form(QLabel, "standing"), standing * (scene.session != group))
            group = scene.session
            sessions = sorted(
                {*range(coming, min(last, coming + 20) + 2), scene.plan.session} - {0}
            )
            items = [*(Item(each, f"Session {each}") for each in sessions), Item(0, "Later")]
            row.form(Choice, "session").set_items(items)
            row.form(Choice, "session").set_value(scene.plan.session)
            row.form(QAbstractButton, "earlier").setEnabled(ahead[:1] != [scene])
            row.form(QAbstractButton, "later").setEnabled(ahead[-1:] != [scene])

    def _show_scene(self, row: Form, scene: PlannedScene) -> None:
        reader, listed = self.session.reader, scene.listed
        cast = filter(None, (reader.listed(member.entry_id) for member in scene.plan.cast))
        entry = reader.entry(listed.id)
        date = (scene.played.date if scene.played else "") or (entry and entry.date)
        row(EntryLink, "scene").show_entry(self.session, listed)
        show_text(row(QLabel, "played"), "Played" * bool(scene.played))
        show_text(row(QLabel, "secrecy"), "" if listed.public else "Secret")
        show_text(row(QLabel, "agenda"), readable(scene.plan.agenda))
        about = (date or "", ", ".join(member.name for member in cast))
        show_text(row(QLabel, "cast"), " · ".join(filter(None, about)))
        for name in ("session", "earlier", "later"):
            row(QWidget, name).setVisible(self.session.editable and not scene.played)
        row(QAbstractButton, "start").setText("Again" if scene.played else "Start")

    def _add(self) -> None:
        self.session.naming_requested.emit(editing.add(self.session.desk, Kind.SCENE))

    def _move(self) -> None:
        way, id = self.sender().objectName(), self._sender_id()
        move(self.session.desk, id, _STEPS[way])
        place = [each.listed.id for each in self._scenes].index(id)
        self._rows.shown[place].form(QAbstractButton, way).setFocus()

    def _plan_for(self, session: int) -> None:
        plan_for(self.session.desk, self._sender_id(), session)

    def _start(self) -> None:
        self.session.scene_requested.emit(self._sender_id())

    def _sender_id(self) -> str:
        return self._scenes[int(self.sender().property("place"))].listed.id
