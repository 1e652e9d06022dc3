"""Drawing for a room. Lengths are on a sheet of at least 1280 by 720, which fills the window."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QWidget

from paradox_desk.printing.type.fonts import TEXT_FAMILY, TITLE_FAMILY
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.painting import LEFT, write

MARGIN, GAP = 40, 16
_HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


def zoom_of(part: QWidget) -> float:
    window = part.window()
    return max(min(window.width() / 1280, window.height() / 720), 0.01)


def sheet_of(part: QWidget) -> QRectF:
    return QRectF(0, 0, part.width() / zoom_of(part), part.height() / zoom_of(part))


def begin(painter: QPainter, part: QWidget) -> None:
    painter.setRenderHints(_HINTS)
    painter.scale(zoom_of(part), zoom_of(part))


@lru_cache(maxsize=128)
def face(size: int, weight: str = "") -> QFont:
    """`weight` is "bold", "title" or neither."""
    font = QFont(TITLE_FAMILY if weight == "title" else TEXT_FAMILY)
    font.setPixelSize(size)
    font.setBold(bool(weight))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def width_of(text: str, size: int, weight: str = "") -> float:
    return QFontMetricsF(face(size, weight)).horizontalAdvance(text)


@lru_cache(maxsize=64)
def wrapped(text: str, size: int, width: float, most: int, weight: str = "") -> tuple[str, ...]:
    """In rows of that width. Whatever is left over stays on the last, for `letter` to shorten."""
    rows = [""]
    for word in text[: 400 * most].split():
        longer = f"{rows[-1]} {word}".lstrip()
        if rows[-1] and len(rows) < most and width_of(longer, size, weight) > width:
            rows.append(word)
        else:
            rows[-1] = longer
    return tuple(rows)


def letter(
    painter: QPainter,
    room: QRectF,
    text: str,
    size: int,
    ink: str | QColor = "text",
    weight: str = "",
    align: Qt.AlignmentFlag = LEFT,
) -> float:
    """One line, made up to a quarter smaller and then shortened to fit. Returns its width."""
    text = " ".join(text[:400].split())
    if (width := width_of(text, size, weight)) > room.width():
        size = max(int(size * max(room.width() / width, 0.75)), min(size, 17))
        metrics = QFontMetricsF(face(size, weight))
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width() + 1)
        width = metrics.horizontalAdvance(text)
    unclipped = align | Qt.TextFlag.TextDontClip
    write(painter, room, text, ink, face(size, weight), unclipped, whole=True)
    return width


def panel(
    painter: QPainter, frame: QRectF, edge: str = "line", fill: str = "panel", radius: float = 12
) -> None:
    painter.setPen(QPen(colour(edge), 1.5 if edge == "line" else 4))
    painter.setBrush(colour(fill))
    painter.drawRoundedRect(frame.adjusted(2, 2, -2, -2), radius, radius)


def wash(ink: str, strength: int = 40) -> QColor:
    washed = colour(ink)
    washed.setAlpha(strength)
    return washed


def centred(shape: QSizeF, room: QRectF) -> QRectF:
    """The largest frame of that shape in the middle of the room."""
    frame = QRectF(QPointF(), shape.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    frame.moveCenter(room.center())
    return frame


def strip(frame: QRectF, top: float, height: float) -> QRectF:
    """A band across the frame, so far down it."""
    return QRectF(frame.left(), frame.top() + top, frame.width(), height)
