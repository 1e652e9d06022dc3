"""The charts of a fight that has been tried. A whisker spans each figure's margin."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.rules.analysis.simulation.tally import Estimate, FightTally, Result, share
from paradox_desk.ui.kit.theme import colour, scaled
from paradox_desk.ui.kit.widgets.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    Axes,
    Chart,
    foot_height,
    write,
)

INKS = {Result.WON: "accent", Result.UNDECIDED: "strong_line", Result.LOST: "step"}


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


class ResultsChart(Chart):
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
        for result, align in ((Result.WON, LEFT), (Result.LOST, RIGHT)):
            write(painter, below, self._label(result), INKS[result], "small", align, bold=True)
        if tally.results[Result.UNDECIDED]:
            undecided = self._label(Result.UNDECIDED)
            write(painter, below, undecided, "muted", "small", CENTRE, bold=True)


class TurnsChart(Chart):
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
        plot = QRectF(self.rect()).adjusted(0, line, 0, -foot_height())
        axes = Axes(plot, high=max(each.high for each in shares))
        for turn, ending, column in zip(turns, shares, axes.columns(len(turns)), strict=True):
            left, wide, middle, below = column.left(), column.width(), column.center().x(), 0.0
            for result in Result if ending.mean else ():
                bottom, below = axes.y(below), below + lengths[turn, result] / runs
                bar = QRectF(left + wide * 0.14, axes.y(below), wide * 0.72, bottom - axes.y(below))
                painter.fillRect(bar, colour(INKS[result]))
            if ending.mean:
                low, high = (QPointF(middle, axes.y(each)) for each in ending[1:])
                _whisker(painter, low, high)
                if wide > scaled(30):
                    above = QRectF(left, high.y() - line, wide, line)
                    write(painter, above, percent(Fraction(ending.mean)), "muted", "small", CENTRE)
            if wide > scaled(18) or turn % 5 == 0:
                axes.label_foot(painter, middle, str(turn))
        axes.paint_level(painter, 0)


class Bar(NamedTuple):
    """`estimate` is a part of `whole`."""

    estimate: Estimate
    whole: float
    figure: str


class ChartRow(NamedTuple):
    """One named row of a chart.

    A bar for each of the chart's columns, or None where there is nothing to measure.
    """

    name: str
    aside: str
    ink: str
    bars: tuple[Bar | None, ...]


class TollsChart(Chart):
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
            head = QRectF(names + place * wide + gap, 0, wide - gap, line)
            write(painter, head, column, "muted", "small")
        for number, row in enumerate(self.rows):
            top = scaled(self._HEAD) + number * scaled(self._ROW)
            painter.fillRect(QRectF(0, top, self.width(), 1), colour("line"))
            write(painter, QRectF(0, top + 3, names, line), row.name, row.ink, bold=True)
            write(painter, QRectF(0, top + 3 + line, names, line), row.aside, "muted", "small")
            for place, bar in enumerate(row.bars):
                if bar:
                    room = QRectF(names + place * wide + gap, top + 3, wide - gap, line)
                    self._paint_bar(painter, room, bar, row.ink)

    def _paint_bar(self, painter: QPainter, room: QRectF, bar: Bar, ink: str) -> None:
        write(painter, room, bar.figure, "text", "small")
        track = QRectF(room.left(), room.bottom() + scaled(3), room.width(), scaled(9))
        mean, *ends = (min(each / bar.whole, 1) for each in bar.estimate)
        _fill(painter, track, [(mean, ink)])
        if ends[1]:
            middle = track.center().y()
            _whisker(painter, *(QPointF(track.left() + e * track.width(), middle) for e in ends))
