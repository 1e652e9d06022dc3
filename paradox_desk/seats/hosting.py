"""The desk's side of hosting: its seats, their choices, and what each is shown.

All of it belongs to the window's thread.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.screen.stage import StageReader
from paradox_desk.rules.events import Event
from paradox_desk.seats import acting_page, table_page
from paradox_desk.seats.choices import PhoneChoices, SentForm
from paradox_desk.seats.holders import PhoneSeat, SeatHolders
from paradox_desk.seats.world import world_page
from paradox_desk.store.edits import Applied
from paradox_desk.text import readable

_MOST_PAGES_KEPT = 12


class Hosting:
    """`listeners` hear of every change. `edition` counts those to the campaign itself."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.holders = desk, SeatHolders(desk.campaign.path)
        self.choices = PhoneChoices(desk, self._tell)
        self.players = self.choices.players
        self.listeners: list[Callable[[], None]] = []
        self.said: Callable[[str], None] = lambda _: None
        self.edition = 0
        self._shared: dict[str, str] = {}
        self._told: list[Event] = []
        self.world = lru_cache(_MOST_PAGES_KEPT)(self._world)
        """Pages are kept until a change, since many phones may be showing the same one."""
        self._stage, self._sheets = StageReader(desk), self.players.edition
        self.holders.follow(self.players.party)
        desk.listeners.insert(0, self._stored)  # Before any view asks what is waiting.

    def close(self) -> None:
        self.desk.listeners.remove(self._stored)

    def name_of(self, who: str) -> str:
        listed = self.players.reader.listed(who)
        return readable(listed.name) if listed else ""

    def take(self, seat: PhoneSeat, phone: str) -> None:
        self.holders.take(seat, phone)
        if self.holders.of(seat.who) != seat:
            name = self.name_of(seat.who)
            self.said(f"Another phone asks for {name}." if seat.phone else f"{name} has sat down.")
            self._tell()

    def answer(self, who: str, *, is_yes: bool) -> None:
        self.holders.answer(who, is_yes=is_yes)
        self._tell()

    def take_back(self, who: str) -> None:
        self.holders.take_back(who)
        self.choices.drop(who)

    def let_seats_roll(self, unasked: bool) -> None:
        self.choices.asks_first = not unasked
        self._tell()

    def state(self, who: str, sent: SentForm) -> dict[str, Any]:
        """All that the phone shows of play, by the id of each part of its page."""
        if not self._shared:
            self._told = table_page.lately(self.players.reader)
            self._shared = table_page.shared_parts(self.players, self._stage, self._told)
        venue = self.choices.venue(who)
        own = {
            "who": table_page.heading(self.players, who),
            "figures": table_page.own_figures(self.players, venue.play, who),
            "yours": table_page.own_last_roll(self._told, who),
            "act": acting_page.acting(self.choices, who, sent),
        }
        choice = self.choices.of(who)
        return {
            "number": self.choices.number(who),
            "edition": self.edition,
            "world": self._sheets,
            "due": choice.is_let_go if choice else venue.is_due,
            "parts": self._shared | own,
        }

    def _world(self, anchor: str, words: str) -> str:
        return world_page(self.players.reader, anchor, words)

    def _stored(self, applied: Applied) -> None:
        self.edition += 1
        self._shared = {}
        self.world.cache_clear()
        self.choices.catch_up(applied.edit.events)
        self._tell()
        if self._sheets != self.players.edition:
            self._sheets = self.players.edition
            self.holders.follow(self.players.party)

    def _tell(self) -> None:
        for listener in self.listeners:
            listener()
