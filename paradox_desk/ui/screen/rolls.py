"""A roll, drawn large."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paradox_desk.desk.event_text import EventText, describe
from paradox_desk.rules.events import AmountRolled, Event, StepRolled, TestRolled
from paradox_desk.text import readable
from paradox_desk.ui.dice.tray import RADIUS, Die, dice_of_test, draw_die, paradox_dice
from paradox_desk.ui.screen.lettering import letter, strip

LINE = 31
_MOST_DICE = 8


def ink_of(told: EventText, otherwise: str = "text") -> str:
    return otherwise if told.won is None else "good" if told.won else "bad"


def draw_roll(painter: QPainter, frame: QRectF, roll: Event) -> None:
    """The dice, and beside them who rolled and how it came out. Type follows the height."""
    told, height = describe(roll), frame.height()
    taken = _draw_dice(painter, frame, _dice_of(roll)[:_MOST_DICE])
    words = frame.adjusted(taken + height * 0.16, 0, 0, 0)
    what, outcome, detail = (
        strip(words, height * top, height * share)
        for top, share in ((0, 0.28), (0.28, 0.48), (0.76, 0.24))
    )
    letter(painter, what, readable(told.what), round(height * 0.21), weight="bold")
    letter(painter, outcome, told.outcome, round(height * 0.4), ink_of(told), "title")
    letter(painter, detail, readable(told.detail), round(height * 0.155), "muted")


def draw_lines(painter: QPainter, frame: QRectF, lines: Sequence[EventText], scale: float) -> None:
    """As many of the last as fit, with the newest at the foot and in full ink."""
    height, size = LINE * scale, round(22 * scale)
    shown = lines[-int(frame.height() // height) :] if frame.height() >= height else ()
    for place, told in enumerate(shown):
        room = strip(frame, place * height, height)
        ink = "text" if place == len(shown) - 1 else "muted"
        room.setLeft(room.left() + letter(painter, room, readable(told.what), size, ink) + 8)
        if told.outcome and room.width() > 60:
            letter(painter, room, f"· {readable(told.outcome)}", size, ink_of(told, ink), "bold")
        elif told.detail and room.width() > 60:
            letter(painter, room, f"· {readable(told.detail)}", size, "muted")


def _dice_of(roll: Event) -> list[Die]:
    match roll:
        case StepRolled():
            return paradox_dice(roll.result.roll, roll.result)
        case TestRolled():
            return dice_of_test(roll.result)
        case AmountRolled():
            return [Die(roll.dice.sides, "", face=face) for face in roll.faces]
    return []


def _draw_dice(painter: QPainter, frame: QRectF, dice: Sequence[Die]) -> float:
    pitch = min(frame.height() * 0.86, frame.width() * 0.44 / max(len(dice), 1))
    for place, die in enumerate(dice):
        painter.save()
        painter.translate(frame.left() + pitch * (place + 0.5), frame.center().y())
        painter.scale(pitch / (2 * RADIUS + 5), pitch / (2 * RADIUS + 5))
        draw_die(painter, die)
        painter.restore()
    return pitch * len(dice)
