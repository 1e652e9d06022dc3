"""Which characters are the players'."""

from paradox_desk.desk.party import party
from paradox_desk.rules.table.state import Role
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import CAMPAIGN, ActorBuild, AgentBuild, Build
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.play import TableState


def player_of(build: Build | None) -> str:
    if isinstance(build, AgentBuild):
        return build.agent.player.strip()
    return build.actor.player.strip() if isinstance(build, ActorBuild) else ""


def playing_now(reader: Reader) -> list[str]:
    """The party at the Table's game or, with no party, the Agents or allies in the scene."""
    table = (reader.get(TableState, CAMPAIGN) or TableState()).table
    seated = [seat.who.id for seat in table.scene.seats if seat.role in (Role.AGENT, Role.FOCUS)]
    members = list(_sheets(reader, party(reader, table.game)))
    return members or [id for id, build in _sheets(reader, seated).items() if not build.secret]


def player_characters(reader: Reader) -> list[str]:
    """The party, and whoever has a player. Failing those, everyone who is no secret."""
    listed = {each.id: each for each in reader.listing([Kind.CHARACTER]) if each.build_type}
    everyone = _sheets(reader, list(listed))
    played = [id for id, build in everyone.items() if player_of(build)]
    known = dict.fromkeys([*playing_now(reader), *_sheets(reader, party(reader)), *played])
    return list(known) or [id for id in everyone if listed[id].public and not everyone[id].secret]


def _sheets(reader: Reader, ids: list[str]) -> dict[str, Build]:
    builds = reader.builds(ids)
    return {
        id: builds[id]
        for id in ids
        if isinstance(builds.get(id), AgentBuild | ActorBuild) and reader.listed(id)
    }
