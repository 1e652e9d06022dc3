"""What a character has earned and spent, play session by play session."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QPushButton, QToolButton, QWidget

from paradox_desk.desk.advancement.awards import withdraw
from paradox_desk.desk.advancement.ledger import LedgerRow, ledger_rows, purse
from paradox_desk.desk.dossier import dossier
from paradox_desk.rules.advancement import Award
from paradox_desk.store.reader import Listed
from paradox_desk.text import readable
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.pool import Pool


class _RowView(QWidget):
    taken_back = Signal(Award)

    def __init__(self) -> None:
        super().__init__()
        self.form, self._row = Form("ledger_row", self), LedgerRow("", "")
        self._button = self.form(QToolButton, "take_back")
        policy = self._button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._button.setSizePolicy(policy)
        self._button.clicked.connect(self._take_back)

    def show_row(self, row: LedgerRow, *, editable: bool) -> None:
        self._row = row
        what, figure = self.form(QLabel, "what"), self.form(QLabel, "figure")
        what.setText(readable(row.label))
        what.setProperty("role", "heading" if row.is_heading else "")
        what.style().polish(what)
        figure.setText(row.figure)
        set_tone(figure, "good" if row.award else "bad" if row.is_over else "")
        self.setContentsMargins(0, scaled(10) * row.is_heading, 0, 0)
        self._button.setAccessibleName(f"Take back {row.label}")
        self._button.setVisible(editable and row.award is not None)

    def _take_back(self) -> None:
        self.taken_back.emit(self._row.award)


class LedgerDialog(Dialog):
    def __init__(self, session: Session, who: Listed, parent: QWidget) -> None:
        super().__init__("ledger_dialog", parent)
        self._session, self._id = session, who.id
        form = self.form
        form(QLabel, "heading").setText(f"The ledger of {who.name}")
        form(QPushButton, "close").setFocus()
        self._rows = Pool(form(QWidget, "rows"), self._new_row, gap=0)
        session.desk.store_draft()
        self._refresh()

    def _new_row(self, _: int) -> _RowView:
        view = _RowView()
        view.taken_back.connect(self._take_back)
        return view

    def _refresh(self) -> None:
        session = self._session
        if who := dossier(session.reader, self._id):
            held = purse(who, session.rulebook)
            self.form(QLabel, "to_spend").setText(f"{held.summary}.")
            for view, row in self._rows.fill(ledger_rows(session.reader, who)):
                view.show_row(row, editable=session.editable)

    def _take_back(self, given: Award) -> None:
        withdraw(self._session.desk, self._id, given)
        self._session.said.emit("Took the award back. Undo gives it again.")
        self._refresh()
