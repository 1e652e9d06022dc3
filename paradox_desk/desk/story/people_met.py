"""Whom the players came across for the first time in a session."""

from paradox_desk.desk.log.chronicle import chronicle, learned
from paradox_desk.desk.party import party
from paradox_desk.rules.events import CastChanged, Part, SceneBegan
from paradox_desk.rules.table.state import Role, Table
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import SceneBuild
from paradox_desk.store.records.kinds import Kind


def people_met(narrator: Reader, table: Table) -> list[str]:
    """Their ids. The players' reader cannot tell, since a scene's cast is secret with the scene."""
    first: dict[str, int] = {}
    for event, at in chronicle(narrator, [SceneBegan, CastChanged]):
        plan = (
            narrator.get(SceneBuild, event.title.sheet) if isinstance(event, SceneBegan) else None
        )
        cast = [each.entry_id for each in plan.cast] if plan else []
        for id in [event.who.id] if event.who else cast:
            first.setdefault(id, at.session)
    for event, at in learned(narrator):
        if event.who and event.part is Part.ENTRY and event.who.id in first:
            first[event.who.id] = max(first[event.who.id], at.session)
    ours = party(narrator) or [e.who.id for e in table.scene.seats if e.role is not Role.OPPONENT]
    new = (
        narrator.listed(id) for id, at in first.items() if at == table.session and id not in ours
    )
    return [each.id for each in new if each and each.public and each.kind is Kind.CHARACTER]
