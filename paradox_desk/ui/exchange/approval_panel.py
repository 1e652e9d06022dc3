"""The FX and free Steps in a player's file that wait for approval, each with its card."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QFrame, QLabel, QWidget

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.rulebook.approvals import Unapproved, unapproved
from paradox_desk.store.records.entries import Approval
from paradox_desk.ui.entry.library_card import LooseCard
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.pool import Pool


class _Row(QWidget):
    def __init__(self, session: Session, ticked: set[Approval]) -> None:
        super().__init__()
        self._session, self._ticked = session, ticked
        self._form = Form("approval_row", self)
        self._form(QCheckBox, "approve").clicked.connect(self._tick)

    def show_waiting(self, held: Dossier, waiting: Unapproved) -> None:
        self.approval, form = waiting.approval, self._form
        form(QCheckBox, "approve").setAccessibleName(f"Approve {waiting.name}")
        form(QCheckBox, "approve").setChecked(self.approval in self._ticked)
        form(QLabel, "concerns").setText(f"{waiting.cost}. {waiting.concerns}")
        form(LooseCard, "card").show_card(held, self._session.reader)

    def _tick(self) -> None:
        self._ticked ^= {self.approval}


class ApprovalPanel(QFrame):
    """Nothing starts ticked. A tick is for the mechanics on the card, and covers no others."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._ticked = session, set[Approval]()
        holder = Form("approval_panel", self)(QWidget, "waiting")
        self._rows = Pool(holder, lambda _: _Row(session, self._ticked), gap=12)
        self.hide()

    @property
    def ticked(self) -> list[Approval]:
        return [row.approval for row in self._rows.shown if row.approval in self._ticked]

    def offer(self, coming: Sequence[Dossier]) -> None:
        rulebook = self._session.rulebook
        waiting = [(held, each) for held in coming for each in unapproved([held], rulebook)]
        for row, (held, each) in self._rows.fill(waiting):
            row.show_waiting(held, each)
        self.setVisible(bool(waiting))
