"""Asking for several files or for a folder, to do long work with."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from paradox_desk.ui.delay import delayed
from paradox_desk.ui.file_dialogs import ask_for_files, ask_for_folder

__all__ = ["ask_for_files", "ask_for_folder", "once_closed"]

T = TypeVar("T")


def once_closed(parent: QWidget, then: Callable[[T], object]) -> Callable[[T], None]:
    """Showing progress lets Qt delete a file dialog, a crash while its signal is running."""

    def start(chosen: T) -> None:
        def work() -> None:
            try:
                then(chosen)
            finally:
                timer.deleteLater()

        # Unlike QTimer.singleShot, a signal hands a Refusal to the hook that shows it.
        timer = delayed(parent, 0, work)
        timer.start()

    return start
