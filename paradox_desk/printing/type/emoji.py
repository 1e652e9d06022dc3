"""Colour emoji, drawn as pictures, since the text of a PDF holds only outlines."""

import re
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QGlyphRun, QImage, QPainter, QRawFont, QTextLine

may_hold_emoji = re.compile("[\u231a-\u2bff\ufe0f\U0001f000-\U0001faff]").search
_COLOUR_TABLES: tuple[Any, ...] = ("CBDT", "sbix", "COLR")  # The stubs ask for bytes.
_PIXELS = 96
_is_colour: dict[str, bool] = {}


def is_in_colour(font: QRawFont) -> bool:
    if (name := font.familyName()) not in _is_colour:
        _is_colour[name] = any(not font.fontTable(each).isEmpty() for each in _COLOUR_TABLES)
    return _is_colour[name]


def paint_emoji(painter: QPainter, line: QTextLine, corner: QPointF, *, grey: bool) -> None:
    """Over the line's own glyphs, which still let a reader search for them."""
    for run in line.glyphRuns():
        if is_in_colour(font := run.rawFont()):
            size = font.pixelSize()
            for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True):
                place = _cell(size).translated(corner + at)
                painter.drawImage(place, _picture(font, glyph, grey))


def _cell(size: float) -> QRectF:
    """Room enough for any emoji, around the left end of its baseline."""
    return QRectF(0, -1.1 * size, 1.5 * size, 1.5 * size)


@lru_cache(maxsize=256)
def _picture(font: QRawFont, glyph: int, grey: bool) -> QImage:
    image = QImage(_PIXELS, _PIXELS, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    cell, run = _cell(font.pixelSize()), QGlyphRun()
    run.setRawFont(font)
    run.setGlyphIndexes([glyph])
    run.setPositions([QPointF()])
    with QPainter(image) as painter:
        painter.scale(_PIXELS / cell.width(), _PIXELS / cell.height())
        painter.drawGlyphRun(-cell.topLeft(), run)
    if not grey:
        return image
    plain = image.convertToFormat(QImage.Format.Format_Grayscale8)
    plain.setAlphaChannel(image.convertToFormat(QImage.Format.Format_Alpha8))
    return plain
