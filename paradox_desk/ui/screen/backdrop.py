"""What lies behind all else on the stage: the scene's map or picture, or the game's title card."""

from dataclasses import dataclass
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF, QRadialGradient

from paradox_desk.desk.dice.faces import Die
from paradox_desk.desk.screen.stage import ScreenScene
from paradox_desk.rules.table.state import Game
from paradox_desk.ui.dice.tray import RADIUS, draw_die
from paradox_desk.ui.kit.widgets.painting import CENTRE
from paradox_desk.ui.screen.lettering import letter, strip, wrapped

PAPER, FADED = QColor("#f6f1e7"), QColor("#cfc8bd")
"""The backdrop is dark in either theme, and so these are the inks of what is written on it."""


@dataclass(frozen=True)
class _Livery:
    glow: QColor
    shade: QColor
    trim: QColor
    dice: tuple[Die, ...]


_LIVERIES = {
    Game.PARADOX: _Livery(
        QColor("#17494b"),
        QColor("#060b0e"),
        QColor("#ff7a66"),
        (Die(6, "", red=True), Die(8, ""), Die(10, "")),
    ),
    Game.PARADIGM: _Livery(
        QColor("#3b2670"), QColor("#0a0716"), QColor("#eec56f"), (Die(6, "", face=6),) * 2
    ),
}


def trim_of(game: Game) -> QColor:
    return _LIVERIES[game].trim


def draw_ground(painter: QPainter, sheet: QRectF, centre: QPointF, game: Game) -> None:
    """Light through a blind for Paradox, and a ritual circle for Paradigm."""
    livery, light = _LIVERIES[game], QRadialGradient(centre, sheet.width() * 0.62)
    light.setColorAt(0, livery.glow)
    light.setColorAt(1, livery.shade)
    painter.fillRect(sheet, light)
    painter.save()
    painter.translate(centre)
    if game is Game.PARADOX:
        painter.rotate(-16)
        for slat in range(-9, 9):
            ink = QColor(255, 255, 255, 15 - abs(slat))
            painter.fillRect(QRectF(-sheet.width(), slat * 64, 2 * sheet.width(), 30), ink)
    else:
        painter.setOpacity(0.16)
        painter.setPen(QPen(livery.trim, 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for radius in (300, 326, 332, 470, 640):
            painter.drawEllipse(QPointF(), radius, radius)
        turns = (2 * pi * 2 * corner / 7 for corner in range(7))
        painter.drawPolygon(QPolygonF([QPointF(sin(e), -cos(e)) * 300 for e in turns]))
    painter.restore()


def draw_title_card(painter: QPainter, frame: QRectF, stage: ScreenScene) -> None:
    """The scene's title and Agenda, or with no title the name of the game."""
    livery, game = _LIVERIES[stage.game], stage.game.title()
    frame = frame.adjusted(24, 0, -24, 0)
    titles = wrapped(stage.title or game, 68, frame.width(), 2, "title")
    greeting = "" if stage.in_session or stage.title else "Welcome to the table"
    agenda = wrapped(stage.agenda or greeting, 28, min(frame.width(), 860), 3)
    size = 68 if stage.title else 116
    height = 164 + len(titles) * size * 1.2 + 36 + len(agenda) * 38
    top = (frame.height() - height) / 2 - 24
    for number, die in enumerate(livery.dice):
        place = number - (len(livery.dice) - 1) / 2
        painter.save()
        painter.translate(frame.center().x() + place * 104, frame.top() + top + 50)
        painter.scale(44 / RADIUS, 44 / RADIUS)
        painter.rotate(place * 12)
        draw_die(painter, die)
        painter.restore()
    above = " · ".join(filter(None, (game if stage.title else "", stage.when)))
    letter(painter, strip(frame, top + 126, 32), above.upper(), 22, livery.trim, "bold", CENTRE)
    top += 164
    for row in titles:
        letter(painter, strip(frame, top, size * 1.2), row, size, PAPER, "title", CENTRE)
        top += size * 1.2
    painter.fillRect(QRectF(frame.center().x() - 60, frame.top() + top + 14, 120, 3), livery.trim)
    for number, row in enumerate(agenda):
        letter(painter, strip(frame, top + 36 + number * 38, 38), row, 28, FADED, align=CENTRE)


def draw_scenery(painter: QPainter, sheet: QRectF, frame: QRectF, image: QImage) -> None:
    """The whole picture in its frame, over a dim blur of itself."""
    smooth = Qt.TransformationMode.SmoothTransformation
    blur = image.scaled(12, 8, mode=smooth).scaled(96, 64, mode=smooth)
    painter.fillRect(sheet, Qt.GlobalColor.black)
    painter.setOpacity(0.28)
    painter.drawImage(sheet, blur)
    painter.setOpacity(1)
    # Line drawings are often black on nothing.
    painter.fillRect(frame, Qt.GlobalColor.white)
    painter.drawImage(frame, image)
