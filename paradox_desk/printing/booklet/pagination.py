"""Filling a book's pages with runs of strips, and remembering where every place falls."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from paradox_desk.printing.booklet.columns import (
    bound_to,
    height_of,
    marks_of,
    side_by_side,
    stretched,
    tops,
)
from paradox_desk.printing.booklet.design import GUTTER, Design
from paradox_desk.printing.booklet.galley import Bond, Strip
from paradox_desk.printing.booklet.outline import Spot
from paradox_desk.printing.booklet.plates import key_columns, set_plate
from paradox_desk.printing.cards.head import fitted
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.marks import Drawable
from paradox_desk.publish.book.parts import Plate
from paradox_desk.publish.content.blocks import Span, Text

_BETWEEN_RUNS, _SHORTEST_COLUMNS, _ABOVE_BODY = 8.0, 50.0, 11.0


@dataclass
class BookPage:
    """One laid-out page of a book. A `turned` one is read on its side. A `bare` one has no foot."""

    chapter: str = ""
    marks: list[Drawable] = field(default_factory=list)
    turned: bool = False
    bare: bool = False


class Pagination:
    """Its generators pause after each page."""

    def __init__(self, design: Design, present: Container[str]) -> None:
        self._design, self._present, self._body = design, present, design.body
        self.pages: list[BookPage] = []
        self.spots: dict[str, Spot] = {}
        self.chapter = ""
        self._y: float | None = None
        """How far the open page is filled, if there is one."""
        self._waiting: list[tuple[Plate, Sequence[str]]] = []

    @property
    def room(self) -> float:
        return 0 if self._y is None else self._body.bottom() - self._y

    @property
    def has_plates_waiting(self) -> bool:
        return bool(self._waiting)

    def end_page(self) -> Iterator[None]:
        """The plates that were waiting for it follow it."""
        self._y = None
        while self._waiting:
            plate, anchors = self._waiting.pop(0)
            made = set_plate(plate, self._present, self._design)
            self.pages.append(BookPage(self.chapter, made.marks, made.turned))
            for name in (*anchors, plate.anchor):
                self.spots.setdefault(name, Spot(len(self.pages)))
            if made.key:
                later, self._waiting = self._waiting, []
                yield from self.run(made.key, key_columns(self._body.width()))
                self._y, self._waiting = None, later
            yield None

    def plate(self, plate: Plate, anchors: Sequence[str]) -> None:
        self._waiting.append((plate, anchors))

    def headed(
        self, head: Sequence[Strip], strips: Sequence[Strip], count: int, least: float
    ) -> Iterator[None]:
        """A head across the page, and columns under it. It starts a page unless `least` is left."""
        opening = height_of(bound_to(strips, 0)) + 2 * _BETWEEN_RUNS
        needed = max(least, head[0].gap + height_of(head) + opening) if head else 1
        if self.room < needed:
            yield from self.end_page()
        yield from self.run(head, 1)
        for wide, run in groupby(_with_wide_headings(strips), lambda strip: strip.wide):
            yield from self.run(list(run), 1 if wide else count)

    def run(self, strips: Sequence[Strip], count: int) -> Iterator[None]:
        body, start = self._body, 0
        pitch = (body.width() + GUTTER) / count
        while start < len(strips):
            is_fresh = self._y is None
            if self._y is None:
                self.pages.append(BookPage(self.chapter))
                self.pages[-1].marks += self._continued(strips[start].continues)
                top = body.top()
            else:
                top = self._y + max(_BETWEEN_RUNS, strips[start].gap * (count == 1))
            room = body.bottom() - top
            columns = side_by_side(strips, start, room, count, must=is_fresh)
            is_last = columns[-1].end == len(strips)
            if is_last or room > _SHORTEST_COLUMNS:
                tallest = max(each.height for each in columns)
                for number, column in enumerate(columns):
                    eased = stretched(column.strips, tallest if is_last else room)
                    self._place(eased, body.left() + number * pitch, top)
                start, self._y = columns[-1].end, top + tallest
            if not is_last:
                yield from self.end_page()
                yield None

    def _continued(self, heading: Text) -> list[Drawable]:
        """Above a page that opens within an article, whose heading may be several maps back."""
        if not heading:
            return []
        body, style = self._body, self._design.style(7.5, inks.QUIET)
        said = (*heading, Span(", continued", italic=True))
        return fitted(said, [style], body.left(), body.right(), body.top() - _ABOVE_BODY)[0]

    def _place(self, strips: Sequence[Strip], x: float, y: float) -> None:
        self.pages[-1].chapter = self.chapter
        self.pages[-1].marks += marks_of(strips, x, y)
        for strip, top in tops(strips, y):
            self._waiting += ((plate, ()) for plate in strip.plates)
            for name in strip.anchors:
                self.spots.setdefault(name, Spot(len(self.pages), top))


def _with_wide_headings(strips: Sequence[Strip]) -> list[Strip]:
    """What is bound to a table that runs across the page goes with it."""
    done = list(strips)
    for place in range(len(done) - 1, 0, -1):
        if done[place].wide and done[place].bond is Bond.FAST:
            done[place - 1] = replace(done[place - 1], wide=True)
    return done
