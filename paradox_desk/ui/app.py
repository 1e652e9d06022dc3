"""Starts the window."""

import gc
import sys
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.ui.application import Application
from paradox_desk.ui.kit.messages import report_errors
from paradox_desk.ui.window.main_window import MainWindow

_ROOMY, _TITLE_BAR = QSize(1500, 940), QSize(0, 36)
_PREPARE_EVERY_MS = 400


def open_window(path: Path | None) -> MainWindow:
    window = MainWindow()
    report_errors(window, window.note_fault)
    if not window.appearance.restore_geometry():
        window.resize(_ROOMY.boundedTo(window.screen().availableSize() - _TITLE_BAR))
    window.show()
    try:
        window.files.open_at_start(path)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
    return window


def _prepare(window: MainWindow) -> None:
    """Sheets are built ahead, a little at a time, while nothing else is going on."""
    if (workspace := window.workspace) and not QApplication.mouseButtons():
        desk = workspace.session.desk
        if not (desk.draft or desk.campaign.is_writing or desk.campaign.progress):
            workspace.tabs.prepare()


def _invite(window: MainWindow, address: str, port: int) -> None:
    """Prints each of the party's name and link."""
    from paradox_desk.ui.seats.phones import phones_of

    try:
        if window.workspace is None:
            raise Refusal("Phones cannot be invited, since that campaign did not open.")
        phones = phones_of(window.workspace)
        phones.invite(address, port)
    except Refusal:
        window.files.close()
        raise
    for who, link in phones.links.items():
        print(phones.hosting.name_of(who), link, flush=True)


def run(
    app: Application, splash: QWidget, path: Path | None, phones: tuple[str, int] | None = None
) -> int:
    report_errors(None)
    window = open_window(path or app.last_file_opened)
    splash.close()
    if phones:
        _invite(window, *phones)
    app.file_opened.connect(window.files.open)
    preparing = QTimer(window)
    preparing.timeout.connect(lambda: _prepare(window))
    preparing.start(_PREPARE_EVERY_MS)
    gc.freeze()
    gc.enable()
    status = app.exec()
    window.files.close()
    return status
