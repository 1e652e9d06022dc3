"""The cards of one job and their pages, made a little at a time."""

from collections.abc import Callable, Iterator, Sequence

from paradox_desk.printing.booklet.sheets import BookProof
from paradox_desk.printing.output.pages import Press, Proof
from paradox_desk.printing.type.glyphs import unprintable
from paradox_desk.publish.content.blocks import Card
from paradox_desk.publish.deck import Dealing, Output


class PrintRun:
    """`dealt` holds every card so far, and `cards` those that will print.

    A change of paper or of ticks sets the same cards again, without reading them again.
    """

    def __init__(self, dealing: Dealing, output: Output, found: Callable[[Card], object]) -> None:
        self.dealing, self.output, self._found = dealing, output, found
        self._remaining = iter(dealing)
        self.dealt: list[Card] = []
        self.cards: list[Card] = []
        self.missing: dict[str, None] = {}
        self.proof: Proof | None = None
        self.finished = False

    @property
    def pages(self) -> int:
        """How many are final."""
        if self.proof is None:
            return 0
        return len(self.proof) if self.finished else self.proof.filled_pages

    @property
    def book(self) -> BookProof | None:
        return self.proof if isinstance(self.proof, BookProof) else None

    @property
    def progress(self) -> tuple[int, int]:
        """How much is done, and of how much. That is 0 until it is known."""
        typeset = self.book.typeset if self.book is not None else None
        return (typeset.done, typeset.total) if typeset else (len(self.cards), 0)

    def set(self, press: Press | None, wants: Callable[[Card], bool]) -> Iterator[None]:
        """With no press, as when a card does not fit the paper, the cards are only listed."""
        self.cards, self.missing, self.finished = [], {}, False
        self.proof = Proof(press) if press else None
        return self._cards(wants)

    def set_book(
        self, bind: Callable[[Sequence[Card]], BookProof], wants: Callable[[Card], bool]
    ) -> Iterator[None]:
        """No page is final until the last is, since any may cite any other."""
        self.cards, self.missing, self.finished, self.proof = [], {}, False, None
        return self._book(bind, wants)

    def _cards(self, wants: Callable[[Card], bool]) -> Iterator[None]:
        for card in self._wanted(wants):
            if card and self.proof is not None:
                self.proof.add(card)
            yield None
        self.finished = True

    def _book(
        self, bind: Callable[[Sequence[Card]], BookProof], wants: Callable[[Card], bool]
    ) -> Iterator[None]:
        yield from (None for _ in self._wanted(wants))
        if self.cards:
            self.proof = proof = bind(self.cards)
            yield from proof.steps()
        self.finished = True

    def _wanted(self, wants: Callable[[Card], bool]) -> Iterator[Card | None]:
        for card in self._all():
            if card and wants(card):
                self.cards.append(card)
                self.missing |= dict.fromkeys(unprintable([card]))
                yield card
            else:
                yield None

    def _all(self) -> Iterator[Card | None]:
        yield from tuple(self.dealt)
        for card in self._remaining:
            if card:
                self.dealt.append(card)
                self._found(card)
            yield card
