"""A book on paper: a page to a side, or two to a side in the order that folding needs."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QSizeF

from paradox_desk.printing.booklet.outline import Spot
from paradox_desk.printing.booklet.typeset import Typeset
from paradox_desk.printing.output.pages import Press, Proof
from paradox_desk.printing.setup import Duplex, Setup
from paradox_desk.printing.sizes import Size
from paradox_desk.printing.type.marks import Face, moved
from paradox_desk.publish.book.parts import Book

MOST_IN_A_FOLD = 16
"""More sheets than this will not fold, so a thicker book comes in bundles."""


def bundles(pages: int) -> list[int]:
    """How many sheets are folded together in each."""
    sheets = ceil(pages / 4)
    count = ceil(sheets / MOST_IN_A_FOLD)
    return [(sheets + place) // count for place in reversed(range(count))]


def folded_order(pages: int) -> Iterator[tuple[int, int]]:
    """The left and right page of each side, from 0."""
    first = 0
    for sheets in bundles(pages):
        last = first + 4 * sheets - 1
        for sheet in range(sheets):
            yield last - 2 * sheet, first + 2 * sheet
            yield first + 2 * sheet + 1, last - 2 * sheet - 1
        first = last + 1


class BookProof(Proof):
    """It has no pages until `steps` has run out. `paper` is a printer's own, if it differs."""

    def __init__(
        self, book: Book, setup: Setup, *, folded: bool, paper: Size | None = None
    ) -> None:
        setup = replace(setup, duplex=Duplex.SHORT if folded else None, two_passes=False)
        upright = Press(setup, full_pages=True, page=paper).page.turned(upright=True)
        sheet = upright.turned(upright=not folded)
        super().__init__(Press(setup, full_pages=True, page=sheet))
        self.press.sides, self.folded = 1 + folded, folded
        page = Size(sheet.width / (1 + folded), sheet.height)
        self.typeset = Typeset(book, page, saving_ink=setup.saving_ink)
        self.sides: list[tuple[int, ...]] = []
        """The pages on each side of one copy."""
        self._where: dict[int, tuple[int, float]] = {}

    def steps(self) -> Iterator[None]:
        yield from self.typeset.steps()
        count = len(self.typeset.pages)
        self.sides = [*folded_order(count)] if self.folded else [(n,) for n in range(count)]
        for side, pages in enumerate(self.sides):
            for place, page in enumerate(pages):
                self._where[page + 1] = side, place * self.typeset.design.page.width

    @property
    def how_to_fold(self) -> str:
        sizes = bundles(len(self.typeset.pages))
        sides = "Print on both sides, flipped on the short edge"
        if len(sizes) == 1:
            return f"{sides}, and fold the stack in half."
        return f"{sides}. Fold it in bundles of {' + '.join(map(str, sizes))} sheets, in order."

    def where(self, spot: Spot) -> tuple[int, float]:
        """Its side, from 0, and how far across that its page begins."""
        return self._where[spot.page]

    def page_of(self, key: str) -> int | None:
        spot = self.typeset.spot(key) if self.sides else None
        return self.where(spot)[0] if spot else None

    @property
    def filled_pages(self) -> int:
        return len(self)

    def __len__(self) -> int:
        return len(self.sides) * self.press.setup.copies

    def page(self, number: int) -> Face:
        faces = [self.typeset.face(page) for page in self.sides[number % len(self.sides)]]
        if not self.folded:
            return faces[0]
        halves = (moved(face.marks, n * face.size.width(), 0) for n, face in enumerate(faces))
        return Face(QSizeF(*self.press.page), tuple(halves))
