"""Progress, with a way to cancel, for work that turns out to be long."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from paradox_desk.base.progress import Progress

PATIENCE_SECONDS = 0.3


class Cancelled(Exception):
    pass


@contextmanager
def waiting(parent: QWidget, title: str) -> Iterator[Progress]:
    """Events get through only once the dialog is up, so nothing can be edited meanwhile."""
    began = monotonic()
    shown: list[QProgressDialog] = []

    def progress(doing: str, done: int, total: int) -> None:
        if monotonic() - began < PATIENCE_SECONDS:
            return
        if not shown:
            shown.append(_dialog(parent, title))
        shown[0].setLabelText(f"{doing}… {done:,} of {total:,}" if total else f"{doing}…")
        shown[0].setMaximum(total)
        shown[0].setValue(done)
        QApplication.processEvents()
        if shown[0].wasCanceled():
            raise Cancelled

    try:
        yield progress
    finally:
        for dialog in shown:
            dialog.reset()
            dialog.hide()
            dialog.deleteLater()


def _dialog(parent: QWidget, title: str) -> QProgressDialog:
    dialog = QProgressDialog("", "Cancel", 0, 0, parent)
    dialog.setWindowTitle(title)
    dialog.setAccessibleName(title)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumWidth(340)
    dialog.setAutoReset(False)
    dialog.show()
    return dialog
