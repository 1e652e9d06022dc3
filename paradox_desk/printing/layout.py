"""A card as faces: one if its type can shrink to fit, and otherwise as many as it takes."""

from collections.abc import Sequence

from PySide6.QtCore import QSizeF

from paradox_desk.desk.cards.blocks import Block, Card, Paragraph
from paradox_desk.printing.flow import LEADING, Flow
from paradox_desk.printing.frame import Frame
from paradox_desk.printing.marks import Face
from paradox_desk.printing.typesetting import SMALLEST

CARD_SIZE = QSizeF(360, 216)
_SIZES = (10.0, 9.0, 8.0, 7.5)
_SIZES_ON_TWO = (8.5, 7.5)
_LETTER_WIDTH = 0.46
"""In ems, and on the narrow side, so that only a hopeless size goes untried."""


def lay_out(card: Card, limit: int | None = None, size: QSizeF = CARD_SIZE) -> Sequence[Face]:
    """The card's faces, or the first `limit` of them. `size` is in points."""
    frame = Frame(card, size)
    flow = _poured((*frame.cut_short, *card.blocks), frame, limit)
    count = len(flow.faces)
    out_of = f"{count + 1} or more" if not flow.complete else str(count) if count > 1 else ""
    return [
        Face(QSizeF(size), (*frame.marks(number, out_of), *marks))
        for number, marks in enumerate(flow.faces[:limit], 1)
    ]


def _poured(blocks: Sequence[Block], frame: Frame, limit: int | None) -> Flow:
    room = frame.first_room.rect
    lengths = [
        sum(len(span.text) for span in block.text)
        for block in blocks
        if isinstance(block, Paragraph)
    ]
    for size in _SIZES:
        lines = sum(max(length * size * _LETTER_WIDTH / room.width(), 1) for length in lengths)
        if lines * size * LEADING <= room.height():
            flow = Flow(blocks, frame, size, limit=1)
            if flow.complete:
                return flow
    smallest = Flow(blocks, frame, SMALLEST, None if limit is None else max(limit, 2))
    if smallest.complete and len(smallest.faces) == 2:
        # Small type that saves no card would only leave the second one nearly blank.
        for size in _SIZES_ON_TWO:
            flow = Flow(blocks, frame, size, limit=2, parted=True)
            if flow.complete:
                return flow
    return smallest
