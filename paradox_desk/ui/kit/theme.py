"""The look of the window: one type scale, and colours from a theme file."""

import tomllib
from dataclasses import dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from paradox_desk.assets import RESOURCES
from paradox_desk.printing.type.fonts import TEXT_FAMILY, TITLE_FAMILY, load_fonts
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.store.home import home

THEMES = ("light", "dark")
TEXT_SIZES = (90, 100, 115, 130, 150)
TYPE_SCALE = {"small": 12, "body": 13, "heading": 15, "title": 23}
"""In pixels, which are the same on every platform; points are not."""

_PALETTE = {
    QPalette.ColorRole.Window: "window",
    QPalette.ColorRole.WindowText: "text",
    QPalette.ColorRole.Base: "panel",
    QPalette.ColorRole.AlternateBase: "field",
    QPalette.ColorRole.Text: "text",
    QPalette.ColorRole.PlaceholderText: "muted",
    QPalette.ColorRole.Button: "panel",
    QPalette.ColorRole.ButtonText: "text",
    QPalette.ColorRole.Highlight: "accent",
    QPalette.ColorRole.HighlightedText: "on_accent",
    QPalette.ColorRole.Link: "accent",
}
_SHEET_ICONS = {"down": "muted", "right": "muted", "close": "muted", "check": "on_accent"}


@dataclass
class _Look:
    """There is one look at a time, as there is one QApplication."""

    theme: str = THEMES[0]
    text_size: int = 100


_look = _Look()


def apply_theme(name: str, text_size: int = 100) -> None:
    """Any name but those in THEMES follows the system. `text_size` is a percentage."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if name not in THEMES:
        name = system_theme()
    if not app.styleSheet():
        load_fonts()
        app.setStyle("Fusion")
    _look.theme, _look.text_size = name, text_size if text_size in TEXT_SIZES else 100
    app.setFont(font())
    palette = QPalette(colour("panel"), colour("window"))
    for role, part in _PALETTE.items():
        palette.setColor(role, colour(part))
    app.setPalette(palette)
    parts = sorted((RESOURCES / "themes").glob("*.qss"))
    sheet = Template("".join(part.read_text(encoding="utf-8") for part in parts)).substitute(
        _colours(name),
        title_family=TITLE_FAMILY,
        icon_size=f"{scaled(16)}px",
        tick_size=f"{scaled(14)}px",
        tick_radius=f"{scaled(14) // 2 + 1}px",
        **{f"{size}_size": f"{scaled(pixels)}px" for size, pixels in TYPE_SCALE.items()},
        **{f"{each}_icon": _icon_file(each, part) for each, part in _SHEET_ICONS.items()},
    )
    if sheet != app.styleSheet():
        app.setStyleSheet(sheet)


def system_theme() -> str:
    return "dark" if QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"


def look() -> tuple[str, int]:
    """The theme and the text size, for keeping what was drawn in them."""
    return _look.theme, _look.text_size


def colour(part: str) -> QColor:
    return QColor(_colours(_look.theme)[part])


def scaled(pixels: int) -> int:
    """A length that grows with the text."""
    return round(pixels * _look.text_size / 100)


def font(size: str = "body", *, bold: bool = False) -> QFont:
    is_title = size in ("heading", "title")
    chosen = QFont(TITLE_FAMILY if is_title else TEXT_FAMILY)
    chosen.setPixelSize(scaled(TYPE_SCALE[size]))
    chosen.setBold(bold or is_title)
    return chosen


def icon(name: str, part: str = "muted") -> QIcon:
    return _icon(name, _colours(_look.theme)[part])


@cache
def _colours(name: str) -> dict[str, str]:
    with (RESOURCES / "themes" / f"{name}.toml").open("rb") as file:
        return tomllib.load(file)


def _svg(name: str, ink: str) -> bytes:
    return (RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", ink.encode())


@cache
def _icon(name: str, ink: str) -> QIcon:
    renderer, drawn = QSvgRenderer(QByteArray(_svg(name, ink))), QIcon()
    for side in (16, 32, 96):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            renderer.render(painter)
        drawn.addPixmap(pixmap)
        drawn.addPixmap(pixmap, QIcon.Mode.Selected)
    return drawn


def _icon_file(name: str, part: str) -> str:
    """A style sheet takes pictures only from files, so these few are tinted onto the disk."""
    ink = colour(part).name()
    path = home() / "icons" / f"{name}-{ink[1:]}.svg"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        with whole_file(path) as partial:
            partial.write_bytes(_svg(name, ink))
    return path.as_posix()
