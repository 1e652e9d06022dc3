"""The cards or full pages to print for one audience."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.maps.reading import map_of
from paradox_desk.desk.purpose import games_of
from paradox_desk.publish.book.article import article_from, article_of, map_article
from paradox_desk.publish.book.spread import spread_of
from paradox_desk.publish.cards.character_sheets import blank_sheets, sheet_of
from paradox_desk.publish.cards.content import RULED_BLANK, card_of, ritual_card_of
from paradox_desk.publish.cards.paradox import simple_step_card
from paradox_desk.publish.cards.reference import reference_pages
from paradox_desk.publish.cards.ritual import RITUAL_KEY
from paradox_desk.publish.content.blocks import Card
from paradox_desk.publish.content.secrets import flagged
from paradox_desk.publish.freshness import Standing, standing
from paradox_desk.publish.selection import By, Selection, selected
from paradox_desk.rules.rulebook.paradox import SimpleStep
from paradox_desk.rules.table.state import Game
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import ActorBuild, AgentBuild, Map
from paradox_desk.store.records.kinds import Kind

EVERYTHING = Selection()


class Output(StrEnum):
    CARDS = "cards"
    SHEETS = "sheets"
    BOOKLET = "booklet"
    HANDOUT = "handout"
    MAPS = "maps"
    REFERENCE = "reference"
    BLANK_SHEETS = "blank-sheets"
    BLANK_CARDS = "blank-cards"

    @property
    def is_of_entries(self) -> bool:
        return self.is_book or self in (Output.CARDS, Output.SHEETS)

    @property
    def is_book(self) -> bool:
        """Its cards are articles, which run on from page to page."""
        return self in (Output.BOOKLET, Output.HANDOUT, Output.MAPS)

    @property
    def is_cards(self) -> bool:
        return self in (Output.CARDS, Output.BLANK_CARDS)

    @property
    def noun(self) -> str:
        nouns = {Output.BOOKLET: "section", Output.HANDOUT: "section", Output.MAPS: "map"}
        return "card" if self.is_cards else nouns.get(self, "sheet")


class Dealing:
    """Makes the cards one at a time, so that the first can be shown before the rest are read.

    `reader` alone decides what is dealt, so that not even the choice of cards tells a secret.
    By the end, `held_back` counts those that `asker` would have had as well.
    """

    def __init__(self, asker: Reader, reader: Reader, selection: Selection, output: Output) -> None:
        self._asker, self._reader = asker, reader
        self._selection, self._output = selection, output
        self.held_back = 0
        self.asked_by = asker.audience

    def __iter__(self) -> Iterator[Card | None]:
        """None stands for a step of the work that gave no card."""
        reader = self._reader
        if not self._output.is_of_entries:
            yield from map(flagged, self._from_rulebook())
            return
        dealt: set[str] = set()
        only_changed = self._selection.by is By.CHANGED
        for key in self._keys(reader, dealt):
            card = self._card(key) if key else None
            current = card and only_changed and standing(reader, card) is Standing.CURRENT
            yield None if current else card
        if self._asker.audience is not reader.audience:
            for key in self._keys(self._asker, dealt):
                self.held_back += bool(key)
                yield None

    def _keys(self, reader: Reader, seen: set[str]) -> Iterator[str]:
        for keys in selected(reader, self._selection, seen):
            yield ""
            for key in keys:
                if key not in seen and self._suits_output(reader, key):
                    seen.add(key)
                    yield key

    def _suits_output(self, reader: Reader, key: str) -> bool:
        if self._output is Output.SHEETS:
            return isinstance(reader.build(key), AgentBuild | ActorBuild)
        return self._output is not Output.MAPS or reader.get(Map, key) is not None

    def _card(self, key: str) -> Card | None:
        reader, is_book = self._reader, self._output.is_book
        if self._output is Output.MAPS:
            return map_article(found, reader) if (found := map_of(reader, key)) else None
        if reader.rulebook.rule(key):
            rulebook = reader.rulebook
            rule = rulebook.rule(key)
            if isinstance(rule, SimpleStep):
                on_duty = self._selection.by is By.CHARACTER
                step = flagged(simple_step_card(rule, rulebook, on_duty=on_duty))
                return article_from(step, Kind.STEP) if is_book else step
        held = dossier(reader, key.removesuffix(RITUAL_KEY))
        if held is None or (held.is_blank and held.is_unnamed):
            return None
        if self._output is Output.SHEETS:
            return sheet_of(held, reader)
        if not key.endswith(RITUAL_KEY):
            if self._output is Output.BOOKLET:
                return spread_of(held, reader)
            return (article_of if is_book else card_of)(held, reader)
        card = ritual_card_of(held, reader)
        return article_from(card, Kind.FX, held.entry.owner or "") if card and is_book else card

    def _from_rulebook(self) -> list[Card]:
        if self._output is Output.BLANK_CARDS:
            return [RULED_BLANK]
        make = reference_pages if self._output is Output.REFERENCE else blank_sheets
        pages = dict(zip(Game, make(self._reader.rulebook), strict=True))
        return [pages[game] for game in games_of(self._asker)]


@dataclass(frozen=True)
class Deck:
    """`held_back` counts the cards that were asked for and that the audience may not see."""

    cards: tuple[Card, ...]
    held_back: int


def deck(
    campaign: Campaign,
    audience: Audience,
    selection: Selection = EVERYTHING,
    output: Output = Output.CARDS,
) -> Deck:
    """All of a dealing at once, as the Narrator asks for it."""
    dealing = Dealing(campaign.read(Audience.NARRATOR), campaign.read(audience), selection, output)
    cards = tuple(filter(None, dealing))
    return Deck(cards, dealing.held_back)
