"""The start of an entry in a handout: its icon, its title, and its picture uncropped."""

from PySide6.QtCore import QRectF

from paradox_desk.desk.cards.blocks import Banner
from paradox_desk.printing import inks
from paradox_desk.printing.cursor import Cursor
from paradox_desk.printing.inks import Inks
from paradox_desk.printing.marks import Box, Icon, hairline, solid
from paradox_desk.printing.photos import photo
from paradox_desk.printing.typesetting import LEADING, Style, wrapped
from paradox_desk.store.records.pictures import Picture

_TILE, _TITLE = 32.0, 17.0
_PICTURE_WIDTH, _PICTURE_HEIGHT = 220.0, 140.0


def set_banner(banner: Banner, cursor: Cursor, size: float, ink: Inks) -> None:
    cursor.clear_portrait()
    cursor.space(2 * size)
    cursor.need(_TILE + size + (_PICTURE_HEIGHT + size if banner.picture else 4 * size))
    if banner.picture:
        _set_title(banner, cursor, size, ink)
        _set_picture(banner.picture, cursor, ink)
    else:
        with cursor.kept_with_next():
            _set_title(banner, cursor, size, ink)


def _set_title(banner: Banner, cursor: Cursor, size: float, ink: Inks) -> None:
    tile = QRectF(cursor.rect.left(), cursor.y, _TILE, _TILE)
    cursor.add(
        solid(tile, ink, 6), Icon(tile.adjusted(6, 6, -6, -6), banner.style.icon, ink.on_solid)
    )
    for text, style in (
        (banner.heading, Style(_TITLE, title=True, grey=ink.saving)),
        (banner.subheading, Style(size - 1, inks.QUIET, grey=ink.saving)),
    ):
        for line in wrapped(text, style, cursor.width - _TILE - 9):
            slot = cursor.slot(style.size * LEADING)
            cursor.add(line.at(tile.right() + 9, slot.center().y()))
    slot = cursor.slot(8)
    cursor.add(hairline(slot.left(), slot.right(), slot.center().y(), ink.colour))


def _set_picture(picture: Picture, cursor: Cursor, ink: Inks) -> None:
    cursor.need(_PICTURE_HEIGHT + 3)
    left = cursor.left + cursor.width - _PICTURE_WIDTH
    room = QRectF(left, cursor.y + 3, _PICTURE_WIDTH, _PICTURE_HEIGHT)
    if shown := photo(picture, room, pale=ink.saving, whole=True):
        cursor.add(shown, Box(shown.rect, outline=ink.colour))
        cursor.portrait = shown.rect.adjusted(-10, 0, 0, 3)
