"""Layouts worked out now, for code that must know where things are."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QLayout, QWidget


@contextmanager
def laid_out_after(*layouts: QLayout) -> Iterator[None]:
    """Hold these still while many widgets are shown. Qt would work them out anew for each."""
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)
            layout.update()


def lay_out_now(pane: QWidget) -> None:
    """Give everything in the pane its place. The innermost go first, as each tells its parent."""
    for widget in (*reversed(list(pane.findChildren(QWidget))), pane):
        QCoreApplication.sendPostedEvents(widget, QEvent.Type.LayoutRequest)
