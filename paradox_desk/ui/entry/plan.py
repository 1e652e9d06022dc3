"""The scenes, in the order in which they are to be played."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QLabel, QPushButton, QWidget

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.scene_plan import put_in_order
from paradox_desk.store.reader import Listed
from paradox_desk.store.records.entries import SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import readable
from paradox_desk.ui.entry.entry_link import EntryLink
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import show_text
from paradox_desk.ui.session import Session
from paradox_desk.ui.tool import Tool
from paradox_desk.ui.widgets.pool import Pool

_STEPS = {"earlier": -1, "later": 1}


class _Row(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.form = Form("plan_row", self)


class ScenePlan(Tool):
    title, icon_name = "Scene Plan", "plan"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("scene_plan", self)
        self._scenes: list[Listed] = []
        self._rows = Pool(form(QWidget, "scenes"), self._make_row, gap=8)
        form(QPushButton, "add_scene_button").setVisible(session.editable)
        form(QPushButton, "add_scene_button").clicked.connect(self._add)
        session.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _make_row(self, place: int) -> _Row:
        row = _Row()
        row.form(QLabel, "number").setText(str(place + 1))
        for name, slot in (("earlier", self._move), ("later", self._move), ("start", self._start)):
            button = row.form(QAbstractButton, name)
            button.setProperty("place", place)
            button.setVisible(self.session.editable)
            button.clicked.connect(slot)
        return row

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        reader = self.session.reader
        self._scenes = scenes = reader.plan()
        hint = "Add a scene to begin the plan." if self.session.editable else "No scenes yet."
        show_text(self.form(QLabel, "hint"), "" if scenes else hint)
        for row, scene in self._rows.fill(scenes):
            build = reader.get(SceneBuild, scene.id) or SceneBuild(id=scene.id)
            cast = filter(None, (reader.listed(member.entry_id) for member in build.cast))
            row.form(EntryLink, "scene").show_entry(self.session, scene)
            show_text(row.form(QLabel, "secrecy"), "" if scene.public else "Secret")
            show_text(row.form(QLabel, "agenda"), readable(build.agenda))
            show_text(row.form(QLabel, "cast"), ", ".join(member.name for member in cast))
            row.form(QAbstractButton, "earlier").setEnabled(scene is not scenes[0])
            row.form(QAbstractButton, "later").setEnabled(scene is not scenes[-1])

    def _add(self) -> None:
        self.session.naming_requested.emit(editing.add(self.session.desk, Kind.SCENE))

    def _move(self) -> None:
        way, place = self.sender().objectName(), self.sender().property("place")
        ids = [scene.id for scene in self._scenes]
        ids.insert(place + _STEPS[way], ids.pop(place))
        put_in_order(self.session.desk, ids)
        self._rows.shown[place + _STEPS[way]].form(QAbstractButton, way).setFocus()

    def _start(self) -> None:
        self.session.scene_requested.emit(self._scenes[self.sender().property("place")].id)
