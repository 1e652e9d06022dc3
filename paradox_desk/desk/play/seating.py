"""Bringing the party, other characters, things and planned scenes to the table."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import existing
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.entries.editing import Sheet, sheet_records
from paradox_desk.desk.library.opponents import no_longer_opponents
from paradox_desk.desk.links.renaming import Renaming
from paradox_desk.desk.party import party
from paradox_desk.desk.play.improvised import add_scene
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.dates import stored_date
from paradox_desk.rules.play.scenes import (
    BeginScene,
    BringIn,
    ChooseGame,
    Enter,
    GiveRole,
    Reword,
    require_nothing_in_progress,
)
from paradox_desk.rules.play.story import NameScene
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.table.state import Game, Role, Seat
from paradox_desk.rules.table.world_time import SetDate
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.records.entries import CAMPAIGN, Build, Entry, Mention, Record, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.play import Party
from paradox_desk.text import link_key

EXTRAS = "Extras"
"""The folder of whatever was made up at the table."""
THINGS = (Kind.PLACE, Kind.ITEM, Kind.FACTION)


def add_by_name(tabletop: Tabletop, name: str) -> None:
    """Seat the character of this name, or else a new opponent with an ordinary, secret sheet."""
    name, reader = " ".join(name.split()), tabletop.desk.current()
    scene = tabletop.play.table.scene
    namesakes = [
        each.id
        for each in reader.listing([Kind.CHARACTER])
        if link_key(each.name) == link_key(name)
    ]
    if namesakes:
        add(tabletop, next((id for id in namesakes if not scene.role_of(id)), namesakes[0]))
    else:
        add_new(tabletop, name)


def add_new(tabletop: Tabletop, name: str, kind: Kind | None = None) -> None:
    """With no `kind`, it is an opponent with an ordinary, secret sheet."""
    if not name.strip():
        raise Refusal("Type a name.")
    entry = Entry(kind=kind or Kind.CHARACTER, name=" ".join(name.split()), folder=EXTRAS)
    sheet = [] if kind else _opponents_sheet(tabletop, entry.id)
    add(tabletop, entry.id, _store(tabletop, f"Add {entry.title}", [entry, *sheet]))


def add(tabletop: Tabletop, id: str, group: object = None) -> None:
    entry = existing(tabletop.desk.current(), Entry, id)
    if entry.kind is Kind.CHARACTER:
        tabletop.make(Enter(_seat(tabletop, id)), also=[id], group=group)
    elif entry.kind not in THINGS:
        raise Refusal("Only a character, a place, an item or a faction can be in the scene.")
    elif tabletop.reader.listed(id) is None:
        raise Refusal(f"{entry.title} is in the trash.")
    else:
        tabletop.make(BringIn(entry.ref), group=group)


def set_party(tabletop: Tabletop, ids: Sequence[str]) -> None:
    """Those who join it come into the scene, as all do if none is there. Nobody leaves."""
    reader, group = tabletop.desk.current(), object()
    before, after = reader.get(Party, CAMPAIGN), Party(members=tuple(map(Mention, ids)))
    members, present = tabletop.party, tabletop.play.table.scene.present
    joining = [id for id in ids if id not in members or present.keys().isdisjoint(members)]
    changes = (Change(before, after), *no_longer_opponents(reader, ids))
    tabletop.desk.apply(Edit("Change the Party", changes), group)
    for id in joining:
        play = tabletop.play
        role = play.table.scene.role_of(id)
        if role is Role.OPPONENT:
            tabletop.make(GiveRole(id, Role.AGENT), group=group)
        elif not role and id in party(
            reader, play.table.game if play.agents or play.actors else None
        ):
            add(tabletop, id, group)


def bring_in_the_party(tabletop: Tabletop) -> None:
    """Those of the Table's game, or else whoever there is."""
    reader, table, group = tabletop.desk.current(), tabletop.play.table, object()
    for id in party(reader, table.game) or party(reader):
        if id not in table.scene.present:
            add(tabletop, id, group)


def choose_game(tabletop: Tabletop, game: Game) -> None:
    """If the party is here with only the other game's sheets, those of this one join it."""
    reader, present, group = tabletop.desk.current(), tabletop.play.table.scene.present, object()
    others = party(reader, Game.PARADIGM if game is Game.PARADOX else Game.PARADOX)
    joining = [id for id in party(reader, game) if id not in others]
    tabletop.make(ChooseGame(game), group=group)
    if present.keys().isdisjoint(joining) and not present.keys().isdisjoint(others):
        for id in joining:
            add(tabletop, id, group)


def give_sheet(tabletop: Tabletop, id: str) -> None:
    """For one of the Narrator's who has none, and now has to roll."""
    if tabletop.desk.current().build(id):
        raise Refusal("That character already has a sheet.")
    name = "Give an Ordinary Sheet"
    _store(tabletop, name, _opponents_sheet(tabletop, id))


