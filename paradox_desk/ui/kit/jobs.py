"""Long work, and its progress: `waiting` for it, `StatusProgress`, `SlicedJob`, `ThreadJobs`."""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from time import monotonic, perf_counter
from typing import Any
from weakref import ref

from PySide6.QtCore import QEventLoop, QObject, Qt, Signal
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QMainWindow,
    QProgressBar,
    QProgressDialog,
    QWidget,
)
from shiboken6 import isValid

from paradox_desk.base.progress import Progress
from paradox_desk.base.refusal import Refusal
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.theme import scaled

PATIENCE_SECONDS = 0.3
_SLICE_SECONDS = 0.008
_LINGER_MS = 250
_FULL = 1000
_threads = ThreadPoolExecutor(2, "jobs")


class Cancelled(Exception):
    """The person pressed Cancel while waiting."""


class ProgressBar(QProgressBar):
    """Shows how far work has got. `report` is a `Progress`."""

    worded = Signal(str)
    """The same in words, for a label beside it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setTextVisible(False)

    def report(self, doing: str, done: int, total: int) -> None:
        self.worded.emit(f"{doing}… {done:,} of {total:,}" if total else f"{doing}…")
        self.fill(done, total)

    def fill(self, done: float, total: int = 1) -> None:
        """With a total of 0, it shows only that work is going on."""
        self.setMaximum(_FULL if total else 0)
        self.setValue(round(_FULL * done / total) if total else 0)


class StatusProgress(QObject):
    """Shows work that cannot be cancelled in the status bar. `report` is a `Progress`.

    The window goes on painting, and keys and clicks wait their turn. A dialog would take the
    keys of someone who had only paused in typing a name.
    """

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._shown: tuple[QLabel, ProgressBar] | None = None
        self._over = delayed(self, _LINGER_MS, self._hide)

    def report(self, doing: str, done: int, total: int) -> None:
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


@contextmanager
def waiting(parent: QWidget, title: str) -> Iterator[Progress]:
    """Shows progress and Cancel if the work turns out to be long.

    Events get through only once the dialog is up, so nothing can be edited meanwhile.
    """
    began = monotonic()
    shown: list[tuple[QProgressDialog, ProgressBar]] = []

    def progress(doing: str, done: int, total: int) -> None:
        if monotonic() - began < PATIENCE_SECONDS:
            return
        if not shown:
            shown.append(_dialog(parent, title))
        dialog, bar = shown[0]
        bar.report(doing, done, total)
        QApplication.processEvents()
        if dialog.wasCanceled():
            raise Cancelled

    try:
        yield progress
    finally:
        for dialog, _ in shown:
            dialog.reset()
            dialog.hide()
            dialog.deleteLater()


def _dialog(parent: QWidget, title: str) -> tuple[QProgressDialog, ProgressBar]:
    dialog = QProgressDialog("", "Cancel", 0, 0, parent)
    bar = ProgressBar(dialog)
    bar.worded.connect(dialog.setLabelText)
    dialog.setBar(bar)
    dialog.setWindowTitle(title)
    dialog.setAccessibleName(title)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumWidth(340)
    dialog.setAutoReset(False)
    dialog.show()
    return dialog, bar


class SlicedJob(QObject):
    """Works in slices on the window's own thread, which is the one that may read."""

    advanced = Signal()
    """After each slice, the last included."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Iterator[object] | None = None
        self._next = delayed(self, 1, self.work)

    @property
    def busy(self) -> bool:
        return self._steps is not None

    def start(self, steps: Iterator[object]) -> None:
        self._steps = steps
        self._next.start()

    def stop(self) -> None:
        self._steps = None

    def work(self) -> None:
        """One slice. Work that raises is dropped."""
        steps, self._steps = self._steps, None
        if steps is None:
            return
        until = perf_counter() + _SLICE_SECONDS
        for _ in steps:
            if perf_counter() > until:
                self.start(steps)
                break
        self.advanced.emit()


class ThreadJobs(QObject):
    """Works on another thread: the newest job first, forgetting what has been scrolled past.

    `finished` is called on the window's thread with a job's key and its result, or its Refusal.
    The other thread never touches the parent, so that may be deleted at any time.
    """

    def __init__(
        self, parent: QObject, finished: Callable[[Any, Any], None], most_waiting: int
    ) -> None:
        super().__init__(parent)
        self._finished, self._most_waiting = finished, most_waiting
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._running: tuple[Hashable, Future[object]] | None = None
        self._timer = delayed(self, 0, self._begin)

    @property
    def busy(self) -> bool:
        return bool(self._running or self._waiting)

    def ask(self, key: Hashable, job: Callable[[], object]) -> None:
        if self._running and self._running[0] == key:
            return
        self._waiting.pop(key, None)
        self._waiting[key] = job
        if len(self._waiting) > self._most_waiting:
            del self._waiting[next(iter(self._waiting))]
        if not self._timer.isActive():
            self._timer.start()

    def _begin(self) -> None:
        if self._waiting and not self._running:
            key, job = self._waiting.popitem()
            self._running = key, _threads.submit(job)
            courier, asker = _courier(), ref(self)
            self._running[1].add_done_callback(lambda _: courier.done.emit(asker))

    def collect(self) -> None:
        """Hands over the result of the job that has ended, and begins the next."""
        assert self._running
        (key, done), self._running = self._running, None
        self._begin()
        failure = done.exception()
        self._finished(key, failure if isinstance(failure, Refusal) else done.result())


class _Courier(QObject):
    """Brings word from other threads. It outlives every asker, so it can always be signalled."""

    done = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, asker: Callable[[], ThreadJobs | None]) -> None:
        if (jobs := asker()) and isValid(jobs):
            jobs.collect()


@cache
def _courier() -> _Courier:
    return _Courier()
