"""The scene and who is in it, as the Players' Screen shows them."""

from dataclasses import dataclass

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.desk.play.clocks import clocks_in_play
from paradox_desk.desk.play.party import party
from paradox_desk.desk.play.standing import in_effect
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.play.machine import Play
from paradox_desk.store.reader import Audience, Listed
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import HIDDEN, readable

MOST_CARDS = 10


@dataclass(frozen=True)
class Gauge:
    """One with no `full` is a plain count."""

    label: str
    value: int
    full: int | None = None


@dataclass(frozen=True)
class Present:
    """Someone or something in the scene. A secret sheet gives no gauges."""

    listed: Listed
    picture: Picture | None
    gauges: tuple[Gauge, ...] = ()
    note: str = ""
    has_acted: bool = False


@dataclass(frozen=True)
class Clock:
    what: str
    ticked: int
    boxes: int


@dataclass(frozen=True)
class Stage:
    """`when` is the date, play session and turn, and `picture` the scene's or its place's."""

    title: str = ""
    agenda: str = ""
    is_secret: bool = False
    when: str = ""
    picture: Picture | None = None
    party: tuple[Present, ...] = ()
    others: tuple[Present, ...] = ()
    clocks: tuple[Clock, ...] = ()

    def name_of(self, id: str) -> str:
        """Nothing for anyone whom players cannot see."""
        present = (each.listed for each in (*self.party, *self.others))
        return next((each.name for each in present if each.id == id), "")


class StageReader:
    def __init__(self, desk: Desk) -> None:
        self.reader = desk.campaign.read(Audience.PLAYERS)
        self._tabletop = Tabletop(desk, self.reader)

    def __call__(self) -> Stage:
        play = self._tabletop.play
        table, scene = play.table, play.table.scene
        members = party(self.reader, table.game)
        seated = [id for id in members if id in scene.present] if scene.present else members
        seated = (seated or [*play.agents, *play.actors])[:MOST_CARDS]
        if not scene.present:
            play = self._tabletop.with_characters(table, seated)
        others = [id for id in scene.present if id not in seated]
        setting = self._cards([scene.title.sheet, *(each.id for each in scene.things)])
        scenery = (each for each in setting if each.entry.kind in (Kind.SCENE, Kind.PLACE))
        when = (
            table.date,
            f"Session {table.session}" if table.in_session else "",
            f"Turn {table.fight.turn}" if table.fight else "",
        )
        return Stage(
            title=_told(scene.title.text),
            agenda=_told(scene.agenda.text),
            is_secret=scene.title.text == HIDDEN,
            when=" · ".join(filter(None, when)),
            picture=next(filter(None, map(self._picture, scenery)), None),
            party=self._present(seated, play),
            others=self._present(others, play),
            clocks=tuple(
                Clock(readable(each.fact.text), each.fact.ticked, each.fact.boxes)
                for each in clocks_in_play(self.reader, table)
            ),
        )

    def _cards(self, ids: list[str]) -> list[Dossier]:
        return [card for id in ids if id and (card := self._tabletop.character(id))]

    def _picture(self, card: Dossier) -> Picture | None:
        return self.reader.get(Picture, card.entry.picture) if card.entry.picture else None

    def _present(self, ids: list[str], play: Play) -> tuple[Present, ...]:
        return tuple(
            Present(
                listed,
                self._picture(card),
                _gauges(play, card.id),
                _note(play, card.id),
                has_acted=bool(play.table.fight and card.id in play.table.fight.acted),
            )
            for card in self._cards(ids)
            if (listed := self.reader.listed(card.id))
        )


def _told(field: str) -> str:
    words = readable(field)
    return "" if words == HIDDEN else words


def _gauges(play: Play, id: str) -> tuple[Gauge, ...]:
    if agent := play.agents.get(id):
        return Gauge("Cool", agent.state.cool), Gauge("Awesome", len(agent.state.awesome))
    if actor := play.actors.get(id):
        rules = play.rulebook
        return (
            Gauge("Health", actor.health(rules), actor.full_health(rules)),
            Gauge("Qi", actor.qi(rules), actor.qi_pool(rules)),
        )
    return ()


def _note(play: Play, id: str) -> str:
    return " · ".join(readable(each) for each in in_effect(play, id) if HIDDEN not in each)
