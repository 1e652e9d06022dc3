"""Reads and changes what a campaign is for: its games, and whether it is a player's own file."""

from enum import Flag, auto

from paradox_desk.desk.desk import Desk
from paradox_desk.rules.table.state import Game
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import CAMPAIGN
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.origins import NarratorsFile
from paradox_desk.store.records.purpose import Purpose


class Whom(Flag):
    """Whom a command or a tool is for. It applies where all of its flags hold."""

    ANYONE = 0
    NARRATOR = auto()
    PARADOX = auto()
    PARADIGM = auto()

    def applies_to(self, purpose: Purpose) -> bool:
        served = Whom.ANYONE if purpose.is_a_players_own else Whom.NARRATOR
        for game in purpose.games:
            served |= Whom[game.name]
        return self in served


_MAKERS = {
    "agent": Whom.PARADOX,
    "step": Whom.PARADOX,
    "simple-step": Whom.PARADOX,
    "actor": Whom.PARADIGM,
    "fx": Whom.PARADIGM,
    "ritual": Whom.PARADIGM,
    "scene": Whom.NARRATOR,
}


def makers_of(look: str) -> Whom:
    """Who makes entries of this sort, which is named as its icon is, or as Print lists it."""
    return _MAKERS.get(look, Whom.ANYONE)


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
