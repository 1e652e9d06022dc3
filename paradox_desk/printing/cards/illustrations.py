"""A picture in running text, with its caption."""

from PySide6.QtCore import QRectF, QSizeF, Qt

from paradox_desk.printing.cards.cursor import Cursor
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.photos import photo
from paradox_desk.printing.type.typesetting import LEADING, Style, scaled, wrapped
from paradox_desk.publish.content.blocks import Illustration

_POINTS_TO_A_PIXEL = 0.75
_TALLEST_UNSIZED, _SMALLEST_SHRUNK = 0.7, 0.65
"""The first is a share of the column, and the second of the picture."""
_TALLEST_ASIDE = 200
"""In points. One in a callout is a portrait beside some facts, and no map."""
_MOST_CAPTION_LINES = 3


def set_illustration(block: Illustration, cursor: Cursor, size: float, ink: Inks) -> None:
    """At its stated size if the column has room. One with none shrinks to stay on a page."""
    style = Style(scaled(size, 0.85), grey=ink.saving)
    line = style.size * LEADING
    cursor.space(0.4 * size)
    wanted = QSizeF(*block.size) * _POINTS_TO_A_PIXEL
    if wanted.width() > cursor.width:
        cursor.clear_portrait()
    lines = sum(1 for _ in wrapped(block.caption, style, cursor.width))
    caption = min(lines, _MOST_CAPTION_LINES) * line
    tallest = (cursor.rect.height() - caption) * (0.9 if block.stated else _TALLEST_UNSIZED)
    if block.aside and not block.stated:
        tallest = min(tallest, _TALLEST_ASIDE)
    wanted = _within(wanted, cursor.width, tallest)
    cursor.need(wanted.height() * (1 if block.stated else _SMALLEST_SHRUNK) + caption)
    wanted = _within(wanted, cursor.width, max(cursor.left_over - caption - 0.01, line))
    slot = cursor.slot(wanted.height())
    if placed := photo(block.picture, QRectF(slot.topLeft(), wanted), pale=ink.saving):
        cursor.add(placed)
    for words in wrapped(block.caption, style, cursor.width):
        slot = cursor.slot(line)
        cursor.add(words.at(slot.left(), slot.center().y()))
    cursor.space(0.15 * size)


def _within(size: QSizeF, width: float, height: float) -> QSizeF:
    room = QSizeF(width, height).boundedTo(size)
    return size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
