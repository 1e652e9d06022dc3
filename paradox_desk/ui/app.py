"""Starts the window."""

import gc
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from paradox_desk.assets import ICON
from paradox_desk.ui.messages import report_errors
from paradox_desk.ui.window.main_window import MainWindow

_ROOMY = QSize(1500, 940)


class Application(QApplication):
    file_opened = Signal(Path)
    """macOS names a double-clicked file in an event, and not on the command line."""

    def __init__(self, *options: str) -> None:
        super().__init__([sys.argv[0], *options])
        self.setApplicationName("Paradox Desk")
        self.setDesktopFileName("paradox-desk")  # Wayland finds the icon by this name.
        self.setWindowIcon(QIcon(str(ICON)))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def open_window(path: Path | None) -> MainWindow:
    window = MainWindow()
    report_errors(window, window.note_fault)
    if not window.appearance.restore_geometry():
        window.resize(_ROOMY.boundedTo(window.screen().availableSize()))
    window.show()
    try:
        window.files.open_at_start(path)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
    return window


def run(path: Path | None) -> int:
    app = Application()
    report_errors(None)
    window = open_window(path)
    app.file_opened.connect(window.files.open)
    gc.freeze()
    gc.enable()
    status = app.exec()
    window.files.close()
    return status
