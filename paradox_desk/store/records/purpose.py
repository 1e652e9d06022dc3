"""What a campaign is for."""

from dataclasses import dataclass

from paradox_desk.rules.table.state import Game
from paradox_desk.store.records.entries import CAMPAIGN, Local


@dataclass(frozen=True, kw_only=True)
class Purpose(Local):
    """The games that a campaign is for, and whether it is a player's own file.

    It decides what the window offers, and never what is secret.
    """

    id: str = CAMPAIGN
    games: tuple[Game, ...] = tuple(Game)
    is_a_players_own: bool = False
