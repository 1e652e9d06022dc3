"""Cards as pages: the one layout that the preview, a PDF and a printer all paint."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from paradox_desk.base.progress import Progress, unwatched
from paradox_desk.printing.cards.layout import lay_out
from paradox_desk.printing.output.imposition import Grid, local_paper
from paradox_desk.printing.setup import Setup
from paradox_desk.printing.sizes import PAPER_SIZES, Size
from paradox_desk.printing.type.marks import Face
from paradox_desk.publish.content.blocks import Card


class Press:
    """With `full_pages`, it is for sheets and handouts, which are neither cut nor backed."""

    def __init__(self, setup: Setup, *, full_pages: bool, page: Size | None = None) -> None:
        self.setup = setup
        self.grid = None if full_pages else Grid(setup, page)
        whole = page or PAPER_SIZES.get(setup.paper) or PAPER_SIZES[local_paper()]
        self.page = self.grid.page if self.grid else whole
        self.sides = 2 if self.grid and setup.duplex else 1
        self.faces_to_a_sheet = self.sides * (self.grid.count if self.grid else 1)

    def faces(self, card: Card, limit: int | None = None) -> Sequence[Face]:
        size = self.setup.size if self.grid else self.page
        return lay_out(card, limit, size, saving_ink=self.setup.saving_ink, backed=self.sides == 2)

    def sheet(self, faces: Sequence[Face]) -> list[Face]:
        """The sides of one sheet of paper. If it has two, so has each card, front first."""
        if self.grid is None:
            return list(faces)
        if self.sides == 1:
            return [self.grid.front(faces)]
        return [self.grid.front(faces[::2]), self.grid.back(faces[1::2])]

    def pages(self, cards: Sequence[Card], progress: Progress = unwatched) -> Iterator[Face]:
        waiting: list[Face] = []
        for done, card in enumerate(cards, 1):
            for face in list(self.faces(card)) * self.setup.copies:
                waiting.append(face)
                if len(waiting) == self.faces_to_a_sheet:
                    yield from self.sheet(waiting)
                    waiting = []
            progress("Laying out the pages", done, len(cards))
        if waiting:
            yield from self.sheet(waiting)


class Proof:
    """Pages to look at in any order. It keeps only where each face falls, so any number fit."""

    def __init__(self, press: Press) -> None:
        self.press = press
        self._cards: list[Card] = []
        self._places: list[tuple[int, int]] = []
        self._starts: dict[str, int] = {}
        self._faces = lru_cache(maxsize=64)(self._lay_out)

    def add(self, card: Card) -> None:
        self._cards.append(card)
        number = len(self._cards) - 1
        self._starts[card.key] = len(self._places)
        faces = [(number, face) for face in range(len(self._faces(number)))]
        self._places += faces * self.press.setup.copies

    def page_of(self, key: str) -> int | None:
        """Where the card with this key begins."""
        start = self._starts.get(key)
        return None if start is None else start // self.press.faces_to_a_sheet * self.press.sides

    @property
    def sheets(self) -> int:
        return -(-len(self._places) // self.press.faces_to_a_sheet)

    @property
    def filled_pages(self) -> int:
        """Those that no further card can change."""
        return len(self._places) // self.press.faces_to_a_sheet * self.press.sides

    def __len__(self) -> int:
        return self.sheets * self.press.sides

    def page(self, number: int) -> Face:
        sheet, side = divmod(number, self.press.sides)
        count = self.press.faces_to_a_sheet
        places = self._places[sheet * count : (sheet + 1) * count]
        return self.press.sheet([self._faces(card)[face] for card, face in places])[side]

    def _lay_out(self, number: int) -> Sequence[Face]:
        return self.press.faces(self._cards[number])
