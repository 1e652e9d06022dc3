"""The parts of a card that are drawn as much as written: odds, boxes to tick, and a score."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from paradox_desk.base.numbers import percent, signed
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.marks import (
    Box,
    Drawable,
    DrawnShape,
    Icon,
    moved,
    panel,
    polygon,
    solid,
    tinted,
)
from paradox_desk.printing.type.typesetting import SMALLEST, Style, label_of, one_line, wrapped
from paradox_desk.publish.content.blocks import (
    CROSSED,
    Boxes,
    Count,
    Counts,
    OddsStrip,
    Strip,
    Term,
    Terms,
    Ticks,
    Track,
)

_CAPTION, _CELL, _ROOMY_CELL, _TIGHT_CELL = 9.0, 13.0, 23.0, 16.5
_BOX, _BOX_PITCH, _RUN_GAP, _TICK_ROW, _COUNTER_GAP = 9.0, 10.5, 3.0, 13.0, 10.0
_NARROWEST_TERM, _WIDE_TERM, _TERM_LINE = 46.0, 75.0, 9.2
_MOST_PIPS, _PIP, _PIP_PITCH, _PIP_ROW, _TALLY, _TALLY_ROW = 60, 5.6, 6.6, 9.5, 26.0, 15.0
_TRACK_HEIGHT, _SHORTEST_TRACK = 14.0, 75.0


@dataclass(frozen=True)
class GaugeRow:
    """One row of a gauge on a card.

    Marks laid out from the origin. A card may end between two rows.
    """

    height: float
    marks: list[Drawable]


def rows_of(block: Strip | Track, width: float, ink: Inks) -> list[GaugeRow]:
    match block:
        case OddsStrip():
            return _odds_rows(block, width, ink)
        case Ticks():
            return _tick_rows(block, width, ink)
        case Terms():
            return _term_rows(block, width, ink)
        case Counts():
            return _count_rows(block, width, ink)
        case Track():
            return _track_rows(block, width, ink)


def _term_rows(terms: Terms, width: float, ink: Inks) -> list[GaugeRow]:
    """One row, with each word below its label. A narrow card has pairs, with the word beside."""
    across = len(terms.terms)
    if is_narrow := width / across < _NARROWEST_TERM:
        across = 3 if width / 3 >= _WIDE_TERM else 2
    pitch, rows = (width + 1.5) / across, []
    for start in range(0, len(terms.terms), across):
        cells = terms.terms[start : start + across]
        said = [_term(term, pitch - 1.5, ink, beside=is_narrow) for term in cells]
        height, marks = max(each.height for each in said), list[Drawable]()
        for place, (term, row) in enumerate(zip(cells, said, strict=True)):
            cell = QRectF(place * pitch, 0, pitch - 1.5, height)
            bare = panel(cell, ink, 3, outline=inks.HAIRLINE if ink.saving else ink.wash(0.16))
            marks += [tinted(cell, ink, 3) if term.applies else bare]
            marks.append(moved(row.marks, cell.left(), 0))
        rows.append(GaugeRow(height + 1, marks))
    return rows


def _term(term: Term, width: float, ink: Inks, *, beside: bool) -> GaugeRow:
    colour, y = ink.colour if term.applies else inks.FAINT, 5.5 if beside else 6.6
    label = label_of(term.label, Style(SMALLEST, colour))
    marks: list[Drawable] = [
        Icon(QRectF(2.5, y - 4.1, 8.2, 8.2), term.icon, colour),
        label.at(13, y),
    ]
    right = width - 2
    if term.box:
        marks.append(Box(QRectF(width - 9, y - 3.25, 6.5, 6.5), inks.PAPER, ink.colour, 1))
        right -= 8 * beside
    style = Style(SMALLEST if beside else 7.5, inks.INK if term.applies else colour, term.applies)
    if beside and (value := label_of(term.value, style)).width < right - label.width - 15:
        return GaugeRow(2 * y, [*marks, value.at(right - value.width - 0.5, y)])
    for line in wrapped(term.value, style, width - 3):
        y += _TERM_LINE
        marks.append(line.at(2.5, y))
    return GaugeRow(y + 5.6, marks)


def _count_rows(counts: Counts, width: float, ink: Inks) -> list[GaugeRow]:
    """A small pool has a box for each point. For a large one, what is left is written in turn."""
    style = Style(7.5, ink.colour, bold=True)
    labels = [one_line(f"{each.label} {each.full or ''}".strip(), style) for each in counts.counts]
    left, rows = max(each.width for each in labels) + 4, []
    for count, label in zip(counts.counts, labels, strict=True):
        own = list(_count(count, left, width, ink))
        own[0].marks.append(label.at(0, own[0].height / 2))
        rows += own
    return rows


def _count(count: Count, left: float, width: float, ink: Inks) -> Iterator[GaugeRow]:
    run = 5 * _PIP_PITCH + 2
    across = max(int((width - left + 3) // run), 1) * 5
    if count.full and 0 < count.full <= min(_MOST_PIPS, 3 * across):
        for start in range(0, count.full, across):
            places = range(min(across, count.full - start))
            lefts = (left + place * _PIP_PITCH + place // 5 * 2 for place in places)
            pips = (QRectF(x, (_PIP_ROW - _PIP) / 2, _PIP, _PIP) for x in lefts)
            yield GaugeRow(_PIP_ROW, [Box(pip, inks.PAPER, ink.colour, 1) for pip in pips])
        return
    cells = max(int((width - left) // _TALLY), 1)
    pitch, marks = (width - left + 5) / cells, list[Drawable]()
    for place in range(cells):
        x, middle = left + place * pitch, _TALLY_ROW / 2
        marks.append(Box(QRectF(x, 1, pitch - 5, _TALLY_ROW - 2), inks.PAPER, ink.colour, 2))
        if place:
            arrow = polygon((x - 3.7, middle - 2), (x - 1.2, middle), (x - 3.7, middle + 2))
            marks.append(DrawnShape(arrow, ink.colour))
    yield GaugeRow(_TALLY_ROW, marks)


def _odds_rows(odds: OddsStrip, width: float, ink: Inks) -> list[GaugeRow]:
    """A cell for each case, filled as high as its chance."""
    caption = Style(SMALLEST, ink.colour, bold=True)
    across, of = label_of(odds.across, caption), label_of(odds.of, caption)
    left, top, marks = max(across.width, of.width) + 6, _CAPTION, list[Drawable]()
    is_narrow = False
    if width - left > _ROOMY_CELL * len(odds.chances):
        marks += [across.at(0, 4.5), of.at(0, top + _CELL / 2)]
    elif odds.briefly:
        across = label_of(odds.briefly, caption)
        left, is_narrow = across.width + 2, True
        marks += [across.at(0, 4.5), one_line("%", caption).centred(left / 2, top + _CELL / 2)]
    else:
        left, top, is_narrow = 0, 2 * _CAPTION, True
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
        label = label_of(chance.label, caption if chance.usual else Style(SMALLEST, inks.QUIET))
        figure = Style(8.5 if pitch > _TIGHT_CELL else SMALLEST, bold=chance.usual)
        win = percent(chance.win).rstrip("%" * is_narrow)
        marks += [
            label.centred(centre, top - 4.5),
            label_of(win, figure).centred(centre, cell.center().y()),
        ]
    return [GaugeRow(top + _CELL, marks)]


def _tick_rows(ticks: Ticks, width: float, ink: Inks) -> list[GaugeRow]:
    """Counters share a row if they fit whole. A long one wraps between its boxes."""
    rows: list[GaugeRow] = []
    x = width
    for counter in ticks.counters:
        pieces = list(_pieces(counter, ink))
        x += _COUNTER_GAP
        if x + sum(wide + gap for wide, gap, _ in pieces) - pieces[-1][1] > width:
            x = width
        for wide, gap, marks in pieces:
            if x + wide > width:
                rows.append(GaugeRow(_TICK_ROW, []))
                x = 0
            rows[-1].marks.append(moved(marks, x, _TICK_ROW / 2))
            x += wide + gap
    return rows


def _pieces(counter: Boxes, ink: Inks) -> Iterator[tuple[float, float, list[Drawable]]]:
    """Each one's width, the gap after it, and its marks."""
    label = label_of(counter.label, Style(7.5, ink.colour, bold=True))
    yield label.width, 4, [label.at(0, 0)]
    quiet = Style(SMALLEST, inks.QUIET)
    for place, text in enumerate(counter.marks, 1):
        figure = label_of(text, Style(SMALLEST) if text == CROSSED else quiet) if text else None
        wide = max(figure.width + 3, _BOX) if figure else _BOX
        fill = ink.wash(0.45) if text == CROSSED else inks.PAPER
        marks: list[Drawable] = [Box(QRectF(0, -_BOX / 2, wide, _BOX), fill, ink.colour, 1.5)]
        marks += [figure.centred(wide / 2, 0)] if figure else []
        ends_run = place % counter.run == 0 or place == len(counter.marks)
        yield wide, _BOX_PITCH - _BOX + _RUN_GAP * ends_run, marks
    if counter.note:
        note = one_line(counter.note, quiet)
        yield note.width, 0, [note.at(0, 0)]


def _track_rows(track: Track, width: float, ink: Inks) -> list[GaugeRow]:
    """A pip for each score, coloured from nought to the one that is held."""
    style, middle = Style(SMALLEST, ink.colour, bold=True), _TRACK_HEIGHT / 2
    low, high = one_line(track.low_label, style), one_line(track.high_label, style)
    marks: list[Drawable] = [low.at(0, middle), high.at(width - high.width, middle)]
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
    return [GaugeRow(middle + _TRACK_HEIGHT / 2, marks)]
