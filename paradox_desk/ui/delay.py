"""A call that waits for a pause."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def delayed(parent: QObject, milliseconds: int, slot: Callable[[], object]) -> QTimer:
    """Each `start()` puts the call off afresh. It is dropped if the parent goes first."""
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(slot)
    return timer


def soon(parent: QObject, work: Callable[[], object]) -> None:
    """Once the event in hand is over. Unlike QTimer.singleShot, this lets a Refusal be shown."""

    def once() -> None:
        try:
            work()
        finally:
            timer.deleteLater()

    timer = delayed(parent, 0, once)
    timer.start()
