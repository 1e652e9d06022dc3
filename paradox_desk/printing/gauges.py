"""The parts of a card that are drawn as much as written: odds, boxes to tick, and a score."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from paradox_desk.desk.cards.blocks import Boxes, Odds, Strip, Ticks, Track
from paradox_desk.printing import inks
from paradox_desk.printing.inks import Inks
from paradox_desk.printing.marks import Box, Mark, moved, solid, tinted
from paradox_desk.printing.typesetting import SMALLEST, Style, one_line
from paradox_desk.rules.numbers import percent, signed

_CAPTION, _CELL, _ROOMY_CELL, _TIGHT_CELL = 9.0, 17.0, 23.0, 16.5
_BOX, _BOX_PITCH, _RUN_GAP, _TICK_ROW, _COUNTER_GAP = 9.0, 10.5, 3.0, 13.0, 10.0
_TRACK_HEIGHT, _SHORTEST_TRACK = 14.0, 75.0


@dataclass(frozen=True)
class Row:
    """Marks laid out from the origin. A card may end between two rows."""

    height: float
    marks: list[Mark]


def rows_of(block: Strip | Track, width: float, ink: Inks) -> list[Row]:
    match block:
        case Odds():
            return _odds_rows(block, width, ink)
        case Ticks():
            return _tick_rows(block, width, ink)
        case Track():
            return _track_rows(block, width, ink)


def _odds_rows(odds: Odds, width: float, ink: Inks) -> list[Row]:
    """A cell for each case, filled as high as its chance."""
    caption = Style(SMALLEST, ink.colour, bold=True)
    across, of = one_line(odds.across, caption), one_line(odds.of, caption)
    left, top, marks = max(across.width, of.width) + 6, _CAPTION, list[Mark]()
    if width - left > _ROOMY_CELL * len(odds.chances):
        marks += [across.at(0, 4.5), of.at(0, top + _CELL / 2)]
    else:
        left, top = 0, 2 * _CAPTION
        marks.append(one_line(f"{odds.of} (%) by {odds.across}", caption).at(0, 4.5))
    pitch = (width - left + 2) / len(odds.chances)
    for place, chance in enumerate(odds.chances):
        cell = QRectF(left + place * pitch, top, pitch - 2, _CELL)
        centre = cell.center().x()
        marks.append(tinted(cell, ink))
        if chance.win:
            filled = cell.adjusted(0, _CELL * float(1 - chance.win), 0, 0)
            marks.append(Box(filled, ink.wash(0.13 if ink.saving else 0.32)))
        if chance.usual:
            marks.append(Box(cell, outline=ink.colour))
        label = one_line(chance.label, caption if chance.usual else Style(SMALLEST, inks.QUIET))
        figure = Style(8.5 if pitch > _TIGHT_CELL else SMALLEST, bold=chance.usual)
        win = percent(chance.win) if left else percent(chance.win).rstrip("%")
        marks += [
            label.centred(centre, top - 4.5),
            one_line(win, figure).centred(centre, cell.center().y()),
        ]
    return [Row(top + _CELL, marks)]


def _tick_rows(ticks: Ticks, width: float, ink: Inks) -> list[Row]:
    """Counters share a row if they fit whole. A long one wraps between its boxes."""
    rows: list[Row] = []
    x = width
    for counter in ticks.counters:
        pieces = list(_pieces(counter, ink))
        x += _COUNTER_GAP
        if x + sum(wide + gap for wide, gap, _ in pieces) - pieces[-1][1] > width:
            x = width
        for wide, gap, marks in pieces:
            if x + wide > width:
                rows.append(Row(_TICK_ROW, []))
                x = 0
            rows[-1].marks.append(moved(marks, x, _TICK_ROW / 2))
            x += wide + gap
    return rows


def _pieces(counter: Boxes, ink: Inks) -> Iterator[tuple[float, float, list[Mark]]]:
    """Each one's width, the gap after it, and its marks."""
    label = one_line(counter.label, Style(7.5, ink.colour, bold=True))
    yield label.width, 4, [label.at(0, 0)]
    quiet = Style(SMALLEST, inks.QUIET)
    for place, text in enumerate(counter.marks, 1):
        figure = one_line(text, quiet) if text else None
        wide = max(figure.width + 3, _BOX) if figure else _BOX
        marks: list[Mark] = [Box(QRectF(0, -_BOX / 2, wide, _BOX), outline=ink.colour, radius=1.5)]
        marks += [figure.centred(wide / 2, 0)] if figure else []
        ends_run = place % counter.run == 0 or place == len(counter.marks)
        yield wide, _BOX_PITCH - _BOX + _RUN_GAP * ends_run, marks
    if counter.note:
        note = one_line(counter.note, quiet)
        yield note.width, 0, [note.at(0, 0)]


def _track_rows(track: Track, width: float, ink: Inks) -> list[Row]:
    """A pip for each score, coloured from nought to the one that is held."""
    style, middle = Style(SMALLEST, ink.colour, bold=True), _TRACK_HEIGHT / 2
    low, high = one_line(track.low_label, style), one_line(track.high_label, style)
    marks: list[Mark] = [low.at(0, middle), high.at(width - high.width, middle)]
    left, right = low.width + 11, width - high.width - 11
    if right - left < _SHORTEST_TRACK:
        left, right, middle = 8, width - 8, middle + 10
    pitch = (right - left) / (track.highest - track.lowest)
    for score in range(track.lowest, track.highest + 1):
        large = 3.6 if track.score is None else 2.6
        radius = min(large if score % 5 == 0 else large - 0.9, pitch / 2.2)
        centre = left + (score - track.lowest) * pitch
        pip = QRectF(centre - radius, middle - radius, 2 * radius, 2 * radius)
        if track.score is None:
            marks.append(Box(pip, "" if score else ink.wash(0.3), ink.colour, radius))
        else:
            reached = min(track.score, 0) <= score <= max(track.score, 0)
            marks.append(Box(pip, ink.colour if reached else ink.wash(0.3), radius=radius))
    if track.score is not None:
        figure = one_line(signed(track.score), Style(SMALLEST, ink.on_solid, bold=True))
        centre, wide = left + (track.score - track.lowest) * pitch, max(figure.width + 5, 11)
        marks.append(solid(QRectF(centre - wide / 2, middle - 5.5, wide, 11), ink, 5.5))
        marks.append(figure.centred(centre, middle))
    return [Row(middle + _TRACK_HEIGHT / 2, marks)]
