"""The party: the players' characters, who are in every scene."""

from paradox_desk.rules.table.state import Game
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import CAMPAIGN, ActorBuild, AgentBuild
from paradox_desk.store.records.play import Party


def party(reader: Reader, game: Game | None = None) -> list[str]:
    """Their ids, in order. With a `game`, those whose sheet is of the other one are left out."""
    stored = reader.get(Party, CAMPAIGN) or Party()
    ids = [each.entry_id for each in stored.members if reader.listed(each.entry_id)]
    other = ActorBuild if game is Game.PARADOX else AgentBuild
    return [id for id in ids if not (game and isinstance(reader.build(id), other))]
