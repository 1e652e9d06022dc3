import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries.editing import Sheet, add
from paradox_desk.desk.play.clues import add_clue
from paradox_desk.desk.purpose import games_of, is_a_players_own, set_purpose
from paradox_desk.exchange.json_file.document import write_document
from paradox_desk.exchange.round_trip.sending import for_a_player, for_the_narrator
from paradox_desk.rules.table.state import Game
from paradox_desk.store.campaign import create
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Clues
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.purpose import Purpose
from paradox_desk.ui.window.applying import COMMANDS


def lines(person, menu):
    actions = person.window.findChild(QMenu, f"{menu}_menu").actions()
    return [each.text().replace("&", "") for each in actions if each.isVisible() and each.text()]


def offers(person, name):
    return person.window.findChild(QAction, name).isEnabled()


def test_file_has_at_most_twelve_lines(player):
    assert len(lines(player, "file")) <= 12
    assert {"Import…", "Share…", "Export…"} <= set(lines(player, "file"))


def test_every_command_that_says_whom_it_is_for_exists(person):
    assert [name for name in COMMANDS if not person.window.findChild(QAction, name)] == []


def test_a_campaign_for_one_game_puts_the_other_away(person, tmp_path):
    person.new_campaign(tmp_path / "Thursdays", "Paradigm")
    assert games_of(person.desk.current()) == (Game.PARADIGM,)
    assert not [each for each in lines(person, "add") if "Agent" in each]
    assert (person.sees("New Actor"), person.sees("New Agent")) == (True, False)
    assert not [each for each in person.search("brute force") if "Brute Force" in each.title]
    person.press("Esc")
    person.menu("library")
    assert not person.sees("Steps", person.view)
    person.menu("rulebook")
    assert person.view.form(object, "contents").item(0).text() == "Paradigm"


def test_a_players_file_puts_the_narrators_tools_away_until_undo(player):
    count = player.desk.current().count()
    player.menu("purpose")
    player.click("A player's own file")
    player.click("Change")
    assert not any(offers(player, e) for e in ("table", "players_screen", "review", "add_scene"))
    assert not player.all(object, "Go to Table")
    assert player.desk.current().count() == count
    player.menu("undo")
    assert offers(player, "table")
    assert player.all(object, "Go to Table")


@pytest.mark.parametrize("is_empty", [True, False])
def test_only_an_empty_campaign_becomes_a_players_by_import(person, tmp_path, is_empty):
    mara = add(person.desk, Sheet.ACTOR, name="Mara")
    write_document(for_a_player(person.desk.campaign, [mara]), sent := tmp_path / "Mara.json")
    create(other := tmp_path / "Other.pdesk")
    person.window.files.open(other)
    if not is_empty:
        add(person.desk, Kind.NOTE)
    person.import_path(sent)
    if not is_empty:
        person.click("I am a player, and this is from my Narrator")
    person.click("Import")
    person.click("Done")
    assert is_a_players_own(person.desk.current()) is is_empty
    assert offers(person, "table") is not is_empty


def test_calling_it_a_players_file_reveals_nothing(person):
    id = add(person.desk, Kind.NOTE, secret=True)
    set_purpose(person.desk, Purpose(is_a_players_own=True))
    assert person.desk.campaign.read(Audience.PLAYERS).entry(id) is None


def test_a_clue_and_a_clock_land_ready_to_type(person):
    person.menu("add_clue")
    person.type("The key is wet\n")
    person.menu("add_clock")
    person.type("The tide rises")
    entry = person.desk.current().entry(person.view.id)
    assert [(e.text, e.secret, e.boxes) for e in entry.facts] == [
        ("The key is wet", True, 0),
        ("The tide rises", True, 4),
    ]
    assert [each.is_clue for each in person.desk.current().get(Clues, entry.id).marks] == [True]


def test_a_clue_is_listed_once_on_its_entry(person):
    add_clue(person.desk, id := add(person.desk, Kind.PLACE), "The key is wet")
    person.workspace.open_entry(id)
    assert person.field("Fact").toPlainText() == "The key is wet"
    assert not person.sees("The key is wet", person.view)
    assert len(person.all(object, "Choose what it gives away")) == 1


def test_an_event_asks_its_date_and_then_its_name(person):
    person.menu("add_event")
    person.type("1987\n")
    person.focus_window()
    person.type("The flood")
    entry = person.desk.current().entry(person.view.id)
    assert (entry.name, entry.date) == ("The flood", "1987")


def test_a_players_fx_is_approved_in_one_edit_with_the_import(person, empty_file, tmp_path):
    create(own := tmp_path / "Own.pdesk")
    person.window.files.open(own)
    mara = add(person.desk, Sheet.ACTOR, name="Mara")
    ids = [add(person.desk, Kind.FX, mara, name) for name in ("Spark", "Storm")]
    write_document(for_the_narrator(person.desk.campaign, [mara]), sent := tmp_path / "Mara.json")
    person.window.files.open(empty_file)
    person.import_path(sent)
    assert person.all(object, "Card of Spark")
    person.click("Approve Spark")
    person.click("Import")
    person.click("Done")
    assert [dossier(person.desk.current(), id).approved for id in ids] == [True, False]
    person.menu("undo")
    assert (person.desk.current().count(), person.desk.undo_name) == (0, None)
