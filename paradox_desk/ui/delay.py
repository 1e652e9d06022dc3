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
