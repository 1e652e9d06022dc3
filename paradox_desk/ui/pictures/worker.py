"""Decoding on another thread, so that the window keeps answering."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject

from paradox_desk.base.refusal import Refusal
from paradox_desk.ui.kit.delay import delayed

_LOOK_EVERY_MS = 5
_threads = ThreadPoolExecutor(2, "pictures")


class Worker(QObject):
    """Does the newest job first, and forgets the oldest: that is what has been scrolled past.

    `finished` is called on the window's thread with a job's key and its result, or its Refusal.
    The other thread touches nothing of Qt's, so the parent may be deleted at any time.
    """

    def __init__(
        self, parent: QObject, finished: Callable[[Any, Any], None], most_waiting: int
    ) -> None:
        super().__init__(parent)
        self._finished, self._most_waiting = finished, most_waiting
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._running: tuple[Hashable, Future[object]] | None = None
        self._timer = delayed(self, _LOOK_EVERY_MS, self._look)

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

    def _look(self) -> None:
        done = self._running if self._running and self._running[1].done() else None
        if done:
            self._running = None
        if self._waiting and not self._running:
            key, job = self._waiting.popitem()
            self._running = key, _threads.submit(job)
        if self._running:
            self._timer.start()
        if done:
            failure = done[1].exception()
            self._finished(done[0], failure if isinstance(failure, Refusal) else done[1].result())
