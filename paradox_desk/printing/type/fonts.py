"""The fonts that ship with the program, so that a card is the same on every machine."""

from functools import cache

from PySide6.QtGui import QFontDatabase

from paradox_desk.assets import RESOURCES

TEXT_FAMILY = "Fira Sans"
TITLE_FAMILY = "Roboto Slab"
"""It comes in bold only."""


@cache
def load_fonts() -> None:
    """Needs a QGuiApplication."""
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
