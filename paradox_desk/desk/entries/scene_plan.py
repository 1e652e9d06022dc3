"""The order in which scenes are planned to be played, and the sessions that they are meant for."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.desk.desk import Desk
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import SceneBuild


def last_in_plan(reader: Reader, id: str) -> SceneBuild:
    """A build that puts a scene after all the others."""
    last = [reader.get(SceneBuild, scene.id) for scene in reader.plan()[-1:]]
    return SceneBuild(id=id, place=max((each.place for each in last if each), default=0) + 1)


def put_in_order(desk: Desk, ids: Sequence[str], group: object = None) -> None:
    reader = desk.current()
    builds = [(id, reader.get(SceneBuild, id)) for id in ids]
    changes = (
        Change(build, replace(build or SceneBuild(id=id), place=place))
        for place, (id, build) in enumerate(builds, 1)
    )
    desk.apply(Edit("Reorder Scenes", tuple(changes)), group)


def plan_for(desk: Desk, id: str, session: int, group: object = None) -> None:
    """With 0, it is meant for no session yet."""
    build = desk.current().get(SceneBuild, id)
    change = Change(build, replace(build or SceneBuild(id=id), session=session))
    desk.apply(Edit("Change a Scene's Session", (change,)), group)
