"""Makes one process repeatable, and keeps it inside its scratch folder.

Importing this swaps Qt's timer for ours and loads the program, so only an episode's process may.
"""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random, SystemRandom
from time import monotonic, perf_counter
from uuid import UUID, uuid4

from platformdirs import user_documents_path
from PySide6 import QtCore
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QDialog
from shiboken6 import isValid

PAUSE_MS = 600_000
"""Longer than any episode, so no timer of Qt's own that is this long ever fires."""
_RealTimer = QtCore.QTimer


class Clock:
    """It moves when the monkey waits, and a little each time that it is read."""

    def __init__(self):
        self.milliseconds, self.due = 0, {}

    def seconds(self):
        self.milliseconds += 2
        return self.milliseconds / 1000

    def advance(self, milliseconds):
        """Each timer that falls due fires once, the earliest first."""
        self.milliseconds += milliseconds
        for timer in sorted(self.due, key=self.due.get):
            if not isValid(timer):
                self.due.pop(timer, None)
            elif self.due.get(timer, float("inf")) <= self.milliseconds:
                timer.fire()

    @property
    def is_busy(self):
        """Whether work that is done in slices has another to do."""
        return any(isValid(timer) and timer.interval() < 10 for timer in self.due)


clock = Clock()


class Timer(_RealTimer):
    """One with no interval is left to Qt, which fires those in order."""

    def start(self, milliseconds=None):
        if type(milliseconds) is int:
            self.setInterval(milliseconds)
        if self.interval():
            clock.due[self] = clock.milliseconds + self.interval()
        else:
            super().start()

    def stop(self):
        clock.due.pop(self, None)
        super().stop()

    def isActive(self):
        return self in clock.due or super().isActive()

    def fire(self):
        del clock.due[self]
        if not self.isSingleShot():
            self.start()
        QtCore.QMetaObject.invokeMethod(self, "timeout", QtCore.Qt.ConnectionType.QueuedConnection)


class _Calendar(datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime(2030, 1, 5, 19, tzinfo=UTC) + timedelta(milliseconds=clock.milliseconds)


class _Worker(ThreadPoolExecutor):
    def submit(self, *work, **options):
        future = super().submit(*work, **options)
        wait([future])
        return future


class _Printer(QPrinter):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.setOutputFileName(str(Path("files", "From the printer.pdf").absolute()))


class _PrintDialog(QDialog):
    """It accepts the printer that it is given, which writes to a scratch file."""

    PrintDialogOption = QPrintDialog.PrintDialogOption

    def __init__(self, printer, parent=None):
        super().__init__(parent)

    def setOption(self, *_):
        pass

    def exec(self):
        return QDialog.DialogCode.Accepted


class _Desktop:
    @staticmethod
    def openUrl(url):
        return True


class Escape(BaseException):
    """No handler in the program may take this for an ordinary error."""


def _load_program():
    QtCore.QTimer = Timer
    import paradox_desk
    from paradox_desk.ui.self_test.parts import load_modules

    load_modules(paradox_desk)


def enter(folder, seed):
    """Returns the application, which has no screen."""
    os.chdir(folder)
    os.environ.update(
        PARADOX_DESK_HOME=str(folder / "home"),
        CUPS_SERVER=str(folder / "no printers"),
        QT_QPA_PLATFORMTHEME="",
        QT_IM_MODULE="",
    )
    tempfile.tempdir, sys.dont_write_bytecode = str(folder), True
    ids = Random(f"ids {seed}")
    _stand_in(
        (uuid4, lambda: UUID(int=ids.getrandbits(128), version=4)),
        (SystemRandom, lambda: Random(ids.random())),
        (monotonic, clock.seconds),
        (perf_counter, clock.seconds),
        (ThreadPoolExecutor, _Worker),
        (QPrinter, _Printer),
        (QPrintDialog, _PrintDialog),
        (QDesktopServices, _Desktop),
        (user_documents_path, lambda: folder / "files"),
    )
    sys.modules["paradox_desk.store.campaign"].datetime = _Calendar
    app = sys.modules["paradox_desk.ui.application"].Application("-platform", "offscreen")
    app.setQuitOnLastWindowClosed(False)
    QApplication.setCursorFlashTime(0)
    QApplication.setDoubleClickInterval(PAUSE_MS)
    QApplication.setKeyboardInputInterval(PAUSE_MS)
    sys.addaudithook(_warden(folder))
    return app


def _stand_in(*pairs):
    """In every module of the program, whatever name it has there."""
    ours = {id(real): stand_in for real, stand_in in pairs}
    for name, module in list(sys.modules.items()):
        if name.startswith("paradox_desk"):
            names = vars(module)
            names.update({key: ours[id(each)] for key, each in names.items() if id(each) in ours})


def _warden(folder):
    """Stops Python from changing a file outside the folder, starting a program or connecting."""
    changing = {
        "os.remove": 1,
        "os.rmdir": 1,
        "os.mkdir": 1,
        "os.chmod": 1,
        "os.utime": 1,
        "os.rename": 2,
    }
    leaving = {"socket.connect", "subprocess.Popen", "os.system", "os.startfile", "webbrowser.open"}

    def watch(event, arguments):
        if event in leaving:
            raise Escape(event)
        is_writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        for path in arguments[: 1 if is_writing else changing.get(event, 0)]:
            if not (
                isinstance(path, int) or Path(os.fsdecode(path)).resolve().is_relative_to(folder)
            ):
                raise Escape(f"{event} {path}")

    return watch


_load_program()
