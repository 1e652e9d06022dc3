"""Bringing characters and planned scenes to the table."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.desk.desk import existing
from paradox_desk.desk.entries.editing import Sheet, sheet_records
from paradox_desk.desk.links.renaming import Renaming
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.play.scenes import BeginScene, Enter, Reword, require_nothing_in_progress
from paradox_desk.rules.play.table import Game, Role, Seat
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.records.entries import Build, Entry, Record, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import link_key

EXTRAS = "Extras"
"""The folder of opponents who were made up at the table."""


def add_by_name(tabletop: Tabletop, name: str) -> None:
    """Seat the character of this name, or else a new opponent with an ordinary, secret sheet."""
    name, reader = " ".join(name.split()), tabletop.desk.current()
    if not name:
        raise Refusal("Type a name.")
    scene = tabletop.play.table.scene
    namesakes = [
        each.id
        for each in reader.listing([Kind.CHARACTER])
        if link_key(each.name) == link_key(name)
    ]
    if namesakes:
        add(tabletop, next((id for id in namesakes if not scene.role_of(id)), namesakes[0]))
        return
    entry = Entry(kind=Kind.CHARACTER, name=name, folder=EXTRAS)
    group = _store(tabletop, f"Add {entry.title}", [entry, *_opponents_sheet(tabletop, entry.id)])
    tabletop.make(Enter(Seat(entry.ref, Role.OPPONENT)), also=[entry.id], group=group)


def add(tabletop: Tabletop, id: str) -> None:
    if existing(tabletop.desk.current(), Entry, id).kind is not Kind.CHARACTER:
        raise Refusal("Only a character can join the scene.")
    group = _give_sheets(tabletop, "Add to Scene", [id], tabletop.play.table.game)
    tabletop.make(Enter(_seat(tabletop, id)), also=[id], group=group)


def start_planned(tabletop: Tabletop, id: str) -> None:
    """The game is that of most of the cast. With no cast planned, those present stay."""
    reader, table = tabletop.desk.current(), tabletop.play.table
    require_nothing_in_progress(tabletop.play)
    entry, plan = existing(reader, Entry, id), reader.get(SceneBuild, id) or SceneBuild(id=id)
    mentioned = filter(None, (tabletop.character(each.entry_id) for each in plan.cast))
    cast = {each.id: each for each in mentioned if each.entry.kind is Kind.CHARACTER}
    lean = sum(bool(each.agent) - bool(each.actor) for each in cast.values())
    game = Game.PARADOX if lean > 0 else Game.PARADIGM if lean < 0 else table.game
    group = _give_sheets(tabletop, BeginScene.name, list(cast), game)
    seats = tuple(_seat(tabletop, each) for each in cast) or table.scene.seats
    move = BeginScene(Words(entry.title, id), Words(plan.agenda, id), seats, game)
    tabletop.make(move, also=cast, group=group)


def reword(tabletop: Tabletop, move: Reword, group: object) -> None:
    """A planned scene is reworded in its plan too, which is where its words are read from."""
    reader, scene = tabletop.desk.current(), tabletop.play.table.scene
    id = scene.title.sheet
    if id and reader.listed(id) and (plan := reader.get(SceneBuild, id)):
        agenda = Change(plan, replace(plan, agenda=move.agenda))
        tabletop.desk.apply(Edit(move.name, (agenda,)), group)
        if move.title != scene.title.text:
            tabletop.desk.apply(Renaming(reader, id).edit(reader, move.title), group)
    tabletop.make(move, group=group)


def _seat(tabletop: Tabletop, id: str) -> Seat:
    """Whoever is kept from players is taken for one of the Narrator's."""
    who = tabletop.character(id)
    if who is None:
        raise Refusal("That character is in the trash.")
    hidden = who.entry.secret or (who.build is not None and who.build.secret)
    return Seat(who.entry.ref, Role.OPPONENT if hidden else Role.AGENT)


def _give_sheets(tabletop: Tabletop, name: str, ids: Sequence[str], game: Game) -> object:
    lacking = (id for id in ids if tabletop.reader.build(id) is None)
    return _store(
        tabletop, name, [each for id in lacking for each in _opponents_sheet(tabletop, id, game)]
    )


def _store(tabletop: Tabletop, name: str, records: Sequence[Record]) -> object:
    """Returns the undo group, for the move that follows."""
    group = object()
    tabletop.desk.apply(Edit(name, creating(*records)), group)
    return group


def _opponents_sheet(tabletop: Tabletop, id: str, game: Game | None = None) -> list[Record]:
    is_paradox = (game or tabletop.play.table.game) is Game.PARADOX
    records = sheet_records(id, Sheet.AGENT if is_paradox else Sheet.ACTOR, tabletop.desk.rulebook)
    return [
        replace(each, secret=True) if isinstance(each, Build) else type(each)(id=id)
        for each in records
    ]
