"""The scene plan by play session: what was played in each, and what is meant for it."""

from dataclasses import dataclass

from paradox_desk.desk.play.chronicle import Occasion, played_scenes
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import CAMPAIGN, SceneBuild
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
