"""The party's cards, the others who are there, and the clocks, drawn large."""

import textwrap
from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen

from paradox_desk.desk.screen.stage import Gauge, Present, ShownClock
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.kit.kinds import icon_of, ink_of, look_of
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.painting import CENTRE, LEFT, RIGHT
from paradox_desk.ui.screen.lettering import letter, panel, strip, wash, width_of

Pictures = Callable[[Picture, QRectF], QImage | None]
"""A picture cropped to a frame, if it has been decoded."""
CARD_HEIGHT, CHIP_HEIGHT = 172, 44
_GAP, _WIDEST, _ROOM_BESIDE = 10, 404, 250
_CLOCK, _MOST_SLICES = 72, 12


def draw_party(
    painter: QPainter, frame: QRectF, party: Sequence[Present], acting: str, pictures: Pictures
) -> None:
    pitch = min((frame.width() + _GAP) / max(len(party), 1), _WIDEST)
    left = frame.center().x() - (pitch * len(party) - _GAP) / 2
    for place, who in enumerate(party):
        card = QRectF(left + place * pitch, frame.top(), pitch - _GAP, frame.height())
        if who.listed.id == acting:
            panel(painter, card, "accent", "accent_wash")
        else:
            panel(painter, card)
        draw = _draw_wide if card.width() >= _ROOM_BESIDE else _draw_narrow
        painter.setOpacity(0.5 if who.has_acted and who.listed.id != acting else 1)
        draw(painter, card, who, pictures)
        painter.setOpacity(1)


def _draw_wide(painter: QPainter, card: QRectF, who: Present, pictures: Pictures) -> None:
    inside = card.adjusted(16, 12, -16, -10)
    letter(painter, strip(inside, 0, 34), who.listed.name, 26, weight="title")
    side = 80 if who.note else 100
    _draw_face(painter, QRectF(inside.left(), inside.top() + 42, side, side), who, pictures)
    _draw_gauges(painter, strip(inside.adjusted(side + 14, 0, 0, 0), 42, side), who.gauges, 21)
    letter(painter, strip(inside, 126, 24), who.note, 18, "warning")


def _draw_narrow(painter: QPainter, card: QRectF, who: Present, pictures: Pictures) -> None:
    inside, name = card.adjusted(10, 10, -10, -8), who.listed.name
    _draw_face(painter, QRectF(inside.center().x() - 30, inside.top(), 60, 60), who, pictures)
    if width_of(name, 17, "title") > inside.width():
        name = name.removeprefix("Agent ")
    letter(painter, strip(inside, 62, 28), name, 22, weight="title", align=CENTRE)
    _draw_gauges(painter, strip(inside, 90, 64), who.gauges, 18)


def _draw_gauges(painter: QPainter, frame: QRectF, gauges: Sequence[Gauge], size: int) -> None:
    height = frame.height() / 2
    for place, gauge in enumerate(gauges):
        row = strip(frame, place * height, height)
        if gauge.full is None:
            letter(painter, row, gauge.label, size, "muted")
            figure = round(min(height * 0.86, 40))
            letter(painter, row, str(gauge.value), figure, "text", "title", RIGHT)
            continue
        is_low, words = gauge.value * 4 <= gauge.full, strip(row, 0, height * 0.74)
        letter(painter, words, gauge.label, size, "muted")
        ink = "bad" if is_low else "text"
        letter(painter, words, str(gauge.value), size + 4, ink, "title", RIGHT)
        bar = strip(row, height * 0.76, height * 0.17)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("line"))
        painter.drawRoundedRect(bar, 3, 3)
        bar.setWidth(bar.width() * min(max(gauge.value, 0) / max(gauge.full, 1), 1))
        painter.setBrush(colour("bad" if is_low else "actor" if place else "good"))
        painter.drawRoundedRect(bar, 3, 3)


def _draw_face(painter: QPainter, frame: QRectF, who: Present, pictures: Pictures) -> None:
    look = look_of(who.listed)
    if not (who.picture and draw_picture(painter, frame, who.picture, pictures, frame.width() / 6)):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash(ink_of(look)))
        painter.drawRoundedRect(frame, frame.width() / 6, frame.width() / 6)
        inset, icon = frame.width() / 5, icon_of(look).pixmap(96)
        painter.drawPixmap(frame.adjusted(inset, inset, -inset, -inset), icon, QRectF(icon.rect()))


