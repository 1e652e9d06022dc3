"""Progress in the status bar, for an edit of hundreds of entries or an older file's update."""

from PySide6.QtCore import QEventLoop, QObject, Qt
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.jobs import ProgressBar
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.shell.files import Files

_LINGER_MS = 250


class LongEdits(QObject):
    """The window goes on painting. Keys and clicks wait their turn, so that none is lost.

    A dialog would take the keys of someone who had only paused in typing a name.
    """

    def __init__(self, window: QMainWindow, files: Files) -> None:
        super().__init__(window)
        self._window, self._files = window, files
        self._shown: tuple[QLabel, ProgressBar] | None = None
        self._over = delayed(self, _LINGER_MS, self._hide)
        files.desk_changed.connect(self._watch)
        files.updating.connect(self._show)

    def _watch(self) -> None:
        if self._files.desk:
            self._files.desk.progress = self._show

    def _show(self, doing: str, done: int, total: int) -> None:
        _, bar = self._shown = self._shown or self._add_widgets()
        bar.report(doing, done, total)
        self._over.start()
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def _add_widgets(self) -> tuple[QLabel, ProgressBar]:
        label, bar = QLabel(), ProgressBar()
        bar.worded.connect(label.setText)
        bar.setAccessibleName("Progress of the edit")
        bar.setStyleSheet("margin-right: 12px")
        bar.setFixedWidth(scaled(220))
        for widget in (label, bar):
            self._window.statusBar().addPermanentWidget(widget)
        self._window.setCursor(Qt.CursorShape.BusyCursor)
        return label, bar

    def _hide(self) -> None:
        for widget in self._shown or ():
            self._window.statusBar().removeWidget(widget)
            widget.deleteLater()
        self._shown = None
        self._window.unsetCursor()
