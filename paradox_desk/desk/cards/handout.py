"""Any cards as one running document."""

from collections.abc import Iterator, Sequence
from math import ceil

from paradox_desk.desk.cards.blocks import Banner, Block, Card, Figures, Odds, Shape
from paradox_desk.desk.cards.card_styles import HANDOUT
from paradox_desk.desk.cards.wording import joined, labelled, words

ENTRIES_TO_A_PART = 20
"""A long handout is set in parts, each from a new page, so that its first page need not wait."""


def handout(cards: Sequence[Card]) -> list[Card]:
    return [handout_part(cards, part) for part in range(ceil(len(cards) / ENTRIES_TO_A_PART))]


def handout_part(cards: Sequence[Card], part: int) -> Card:
    run = cards[part * ENTRIES_TO_A_PART : (part + 1) * ENTRIES_TO_A_PART]
    return Card(
        style=HANDOUT,
        key=run[0].key,
        heading=(),
        shape=Shape.HANDOUT,
        blocks=tuple(block for card in run for block in _section(card)),
        footnote=words(f"Part {part + 1}" if len(cards) > ENTRIES_TO_A_PART else ""),
        secret=any(card.secret for card in run),
    )


def _section(card: Card) -> Iterator[Block]:
    what = joined((words(card.style.name), card.subheading))
    yield Banner(card.style, card.heading, what, card.picture)
    yield Figures(card.badges)
    yield from card.blocks
    yield from (strip for strip in card.strips if isinstance(strip, Odds))
    yield from labelled("Tags", card.footnote)
