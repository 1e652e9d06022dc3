"""What a move leaves on the card of a place or an item. It is stored, and undone, with the move."""

from dataclasses import dataclass, field

from paradox_desk.rules.events import Event
from paradox_desk.rules.reasons import Words


@dataclass(frozen=True, kw_only=True)
class CardMarked(Event):
    """A fact is written on the card of `who`, or `struck` from it.

    It is secret if players may not read the sheet or the build that it comes from.
    """

    fact: Words
    struck: bool = False
    fact_id: str = field(default="", compare=False, repr=False)
