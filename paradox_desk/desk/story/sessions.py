"""The scene plan by play session: what was played in each, and what is meant for it."""

from dataclasses import dataclass, replace

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries.scene_plan import last_in_plan, plan_for, put_in_order
from paradox_desk.desk.log.chronicle import Occasion, played_scenes
from paradox_desk.desk.play.clues import carry
from paradox_desk.desk.play.unrevealed import Secret
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import CAMPAIGN, Entry, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.play import TableState


@dataclass(frozen=True)
class PlannedScene:
    listed: Listed
    plan: SceneBuild
    played: Occasion | None

    @property
    def session(self) -> int:
        return self.played.session if self.played else self.plan.session


def by_session(reader: Reader) -> list[PlannedScene]:
    """In each session, those that were played come first. Those meant for none come last."""
    played, plans = played_scenes(reader), reader.every(SceneBuild)
    turn = {id: place for place, id in enumerate(played)}
    scenes = (
        PlannedScene(each, plans.get(each.id) or SceneBuild(id=each.id), played.get(each.id))
        for each in reader.plan()
    )
    return sorted(
        scenes, key=lambda e: (not e.session, e.session, turn.get(e.listed.id, len(turn)))
    )


def next_session(reader: Reader) -> int:
    """The one that is being played, or else the one to come."""
    table = (reader.get(TableState, CAMPAIGN) or TableState()).table
    return table.session + (not table.in_session)


def move(desk: Desk, id: str, by: int) -> None:
    """One place earlier or later. At the edge of its session, it goes into the one beyond."""
    scenes = by_session(desk.current())
    ahead = [each for each in scenes if not each.played]
    place = [each.listed.id for each in ahead].index(id)
    if not 0 <= place + by < len(ahead):
        return
    scene, other = ahead[place], ahead[place + by]
    group = object()
    if scene.session == other.session:
        swapped = {scene.listed.id: other, other.listed.id: scene}
        scenes = [swapped.get(each.listed.id, each) for each in scenes]
    put_in_order(desk, [each.listed.id for each in scenes], group)
    plan_for(desk, id, other.session, group)


def add_scene_for(desk: Desk, what: Secret) -> str:
    """A secret scene in the next session, with this loose end in it. Returns its id."""
    reader, group = desk.current(), object()
    scene = Entry(kind=Kind.SCENE, name="New Scene", secret=True)
    plan = replace(last_in_plan(reader, scene.id), session=next_session(reader))
    desk.apply(Edit("Carry into a New Scene", creating(scene, plan)), group)
    carry(desk, what, scene.id, group=group)
    return scene.id
