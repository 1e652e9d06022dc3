"""A card as faces: one if its type can shrink to fit, and otherwise as many as it takes."""

from collections.abc import Sequence

from PySide6.QtCore import QSizeF

from paradox_desk.desk.cards.blocks import Block, Card, Paragraph, Shape
from paradox_desk.printing.cursor import PENCIL_LINE
from paradox_desk.printing.flow import Flow
from paradox_desk.printing.frame import Frame
from paradox_desk.printing.marks import Face
from paradox_desk.printing.sizes import CARD_SIZES, Size
from paradox_desk.printing.typesetting import LEADING, SMALLEST

_SIZES = (13.0, 12.0, 11.0, 10.0, 9.0, 8.0, 7.5)
_SIZES_ON_TWO = (10.0, 8.5, 7.5)
_SHEET_SIZES = (10.0, 9.5, 9.0, 8.5, 8.0, 7.5, SMALLEST)
_USUAL_SIZE, _SMALLEST_FOR_PENCIL, _LONG_SHEET_SIZE, _HANDOUT_SIZE = 10.0, 9.0, 9.0, 10.5
_LETTER_WIDTH = 0.43
"""In ems, and on the narrow side, so that only a hopeless size goes untried."""


def lay_out(
    card: Card,
    limit: int | None = None,
    size: Size = CARD_SIZES["3x5"],
    *,
    saving_ink: bool = False,
    backed: bool = False,
) -> Sequence[Face]:
    """The card's faces, or the first `limit` of them.

    If `backed` there is an even number, for a last face that would have no back gets a ruled one.
    """
    frame = Frame(card, size, saving_ink=saving_ink)
    blocks = (*frame.before, *card.blocks, *frame.after)
    if card.shape is Shape.CARD:
        flow = _on_cards(blocks, frame, limit)
    elif card.shape is Shape.SHEET:
        flow = _on_sheets(blocks, frame, limit)
    else:
        flow = Flow(blocks, frame, _HANDOUT_SIZE, limit)
    cursor, count = flow.cursor, len(flow.cursor.faces)
    if flow.complete and card.shape is not Shape.HANDOUT:
        cursor.rule_the_rest()
    if flow.complete and backed and count % 2:
        cursor.limit = None
        cursor.turn()
        cursor.rule_the_rest()
    out_of = f"{count + 1}+" if not flow.complete else str(count) if count > 1 else ""
    return [
        Face(QSizeF(*size), (*frame.marks(number, out_of if number <= count else ""), *marks))
        for number, marks in enumerate(cursor.faces[:limit], 1)
    ]


def _on_cards(blocks: Sequence[Block], frame: Frame, limit: int | None) -> Flow:
    room, largest = frame.first_rooms[0].rect, _USUAL_SIZE * frame.zoom + 0.01
    lengths = [
        sum(len(span.text) for span in block.text)
        for block in blocks
        if isinstance(block, Paragraph)
    ]
    crowded = None
    for size in _SIZES:
        lines = sum(max(length * size * _LETTER_WIDTH / room.width(), 1) for length in lengths)
        if crowded and size < _SMALLEST_FOR_PENCIL:
            break
        if size <= largest and lines * size * LEADING <= room.height():
            flow = Flow(blocks, frame, size, limit=1)
            if flow.complete and flow.cursor.left_over >= PENCIL_LINE + 2:
                return flow
            crowded = crowded or (flow if flow.complete else None)
    if crowded:
        return crowded
    smallest = Flow(blocks, frame, SMALLEST, None if limit is None else max(limit, 2))
    if smallest.complete and len(smallest.cursor.faces) == 2:
        # Small type that saves no card would only leave the second one nearly blank.
        for size in (each for each in _SIZES_ON_TWO if each < largest - 1):
            flow = Flow(blocks, frame, size, limit=2, parted=True)
            if flow.complete:
                return flow
    return smallest


def _on_sheets(blocks: Sequence[Block], frame: Frame, limit: int | None) -> Flow:
    for size in _SHEET_SIZES:
        flow = Flow(blocks, frame, size, limit=1)
        if flow.complete:
            return flow
    return Flow(blocks, frame, _LONG_SHEET_SIZE, limit)
