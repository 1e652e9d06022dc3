"""The people in the scene, the turn order and the clocks, drawn large."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen

from paradox_desk.desk.play.figures import CardFigure
from paradox_desk.desk.screen.stage import Present, ShownClock
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.kit.kinds import icon_of, ink_of, look_of
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.painting import CENTRE
from paradox_desk.ui.screen.backdrop import FADED
from paradox_desk.ui.screen.lettering import letter, panel, strip, wash, width_of, wrapped

Faces = Callable[[Picture, float], QImage | None]
"""A picture cropped to a square of that side, if it has been decoded."""
ORDER_HEIGHT = 44
_TALL, _ROOMY, _SHORTEST, _MORE = 136, 108, 56, 28
_CLOCK, _MOST_SLICES = 72, 12


def draw_people(
    painter: QPainter, frame: QRectF, people: Sequence[Present], acting: str, faces: Faces
) -> None:
    """A column of cards, as tall as there is room for. Any that do not fit are counted."""
    shown, room = people, frame.height()
    if len(people) * _SHORTEST > room:
        shown, room = people[: int((room - _MORE) // _SHORTEST)], room - _MORE
    pitch = min(room / max(len(shown), 1), _TALL if any(e.figures for e in shown) else 92)
    for place, who in enumerate(shown):
        card, is_acting = strip(frame, place * pitch, pitch - 3), who.listed.id == acting
        panel(painter, card, *(("accent", "accent_wash") if is_acting else ("line", "panel")))
        painter.setOpacity(0.55 if who.has_acted or who.look == "down" else 1)
        _draw_person(painter, card.adjusted(10, 6, -12, -6), who, faces)
        painter.setOpacity(1)
    _count_the_rest(painter, strip(frame, room, _MORE), len(people) - len(shown))


def _draw_person(painter: QPainter, inside: QRectF, who: Present, faces: Faces) -> None:
    """With room, the figures have a band of their own under the face and the name."""
    is_roomy, head = bool(who.figures) and inside.height() >= _ROOMY - 15, QRectF(inside)
    if is_roomy:
        head.setHeight(inside.height() - 44)
        _draw_figures(
            painter, strip(inside.adjusted(2, 0, 0, 0), head.height(), 40), who.figures, 24
        )
    side = min(head.height() - 4, 60 if is_roomy or not who.figures else 44)
    _draw_face(painter, QRectF(head.left(), head.center().y() - side / 2, side, side), who, faces)
    words, name = head.adjusted(side + 10, 0, 0, 0), who.listed.name
    if width_of(name, 19, "title") > words.width():
        name = name.removeprefix("Agent ")
    has_figures = bool(who.figures) and not is_roomy
    told = [(text, ink) for text, ink in ((who.look, "bad"), (who.note, "warning")) if text]
    told = told[: max(int(words.height() // 23), 2) - 1 - has_figures]
    line = min(words.height() / (1 + has_figures + len(told)), 28)
    top = (words.height() - line * (1 + has_figures + len(told))) / 2
    letter(painter, strip(words, top, line), name, 23, weight="title")
    if has_figures:
        _draw_figures(painter, strip(words, top + line, line), who.figures, 17)
    for row, (text, ink) in enumerate(told, 1 + has_figures):
        letter(painter, strip(words, top + row * line, line), text, 20, ink, "bold")


def _draw_figures(
    painter: QPainter, frame: QRectF, figures: Sequence[CardFigure], size: int
) -> None:
    labels = [width_of(f"{each.gauge} 000", size) for each in figures]
    left, spare = frame.left(), frame.width() - 8 * (len(figures) - 1)
    for place, figure in enumerate(figures):
        cell = QRectF(left, frame.top(), spare * labels[place] / sum(labels), frame.height())
        words, left = cell.adjusted(0, 0, 0, -4), cell.right() + 8
        ink, count = figure.tone or "text", str(figure.left)
        taken = letter(painter, words, count, size + 3, ink, "title")
        letter(painter, words.adjusted(taken + 4, 2, 6, 0), str(figure.gauge), size - 3, "muted")
        if figure.full:
            bar = strip(cell, cell.height() - 4, 4)
            painter.fillRect(bar, colour("line"))
            bar.setWidth(bar.width() * min(max(figure.left, 0) / figure.full, 1))
            painter.fillRect(bar, colour(figure.tone or ("actor" if place else "good")))


def _draw_face(painter: QPainter, frame: QRectF, who: Present, faces: Faces) -> None:
    look, corners = look_of(who.listed), QPainterPath()
    corners.addRoundedRect(frame, frame.width() / 6, frame.width() / 6)
    image = faces(who.picture, frame.width()) if who.picture else None
    if image is None or image.isNull():
        painter.fillPath(corners, wash(ink_of(look)))
        inset, icon = frame.width() / 5, icon_of(look).pixmap(96)
        painter.drawPixmap(frame.adjusted(inset, inset, -inset, -inset), icon, QRectF(icon.rect()))
        return
    painter.save()
    painter.setClipPath(corners, Qt.ClipOperation.IntersectClip)
    painter.drawImage(frame, image)
    painter.restore()


def draw_order(painter: QPainter, frame: QRectF, order: Sequence[Present], due: str) -> None:
    """Whoever is due, and then those who have yet to act in this turn."""
    waiting, room = [each for each in order if not each.has_acted], QRectF(frame)
    said = "NOW" if waiting else "ALL HAVE ACTED"
    room.setLeft(room.left() + letter(painter, room, said, 19, FADED, "bold") + 10)
    for place, who in enumerate(waiting):
        width, left = min(width_of(who.listed.name, 22, "bold"), 220) + 28, len(waiting) - place
        if width > room.width() - (110 if left > 1 else 0):
            _count_the_rest(painter, room, left)
            return
        chip, is_due = QRectF(room.left(), room.top(), width, room.height()), who.listed.id == due
        panel(painter, chip, *(("accent", "accent") if is_due else ("line", "panel")), 20)
        ink = "on_accent" if is_due else "text"
        letter(painter, chip.adjusted(12, 0, -12, 0), who.listed.name, 22, ink, "bold", CENTRE)
        room.setLeft(chip.right() + 4)


def draw_clocks(
    painter: QPainter, frame: QRectF, clocks: Sequence[ShownClock], people: int
) -> QRectF:
    """At the foot of the frame, which they share with so many people. Returns the room left."""
    room = max(frame.height() - people * _SHORTEST, frame.height() / 3)
    shown = clocks if len(clocks) * _CLOCK <= room else clocks[: int((room - _MORE) // _CLOCK)]
    top = frame.height() - len(shown) * _CLOCK - (_MORE if len(shown) < len(clocks) else 0)
    for place, clock in enumerate(shown):
        card = strip(frame, top + place * _CLOCK + 3, _CLOCK - 3)
        panel(painter, card)
        _draw_dial(painter, QRectF(card.left() + 10, card.center().y() - 26, 52, 52), clock)
        words = card.adjusted(72, 0, -10, 0)
        rows = wrapped(clock.what, 19, words.width(), 2, "bold")
        for number, row in enumerate(rows):
            line = strip(words, words.height() / 2 + (number - len(rows) / 2) * 24, 24)
            letter(painter, line, row, 19, "text", "bold")
    _count_the_rest(painter, strip(frame, frame.height() - _MORE, _MORE), len(clocks) - len(shown))
    return strip(frame, 0, top)


def _count_the_rest(painter: QPainter, frame: QRectF, more: int) -> None:
    if more:
        letter(painter, frame.adjusted(6, 0, 0, 0), f"and {more} more", 19, FADED)


def _draw_dial(painter: QPainter, frame: QRectF, clock: ShownClock) -> None:
    """Slices fill clockwise from the top. Qt counts sixteenths of a degree, the other way."""
    ink, turn = "bad" if clock.ticked >= clock.boxes else "warning", 360 * 16 / clock.boxes
    painter.setPen(QPen(colour("panel"), 3 if clock.boxes <= _MOST_SLICES else 1))
    for box in range(clock.boxes):
        painter.setBrush(colour(ink if box < clock.ticked else "line"))
        painter.drawPie(frame, round(90 * 16 - box * turn), -round(turn))
