"""What each card said when it was last printed."""

from dataclasses import dataclass

from paradox_desk.store.records.entries import Record


@dataclass(frozen=True, kw_only=True)
class PrintedCard(Record):
    """What one card said when it was last printed.

    Its id is an audience and a card's key.

    `said` is a SHA-256 of the card, so that words made secret later are not kept here.
    """

    said: str
