"""Starts the window."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from paradox_desk.ui.messages import report_errors
from paradox_desk.ui.window.main_window import MainWindow

_ROOMY = QSize(1500, 940)


def open_window(path: Path | None) -> MainWindow:
    window = MainWindow()
    report_errors(window)
    window.resize(_ROOMY.boundedTo(window.screen().availableSize()))
    window.show()
    try:
        window.files.open_at_start(path)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
    return window


def run(path: Path | None) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Paradox Desk")
    report_errors(None)
    window = open_window(path)
    status = app.exec()
    window.files.close()
    return status
