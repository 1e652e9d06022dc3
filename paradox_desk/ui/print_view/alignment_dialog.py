"""Lining up the backs with the fronts, for a printer that drifts."""

from pathlib import Path

from PySide6.QtWidgets import QDoubleSpinBox, QLabel, QPushButton, QWidget

from paradox_desk.printing.output.alignment import HOW_TO_READ, alignment_pages
from paradox_desk.printing.output.pages import Press
from paradox_desk.printing.output.writing import (
    paper_in,
    print_pages,
    print_test_page,
    write_test_page,
)
from paradox_desk.printing.setup import FURTHEST_OFFSET
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.file_dialogs import ask_to_save
from paradox_desk.ui.kit.print_settings import PrintSettings
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.print_view.destinations import ask_for_printer, require_other_file
from paradox_desk.ui.print_view.two_passes import offer_backs, takes_two_passes

_NAME = "Test page"


class AlignmentDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, settings: PrintSettings) -> None:
        super().__init__("alignment_dialog", parent)
        self._session, self._settings = session, settings
        form = self.form
        form(QLabel, "how").setText(HOW_TO_READ)
        self._fields = form(QDoubleSpinBox, "right"), form(QDoubleSpinBox, "down")
        for field, value in zip(self._fields, settings.setup.offset, strict=True):
            field.setRange(-FURTHEST_OFFSET, FURTHEST_OFFSET)
            field.setSingleStep(0.5)
            field.setValue(value)
            field.valueChanged.connect(self._keep)
        form(QPushButton, "test_print").clicked.connect(self._print)
        form(QPushButton, "test_pdf").clicked.connect(self._ask_pdf)

    def _keep(self) -> None:
        self._settings.keep_offset((self._fields[0].value(), self._fields[1].value()))

    def _print(self) -> None:
        setup = self._settings.setup
        if printer := ask_for_printer(self, Press(setup, full_pages=False), _NAME, self._session):
            if takes_two_passes(setup, printer):
                front, back = alignment_pages(setup, paper_in(printer))
                print_pages([front], printer)
                offer_backs(self, printer, [back], self._sent)
            else:
                print_test_page(setup, printer)
                self._sent()

    def _sent(self) -> None:
        self._session.said.emit("Sent the test page to the printer.")

    def _ask_pdf(self) -> None:
        ask_to_save(self, "Save the Test Page", "PDF (*.pdf)", f"{_NAME}.pdf", self._write)

    def _write(self, path: Path) -> None:
        require_other_file(path, self._session)
        write_test_page(self._settings.setup, path)
        self._session.said.emit(f"Saved the test page to “{path.name}”.")
