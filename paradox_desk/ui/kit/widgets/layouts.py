"""Layouts worked out now, for code that must know where things are."""

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QWidget


def lay_out_now(pane: QWidget) -> None:
    """Give everything in the pane its place. The innermost go first, as each tells its parent."""
    for widget in (*reversed(list(pane.findChildren(QWidget))), pane):
        QCoreApplication.sendPostedEvents(widget, QEvent.Type.LayoutRequest)
