"""A map on paper, with numbered pins and a key."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from paradox_desk.desk.cards.blocks import (
    Align,
    Banner,
    Block,
    Card,
    Illustration,
    PinMark,
    Shape,
    Table,
    Text,
)
from paradox_desk.desk.cards.card_styles import style_of
from paradox_desk.desk.cards.wording import narrators, words
from paradox_desk.desk.maps.reading import MapSheet, NumberedPin

_FEW, _PAGE_WIDE = 8, 4000


def map_page(sheet: MapSheet) -> Card:
    style, name = style_of(sheet.entry.kind), words(sheet.entry.name)
    return Card(
        style=style,
        key=sheet.entry.id,
        heading=(),
        shape=Shape.HANDOUT,
        blocks=(Banner(style, name, words("Map"), None), *map_blocks(sheet)),
        secret=tells_secrets(sheet),
    )


def with_map(card: Card, sheet: MapSheet) -> Card:
    """At its end, and in place of the same picture in its notes."""
    kept = (
        each
        for each in card.blocks
        if not (isinstance(each, Illustration) and each.picture.id == sheet.picture.id)
    )
    secret = card.secret or tells_secrets(sheet)
    return replace(card, blocks=(*kept, *map_blocks(sheet)), secret=secret)


def tells_secrets(sheet: MapSheet) -> bool:
    """The Narrator's copy shows what is under the covers."""
    is_uncovered = sheet.picture.covers != sheet.picture.hidden
    return sheet.is_secret or is_uncovered or any(each.is_hidden for each in sheet.pins)


def map_blocks(sheet: MapSheet) -> Iterator[Block]:
    picture, pins = sheet.picture, sheet.pins
    marks = tuple(PinMark(each.number, each.at, each.is_hidden) for each in pins)
    size = _PAGE_WIDE, max(round(_PAGE_WIDE * picture.height / max(picture.width, 1)), 1)
    yield Illustration(picture, size, pins=marks)
    if pins:
        columns = 1 if len(pins) <= _FEW else 2
        height = ceil(len(pins) / columns)
        lines = [*map(_line, pins), ((), ())]
        rows = tuple(
            tuple(cell for line in lines[row::height][:columns] for cell in line)
            for row in range(height)
        )
        head = (words("No."), words("Key")) * columns
        yield Table(head, rows, (Align.LEFT,) * len(head), wide=1 if columns == 1 else None)


def _line(pin: NumberedPin) -> tuple[Text, Text]:
    return words(str(pin.number), bold=True), narrators(words(pin.entry.name), pin.is_hidden)
