"""The scene and who is in it, as the Players' Screen shows them."""

from dataclasses import dataclass, replace

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.party import party
from paradox_desk.desk.play.clocks import clocks_in_play
from paradox_desk.desk.play.standing import in_effect
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.state import Game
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
class ShownClock:
    """A clock, as the Players' Screen shows it."""

    what: str
    ticked: int
    boxes: int


@dataclass(frozen=True)
class ScreenScene:
    """The scene, as the Players' Screen shows it.

    `when` is the date, play session and turn, and `picture` the scene's or its place's.
    """

    title: str = ""
    agenda: str = ""
    is_secret: bool = False
    when: str = ""
    picture: Picture | None = None
    party: tuple[Present, ...] = ()
    others: tuple[Present, ...] = ()
    clocks: tuple[ShownClock, ...] = ()
    game: Game = Game.PARADOX
    in_session: bool = False

    def name_of(self, id: str) -> str:
        """Nothing for anyone whom players cannot see."""
        present = (each.listed for each in (*self.party, *self.others))
        return next((each.name for each in present if each.id == id), "")


class StageReader:
    def __init__(self, desk: Desk) -> None:
        self.reader = desk.campaign.read(Audience.PLAYERS)
        self._tabletop = Tabletop(desk, self.reader)
        self._set: tuple[object, ScreenScene] | None = None

    def __call__(self, *, only_play: bool = False) -> ScreenScene:
        """If `only_play` has changed since the last time, faces and clocks are not read again."""
        play = self._tabletop.play
        table = play.table
        key = table.game, table.scene.title, table.scene.agenda, list(table.scene.present)
        if not (only_play and self._set and self._set[0] == key):
            self._set = key, self._setting(play)
        stage = self._set[1]
        if not table.scene.present:
            play = self._tabletop.with_characters(table, (each.listed.id for each in stage.party))
        when = (
            table.date,
            f"Session {table.session}" if table.in_session else "",
            f"Turn {table.fight.turn}" if table.fight else "",
        )
        return replace(
            stage,
            game=table.game,
            in_session=table.in_session,
            when=" · ".join(filter(None, when)),
            party=tuple(_in_play(each, play) for each in stage.party),
        )

    def _setting(self, play: Play) -> ScreenScene:
        """With no party set, whoever has an open sheet takes its place."""
        table, scene = play.table, play.table.scene
        members = party(self.reader, table.game)
        seated = [id for id in members if id in scene.present] if scene.present else members
        seated = (seated or [*play.agents, *play.actors])[:MOST_CARDS]
        around = self._present([scene.title.sheet, *(each.id for each in scene.things)])
        scenery = (each for each in around if each.listed.kind in (Kind.SCENE, Kind.PLACE))
        return ScreenScene(
            title=_told(scene.title.text),
            agenda=_told(scene.agenda.text),
            is_secret=scene.title.text == HIDDEN,
            picture=next((each.picture for each in scenery if each.picture), None),
            party=self._present(seated),
            others=self._present([id for id in scene.present if id not in seated]),
            clocks=tuple(
                ShownClock(readable(each.fact.text), each.fact.ticked, each.fact.boxes)
                for each in clocks_in_play(self.reader, table)
            ),
        )

    def _present(self, ids: list[str]) -> tuple[Present, ...]:
        cards = filter(None, map(self._tabletop.character, filter(None, ids)))
        portraits = {card.id: card.entry.picture or "" for card in cards}
        pictures = self.reader.pictures(filter(None, portraits.values()))
        return tuple(
            Present(listed, pictures.get(portrait))
            for id, portrait in portraits.items()
            if (listed := self.reader.listed(id))
        )


def _in_play(who: Present, play: Play) -> Present:
    id, fight = who.listed.id, play.table.fight
    has_acted = bool(fight and id in fight.acted)
    return replace(who, gauges=_gauges(play, id), note=_note(play, id), has_acted=has_acted)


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
