"""Layouts worked out now, for code that must know where things are."""

from PySide6.QtCore import QCoreApplication, QEvent


def settle_layouts(depth: int) -> None:
    """Each layout tells the one around it of its new size by an event: one level a turn."""
    for _ in range(depth):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
