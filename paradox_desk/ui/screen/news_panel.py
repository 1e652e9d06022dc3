"""A roll, or other news, which lands over whatever is shown and then fades."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, QTimeLine
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.dice.faces import Die, dice_of_test, paradox_dice
from paradox_desk.desk.event_text import EventText
from paradox_desk.desk.screen.news import News
from paradox_desk.rules.events import AmountRolled, Event, StepRolled, TestRolled
from paradox_desk.text import readable
from paradox_desk.ui.dice.tray import RADIUS, draw_die
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.painting import CENTRE
from paradox_desk.ui.screen import lettering
from paradox_desk.ui.screen.lettering import GAP, letter, strip, wrapped

_WIDTH, _EDGE, _ROLL, _LINE, _SIZE, _MOST_DICE = 716, 18, 116, 34, 25, 8
_STAY_MS, _FADE_MS = 8000, 700


class NewsPanel(QWidget):
    """It is opaque until it fades, so that nothing beneath it is painted when a roll lands."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.news: News | None = None
        self.rows: list[tuple[str, str, str]] = []
        """Under the roll, each row's words, ink and weight."""
        self.staying, self.fading = delayed(self, _STAY_MS, self._fade), QTimeLine(_FADE_MS, self)
        self.fading.valueChanged.connect(self._faded)
        self.fading.finished.connect(self.clear)
        self.hide()

    def land(self, news: News) -> None:
        self.fading.stop()
        self.fading.setCurrentTime(0)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.staying.start()
        self.reword(news)
        self.show()

    def reword(self, news: News) -> None:
        self.news, self.rows = news, []
        if not news.roll:
            self._add(news.headline.what, _ink_of(news.headline), "title", 3)
            self._add(news.headline.outcome or news.headline.detail, "text", "", 4)
        for told in news.sequel:
            self._add(" · ".join(filter(None, (told.what, told.outcome))), _ink_of(told), "", 1)
        self.place()
        self.update()

    def clear(self) -> None:
        self.staying.stop()
        self.news = None
        self.hide()

    def place(self) -> None:
        """At the foot of the window, between the stage's two columns."""
        sheet, zoom = lettering.sheet_of(self.window()), lettering.zoom_of(self)
        height = 2 * _EDGE + _LINE * len(self.rows) + (_ROLL if self.news and self.news.roll else 0)
        left, top = sheet.center().x() - _WIDTH / 2, sheet.bottom() - GAP - height
        self.setGeometry(*(round(each * zoom) for each in (left, top, _WIDTH, height)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (news := self.news):
            return
        with QPainter(self) as painter:
            painter.setOpacity(1 - self.fading.currentValue())
            painter.fillRect(self.rect(), colour("panel"))
            lettering.begin(painter, self)
            sheet = lettering.sheet_of(self)
            painter.fillRect(strip(sheet, 0, 6), colour(_ink_of(news.headline, "accent")))
            inside = sheet.adjusted(_EDGE, _EDGE + 2, -_EDGE, 0)
            if news.roll:
                _draw_roll(painter, strip(inside, 0, _ROLL - 4), news.roll, news.headline)
                inside.setTop(inside.top() + _ROLL)
            for place, (words, ink, weight) in enumerate(self.rows):
                row = strip(inside, place * _LINE, _LINE)
                letter(painter, row, words, _size_of(weight), ink, weight, CENTRE)

    def _add(self, words: str, ink: str, weight: str, most: int) -> None:
        rows = wrapped(readable(words), _size_of(weight), _WIDTH - 2 * _EDGE, most, weight)
        self.rows += ((row, ink, weight) for row in rows if row)

    def _fade(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
        self.fading.start()

    def _faded(self) -> None:
        self.update()


def _size_of(weight: str) -> int:
    return _SIZE + 5 if weight else _SIZE


def _ink_of(told: EventText, otherwise: str = "text") -> str:
    return otherwise if told.won is None else "good" if told.won else "bad"


def _draw_roll(painter: QPainter, frame: QRectF, roll: Event, told: EventText) -> None:
    """The dice, and beside them who rolled and how it came out."""
    words = frame.adjusted(_draw_dice(painter, frame, _dice_of(roll)[:_MOST_DICE]) + GAP, 0, 0, 0)
    letter(painter, strip(words, 0, 32), readable(told.what), 24, weight="bold")
    letter(painter, strip(words, 32, 54), told.outcome, 46, _ink_of(told), "title")
    letter(painter, strip(words, 86, 26), readable(told.detail), 18, "muted")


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
    pitch = min(frame.height() * 0.86, frame.width() * 0.36 / max(len(dice), 1))
    for place, die in enumerate(dice):
        painter.save()
        painter.translate(frame.left() + pitch * (place + 0.5), frame.center().y())
        painter.scale(pitch / (2 * RADIUS + 5), pitch / (2 * RADIUS + 5))
        draw_die(painter, die)
        painter.restore()
    return pitch * len(dice)
