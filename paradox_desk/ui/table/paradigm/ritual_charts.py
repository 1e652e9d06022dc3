"""A ritual drawn: who gives Qi when, and the odds against extra time."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.rules.paradigm.basics.magic_in_force import duration
from paradox_desk.rules.paradigm.ritual.planning import Gathering
from paradox_desk.ui.kit.theme import colour, font
from paradox_desk.ui.kit.widgets.painting import CENTRE, Axes, Chart, foot_height, write


class Timeline(QWidget):
    """A bar for each giver. The extra time is set apart, since it can dwarf the giving."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[tuple[str, float, float, str]] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_plan(self, gathering: Gathering, extra: int) -> None:
        master = gathering.master
        share_of_width = (0.75 if extra else 1.0) / max(gathering.minutes, 1)
        self.rows = [
            (
                share.giver.who.name,
                start * share_of_width,
                share.minutes * share_of_width,
                f"{share.qi} Qi, {duration(share.minutes)}",
            )
            for start, share in (
                (0, master),
                *((master.minutes, each) for each in gathering.circle),
            )
        ]
        if extra:
            self.rows.append(("Extra time", 0.75, 0.25, duration(extra)))
        self.setAccessibleDescription("; ".join(f"{row[0]}: {row[3]}" for row in self.rows))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, len(self.rows) * (font().pixelSize() + 9))

    def paintEvent(self, event: QPaintEvent) -> None:
        height, side = font().pixelSize() + 9, 8 * font().pixelSize()
        track = self.width() - 2 * side - 8
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (name, start, length, figure) in enumerate(self.rows):
                top = place * height
                write(painter, QRect(0, top, side - 6, height), name, "text")
                write(painter, QRect(side + track + 8, top, side, height), figure, "muted", "small")
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour("hover"))
                painter.drawRoundedRect(QRectF(side, top + 5, track, height - 10), 4, 4)
                painter.setBrush(colour("strong_line" if name == "Extra time" else "actor"))
                painter.drawRoundedRect(
                    QRectF(side + start * track, top + 5, length * track, height - 10), 4, 4
                )


class OddsOverTime(Chart):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.odds: Sequence[tuple[int, Fraction]] = ()
        self._chosen = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_odds(self, odds: Sequence[tuple[int, Fraction]], extra: int) -> None:
        """`odds` pairs extra minutes with the chance that they give."""
        self.odds = odds
        self._chosen = max((minutes for minutes, _ in odds if minutes <= extra), default=-1)
        self.setAccessibleDescription(
            "; ".join(f"{m} minutes: {percent(chance)}" for m, chance in odds)
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, 7 * font().pixelSize())

    def paint(self, painter: QPainter) -> None:
        line = font().pixelSize() + 4
        axes = Axes(QRectF(self.rect()).adjusted(0, line, 0, -foot_height()))
        for column, (minutes, chance) in zip(axes.columns(len(self.odds)), self.odds, strict=True):
            chosen = minutes == self._chosen
            column.setTop(min(axes.y(float(chance)), column.bottom() - 1))
            painter.fillRect(column.adjusted(3, 0, -3, 0), colour("actor" if chosen else "line"))
            above = QRectF(column.left(), column.top() - line, column.width(), line)
            ink = "text" if chosen else "muted"
            write(painter, above, percent(chance), ink, "small", CENTRE, bold=chosen, whole=True)
            axes.label_foot(painter, column.center().x(), f"+{minutes}", ink, bold=chosen)
