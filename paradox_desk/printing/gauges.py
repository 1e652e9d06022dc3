"""The parts of a card that are drawn as much as written: odds, and a score on its track."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from paradox_desk.desk.cards.blocks import Chance, Track
from paradox_desk.printing import inks
from paradox_desk.printing.marks import Box, Mark
from paradox_desk.printing.typesetting import SMALLEST, Style, one_line
from paradox_desk.rules.numbers import percent, signed

ODDS_HEIGHT, TRACK_HEIGHT = 26.0, 14.0
_CAPTION, _NARROWEST_CELL = 9.0, 23.0


def odds_strip(odds: Sequence[Chance], rect: QRectF, colour: str) -> Iterator[Mark]:
    """A cell for each level of Advantage, filled as high as its chance."""
    top, height = rect.top() + _CAPTION, rect.height() - _CAPTION
    caption = Style(SMALLEST, colour, bold=True)
    heading = one_line("Advantage", caption)
    left = rect.left()
    if rect.width() - heading.width > _NARROWEST_CELL * len(odds):
        yield heading.at(left, top - 4.5)
        yield one_line("Best odds", caption).at(left, top + height / 2)
        left += heading.width + 6
    pitch = (rect.right() - left + 2) / len(odds)
    for place, chance in enumerate(odds):
        cell = QRectF(left + place * pitch, top, pitch - 2, height)
        centre = cell.center().x()
        yield Box(cell, inks.wash(colour, 0.07))
        if chance.win:
            empty = height * float(1 - chance.win)
            yield Box(cell.adjusted(0, empty, 0, 0), inks.wash(colour, 0.32))
        if chance.usual:
            yield Box(cell, outline=colour)
        label = one_line(chance.label, caption if chance.usual else Style(SMALLEST, inks.QUIET))
        yield label.centred(centre, top - 4.5)
        figure = Style(8.5 if pitch > _NARROWEST_CELL else SMALLEST, bold=chance.usual)
        yield one_line(percent(chance.win), figure).centred(centre, cell.center().y())


def track_marks(track: Track, rect: QRectF, colour: str) -> Iterator[Mark]:
    """A pip for each score, coloured from nought to the one that is held."""
    middle, style = rect.center().y(), Style(SMALLEST, colour, bold=True)
    low, high = one_line(track.low_label, style), one_line(track.high_label, style)
    yield low.at(rect.left(), middle)
    yield high.at(rect.right() - high.width, middle)
    left, right = rect.left() + low.width + 11, rect.right() - high.width - 11
    pitch = (right - left) / (track.highest - track.lowest)
    for score in range(track.lowest, track.highest + 1):
        radius = min(2.6 if score % 5 == 0 else 1.7, pitch / 2.2)
        centre = left + (score - track.lowest) * pitch
        pip = QRectF(centre - radius, middle - radius, 2 * radius, 2 * radius)
        reached = min(track.score, 0) <= score <= max(track.score, 0)
        yield Box(pip, colour if reached else inks.wash(colour, 0.3), radius=radius)
    figure = one_line(signed(track.score), Style(SMALLEST, inks.PAPER, bold=True))
    centre, width = left + (track.score - track.lowest) * pitch, max(figure.width + 5, 11)
    yield Box(QRectF(centre - width / 2, middle - 5.5, width, 11), colour, radius=5.5)
    yield figure.centred(centre, middle)
