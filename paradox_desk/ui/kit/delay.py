"""A call that waits: for a pause, for the event in hand, or for a widget to be seen."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer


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


class AfterPainting(QObject):
    """Does some work once, as soon as a widget has been painted, so that it shows the sooner."""

    def __init__(self, widget: QObject, work: Callable[[], object]) -> None:
        super().__init__(widget)
        self._timer = delayed(self, 0, work)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            self._timer.start()
        return False
