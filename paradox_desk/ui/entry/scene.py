"""The view of a planned scene."""

from PySide6.QtWidgets import QPushButton, QWidget

from paradox_desk.desk.dossier import Dossier
from paradox_desk.store.records import Mention
from paradox_desk.ui.entry.entry_link import EntryLink
from paradox_desk.ui.entry.picker import EntryPicker
from paradox_desk.ui.entry.row_list import RowList
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.session import Session
from paradox_desk.ui.widgets.text_box import TextBox

_CAST = "build.cast"


class SceneView(EntryView):
    def __init__(self, session: Session, shown: Dossier, parent: QWidget | None = None) -> None:
        super().__init__(session, shown, parent)
        self.form = form = self.add_form("scene_sheet", "body")
        self.binding.text(form(TextBox, "agenda"), "build.agenda")
        form(RowList, "cast").bind(self.binding, _CAST, "from Cast", "cast_row", lambda *_: None)
        picker = form(EntryPicker, "add_to_cast")
        picker.bind(session, self.id, form(QWidget, "cast_panel"))
        picker.picked.connect(self._cast)
        rail = self.add_form("scene_rail", "above_card")
        rail(QPushButton, "start").setVisible(session.editable)
        rail(QPushButton, "start").clicked.connect(self._start)
        rail(QPushButton, "plan").clicked.connect(session.plan_requested)

    def refresh(self) -> None:
        super().refresh()
        session, cast = self.session, self.binding.get(_CAST)
        for row, member in zip(self.form(RowList, "cast").forms, cast, strict=True):
            row(EntryLink, "member").show_entry(session, session.reader.listed(member.entry_id))
        self.form(QWidget, "cast_panel").setVisible(bool(cast or session.editable))

    def _cast(self, ids: list[str]) -> None:
        cast = dict.fromkeys((*self.binding.get(_CAST), *map(Mention, ids)))
        self.binding.put("Add to Cast", _CAST, tuple(cast))

    def _start(self) -> None:
        self.session.desk.store_draft()
        self.session.scene_requested.emit(self.id)
