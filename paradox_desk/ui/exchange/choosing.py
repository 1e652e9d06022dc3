"""Asking for several files or for a folder, to do long work with."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QFileDialog, QWidget

from paradox_desk.ui.delay import delayed
from paradox_desk.ui.file_dialogs import Then, _dialog

T = TypeVar("T")


def ask_for_files(
    parent: QWidget, title: str, kinds: str, then: Callable[[list[Path]], object]
) -> None:
    later = once_closed(parent, then)
    dialog = _dialog(parent, title, kinds, lambda _: later(list(map(Path, dialog.selectedFiles()))))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def ask_for_folder(parent: QWidget, title: str, then: Then) -> None:
    dialog = _dialog(parent, title, "", once_closed(parent, then))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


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