def draw_picture(
    painter: QPainter, frame: QRectF, picture: Picture, pictures: Pictures, radius: float
) -> bool:
    """Returns whether it was ready to be drawn."""
    image = pictures(picture, frame)
    if image is None or image.isNull():
        return False
    corners = QPainterPath()
    corners.addRoundedRect(frame, radius, radius)
    painter.save()
    painter.setClipPath(corners, Qt.ClipOperation.IntersectClip)
    painter.drawImage(frame, image)
    painter.restore()
    painter.strokePath(corners, QPen(colour("line"), 1.5))
    return True


def draw_others(
    painter: QPainter, frame: QRectF, others: Sequence[Present], acting: str, pictures: Pictures
) -> None:
    room = QRectF(frame)
    room.setLeft(room.left() + letter(painter, room, "Also here", 20, "muted") + 14)
    for place, who in enumerate(others):
        width = min(width_of(who.listed.name, 21, "bold"), 300) + CHIP_HEIGHT + 18
        if width > room.width() - 110 * (place < len(others) - 1):
            letter(painter, room, f"and {len(others) - place} more", 20, "muted")
            return
        chip = QRectF(room.left(), room.top(), width, room.height())
        is_acting = who.listed.id == acting
        panel(painter, chip, *(("accent", "accent_wash") if is_acting else ("line", "panel")), 10)
        side = CHIP_HEIGHT - 14
        _draw_face(painter, QRectF(chip.left() + 7, chip.top() + 7, side, side), who, pictures)
        letter(painter, chip.adjusted(CHIP_HEIGHT, 0, -12, 0), who.listed.name, 21, "text", "bold")
        room.setLeft(chip.right() + 6)


def draw_clocks(painter: QPainter, frame: QRectF, clocks: Sequence[ShownClock]) -> None:
    panel(painter, frame)
    inside = frame.adjusted(20, 14, -16, -14)
    fitting = max(int(inside.height() // 44), 2)
    shown = clocks if len(clocks) <= fitting else clocks[: fitting - 1]
    height = min(inside.height() / min(len(clocks), fitting), _CLOCK + 22)
    for place, clock in enumerate(shown):
        row, side = strip(inside, place * height, height), min(height - 8, _CLOCK)
        _draw_dial(painter, QRectF(row.left(), row.center().y() - side / 2, side, side), clock)
        words = row.adjusted(side + 16, 0, 0, 0)
        if height >= 60 and width_of(clock.what, 20, "bold") > words.width():
            first = textwrap.wrap(clock.what, int(words.width() / 11.5))[0]
            for top, line in ((-28, first), (0, clock.what.removeprefix(first))):
                letter(painter, strip(words, height / 2 + top, 28), line, 22, "text", "bold")
            continue
        if height < 60:
            letter(painter, words, clock.what, 21, "text", "bold")
            continue
        letter(painter, strip(words, height / 2 - 29, 32), clock.what, 24, "text", "bold", LEFT)
        count = f"{clock.ticked} of {clock.boxes}"
        letter(painter, strip(words, height / 2 + 2, 26), count, 20, "muted")
    if more := len(clocks) - len(shown):
        last = strip(inside, len(shown) * height, height)
        letter(painter, last, f"and {more} more", 20, "muted")


def _draw_dial(painter: QPainter, frame: QRectF, clock: ShownClock) -> None:
    """Slices fill clockwise from the top. Qt counts sixteenths of a degree, the other way."""
    ink, turn = "bad" if clock.ticked >= clock.boxes else "warning", 360 * 16 / clock.boxes
    painter.setPen(QPen(colour("panel"), 3 if clock.boxes <= _MOST_SLICES else 1))
    for box in range(clock.boxes):
        painter.setBrush(colour(ink if box < clock.ticked else "line"))
        painter.drawPie(frame, round(90 * 16 - box * turn), -round(turn))
