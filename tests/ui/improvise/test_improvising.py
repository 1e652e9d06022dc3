from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from paradox_desk.desk.entries.finding import FoundKind
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind

WEATHER = "| d6 | Sky |\n|---|---|\n| 1-6 | Black <b rain |\n"


def add(person, name, text):
    person.desk.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name=name, text=text))))


def result(person):
    return person.find(QLabel, "Result").text()


def test_an_unknown_name_is_created_as_the_kind_chosen(person):
    assert [each.title for each in person.search("Zed's Wharf")] == ["Create “Zed's Wharf”…"]
    person.press("Return")
    assert not person.desk.current().count()
    person.press("Down")
    person.press("Return")
    entry = person.view.dossier.entry
    assert (entry.name, entry.kind) == ("Zed's Wharf", Kind.PLACE)
    assert FoundKind.CREATE not in [each.sort for each in person.search("zed's wharf")]


def test_players_are_not_offered_creation(person):
    person.menu("players_view")
    assert not person.search("Zed's Wharf")


def test_a_table_rolls_from_its_note_and_from_the_search(person):
    add(person, "Weather", WEATHER)
    person.open("Weather")
    person.click_words("d6")
    assert result(person) == "Black <b rain"
    assert person.find(QLabel, "Result").textFormat() is Qt.TextFormat.PlainText
    person.press("Escape")
    assert not person.all(QLabel, "Result")
    assert person.search("roll weather")[0].title == "Roll Weather"
    person.press("Return")
    person.click("Jot")
    [line] = person.desk.current().log(5)
    assert (line.event.text, line.event.secret) == ("Weather: Black <b rain", True)


def test_a_rolled_name_becomes_a_character_in_an_empty_campaign(person):
    assert person.search("roll paradigm names")[0].title == "Roll Names"
    person.press("Return")
    person.press("Return")
    name = result(person)
    person.click("Create…")
    person.press("Return")
    entry = person.view.dossier.entry
    assert (entry.name, entry.kind) == (name, Kind.CHARACTER)


def test_a_table_that_calls_itself_is_refused(person):
    add(person, "Echo", "| d2 | Sound |\n|---|---|\n| 1-2 | [[Echo]] |\n")
    person.open("Echo")
    person.click_words("d2")
    assert "without end" in person.message()
