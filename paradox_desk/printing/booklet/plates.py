"""A picture or a map that fills a page, with its pins and its key."""

from collections.abc import Container
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QTransform

from paradox_desk.printing.booklet import lists
from paradox_desk.printing.booklet.columns import Column, marks_of, side_by_side
from paradox_desk.printing.booklet.design import FINENESS, GUTTER, Design
from paradox_desk.printing.booklet.galley import Galley, Strip
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.marks import Box, Drawable, Placed
from paradox_desk.printing.type.photos import Photo
from paradox_desk.printing.type.pins import pin_marks
from paradox_desk.printing.type.typesetting import wrapped
from paradox_desk.publish.book.parts import Plate
from paradox_desk.publish.content.blocks import Span

_KEY_WIDTH, _KEY_SHARE, _GAP, _WORTH_TURNING = 150.0, 0.3, 10.0, 1.12
_BANNER_SHARE = 0.36
_ABOVE = 0.4
"""The share of any spare height that goes above a plate."""


@dataclass(frozen=True)
class SetPlate:
    """A long `key` has no room on the page, and must follow it."""

    marks: list[Drawable]
    width: float
    turned: bool
    key: list[Strip]


def key_columns(width: float) -> int:
    return max(int((width + GUTTER) // (_KEY_WIDTH + GUTTER)), 1)


def set_plate(plate: Plate, present: Container[str], design: Design) -> SetPlate:
    """On its side, if that makes it much larger."""
    body = design.body
    upright = _within(plate, body.size(), present, design)
    at = QTransform.fromTranslate(body.left(), body.top())
    if plate.picture.width > plate.picture.height:
        turned = _within(plate, body.size().transposed(), present, design)
        if turned.width > upright.width * _WORTH_TURNING:
            at = QTransform.fromTranslate(body.left(), body.bottom()).rotate(-90)
            return replace(turned, marks=[Placed(turned.marks, at)], turned=True)
    return replace(upright, marks=[Placed(upright.marks, at)])


def set_banner(plate: Plate, present: Container[str], design: Design) -> Strip:
    """The same across the head of a page. A long key is left to the map's own page."""
    room = QSizeF(design.body.width(), design.body.height() * _BANNER_SHARE)
    made = _within(replace(plate, heading=(), caption=plate.heading), room, present, design)
    return Strip(0, room.height(), _GAP, marks=made.marks)


def _within(plate: Plate, room: QSizeF, present: Container[str], design: Design) -> SetPlate:
    head = Galley(QRectF(0, 0, room.width(), room.height()))
    for text, style in (
        ((Span(plate.chapter.upper()),), design.style(8.5, inks.QUIET, bold=True)),
        (plate.heading, design.style(15 if design.is_small else 18, design.ink.colour, title=True)),
        (plate.caption, design.style(design.size, inks.QUIET)),
    ):
        for line in wrapped(text, style, room.width()):
            head.add(line.centred(room.width() / 2, head.slot(style.size * 1.25).center().y()))
    top = min(head.y, room.height() / 2) + _GAP / 2
    key, pitch = _key(plate, room, present, design)
    foot = max(each.height for each in key) + _GAP if key else 0
    shape = QSizeF(max(plate.picture.width, 1), max(plate.picture.height, 1))
    size = shape.scaled(
        room.width(), room.height() - top - foot, Qt.AspectRatioMode.KeepAspectRatio
    )
    above = (room.height() - top - foot - size.height()) * _ABOVE
    place = QRectF((room.width() - size.width()) / 2, above + top, size.width(), size.height())
    marks = marks_of(head.strips, 0, above)
    if plate.picture.width:
        marks.append(Photo(place, plate.picture, design.saving_ink, FINENESS))
    if plate.is_map:
        marks.append(Box(place, outline=inks.INK))
    marks += pin_marks([line.pin for line in plate.key], place)
    for number, column in enumerate(key):
        marks += marks_of(column.strips, number * pitch, place.bottom() + _GAP)
    width = design.column(of=key_columns(design.body.width())).width()
    rest = [] if key else lists.key(plate.key, present, width, design)
    return SetPlate(marks, size.width(), False, rest)


def _key(
    plate: Plate, room: QSizeF, present: Container[str], design: Design
) -> tuple[list[Column], float]:
    """Its columns and their pitch. There are none if it would crowd the map."""
    count = key_columns(room.width())
    pitch = (room.width() + GUTTER) / count
    if strips := lists.key(plate.key, present, pitch - GUTTER, design):
        columns = side_by_side(strips, 0, room.height() * _KEY_SHARE, count, must=False)
        if columns[-1].end == len(strips):
            return columns, pitch
    return [], pitch
