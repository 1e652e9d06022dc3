"""The colours of a card. None comes from the window's theme."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtGui import QColor

from paradox_desk.publish.content.blocks import Trim

PAPER = "#ffffff"
INK = "#1c1c1c"
QUIET = "#5a5a5a"
FAINT = "#777777"
HAIRLINE = "#c8c8c8"
LINK = "#1b4a7e"
SECRET = "#6b4700"
SECRET_WASH = "#fdeebb"
NIGHT, GOLD, PARCHMENT = "#141c24", "#c9a24b", "#fcf8ef"


@dataclass(frozen=True)
class Inks:
    """A style's colour and its tints. When `saving`, all is grey and shapes are only outlined."""

    style_colour: str
    saving: bool = False
    trim: Trim = Trim.PLAIN

    @property
    def colour(self) -> str:
        return INK if self.saving else self.style_colour

    @property
    def on_solid(self) -> str:
        return INK if self.saving else PAPER

    @property
    def deep(self) -> str:
        """Of the band behind a title."""
        if self.trim is Trim.PLAIN or self.saving:
            return self.colour
        return NIGHT if self.trim is Trim.PARADOX else QColor(self.colour).darker(215).name()

    def wash(self, strength: float) -> str:
        return _wash(self.colour, strength)


@cache
def _wash(colour: str, strength: float) -> str:
    """A pale, opaque form of a colour: printers handle transparency badly."""
    full = QColor(colour)
    parts = (full.redF(), full.greenF(), full.blueF())
    red, green, blue = (1 - strength * (1 - part) for part in parts)
    return QColor.fromRgbF(red, green, blue).name()


@cache
def colour(name: str) -> QColor:
    return QColor(name)
