import pytest
from PySide6.QtWidgets import QAbstractButton, QWidget

from paradox_desk.desk.advancement.awards import award
from paradox_desk.desk.entries.editing import Sheet, add
from paradox_desk.exchange.round_trip.sending import players, send_to_players
from paradox_desk.rules.advancement import Unit
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.window.drops import take_files
from tests.exchange.files import vault, write

QUESTION = "What would you like to do first?"


def own_files(home):
    return sorted(each.name for each in home.glob("Documents/*.pdesk"))


def characters(person):
    return [each.name for each in person.desk.current().listing([Kind.CHARACTER])]


def go_through_the_guide(person, name, last="Create"):
    person.fill("Name", name)
    person.choose("Start from", ready_made(person))
    while not person.all(QAbstractButton, last):
        person.click("Next")
    person.click(last)


def ready_made(person):
    return person.find(object, "Start from").itemText(1)


@pytest.fixture
def narrators_file(desk, tmp_path):
    award(desk, [add(desk, Sheet.AGENT, name="Vale")], {Unit.ADVANCE: 2}, "Closed the case")
    return send_to_players(desk.campaign, players(desk.campaign)[0], tmp_path)[0]


def test_a_character_gets_a_file_of_its_own_which_the_next_start_opens(start, home):
    person = start()
    assert person.sees(QUESTION)
    assert person.window.windowTitle().startswith("Welcome")
    person.click("Make an Agent")
    go_through_the_guide(person, "Quill")
    assert own_files(home) == ["My Character.pdesk"]
    assert "My Character.pdesk" in person.window.statusBar().currentMessage()
    assert not list(home.glob("Sample*"))
    person.window.close()
    again = start()
    assert characters(again) == ["Quill"]
    assert not again.window.findChild(QWidget, "welcome")


def test_giving_up_leaves_no_file_and_asks_again(start, home):
    person = start()
    person.click("Make an Actor")
    person.click("Cancel")
    assert (own_files(home), person.sees(QUESTION)) == ([], True)
    person.window.close()
    assert start().sees(QUESTION)


def test_a_character_begun_in_the_sample_can_go_in_a_file_of_its_own(start, home):
    person = start()
    person.click("Open the Sample")
    person.menu("guide_agent")
    person.click("In a File of My Own")
    person.click("Cancel")
    assert (own_files(home), person.sees("Sample Campaign")) == ([], True)
    person.menu("guide_agent")
    person.click("In the Sample")
    go_through_the_guide(person, "Quill")
    assert (own_files(home), "Quill" in characters(person)) == ([], True)


def test_notes_become_a_campaign_named_for_their_folder_and_replace_none(start, home, tmp_path):
    taken = write(home / "Documents" / "Harbour v1.2.pdesk", "Someone's own")
    person = start()
    person.click("From a Folder…")
    person.give_file(vault(tmp_path / "Harbour v1.2", {"Odo.md": "A ferryman."}))
    person.click("Import")
    person.click("Done")
    assert person.desk.campaign.path.name == "Harbour v1.2 2.pdesk"
    assert [(each.name, each.public) for each in person.desk.current().listing()] == [
        ("Odo", False)
    ]
    assert taken.read_text("utf-8") == "Someone's own"


@pytest.mark.parametrize("way", ["button", "drop", "menu in the sample"])
def test_a_player_who_was_sent_a_file_gets_it_in_their_own(start, home, narrators_file, way):
    person = start()
    if way == "drop":
        take_files(person.window.files, None, [narrators_file])
    elif way == "button":
        person.click("Open the Narrator's File…")
        person.give_file(narrators_file)
    else:
        person.click("Open the Sample")
        person.import_path(narrators_file)
    person.click("Import")
    person.click("Done")
    assert (own_files(home), characters(person)) == (["Vale.pdesk"], ["Vale"])
    assert person.sees("2 advances to spend")


def test_a_file_that_cannot_be_read_is_explained_and_leaves_nothing(start, home, tmp_path):
    person = start()
    person.click("Open the Narrator's File…")
    person.give_file(write(tmp_path / "Vale.json", '{"format": "paradox-desk", "ver'))
    assert "is not sound JSON" in person.message()
    assert (own_files(home), person.sees(QUESTION)) == ([], True)