def begin_scene(
    tabletop: Tabletop, title: Words, agenda: Words, *, others_stay: bool, group: object
) -> None:
    """A scene that was not planned. It becomes an entry."""
    table = tabletop.play.table
    staying = table.scene.seats if others_stay else ()
    seats = _with_the_party(tabletop, staying, table.game)
    things = table.scene.things if others_stay else ()
    require_nothing_in_progress(tabletop.play)
    cast = [*(seat.who for seat in seats), *things]
    title, agenda = add_scene(tabletop, title.text, agenda.text, cast, group)
    move = BeginScene(title, agenda, seats, table.game, things)
    tabletop.make(move, also=[seat.who.id for seat in seats], group=group)


def start_planned(tabletop: Tabletop, id: str) -> None:
    """The game is that of most of the cast, or else of the party.

    The Table takes the scene's date if it has none, or has come from the other game.
    """
    reader, table = tabletop.desk.current(), tabletop.play.table
    entry, plan = existing(reader, Entry, id), reader.get(SceneBuild, id) or SceneBuild(id=id)
    cast = _cast_of(tabletop, id)
    games_before = {table.game, _game_of(_cast_of(tabletop, table.scene.title.sheet)) or table.game}
    members = list(filter(None, map(tabletop.character, party(reader))))
    game = _game_of(cast) or _only_game_of(members) or table.game
    planned = [_seat(tabletop, each.id) for each in cast if each.entry.kind is Kind.CHARACTER]
    seats = _with_the_party(tabletop, planned, game)
    things = tuple(each.entry.ref for each in cast if each.entry.kind in THINGS)
    move = BeginScene(Words(entry.title, id), Words(plan.agenda, id), seats, game, things)
    group = object()
    tabletop.make(move, also=[seat.who.id for seat in seats], group=group)
    if entry.date and (not table.date or games_before != {game}):
        was, now = stored_date(table.date), stored_date(entry.date)
        if was and now and was.start < now.start:
            tabletop.make(SetDate(""), group=group)  # Or all that is dated between would fall due.
        tabletop.make(SetDate(entry.date), group=group)


def _cast_of(tabletop: Tabletop, scene: str) -> list[Dossier]:
    plan = tabletop.desk.current().get(SceneBuild, scene)
    mentioned = dict.fromkeys(each.entry_id for each in plan.cast) if plan else ()
    return list(filter(None, map(tabletop.character, mentioned)))


def _game_of(cast: Sequence[Dossier]) -> Game | None:
    lean = sum(bool(each.agent) - bool(each.actor) for each in cast)
    return Game.PARADOX if lean > 0 else Game.PARADIGM if lean < 0 else None


def _only_game_of(members: Sequence[Dossier]) -> Game | None:
    is_mixed = any(each.agent for each in members) and any(each.actor for each in members)
    return None if is_mixed else _game_of(members)


def _with_the_party(tabletop: Tabletop, others: Sequence[Seat], game: Game) -> tuple[Seat, ...]:
    """Until a party is set, it is taken to be those present who are not the Narrator's."""
    play = tabletop.play
    ours = [_seat(tabletop, id) for id in party(tabletop.reader, game)]
    if not ours:
        sheets = play.agents if game is Game.PARADOX else play.actors
        seats = play.table.scene.seats
        ours = [seat for seat in seats if seat.role is not Role.OPPONENT and seat.who.id in sheets]
    return tuple({seat.who.id: seat for seat in (*ours, *others)}.values())


def reword(tabletop: Tabletop, move: Reword, group: object) -> None:
    """A planned scene is reworded in its plan too, which is where its words are read from."""
    reader, scene = tabletop.desk.current(), tabletop.play.table.scene
    id = scene.title.sheet
    if id and reader.listed(id) and (plan := reader.get(SceneBuild, id)):
        agenda = Change(plan, replace(plan, agenda=move.agenda))
        tabletop.desk.apply(Edit(move.name, (agenda,)), group)
        if move.title != scene.title.text:
            tabletop.desk.apply(Renaming(reader, id).edit(reader, move.title), group)
    elif not id and move.title.strip():
        named = add_scene(tabletop, move.title, move.agenda, scene.present.values(), group)
        tabletop.make(NameScene(*named), group=group)
    tabletop.make(move, group=group)


def _seat(tabletop: Tabletop, id: str) -> Seat:
    """Outside the party, whoever has no sheet that players may read is one of the Narrator's."""
    who = tabletop.character(id)
    if who is None:
        raise Refusal("That character is in the trash.")
    hidden = who.entry.secret or who.build is None or who.build.secret
    is_ours = not hidden or id in party(tabletop.reader)
    return Seat(who.entry.ref, Role.AGENT if is_ours else Role.OPPONENT)


def _store(tabletop: Tabletop, name: str, records: Sequence[Record]) -> object:
    """Returns the undo group, for the move that follows."""
    group = object()
    tabletop.desk.apply(Edit(name, creating(*records)), group)
    return group


def _opponents_sheet(tabletop: Tabletop, id: str) -> list[Record]:
    is_paradox = tabletop.play.table.game is Game.PARADOX
    records = sheet_records(id, Sheet.AGENT if is_paradox else Sheet.ACTOR, tabletop.desk.rulebook)
    return [
        replace(each, secret=True) if isinstance(each, Build) else type(each)(id=id)
        for each in records
    ]
