"""The scene and who is in it, as the Players' Screen shows them."""

from dataclasses import dataclass, replace

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.log.chronicle import since_the_last
from paradox_desk.desk.maps.reading import MapSheet, map_of, scenery_of
from paradox_desk.desk.party import party
from paradox_desk.desk.play.clocks import clocks_in_play
from paradox_desk.desk.play.figures import CardFigure, figures_of
from paradox_desk.desk.play.standing import in_effect
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import FactChange, FactChanged, SceneBegan, SessionEnded
from paradox_desk.rules.paradigm.basics.turns import turn_order
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.state import Game, Role
from paradox_desk.store.reader import Audience, Listed
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import HIDDEN, readable

_LOOKS = ((0, "down"), (1 / 4, "barely standing"), (1 / 2, "bloodied"))
"""How someone looks with no more than this share of their Health left."""


@dataclass(frozen=True)
class Present:
    """Someone in the scene. Only the party has `figures`, and only from an open sheet.

    `look` is how hurt they seem, and `fact` the last that this scene wrote on their card.
    """

    listed: Listed
    picture: Picture | None
    fact: str = ""
    figures: tuple[CardFigure, ...] = ()
    look: str = ""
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

    `when` is the date, play session and turn. `picture` is the scene's or its place's, and that of
    the `map` if there is one. `order` is a fight's turn order.
    """

    title: str = ""
    agenda: str = ""
    is_secret: bool = False
    when: str = ""
    picture: Picture | None = None
    map: MapSheet | None = None
    party: tuple[Present, ...] = ()
    others: tuple[Present, ...] = ()
    order: tuple[Present, ...] = ()
    clocks: tuple[ShownClock, ...] = ()
    game: Game = Game.PARADOX
    in_session: bool = False

    @property
    def due(self) -> str:
        """The id of whoever is next in a fight, among those whom players can see."""
        return next((each.listed.id for each in self.order if not each.has_acted), "")


class StageReader:
    """Reads the stage as players may.

    Two things that anyone in the room would see come from secret sheets: the order in which people
    act, and a word for how hurt they look. Both are only for people whom the players' reader names.
    """

    def __init__(self, desk: Desk) -> None:
        self.reader = desk.campaign.read(Audience.PLAYERS)
        self._tabletop = Tabletop(desk, self.reader)
        self._narrators = Tabletop(desk, desk.campaign.read(Audience.NARRATOR))
        self._set: tuple[object, ScreenScene] | None = None

    def __call__(self, *, only_play: bool = False) -> ScreenScene:
        """With `only_play`, faces and clocks are read again only if sheets or the cast changed."""
        play, whole = self._tabletop.play, self._narrators.play
        table, scene = play.table, play.table.scene
        cast = whole.table.scene.title, scene.agenda, scene.seats, scene.things
        key = self._tabletop.edition, table.game, table.in_session, cast
        if not (only_play and self._set and self._set[0] == key):
            self._set = key, self._setting(play)
        stage = self._set[1]
        if not scene.present:
            play = self._tabletop.with_characters(table, (each.listed.id for each in stage.party))
        ours = tuple(
            replace(_in_play(each, play), figures=figures_of(play, each.listed.id)[:2])
            for each in stage.party
        )
        others = tuple(
            replace(_in_play(each, play), look=_look(whole, each.listed.id))
            for each in stage.others
        )
        seen = {each.listed.id: each for each in (*ours, *others)}
        order = (each.ref.id for each in (turn_order(whole) if table.fight else ()))
        when = (
            table.date,
            f"Session {table.session}" if table.in_session else "",
            f"Turn {table.fight.turn}" if table.fight else "",
        )
        return replace(
            stage,
            when=" · ".join(filter(None, when)),
            party=ours,
            others=others,
            order=tuple(seen[id] for id in order if id in seen),
        )

    def _setting(self, play: Play) -> ScreenScene:
        """With no party set, whoever has an open sheet takes its place."""
        table, scene, reader = play.table, play.table.scene, self.reader
        members, seated = party(reader, table.game), [seat.who.id for seat in scene.seats]
        ours = [id for id in members if id in seated] if scene.present else members
        sheets = (*play.agents, *play.actors)
        ours = ours or [id for id in sheets if scene.role_of(id) is not Role.OPPONENT]
        scenery = scenery_of(reader, scene)
        written = [
            each
            for each in since_the_last(reader, [SceneBegan, SessionEnded], FactChanged)
            if each.change is FactChange.WRITTEN
        ]
        return ScreenScene(
            title=_told(scene.title.text),
            agenda=_told(scene.agenda.text),
            is_secret=scene.title.text == HIDDEN,
            picture=scenery.picture if scenery else None,
            map=map_of(reader, scenery.entry.id, with_tokens=True) if scenery else None,
            party=self._present(ours, written),
            others=self._present([id for id in seated if id not in ours], written),
            clocks=tuple(
                ShownClock(readable(each.fact.text), each.fact.ticked, each.fact.boxes)
                for each in clocks_in_play(reader, table)
            ),
            game=table.game,
            in_session=table.in_session,
        )

    def _present(self, ids: list[str], written: list[FactChanged]) -> tuple[Present, ...]:
        entries = [card.entry for card in map(self._tabletop.character, ids) if card]
        pictures = self.reader.pictures(each.picture for each in entries if each.picture)
        found = []
        for entry in entries:
            new = {each.fact for each in written if each.who and each.who.id == entry.id}
            facts = (e.text for e in reversed(entry.facts) if e.text in new and not e.boxes)
            if listed := self.reader.listed(entry.id):
                picture = pictures.get(entry.picture or "")
                found.append(Present(listed, picture, readable(next(facts, ""))))
        return tuple(found)


def _in_play(who: Present, play: Play) -> Present:
    id, fight = who.listed.id, play.table.fight
    notes = [readable(each) for each in in_effect(play, id) if HIDDEN not in each]
    note = " · ".join(filter(None, (*notes, who.fact)))
    return replace(who, note=note, has_acted=bool(fight and id in fight.acted))


def _look(play: Play, id: str) -> str:
    """Nothing for the unhurt, who then look the same with a sheet as without."""
    actor, rules = play.actors.get(id), play.rulebook
    if not actor or actor.health(rules) >= actor.full_health(rules):
        return ""
    left = actor.health(rules) / actor.full_health(rules)
    return next((word for share, word in _LOOKS if left <= share), "hurt")


def _told(field: str) -> str:
    words = readable(field)
    return "" if words == HIDDEN else words
