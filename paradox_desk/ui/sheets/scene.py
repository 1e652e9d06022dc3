"""The view of a planned scene."""

from PySide6.QtWidgets import QPushButton, QToolButton, QWidget

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.play.staging import add_to_cast
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.copies.receiving import are_builds, hand_over
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.fields.entry_link import EntryLink
from paradox_desk.ui.kit.fields.picker import EntryPicker
from paradox_desk.ui.kit.fields.row_list import RowList
from paradox_desk.ui.kit.fields.secrecy import show_secrecy
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.entry_drops import EntryDrops
from paradox_desk.ui.kit.widgets.text_box import TextBox

_CAST, _SECRET_CAST = "build.cast", "build.secret_cast"


class SceneView(EntryView):
    def __init__(self, session: Session, shown: Dossier, parent: QWidget | None = None) -> None:
        super().__init__(session, shown, parent)
        self.form = form = self.add_form("scene_sheet", "body")
        self.binding.text(form(TextBox, "agenda"), "build.agenda")
        form(RowList, "cast").bind(self.binding, _CAST, "from Cast", "cast_row", self._bind_member)
        picker = form(EntryPicker, "add_to_cast")
        picker.bind(self.binding, form(QWidget, "cast_panel"))
        picker.picked.connect(self._cast)
        form(QPushButton, "from_library").setVisible(session.editable)
        form(QPushButton, "from_library").clicked.connect(self._browse)
        for area in (self, form(QWidget, "cast_panel")) if session.editable else ():
            EntryDrops(area).dropped.connect(self._cast)
        rail = self.add_form("scene_rail", "above_card")
        rail(QPushButton, "start").setVisible(session.editable)
        rail(QPushButton, "start").clicked.connect(self._start)
        rail(QPushButton, "try_fight").setVisible(session.reader.audience is Audience.NARRATOR)
        rail(QPushButton, "try_fight").clicked.connect(self._try_fight)
        rail(QPushButton, "plan").clicked.connect(session.plan_requested)

    def refresh(self) -> None:
        super().refresh()
        session, cast = self.session, self.binding.get(_CAST)
        for row, member in zip(self.form(RowList, "cast").forms, cast, strict=True):
            row(EntryLink, "member").show_entry(session, session.reader.listed(member.entry_id))
            is_secret = member.entry_id in self.binding.get(_SECRET_CAST)
            show_secrecy(row(QToolButton, "secret_place"), is_secret)
        self.form(QWidget, "cast_panel").setVisible(bool(cast or session.editable))

    def _bind_member(self, row: Form, path: str) -> None:
        secrecy = row(QToolButton, "secret_place")
        secrecy.setProperty("path", path)
        secrecy.clicked.connect(self._set_place_secret)
        self.binding.guard(secrecy)
        if self.session.reader.audience is Audience.PLAYERS:
            secrecy.hide()
        if self.session.editable:
            drops = EntryDrops(row.root)
            drops.setProperty("path", path)
            drops.dropped.connect(self._dropped_on_member)

    def _set_place_secret(self, secret: bool) -> None:
        id = self.binding.get(self.sender().property("path")).entry_id
        hidden = self.binding.get("build").with_place_secret(id, secret).secret_cast
        self.binding.put("Change Secrecy in Cast", _SECRET_CAST, hidden)

    def _dropped_on_member(self, ids: list[str]) -> None:
        if are_builds(self.session, ids):
            hand_over(self.session, ids, self.binding.get(self.sender().property("path")).entry_id)
        else:
            self._cast(ids)

    def _cast(self, ids: list[str]) -> None:
        add_to_cast(self.session.desk, ids, self.id)

    def _browse(self) -> None:
        self.session.library_requested.emit(Kind.CHARACTER, self.id)

    def _try_fight(self) -> None:
        from paradox_desk.ui.simulation.try_fight import TryFight

        TryFight(self.session, self, self.id).open()

    def _start(self) -> None:
        self.session.desk.store_draft()
        self.session.scene_requested.emit(self.id)
