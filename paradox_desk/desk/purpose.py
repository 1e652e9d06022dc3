"""Reads and changes what a campaign is for: its games, and whether it is a player's own file."""

from paradox_desk.desk.desk import Desk
from paradox_desk.rules.table.state import Game
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import CAMPAIGN
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.origins import NarratorsFile
from paradox_desk.store.records.purpose import Purpose


def purpose_of(reader: Reader) -> Purpose:
    """What the campaign is for. The players' reader always answers: a Narrator's, of both games.

    So does a campaign that has never said, unless it has taken a Narrator's file as a player
    and has no scene of its own.
    """
    if stored := reader.get(Purpose, CAMPAIGN):
        return stored
    has_a_narrator = reader.get(NarratorsFile, CAMPAIGN) is not None
    return Purpose(is_a_players_own=has_a_narrator and not reader.listing([Kind.SCENE], 1))


def is_a_players_own(reader: Reader) -> bool:
    return purpose_of(reader).is_a_players_own


def games_of(reader: Reader) -> tuple[Game, ...]:
    return purpose_of(reader).games


def set_purpose(desk: Desk, purpose: Purpose) -> None:
    reader = desk.current()
    if purpose != purpose_of(reader):
        change = Change(reader.get(Purpose, CAMPAIGN), purpose)
        desk.apply(Edit("Change What This Is For", (change,)))
