"""A scene that was made up at the table becomes an entry, like one that was planned."""

from collections.abc import Iterable
from dataclasses import replace

from paradox_desk.desk.entries.scene_plan import last_in_plan
from paradox_desk.desk.log.chronicle import since_the_last
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import SceneBegan, SessionEnded
from paradox_desk.rules.reasons import Ref, Words
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, Mention
from paradox_desk.store.records.kinds import Kind

FOLDER = "Improvised scenes"


def add_scene(
    tabletop: Tabletop, title: str, agenda: str, cast: Iterable[Ref], group: object
) -> tuple[Words, Words]:
    """Returns its title and Agenda, for the move that follows. Players saw it, so it is public."""
    reader, table = tabletop.desk.current(), tabletop.play.table
    session = table.session + (not table.in_session)
    number = len(since_the_last(reader, [SessionEnded], SceneBegan)) + 1
    name = " ".join(title.split()) or f"Session {session}, scene {number}"
    entry = Entry(kind=Kind.SCENE, name=name, folder=FOLDER)
    mentions = tuple(Mention(each.id) for each in cast)
    plan = replace(last_in_plan(reader, entry.id), agenda=agenda, cast=mentions, session=session)
    tabletop.desk.apply(Edit("Begin Scene", creating(entry, plan)), group)
    return Words(name, entry.id), Words(agenda, entry.id)
