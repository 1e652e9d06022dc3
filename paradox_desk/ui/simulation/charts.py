"""The charts of a fight that has been tried. A whisker spans each figure's margin."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.rules.analysis.simulation.tally import Estimate, FightTally, Result, share
from paradox_desk.ui.kit.theme import colour, font, scaled

INKS = {Result.WON: "accent", Result.UNDECIDED: "strong_line", Result.LOST: "step"}
_Align = Qt.AlignmentFlag
_LEFT, _RIGHT = _Align.AlignLeft | _Align.AlignVCenter, _Align.AlignRight | _Align.AlignVCenter


class _Chart(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font("small"))
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError


def _write(painter: QPainter, room: QRectF, text: str, ink: str, align: _Align = _LEFT) -> None:
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
    painter.setPen(colour(ink))
    painter.drawText(room, align, fitted)


def _whisker(painter: QPainter, first: QPointF, last: QPointF) -> None:
    cap = QPointF(0, scaled(3)) if first.y() == last.y() else QPointF(scaled(3), 0)
    painter.setPen(QPen(colour("text"), 1.2))
    painter.drawLine(first, last)
    for end in (first, last):
        painter.drawLine(end - cap, end + cap)


def _fill(painter: QPainter, track: QRectF, parts: Sequence[tuple[float, str]]) -> None:
    """A rounded bar, filled from the left with these shares of its length."""
    outline, left = QPainterPath(), track.left()
    outline.addRoundedRect(track, scaled(4), scaled(4))
    painter.fillPath(outline, colour("hover"))
    for part, ink in parts:
        piece = QPainterPath()
        piece.addRect(QRectF(left, track.top() - 1, part * track.width(), track.height() + 2))
        painter.fillPath(outline.intersected(piece), colour(ink))
        left += part * track.width()


class ResultsChart(_Chart):
    """Won, undecided and lost, as the parts of one bar."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._tally = FightTally()
        self.setFixedHeight(scaled(58))

    def show_tally(self, tally: FightTally) -> None:
        self._tally = tally
        self.setAccessibleDescription(", ".join(map(self._label, Result)))
        self.update()

    def _label(self, result: Result) -> str:
        return f"{result.title()} {percent(Fraction(self._tally.share(result).mean))}"

    def paint(self, painter: QPainter) -> None:
        tally, track = self._tally, QRectF(1, scaled(12), self.width() - 2, scaled(24))
        _fill(painter, track, [(tally.share(each).mean, INKS[each]) for each in Result])
        if not tally.runs:
            return
        ends = (
            QPointF(1 + each * track.width(), scaled(5)) for each in tally.share(Result.WON)[1:]
        )
        _whisker(painter, *ends)
        below = QRectF(0, track.bottom() + 2, self.width(), scaled(18))
        painter.setFont(font("small", bold=True))
        _write(painter, below, self._label(Result.WON), INKS[Result.WON])
        _write(painter, below, self._label(Result.LOST), INKS[Result.LOST], _RIGHT)
        if tally.results[Result.UNDECIDED]:
            _write(painter, below, self._label(Result.UNDECIDED), "muted", _Align.AlignCenter)


class TurnsChart(_Chart):
    """The share of fights that end in each turn, by how they end."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._tally = FightTally()
        self.setFixedHeight(scaled(124))

    def show_tally(self, tally: FightTally) -> None:
        self._tally = tally
        self.setAccessibleDescription(f"{tally.turns.as_mean()} turns")
        self.update()

    def paint(self, painter: QPainter) -> None:
        lengths, runs, line = self._tally.lengths, self._tally.runs, scaled(16)
        turns = range(1, max(8, *(each for each, _ in lengths), 0) + 1)
        shares = [share(sum(lengths[turn, each] for each in Result), runs) for turn in turns]
        floor, wide = self.height() - line - 2, self.width() / len(turns)
        tall = (floor - line) / max(each.high for each in shares)
        for turn, ending in zip(turns, shares, strict=True):
            left, top = (turn - 1) * wide, float(floor)
            for result in Result if ending.mean else ():
                height = lengths[turn, result] / runs * tall
                top -= height
                column = QRectF(left + wide * 0.14, top, wide * 0.72, height)
                painter.fillRect(column, colour(INKS[result]))
            if ending.mean:
                low, high = (QPointF(left + wide / 2, floor - each * tall) for each in ending[1:])
                _whisker(painter, low, high)
                if wide > scaled(30):
                    above = QRectF(left, high.y() - line, wide, line)
                    figure = percent(Fraction(ending.mean))
                    _write(painter, above, figure, "muted", _Align.AlignCenter)
            if wide > scaled(18) or turn % 5 == 0:
                foot = QRectF(left - wide / 2, floor + 2, 2 * wide, line)
                _write(painter, foot, str(turn), "muted", _Align.AlignCenter)
        painter.setPen(colour("strong_line"))
        painter.drawLine(0, floor, self.width(), floor)


class Bar(NamedTuple):
    """`estimate` is a part of `whole`."""

    estimate: Estimate
    whole: float
    figure: str


class ChartRow(NamedTuple):
    """A bar for each of the chart's columns, or None where there is nothing to measure."""

    name: str
    aside: str
    ink: str
    bars: tuple[Bar | None, ...]


class TollsChart(_Chart):
    """A row for each Actor."""

    _HEAD, _ROW, _GAP = 20, 40, 12

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.show_rows((), ())

    def show_rows(self, columns: Sequence[str], rows: Sequence[ChartRow]) -> None:
        self.columns, self.rows = columns, rows
        self.setFixedHeight(scaled(self._HEAD) + scaled(self._ROW) * len(rows))
        said = (
            f"{row.name}: {column} {bar.figure}"
            for row in rows
            for column, bar in zip(columns, row.bars, strict=True)
            if bar
        )
        self.setAccessibleDescription(". ".join(said))
        self.update()

    def paint(self, painter: QPainter) -> None:
        names, gap, line = self.width() * 0.36, scaled(self._GAP), scaled(17)
        wide = (self.width() - names - 1) / max(len(self.columns), 1)
        for place, column in enumerate(self.columns):
            _write(
                painter, QRectF(names + place * wide + gap, 0, wide - gap, line), column, "muted"
            )
        for number, row in enumerate(self.rows):
            top = scaled(self._HEAD) + number * scaled(self._ROW)
            painter.fillRect(QRectF(0, top, self.width(), 1), colour("line"))
            painter.setFont(font(bold=True))
            _write(painter, QRectF(0, top + 3, names, line), row.name, row.ink)
            painter.setFont(font("small"))
            _write(painter, QRectF(0, top + 3 + line, names, line), row.aside, "muted")
            for place, bar in enumerate(row.bars):
                if bar:
                    room = QRectF(names + place * wide + gap, top + 3, wide - gap, line)
                    self._paint_bar(painter, room, bar, row.ink)

    def _paint_bar(self, painter: QPainter, room: QRectF, bar: Bar, ink: str) -> None:
        _write(painter, room, bar.figure, "text")
        track = QRectF(room.left(), room.bottom() + scaled(3), room.width(), scaled(9))
        mean, *ends = (min(each / bar.whole, 1) for each in bar.estimate)
        _fill(painter, track, [(mean, ink)])
        if ends[1]:
            middle = track.center().y()
            _whisker(painter, *(QPointF(track.left() + e * track.width(), middle) for e in ends))
