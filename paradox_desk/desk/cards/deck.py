"""The cards to print for one audience."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from paradox_desk.desk.cards.blocks import Card
from paradox_desk.desk.cards.content import card_of
from paradox_desk.desk.dossier import dossier
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience, Reader


@dataclass(frozen=True)
class Deck:
    """`held_back` counts the entries that were asked for and that the audience may not see."""

    cards: tuple[Card, ...]
    held_back: int


def deck(campaign: Campaign, audience: Audience, ids: Sequence[str] | None = None) -> Deck:
    """The cards of these entries, or of them all. A character brings its Steps and FX."""
    wanted = dict.fromkeys(_with_owned(campaign.read(Audience.NARRATOR), ids))
    reader = campaign.read(audience)
    found = (dossier(reader, id) for id in wanted)
    cards = tuple(card_of(each, reader) for each in found if each)
    return Deck(cards, len(wanted) - len(cards))


def _with_owned(reader: Reader, ids: Sequence[str] | None) -> Iterator[str]:
    for listed in reader.listing() if ids is None else filter(None, map(reader.listed, ids)):
        yield listed.id
        yield from (each.id for each in reader.owned_by(listed.id))
