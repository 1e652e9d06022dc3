"""The progress of pricing a whole campaign, which goes on while the window answers."""

from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QWidget

from paradox_desk.ui.kit.jobs import ProgressBar, SlicedJob

AT_ONCE = 100
"""So few steps are over before a bar could be seen."""


class PricingBar(ProgressBar):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.job = SlicedJob(self)
        self.job.advanced.connect(self._advanced)
        self.setAccessibleName("Working out costs and chances")
        self.hide()

    def run(self, steps: Iterator[object], count: int, then: Callable[[], None]) -> None:
        """It takes the place of any run that has not ended. There are about `count` steps."""
        self._done, self._count, self._then = 0, count, then
        self.fill(0, count)
        self.job.start(self._counted(steps))
        while self.job.busy and count <= AT_ONCE:
            self.job.work()
        self.setVisible(self.job.busy)

    def _counted(self, steps: Iterator[object]) -> Iterator[None]:
        for _ in steps:
            self._done += 1
            yield

    def _advanced(self) -> None:
        self.fill(self._done, self._count)
        self.setVisible(self.job.busy)
        if not self.job.busy:
            self._then()
