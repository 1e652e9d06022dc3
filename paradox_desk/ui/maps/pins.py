"""Where a map's pins and their names stand at one zoom, and pictures of them to stamp."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPoint, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter, QPainterPath, QPixmap

from paradox_desk.desk.maps.reading import NumberedPin
from paradox_desk.printing.type.fonts import TEXT_FAMILY
from paradox_desk.text import readable
from paradox_desk.ui.kit.widgets.painting import CENTRE, write
from paradox_desk.ui.pictures.images import ImageLoader

_DISC, _DOT, _PLATE, _TYPE, _LONGEST_NAME = 24, 12, 20, 12, 170
_TOKEN, _CELL = 38, 64
_OUR_INK, _THEIR_INK = QColor("#0f8a7e"), QColor("#c2452d")
_WHITE, _PLATE_INK, _HIDDEN_INK = QColor("white"), QColor(20, 22, 28, 215), QColor("#6437b0")
"""A map is the same in any theme, and so is what stands on it."""


@dataclass(frozen=True, slots=True)
class PinLayout:
    """Where one pin and its name are drawn.

    From the picture's corner. In a crowd a pin loses its name, and then its number.
    """

    pin: NumberedPin
    disc: QRect
    plate: QRect | None
    whole: QRect


class _Taken:
    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], list[QRect]] = {}

    def take(self, room: QRect) -> bool:
        """Returns whether it was free."""
        cells = [self._cells.setdefault(each, []) for each in _cells_of(room)]
        if any(room.intersects(other) for cell in cells for other in cell):
            return False
        for cell in cells:
            cell.append(room)
        return True


def _cells_of(room: QRect) -> Iterator[tuple[int, int]]:
    for x in range(room.left() // _CELL, room.right() // _CELL + 1):
        for y in range(room.top() // _CELL, room.bottom() // _CELL + 1):
            yield x, y


def stand(pins: Sequence[NumberedPin], picture: QSizeF, size: float) -> list[PinLayout]:
    taken, discs, height = _Taken(), [], round(_PLATE * size)
    for pin in sorted(pins, key=lambda each: not each.is_token):
        centre = QPoint(round(pin.at[0] * picture.width()), round(pin.at[1] * picture.height()))
        disc = _square(centre, round((_TOKEN if pin.is_token else _DISC) * size))
        is_free = taken.take(disc.adjusted(3, 3, -3, -3)) or pin.is_token
        discs.append((pin, disc if is_free else _square(centre, round(_DOT * size)), is_free))
    found = []
    for pin, disc, is_free in sorted(discs, key=lambda each: (each[2], not each[0].is_token)):
        width, top = _name(pin.entry.name, size)[1], disc.center().y() - height // 2 + 1
        lefts = [disc.right() + 2, disc.left() - width - 1]
        lefts.sort(key=lambda left: left + width > picture.width())
        sides = (QRect(left, top, width, height) for left in lefts) if is_free else iter(())
        plate = next(filter(taken.take, sides), None)
        found.append(PinLayout(pin, disc, plate, disc.united(plate) if plate else disc))
    return sorted(found, key=lambda each: each.pin.is_token)


def _square(centre: QPoint, side: int) -> QRect:
    return QRect(centre.x() - side // 2, centre.y() - side // 2, side, side)


@lru_cache(maxsize=8)
def _font(size: float) -> QFont:
    font = QFont(TEXT_FAMILY)
    font.setPixelSize(max(round(_TYPE * size), 1))
    font.setBold(True)
    return font


@lru_cache(maxsize=4096)
def _name(name: str, size: float) -> tuple[str, int]:
    """Shortened if need be, and the width of its plate."""
    metrics, words = QFontMetrics(_font(size)), " ".join(readable(name[:200]).split())
    shown = metrics.elidedText(words, Qt.TextElideMode.ElideRight, round(_LONGEST_NAME * size))
    return shown, metrics.horizontalAdvance(shown) + round(12 * size)


def draw_pin(
    painter: QPainter, standing: PinLayout, size: float, scale: float, faces: ImageLoader
) -> None:
    pin, disc = standing.pin, standing.disc
    ink = _HIDDEN_INK.name() if pin.is_hidden else pin.entry.kind.about.card_colour
    number = str(pin.number) if disc.width() > _DOT * size + 1 else ""
    if pin.is_token:
        ink = (_HIDDEN_INK if pin.is_hidden else _OUR_INK if pin.is_ours else _THEIR_INK).name()
        number = "".join(word[0] for word in readable(pin.entry.name).split()[-2:])
    painter.drawPixmap(disc.topLeft(), _disc(number, ink, pin.has_map, disc.width(), size, scale))
    if pin.face:
        _draw_face(painter, QRectF(disc), faces.face(pin.face, round(disc.width() * scale)))
    if standing.plate:
        plate = _plate(pin.entry.name, pin.is_hidden, size, scale)
        painter.drawPixmap(standing.plate.topLeft(), plate)


def _draw_face(painter: QPainter, disc: QRectF, image: QImage | None) -> None:
    if image is not None and not image.isNull():
        inset, circle = disc.width() / 7, QPainterPath()
        circle.addEllipse(within := disc.adjusted(inset, inset, -inset, -inset))
        painter.save()
        painter.setClipPath(circle, Qt.ClipOperation.IntersectClip)
        painter.drawImage(within, image)
        painter.restore()


def _blank(width: int, height: int, scale: float) -> QPixmap:
    picture = QPixmap(round(width * scale), round(height * scale))
    picture.setDevicePixelRatio(scale)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


@lru_cache(maxsize=2048)
def _disc(number: str, ink: str, has_map: bool, side: int, size: float, scale: float) -> QPixmap:
    """One with a map inside it is square."""
    picture, frame = _blank(side, side, scale), QRectF(0, 0, side, side)
    radius = side / (5 if has_map else 2)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for inset, fill in ((0, _PLATE_INK), (size, _WHITE), (2.5 * size, QColor(ink))):
            painter.setBrush(fill)
            within = frame.adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(within, radius - inset, radius - inset)
        face = _font(size * (1 if len(number) < 3 else 0.75))
        write(painter, frame, number, _WHITE, face, CENTRE, whole=True)
    return picture


@lru_cache(maxsize=1024)
def _plate(name: str, is_hidden: bool, size: float, scale: float) -> QPixmap:
    (words, width), height = _name(name, size), round(_PLATE * size)
    picture, frame, font = _blank(width, height, scale), QRectF(0, 0, width, height), _font(size)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_HIDDEN_INK if is_hidden else _PLATE_INK)
        painter.drawRoundedRect(frame, 5 * size, 5 * size)
        font = QFont(font)
        font.setItalic(is_hidden)
        write(painter, frame, words, _WHITE, font, CENTRE, whole=True)
    return picture
