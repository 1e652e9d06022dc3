"""A roll, drawn large."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from paradox_desk.desk.event_text import EventText, describe
from paradox_desk.rules.events import AmountRolled, Event, StepRolled, TestRolled
from paradox_desk.text import readable
from paradox_desk.ui.dice.tray import RADIUS, Die, dice_of_test, draw_die, paradox_dice
from paradox_desk.ui.screen.lettering import letter, strip, wrapped

LINE, SIZE = 31, 22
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
    height, size = LINE * scale, round(SIZE * scale)
    rows = rows_of(lines, size, frame.width(), int(frame.height() / height + 0.001))
    for place, (told, is_newest) in enumerate(rows):
        room, ink = strip(frame, place * height, height), "text" if is_newest else "muted"
        room.setLeft(room.left() + letter(painter, room, readable(told.what), size, ink) + 8)
        if told.outcome and room.width() > 60:
            letter(painter, room, f"· {readable(told.outcome)}", size, ink_of(told, ink), "bold")


def rows_of(
    lines: Sequence[EventText], size: int, width: float, most: int
) -> list[tuple[EventText, bool]]:
    """The last lines that fit whole, and whether each row is the newest's. Prose runs on."""
    rows: list[tuple[EventText, bool]] = []
    for told in reversed(lines) if most > 0 else ():
        parts = [told]
        if not told.outcome:
            words = " · ".join(filter(None, map(readable, (told.what, told.detail))))
            parts = [EventText(each) for each in wrapped(words, size, width, most)]
        if len(rows) + len(parts) > most:
            break
        rows[:0] = [(each, not rows) for each in parts]
    return rows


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
