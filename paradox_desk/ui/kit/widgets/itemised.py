"""A sum set out line by line, each of which leads to its rule."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from paradox_desk.base.numbers import signed
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rulebook.rule import Rule, RuleOrigin
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.kit.plain_text import rule_tip
from paradox_desk.ui.kit.theme import colour, font, look
from paradox_desk.ui.kit.widgets.painting import WRAPPED, Stamps, write
from paradox_desk.ui.kit.widgets.rule_link import OPENING_KEYS, show_rule

_GAP, _USUAL_WIDTH, _TALLEST = 3, 240, 2000


class SumTerm(NamedTuple):
    """One line of an itemised sum."""

    label: str
    figure: str
    rule: str = ""
    tone: str = ""


def terms(lines: Iterable[Line], worded: Callable[[int], str] = signed) -> list[SumTerm]:
    return [SumTerm(line.label, worded(line.amount), line.rule) for line in lines]


class Itemised(QWidget):
    """It draws its own lines, since three widgets to each were most of the work of an edit.

    The arrow keys choose a line, and Enter or a click opens its rule.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.terms: Sequence[SumTerm] = ()
        self._rules: list[Rule | None] = []
        self._chosen, self._under_mouse = 0, -1
        self._stamps = Stamps(_draw)
        self.setMouseTracking(True)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_terms(self, shown: Sequence[SumTerm], rulebook: Rulebook) -> None:
        self._rules = [rulebook.rule(term.rule) for term in shown]
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if any(self._rules) else Qt.FocusPolicy.NoFocus)
        if shown == self.terms:
            return
        before, self.terms = self._heights(self.width()), shown
        self.setAccessibleDescription(". ".join(f"{each.label}: {each.figure}" for each in shown))
        self._choose(self._chosen)
        if self._heights(self.width()) != before:
            self.updateGeometry()

    def frame_of(self, place: int) -> QRect:
        *above, height = self._heights(self.width())[: place + 1]
        return QRect(0, sum(above), self.width(), height)

    def heightForWidth(self, width: int) -> int:
        return sum(self._heights(width))

    def sizeHint(self) -> QSize:
        return QSize(_USUAL_WIDTH, self.heightForWidth(_USUAL_WIDTH))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(rule_tip(self._rule_at(self._under_mouse)))
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        top, width, scale = 0, self.width(), self.devicePixelRatioF()
        chosen = self._chosen if self.hasFocus() else -1
        with QPainter(self) as painter:
            for place, height in enumerate(self._heights(width)):
                is_lit = place == self._under_mouse and self._rule_at(place) is not None
                parts = self.terms[place], is_lit, place == chosen, look()
                self._stamps.stamp(painter, QRect(0, top, width, height), scale, *parts)
                top += height

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._place_at(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(-1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_link = self._rule_at(self._place_at(event)) is not None
        event.setAccepted(is_link and event.button() == Qt.MouseButton.LeftButton)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._rule_at(self._place_at(event)):
            self._choose(self._place_at(event))
            show_rule(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._choose(self._chosen + (1 if event.key() == Qt.Key.Key_Down else -1))
        elif event.key() in OPENING_KEYS:
            show_rule(self)
        else:
            super().keyPressEvent(event)

    def _heights(self, width: int) -> list[int]:
        now = look()
        return [_height(term.label, term.figure, width, now) for term in self.terms]

    def _place_at(self, event: QMouseEvent) -> int:
        at = event.position().toPoint()
        return next((n for n in range(len(self.terms)) if self.frame_of(n).contains(at)), -1)

    def _rule_at(self, place: int) -> Rule | None:
        return self._rules[place] if 0 <= place < len(self._rules) else None

    def _choose(self, place: int) -> None:
        self._chosen = max(min(place, len(self.terms) - 1), 0)
        rule = self._rule_at(self._chosen)
        self.setProperty("rule", rule.key if rule else "")
        self.update()

    def _hover(self, place: int) -> None:
        if place != self._under_mouse:
            self._under_mouse, shapes = place, Qt.CursorShape
            self.setCursor(
                shapes.PointingHandCursor if self._rule_at(place) else shapes.ArrowCursor
            )
            self.update()


def _room_for_label(figure: str, width: int) -> QRect:
    taken = QFontMetrics(font(bold=True)).horizontalAdvance(figure) + 2 * _GAP
    return QRect(0, _GAP // 2, max(width - taken, 1), _TALLEST)


@lru_cache(maxsize=1024)
def _height(label: str, figure: str, width: int, _look: object) -> int:
    room = _room_for_label(figure, width)
    return QFontMetrics(font()).boundingRect(room, WRAPPED, label or " ").height() + _GAP


def _draw(
    painter: QPainter, frame: QRect, term: SumTerm, is_lit: bool, is_chosen: bool, _look: object
) -> None:
    if is_chosen:
        painter.fillRect(frame, colour("accent_wash"))
    ink = "accent" if is_lit or is_chosen else "text"
    room = _room_for_label(term.figure, frame.width())
    write(painter, room, term.label, ink, align=WRAPPED, whole=True)
    room, right = frame.translated(0, _GAP // 2), Qt.AlignmentFlag.AlignRight
    write(painter, room, term.figure, term.tone or ink, align=right, bold=True, whole=True)


def origins_note(keys: Iterable[str], rulebook: Rulebook) -> str:
    """Says so if any of these rules is not the game's own."""
    origins = {rule.origin for rule in map(rulebook.rule, keys) if rule}
    if RuleOrigin.TABLE in origins:
        return "Uses this table's own rules. Click a line to read its rule."
    return "Uses house rules. Click a line to read its rule." if RuleOrigin.HOUSE in origins else ""
