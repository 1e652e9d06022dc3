import pytest

from paradox_desk.desk.entries.editing import add
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.play.jot_box import JotBox, JotDialog
from tests.desk.story.case import prepared
from tests.ui.story.test_running_a_mystery import jots


def line(person):
    return person.view.findChild(JotBox)


def test_a_jot_outlasts_the_players_view_a_theme_and_closing(start, empty_file):
    person = start(empty_file)
    prepared(person.desk)
    person.open("Hall")
    person.click("Start on the Table")
    last = person.desk.undo_name
    person.click("For the Narrator alone")
    person.type("The butler li")
    assert person.desk.undo_name == last
    person.press("F8")
    assert not person.sees("butler li")
    person.press("F8")
    person.menu("theme_dark")
    line(person).setFocus()
    person.type("e")
    assert person.desk.undo_name == last
    person.window.close()

    person = start(empty_file)
    line(person).setFocus()
    person.type("d\n")
    assert jots(person) == [("The butler lied", True)]
    person.menu("theme_light")
    assert not line(person).field.text()


@pytest.mark.parametrize("secret", [False, True])
def test_the_dialog_keeps_its_line_and_whom_it_is_for(person, secret):
    person.menu("jot_secretly" if secret else "jot")
    person.type("A scream")
    person.workspace.findChild(JotDialog).reject()
    person.menu("theme_dark")
    person.menu("jot")
    person.type(" at night\n")
    assert jots(person) == [("A scream at night", secret)]


def test_a_clue_that_was_not_entered_waits_on_its_own_entry(person):
    cellar, _ = (add(person.desk, Kind.SCENE, name=name) for name in ("Cellar", "Hall"))
    person.open("Cellar")
    person.fill("New clue", "A cork")
    person.open("Hall")
    assert not person.field("New clue").text()
    person.open("Cellar")
    assert person.field("New clue").text() == "A cork"
    person.field("New clue").setFocus()
    person.type("\n")
    person.settle()
    assert [each.text for each in person.desk.current().entry(cellar).facts] == ["A cork"]
    assert not person.field("New clue").text()


def test_the_table_says_that_a_secret_entrys_words_will_be_told(person):
    prepared(person.desk)
    person.open("Hall")
    person.click("Start on the Table")
    assert person.sees("Hall (secret: told without its name)")
