"""Sending notecards to a PDF or a printer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QLabel, QProgressDialog, QPushButton

from paradox_desk.desk.cards.deck import deck
from paradox_desk.printing.glyphs import unprintable
from paradox_desk.printing.output import print_cards, write_pdf
from paradox_desk.rules.numbers import counted
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.reader import Audience
from paradox_desk.ui.file_dialogs import ask_to_save
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import show_text
from paradox_desk.ui.widgets.choice import Choice, Item
from paradox_desk.ui.widgets.segments import Segments
from paradox_desk.ui.window.workspace import Workspace


class _Cancelled(Exception):
    pass


class CardsDialog(QDialog):
    def __init__(self, workspace: Workspace, say: Callable[[str], None]) -> None:
        super().__init__(workspace)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._desk, self._say = workspace.session.desk, say
        self._desk.store_draft()
        self.form = form = Form("cards_dialog", self)
        self._which, self._audience = form(Choice, "which"), form(Segments, "audience")
        chosen = workspace.chosen
        items = [Item(chosen.id, chosen.name)] if chosen else []
        items.append(Item("", "The whole campaign"))
        self._which.set_items(items)
        self._which.set_value(items[0].value)
        self._audience.set_items(
            [Item(Audience.PLAYERS, "Players"), Item(Audience.NARRATOR, "Narrator")]
        )
        self._audience.set_value(Audience.PLAYERS)
        self._which.chosen.connect(self._refresh)
        self._audience.chosen.connect(self._refresh)
        form(QPushButton, "pdf").clicked.connect(self._ask_pdf)
        form(QPushButton, "print").clicked.connect(self._ask_printer)
        form(QPushButton, "cancel").clicked.connect(self.reject)
        self._refresh()

    def _refresh(self) -> None:
        ids = [self._which.value] if self._which.value else None
        dealt = deck(self._desk.campaign, self._audience.value, ids)
        self._cards = dealt.cards
        summary = (
            f"{counted(len(dealt.cards), 'card')}, 3×5 inches. Long text runs on to further cards."
        )
        if not dealt.cards:
            summary = "There are no cards to print."
        if dealt.held_back:
            summary += f" {counted(dealt.held_back, 'secret card')} held back."
        if self._audience.value is Audience.NARRATOR:
            summary += " Secrets are included."
        self.form(QLabel, "summary").setText(summary)
        missing = " ".join(unprintable(dealt.cards))
        warning = f"No font on this computer can print: {missing}" if missing else ""
        show_text(self.form(QLabel, "missing"), warning)
        for name in ("pdf", "print"):
            self.form(QPushButton, name).setEnabled(bool(dealt.cards))

    def _ask_pdf(self) -> None:
        stem = self._which.currentText() if self._which.value else self._desk.campaign.path.stem
        ask_to_save(self, "Save Cards as PDF", "PDF (*.pdf)", f"{stem}.pdf", self._write_pdf)

    def _write_pdf(self, path: Path) -> None:
        if path.exists() and path.samefile(self._desk.campaign.path):
            raise Refusal("That is the campaign itself. Choose another name.")
        self._run(partial(write_pdf, self._cards, path), f"to “{path.name}”")

    def _ask_printer(self) -> None:
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        dialog = QPrintDialog(self._printer, self)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        if dialog.exec():
            self._run(partial(print_cards, self._cards, self._printer), "to the printer")

    def _run(self, job: Callable[[Callable[[int, int], None]], int], where: str) -> None:
        waiting = QProgressDialog("Laying out the cards…", "Cancel", 0, len(self._cards), self)
        waiting.setWindowModality(Qt.WindowModality.WindowModal)
        waiting.setMinimumDuration(400)

        def progress(done: int, total: int) -> None:
            waiting.setMaximum(total)
            waiting.setValue(done)
            if waiting.wasCanceled():
                raise _Cancelled

        try:
            pages = job(progress)
        except _Cancelled:
            return
        finally:
            waiting.reset()
        self._say(f"Sent {counted(pages, 'card')} {where}.")
        self.accept()
