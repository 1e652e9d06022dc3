"""Does on the window's thread what the server's thread asks for."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from paradox_desk.store.campaign import Campaign
from paradox_desk.ui.kit.delay import delayed

_RETRY_MS = 50


class Errands(QObject):
    """Long work lets events through, so an errand waits until the campaign is at rest."""

    _asked = Signal()

    def __init__(self, campaign: Campaign, parent: QObject) -> None:
        super().__init__(parent)
        self._campaign, self._is_running, self._is_closed = campaign, False, False
        self._waiting = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]()
        self._retry = delayed(self, _RETRY_MS, self._run)
        self._asked.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def ask(self, work: Callable[[], Any]) -> Future[Any]:
        """From any thread."""
        future = Future[Any]()
        if self._is_closed:
            future.cancel()
        else:
            self._waiting.put((work, future))
            self._asked.emit()
        return future

    def close(self) -> None:
        self._is_closed = True
        while not self._waiting.empty():
            self._waiting.get()[1].cancel()

    def _run(self) -> None:
        while not (self._is_closed or self._waiting.empty()):
            if self._is_running or self._campaign.is_writing or self._campaign.progress:
                self._retry.start()
                return
            work, future = self._waiting.get()
            if future.set_running_or_notify_cancel():
                self._is_running = True
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)
                finally:
                    self._is_running = False
