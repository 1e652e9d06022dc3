"""Filling in page numbers once every page is known, and finding what can be clicked."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import cast

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QTransform

from paradox_desk.printing.type import inks
from paradox_desk.printing.type.direction import is_right_to_left
from paradox_desk.printing.type.inks import colour
from paradox_desk.printing.type.marks import Drawable, Placed
from paradox_desk.printing.type.typesetting import Lines, SetText, Style, one_line
from paradox_desk.publish.book.references import UNKNOWN_PAGE
from paradox_desk.publish.content.blocks import Span

PageOf = Callable[[str], int]
_Piece = tuple[Span, int, int, int]
"""A span, where a part of it starts and ends, and where the whole of it starts."""
_UNITS = "utf-16-le"
"""What Qt counts places in."""


@dataclass(frozen=True, slots=True)
class Leader:
    """Dots from `start` to a page number at the right of a `line`, all of which is a link."""

    place: str
    line: QRectF
    start: float
    style: Style
    page: int = 0

    def paint(self, painter: QPainter) -> None:
        number, middle = one_line(str(self.page), self.style), self.line.center().y()
        left, y = self.line.right() - number.width, middle + self.style.size * 0.3
        if left - self.start > 12:
            pen = QPen(colour(inks.QUIET), 0.7, c=Qt.PenCapStyle.RoundCap)
            pen.setDashPattern([0.01, 4.5])
            painter.setPen(pen)
            painter.drawLine(QLineF(left - 4, y, self.start + 4, y))
        number.at(left, middle).paint(painter)


def filled_in(marks: Iterable[Drawable], page_of: PageOf) -> Iterator[Drawable]:
    for mark in marks:
        match mark:
            case Placed():
                yield Placed(list(filled_in(mark.marks, page_of)), mark.transform)
            case Leader():
                yield replace(mark, page=page_of(mark.place))
            case SetText() if any(span.cites for span, *_ in _on_line(mark)):
                yield _set_again(mark, page_of)
            case _:
                yield mark


def links_in(marks: Iterable[Drawable], at: QTransform) -> Iterator[tuple[QRectF, str]]:
    """Where each is on the page, and the place that it leads to."""
    for mark in marks:
        match mark:
            case Placed():
                yield from links_in(mark.marks, mark.transform * at)
            case Leader():
                yield at.mapRect(mark.line), mark.place
            case SetText():
                yield from ((at.mapRect(rect), place) for rect, place in _links_on(mark))


def _links_on(mark: SetText) -> Iterator[tuple[QRectF, str]]:
    size, found = mark.source.style.size, list[tuple[QRectF, str]]()
    for span, start, end, _ in _on_line(mark):
        # The space before a citation may end a line.
        if span.link and (end - start > 1 or not span.cites):
            left, right = sorted(_across(mark, each) for each in (start, end))
            rect = QRectF(left, mark.y - size * 0.9, right - left, size * 1.2)
            if found and found[-1][1] == span.link and span.cites:
                rect = rect.united(found.pop()[0])
            found.append((rect, span.link))
    return iter(found)


def _across(mark: SetText, place: int) -> float:
    """A layout is larger than it is painted."""
    line = mark.layout.lineAt(mark.number)
    x, _ = cast("tuple[float, int]", line.cursorToX(place))
    x -= line.naturalTextRect().left() if mark.source.right_to_left else 0
    return mark.x + x * mark.source.style.size / mark.layout.font().pixelSize()


def _set_again(mark: SetText, page_of: PageOf) -> SetText:
    """The line by itself, running the way that its paragraph does."""
    source, spans = mark.source, tuple(_numbered(piece, page_of) for piece in _on_line(mark))
    if source.right_to_left:
        spans = (Span("\N{RIGHT-TO-LEFT MARK}"), *spans)
    elif is_right_to_left(spans):
        spans = (Span("\N{LEFT-TO-RIGHT MARK}"), *spans)
    return replace(one_line(spans, source.style).at(0, 0), x=mark.x, y=mark.y)


def _numbered(piece: _Piece, page_of: PageOf) -> Span:
    span, start, end, origin = piece
    text = span.text.encode(_UNITS)[2 * (start - origin) : 2 * (end - origin)].decode(_UNITS)
    text = text.replace(UNKNOWN_PAGE, str(page_of(span.link))) if span.cites else text
    return span if text == span.text and "\n" not in text else replace(span, text=text.rstrip("\n"))


def _on_line(mark: SetText) -> list[_Piece]:
    """The spans of a text with links that reach this line, and the part of each that is on it."""
    pieces = _pieces(mark.source)
    if not pieces:
        return []
    line = mark.layout.lineAt(mark.number)
    first = line.textStart()
    last = first + line.textLength()
    return [
        (span, max(start, first), min(end, last), start)
        for span, start, end, _ in pieces
        if start < last and end > first
    ]


@lru_cache(maxsize=64)
def _pieces(source: Lines) -> list[_Piece]:
    if not any(span.link for span in source.spans):
        return []
    ends = list(accumulate(len(span.text.encode(_UNITS)) // 2 for span in source.spans))
    return [(s, a, b, a) for s, a, b in zip(source.spans, (0, *ends), ends, strict=False)]
