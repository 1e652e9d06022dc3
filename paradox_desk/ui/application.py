"""The application, and what it shows while the rest of the program loads. It imports only Qt."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from paradox_desk.assets import ICON

_SPLASH_ICON, _SPLASH_MARGIN = 128, 36


class Application(QApplication):
    file_opened = Signal(Path)
    """macOS names a double-clicked file in an event, and not on the command line."""

    def __init__(self, *options: str) -> None:
        self.last_file_opened: Path | None = None
        super().__init__([sys.argv[0], *options])
        self.setApplicationName("Paradox Desk")
        self.setDesktopFileName("paradox-desk")  # Wayland finds the icon by this name.
        self.setWindowIcon(QIcon(str(ICON)))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.last_file_opened = Path(event.file())
            self.file_opened.emit(self.last_file_opened)
            return True
        return super().event(event)

    def show_splash(self) -> QWidget:
        """Not a QSplashScreen, which can wait a whole second to be shown."""
        splash = QLabel(None, Qt.WindowType.SplashScreen)
        splash.setPixmap(self.windowIcon().pixmap(_SPLASH_ICON))
        splash.setMargin(_SPLASH_MARGIN)
        splash.show()
        self.processEvents()
        return splash
