"""Long work done in slices on the window's own thread, which is the one that may read."""

from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QObject, Signal

from paradox_desk.ui.kit.delay import delayed

_SLICE_SECONDS = 0.008


class SlicedJob(QObject):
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
