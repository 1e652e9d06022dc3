"""Where pages may be sent: a printer, or any file but a campaign."""

from pathlib import Path

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.printing.output.pages import Press
from paradox_desk.printing.output.writing import file_of, prepare
from paradox_desk.store.campaign import SUFFIX
from paradox_desk.ui.kit.session import Session


def ask_for_printer(parent: QWidget, press: Press, name: str, session: Session) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(name)
    prepare(printer, press)
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    accepted = dialog.exec()
    dialog.setParent(None)
    if accepted and (path := file_of(printer)):
        require_other_file(path, session)
    return printer if accepted else None


def require_other_file(path: Path, session: Session) -> None:
    campaign = session.desk.campaign.path
    is_campaign = path.exists() and campaign.exists() and path.samefile(campaign)
    if path.suffix.lower() == SUFFIX or is_campaign:
        raise Refusal(f"“{path.name}” is a campaign's name. Choose another for the PDF.")
