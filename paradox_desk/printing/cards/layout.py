"""A card as faces: one in the largest type that fits, and otherwise as many as it takes."""

from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSizeF

from paradox_desk.printing.cards.cursor import Cursor, Full
from paradox_desk.printing.cards.flow import Setter
from paradox_desk.printing.cards.frame import Frame
from paradox_desk.printing.sizes import CARD_SIZES, Size
from paradox_desk.printing.type.marks import Face
from paradox_desk.printing.type.typesetting import LEADING, SMALLEST
from paradox_desk.publish.content.blocks import (
    Block,
    Break,
    Card,
    CardShape,
    Divider,
    OddsStrip,
    ParagraphBlock,
    Terms,
    TextRole,
)

_SIZES = (19.0, 17.0, 15.0, 13.0, 12.0, 11.0, 10.0, 9.5, 9.0, 8.5, 8.0, 7.5, SMALLEST)
_SIZES_ON_TWO = (10.0, 8.5, 7.5)
_SHEET_SIZES = (10.5, 10.0, 9.5, 9.0, 8.5, 8.0, 7.5, SMALLEST)
_LARGEST, _LARGEST_ON_TWO, _SMALLEST_BY_A_PICTURE = 13.6, 10.0, 7.5
_LONG_SHEET_SIZE, _TIGHT_LEADING = 9.0, 1.15
_REFERENCE_TYPE = (
    *((size, LEADING) for size in (11.0, 10.5, 10.0, 9.5, 9.0)),
    (9.0, _TIGHT_LEADING),
)
_MOST_BLOCKS = 30
_HEADINGS = (TextRole.HEADING, TextRole.SUBHEADING)
_LABELS_BESIDE = 250.0
"""The width from which labels surely have a column of their own."""
_LETTER_WIDTH, _LABEL_WIDTH = 0.485, 3.0
"""In ems, so that a size that is unlikely to fit goes untried."""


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
    frame, cursor, is_complete = _Fitting(card, size, saving_ink).best(limit)
    count = len(cursor.faces)
    is_for_pencil = count > 1 or not any(
        isinstance(each, Terms | OddsStrip) for each in card.strips
    )
    if is_complete and is_for_pencil:
        cursor.rule_the_rest()
    if is_complete and backed and count % 2:
        cursor.limit = None
        cursor.turn()
        cursor.rule_the_rest()
    out_of = f"{count + 1}+" if not is_complete else str(count) if count > 1 else ""
    return [
        Face(QSizeF(*size), (*frame.marks(number, out_of if number <= count else ""), *marks))
        for number, marks in enumerate(cursor.faces[:limit], 1)
    ]


class _Fitting:
    def __init__(self, card: Card, size: Size, saving_ink: bool) -> None:
        self._card, self._size, self._saving_ink = card, size, saving_ink

    def best(self, limit: int | None) -> tuple[Frame, Cursor, bool]:
        """Also whether the faces hold everything."""
        card = self._card
        if card.shape is CardShape.REFERENCE:
            return self._on_both_sides(limit)
        if card.shape is CardShape.SHEET:
            return self._on_pages(limit)
        for frame in self._frames(alone=True):
            if cursor := _on_one_face(_blocks(card, frame), frame, _LARGEST):
                return frame, cursor, True
        for frame in self._frames(alone=False):
            if cursor := _on_two_faces(_blocks(card, frame), frame):
                return frame, cursor, True
        blocks = _blocks(card, frame)
        cursor = _cursor(frame, None if limit is None else max(limit, 2))
        is_complete = _pour(blocks, cursor, frame, SMALLEST)
        if is_complete and len(cursor.faces) == 2:
            # Small type that saves no card would only leave the second one nearly blank.
            for size in _SIZES_ON_TWO:
                if _pour(blocks, larger := _cursor(frame, 2), frame, size):
                    return frame, larger, True
        return frame, cursor, is_complete

    def _frames(self, *, alone: bool) -> Iterator[Frame]:
        """A picture is large only if the text still fits."""
        for framed in (True, False) if self._card.picture else (False,):
            yield Frame(self._card, self._size, self._saving_ink, framed=framed, numbered=not alone)

    def _on_both_sides(self, limit: int | None) -> tuple[Frame, Cursor, bool]:
        """In the largest type that fits one sheet. If none does, it runs on."""
        frame = Frame(self._card, self._size, self._saving_ink)
        blocks = _blocks(self._card, frame)
        for size, leading in _REFERENCE_TYPE:
            if _pour(blocks, cursor := _cursor(frame, 2), frame, size, leading):
                return frame, cursor, True
        cursor = _cursor(frame, limit)
        return frame, cursor, _pour(blocks, cursor, frame, _LONG_SHEET_SIZE)

    def _on_pages(self, limit: int | None) -> tuple[Frame, Cursor, bool]:
        frame = Frame(self._card, self._size, self._saving_ink)
        blocks = _blocks(self._card, frame)
        left = blocks[: blocks.index(Break())] if Break() in blocks else ()
        for size in _SHEET_SIZES:
            column = Cursor(frame.first_rooms[:1], (), 1)
            # Larger type is not worth the first column's spilling into the second.
            if size > _LONG_SHEET_SIZE and not _pour(left, column, frame, size):
                continue
            if _pour(blocks, cursor := _cursor(frame, 1), frame, size):
                return frame, cursor, True
        cursor = _cursor(frame, limit)
        return frame, cursor, _pour(blocks, cursor, frame, _LONG_SHEET_SIZE)


