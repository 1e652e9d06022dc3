"""The colours of a card. None comes from the window's theme."""

from functools import cache

from PySide6.QtGui import QColor

PAPER = "#ffffff"
INK = "#1b1d22"
QUIET = "#565c68"
HAIRLINE = "#c9cdd4"
SECRET = "#6b4700"
SECRET_WASH = "#fdeebb"


@cache
def wash(colour: str, strength: float) -> str:
    """A pale, opaque form of a colour: printers handle transparency badly."""
    full = QColor(colour)
    parts = (full.redF(), full.greenF(), full.blueF())
    red, green, blue = (1 - strength * (1 - part) for part in parts)
    return QColor.fromRgbF(red, green, blue).name()
