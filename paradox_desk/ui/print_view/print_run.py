"""The cards of one job and their pages, made a little at a time."""

from collections.abc import Callable, Iterator

from paradox_desk.desk.cards.blocks import Card
from paradox_desk.desk.cards.deck import Dealing, Output
from paradox_desk.desk.cards.handout import ENTRIES_TO_A_PART, handout, handout_part
from paradox_desk.printing.glyphs import unprintable
from paradox_desk.printing.pages import Press, Proof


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
    def printed(self) -> list[Card]:
        return handout(self.cards) if self.output is Output.HANDOUT else self.cards

    def set(self, press: Press | None, wants: Callable[[Card], bool]) -> Iterator[None]:
        """With no press, as when a card does not fit the paper, the cards are only listed."""
        self.cards, self.missing, self.finished = [], {}, False
        self.proof = Proof(press) if press else None
        return self._steps(wants)

    def _steps(self, wants: Callable[[Card], bool]) -> Iterator[None]:
        running_on, parts = self.output is Output.HANDOUT, 0
        for card in self._all():
            if card and wants(card):
                self.cards.append(card)
                self.missing |= dict.fromkeys(unprintable([card]))
                if not running_on:
                    self._add(card)
                elif len(self.cards) > (parts + 1) * ENTRIES_TO_A_PART:
                    self._add(handout_part(self.cards, parts))
                    parts += 1
            yield None
        if running_on and self.cards:
            self._add(handout_part(self.cards, parts))
        self.finished = True

    def _add(self, card: Card) -> None:
        if self.proof is not None:
            self.proof.add(card)

    def _all(self) -> Iterator[Card | None]:
        yield from tuple(self.dealt)
        for card in self._remaining:
            if card:
                self.dealt.append(card)
                self._found(card)
            yield card