def _blocks(card: Card, frame: Frame) -> tuple[Block, ...]:
    return (*frame.before, *card.blocks, *frame.after)


def _cursor(frame: Frame, limit: int | None) -> Cursor:
    return Cursor(frame.first_rooms, frame.later_rooms, limit)


def _pour(
    blocks: Sequence[Block], cursor: Cursor, frame: Frame, size: float, leading: float = LEADING
) -> bool:
    """Whether it all went in."""
    leading = leading if size > SMALLEST else _TIGHT_LEADING
    try:
        Setter(blocks, cursor, size, frame.ink, leading=leading).pour(blocks)
    except Full:
        return False
    return True


def _on_one_face(
    blocks: Sequence[Block], frame: Frame, largest: float, face: int = 1
) -> Cursor | None:
    """In the largest type that fits. Any earlier face is left empty."""
    column = (frame.first_rooms if face == 1 else frame.later_rooms)[0]
    room = QRectF(column.rect)
    if column.portrait and frame.framed:
        room.setRight(column.portrait.left())
    others = sum(not isinstance(block, ParagraphBlock | Divider) for block in blocks)
    smallest = _SMALLEST_BY_A_PICTURE * frame.zoom if frame.framed and face == 1 else SMALLEST
    lengths = [
        (
            sum(len(span.text) for span in block.text)
            * (0.6 if block.role is TextRole.SMALL else 1),
            _LABEL_WIDTH if block.label is not None and room.width() > _LABELS_BESIDE else 0,
        )
        for block in blocks
        if isinstance(block, ParagraphBlock)
    ]
    for size in (each for each in _SIZES if smallest <= each <= largest * frame.zoom + 0.01):
        lines = sum(
            ceil(length * size * _LETTER_WIDTH / (room.width() - label * size))
            for length, label in lengths
        )
        lines += others + max(len(blocks) - 1, 0) // 8
        if lines * size * (LEADING if size > SMALLEST else 0.8) <= room.height():
            cursor = _cursor(frame, face)
            if face > 1:
                cursor.turn()
            if _pour(blocks, cursor, frame, size) and cursor.left_over > -1:
                return cursor
    return None


def _on_two_faces(blocks: Sequence[Block], frame: Frame) -> Cursor | None:
    """Parted between two blocks, with each face in its own size of type.

    The front ends at the first divider, or else, on a game's card, holds all that it can.
    Running text is better left to run on, in one size.
    """
    if len(blocks) > _MOST_BLOCKS:
        return None
    first = [place for place, block in enumerate(blocks) if isinstance(block, Divider)][:1]
    ends = [*first]
    ends += range(len(blocks) - 1, 0, -1) if frame.has_strips else ()
    for end in dict.fromkeys(ends):
        last = blocks[end - 1]
        if not end or (isinstance(last, ParagraphBlock) and last.role in _HEADINGS):
            continue
        front = _on_one_face(blocks[:end], frame, _LARGEST)
        back = front and _on_one_face(blocks[end:], frame, _LARGEST_ON_TWO, face=2)
        if front and back:
            back.faces[0] = front.faces[0]
            return back
        # Less on the front would not help the back, and no picture may crowd the front out.
        if (front and end not in first) or (frame.framed and first in ([], [end])):
            break
    return None
