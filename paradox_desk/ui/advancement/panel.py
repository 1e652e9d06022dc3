"""What a character has to spend, beside their sheet."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout

from paradox_desk.desk.advancement.ledger import purse
from paradox_desk.desk.origins import is_played_elsewhere
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.plain_text import set_tone, show_text


class AdvancementPanel(QObject):
    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self._view, self._session = view, view.session
        self.form = form = view.add_form("advancement_panel", "above_card")
        view.frame(QVBoxLayout, "above_card").insertWidget(0, form.root)
        form(QPushButton, "award").clicked.connect(self._award)
        form(QPushButton, "ledger").clicked.connect(self._open_ledger)
        view.binding.settled.connect(self._refresh)

    def _refresh(self) -> None:
        form, who = self.form, self._view.dossier
        held = purse(who, self._view.rulebook) if who.earned else None
        can_award = self._session.editable and not is_played_elsewhere(self._session.reader, who.id)
        is_opponent = bool(who.build and who.build.secret)
        form.root.setVisible(bool(held) or (can_award and not is_opponent))
        form(QPushButton, "award").setVisible(can_award)
        form(QLabel, "to_spend").setText(held.headline if held else "No awards yet")
        set_tone(
            form(QLabel, "to_spend"),
            "" if not (held and held.left) else "good" if held.left > 0 else "bad",
        )
        show_text(form(QLabel, "advice"), held.advice if held else "")
        form(QPushButton, "ledger").setVisible(bool(held))

    def _award(self) -> None:
        from paradox_desk.ui.advancement.award_dialog import AwardDialog

        AwardDialog(self._session, self._view, [self._view.id]).open()

    def _open_ledger(self) -> None:
        from paradox_desk.ui.advancement.ledger_dialog import LedgerDialog

        if who := self._session.reader.listed(self._view.id):
            LedgerDialog(self._session, who, self._view).open()
