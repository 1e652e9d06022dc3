"""The view of a character who has no sheet."""

from PySide6.QtWidgets import QPushButton, QWidget

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.ui.copies.receiving import Receiving
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.session import Session


class SheetlessCharacter(EntryView):
    def __init__(self, session: Session, shown: Dossier, parent: QWidget | None = None) -> None:
        super().__init__(session, shown, parent)
        Receiving(self)
        if session.editable:
            form = self.add_form("no_sheet", "above_card")
            form(QPushButton, "make_agent").clicked.connect(self._make_agent)
            form(QPushButton, "make_actor").clicked.connect(self._make_actor)

    def _make_agent(self) -> None:
        editing.give_sheet(self.session.desk, self.id, Sheet.AGENT)

    def _make_actor(self) -> None:
        editing.give_sheet(self.session.desk, self.id, Sheet.ACTOR)
