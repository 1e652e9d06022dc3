"""Whether the card on the table still says what the campaign does."""

from collections.abc import Iterable, Iterator
from enum import Enum
from hashlib import sha256

from paradox_desk.desk.desk import Desk
from paradox_desk.publish.content.blocks import (
    Card,
    Illustration,
    OddsStrip,
    ParagraphBlock,
    Ticks,
    Track,
)
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.printed import PrintedCard


class Standing(Enum):
    NEW = "new"
    CHANGED = "changed"
    CURRENT = "printed"


def standing(reader: Reader, card: Card) -> Standing:
    """The players' cards and the Narrator's are two decks, each with its own record."""
    printed = reader.get(PrintedCard, _id(card, reader.audience))
    if printed is None:
        return Standing.NEW
    return Standing.CURRENT if printed.said == _digest(card) else Standing.CHANGED


def remember_printed(desk: Desk, cards: Iterable[Card], audience: Audience) -> None:
    """An edit like any other, so that it can be undone if the printer jams."""
    reader = desk.current()
    records = {PrintedCard(id=_id(card, audience), said=_digest(card)) for card in cards}
    changes = tuple(Change(reader.get(PrintedCard, each.id), each) for each in records)
    desk.apply(Edit("Mark Cards as Printed", changes))


def _id(card: Card, audience: Audience) -> str:
    return f"{audience}/{card.key}"


def _digest(card: Card) -> str:
    portrait = card.picture.key if card.picture else ""
    return sha256(("\0".join(_said(card)) + portrait).encode()).hexdigest()


def _said(card: Card) -> Iterator[str]:
    """Words and figures. A change of size, ink or emphasis is no reason to print again."""
    for text in card.passages():
        yield "".join(f"~{span.text}~" if span.struck else span.text for span in text)
    for block in (*card.blocks, *card.strips):
        match block:
            case ParagraphBlock():
                yield block.marker
            case Illustration():
                yield block.picture.key
            case Track():
                yield str(block.score)
            case OddsStrip():
                yield from (f"{each.label} {each.win}" for each in block.chances)
            case Ticks():
                yield from (",".join(each.marks) for each in block.counters)
