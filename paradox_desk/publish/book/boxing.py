"""Which parts of a note stand in boxes in a booklet: secrets, words to read aloud, callouts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from paradox_desk.publish.book.parts import Anchor, Boxed, BoxPurpose, Part
from paradox_desk.publish.content.blocks import (
    Aside,
    Block,
    Divider,
    Illustration,
    ParagraphBlock,
    TableBlock,
    Text,
    TextRole,
    unstyled,
)
from paradox_desk.publish.content.prose import place_of
from paradox_desk.publish.content.wording import NARRATOR
from paradox_desk.text.nodes import Tone

_READ_ALOUD = re.compile("read[ -]?aloud", re.IGNORECASE)
HEADINGS = (TextRole.HEADING, TextRole.SUBHEADING)


def boxed_notes(
    blocks: Sequence[Block], id: str, *, narrating: bool, is_scene: bool
) -> tuple[Part, ...]:
    """A quote is for reading aloud. So is a scene's opening, if all that follows it is secret."""
    parts = tuple(_Boxing(id, narrating).secrets(blocks))
    opening = tuple(takewhile(_is_running_text, parts))
    rest = parts[len(opening) :]
    is_kept_back = all(_is_box(each, BoxPurpose.SECRET) for each in rest)
    if is_scene and opening and rest and is_kept_back:
        return (Boxed(BoxPurpose.READ_ALOUD, opening), *rest)
    return parts


def with_particulars(notes: Sequence[Part], particulars: Sequence[Part]) -> Iterator[Part]:
    """Secrets that end the notes share a box with the secret facts, after the open ones."""
    closing = [each for each in notes[-1:] if _is_box(each, BoxPurpose.SECRET)]
    yield from notes[: len(notes) - len(closing)]
    known = [each for each in particulars if not isinstance(each, Boxed)]
    if known and any(isinstance(each, Anchor) for each in notes):
        yield Divider()  # Or they would seem to belong under the last heading.
    yield from known
    boxes = [each for each in (*closing, *particulars) if isinstance(each, Boxed)]
    secrets = [part for each in boxes if each.purpose is BoxPurpose.SECRET for part in each.parts]
    if secrets:
        yield Boxed(BoxPurpose.SECRET, tuple(secrets))
    yield from (each for each in boxes if each.purpose is not BoxPurpose.SECRET)


def _is_box(part: Part, purpose: BoxPurpose) -> bool:
    return isinstance(part, Boxed) and part.purpose is purpose


def unmarked(text: Text) -> Text:
    """For words in a box that says that they are secret."""
    return tuple(replace(span, secret=False) for span in text if span != NARRATOR)


def is_all_secret(text: Text) -> bool:
    return bool(text) and all(span.secret or not span.text.strip() for span in text)


def _is_running_text(part: Part) -> bool:
    if not isinstance(part, ParagraphBlock) or any(span.secret for span in part.text):
        return False
    return part.role is TextRole.BODY and not part.depth


class _Boxing:
    def __init__(self, id: str, narrating: bool) -> None:
        self._id, self._narrating = id, narrating

    def secrets(self, blocks: Iterable[Block]) -> Iterator[Part]:
        whole = [(secret, tuple(parts)) for secret, parts in self._whole(blocks)]
        for at in range(1, len(whole) - 1):
            if whole[at][1] == (Divider(),) and whole[at - 1][0] and whole[at + 1][0]:
                whole[at] = True, whole[at][1]
        for secret, run in groupby(whole, lambda each: each[0]):
            parts = tuple(part for _, made in run for part in made)
            yield from (Boxed(BoxPurpose.SECRET, parts),) if secret else parts

    def _whole(self, blocks: Iterable[Block]) -> Iterator[tuple[bool, Iterable[Part]]]:
        """Each block or aside, and whether all of it is secret."""
        for aside, run in groupby(blocks, lambda block: getattr(block, "aside", None)):
            if aside is None:
                yield from ((_is_secret(each), self._plain(each)) for each in run)
                continue
            inside = [_outdented(each, aside) for each in run]
            if not all(map(_is_secret, inside)):
                yield False, self._aside(aside, tuple(self.secrets(inside)))
                continue
            parts = tuple(part for each in inside for part in self._plain(each))
            yield True, parts if aside.tone is Tone.SECRET else self._aside(aside, parts)

    def _aside(self, aside: Aside, parts: tuple[Part, ...]) -> Iterator[Part]:
        headings = (each for each in parts[:2] if isinstance(each, ParagraphBlock))
        title = next((each for each in headings if each.role in HEADINGS), None)
        if self._narrating and title and _READ_ALOUD.fullmatch(unstyled(title.text)):
            yield Boxed(BoxPurpose.READ_ALOUD, tuple(each for each in parts if each is not title))
        elif aside.filled:
            yield Boxed(BoxPurpose.CALLOUT, parts, tone=aside.tone)
        elif aside.tone is Tone.QUIET and self._narrating:
            yield Boxed(BoxPurpose.READ_ALOUD, parts)
        else:
            yield Boxed(BoxPurpose.QUOTE, parts)

    def _plain(self, block: Block) -> Iterator[Part]:
        if _is_secret(block):
            block = _unmarked(block)
        if isinstance(block, ParagraphBlock) and block.role in HEADINGS:
            yield Anchor(place_of(self._id, unstyled(block.text)))
        yield block


def _outdented(block: Block, aside: Aside) -> Block:
    if isinstance(block, ParagraphBlock):
        return replace(block, aside=None, depth=block.depth - aside.depth)
    return replace(block, aside=None) if isinstance(block, TableBlock | Illustration) else block


def _is_secret(block: Block) -> bool:
    match block:
        case ParagraphBlock():
            return is_all_secret(block.text)
        case Illustration():
            return is_all_secret(block.caption)
        case TableBlock():
            cells = [cell for row in (block.head, *block.rows) for cell in row if cell]
            return bool(cells) and all(map(is_all_secret, cells))
    return False


def _unmarked(block: Block) -> Block:
    match block:
        case ParagraphBlock():
            return replace(block, text=unmarked(block.text))
        case Illustration():
            return replace(block, caption=unmarked(block.caption))
        case TableBlock():
            head, *rows = (tuple(map(unmarked, row)) for row in (block.head, *block.rows))
            return replace(block, head=head, rows=tuple(rows))
    return block
