"""Noticing whatever goes wrong while the program is driven with no one at the window."""

import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from PySide6.QtCore import QEventLoop, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QMessageBox

from paradox_desk.base.refusal import Refusal

_PATROL_MS = 100


class FaultWatch:
    """Collects the errors and refusals that come up during the self-test.

    An exception in a slot or a thread reaches only a hook, and a refusal only a message box.
    """

    def __enter__(self) -> Self:
        self._doing, self._failure = "starting", ""
        self._hooks = sys.excepthook, sys.unraisablehook, threading.excepthook
        sys.unraisablehook = lambda raised: self._note(raised.exc_value)
        threading.excepthook = lambda raised: self._note(raised.exc_value)
        self._qt_hook = qInstallMessageHandler(self._hear_qt)
        # A box that waits for an answer would otherwise wait for ever.
        self._patrol = QTimer()
        self._patrol.timeout.connect(self._dismiss_messages)
        self._patrol.start(_PATROL_MS)
        return self

    def __exit__(self, *_: object) -> None:
        self._patrol.stop()
        qInstallMessageHandler(self._qt_hook)
        sys.excepthook, sys.unraisablehook, threading.excepthook = self._hooks

    @contextmanager
    def step(self, doing: str, wait_ms: int = 0) -> Iterator[None]:
        """Refuse, naming the first fault and its step, if this or the events after it go wrong."""
        self._doing = doing
        # Typer takes this hook for itself whenever a command runs.
        sys.excepthook = lambda _kind, error, _trace: self._note(error)
        try:
            yield
            loop = QEventLoop()
            QTimer.singleShot(wait_ms, loop.quit)
            loop.exec()
        except Exception as error:
            self._note(error)
        self._dismiss_messages()
        if self._failure:
            raise Refusal(self._failure)

    def _fail(self, fault: str) -> None:
        self._failure = self._failure or f"The self-test failed while {self._doing}. {fault}"

    def _note(self, error: BaseException | None) -> None:
        fault = str(error)
        if error and not isinstance(error, Refusal):
            fault = f"{type(error).__name__}: {error}"
            for frame in traceback.extract_tb(error.__traceback__)[-1:]:
                fault += f" ({Path(frame.filename).name}, line {frame.lineno})"
        self._fail(fault)

    def _hear_qt(self, kind: QtMsgType, _context: object, message: str) -> None:
        """Qt's mere warnings are about the machine: its fonts, its locale, its lack of a screen."""
        if kind == QtMsgType.QtFatalMsg:
            print(message, file=sys.stderr)
        elif kind == QtMsgType.QtCriticalMsg:
            self._fail(message)

    def _dismiss_messages(self) -> None:
        for box in QApplication.topLevelWidgets():
            if isinstance(box, QMessageBox) and box.isVisible():
                self._fail(box.text())
                box.done(QMessageBox.StandardButton.Cancel)
