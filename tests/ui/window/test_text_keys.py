import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit

from paradox_desk.ui.window import text_keys


def names(person):
    return [each.name for each in person.workspace.session.reader.listing()]


@pytest.fixture
def on_a_mac(monkeypatch, start, empty_file):
    """Qt calls the Command key Ctrl, and a Mac's Delete key Backspace."""
    monkeypatch.setattr(text_keys, "ON_MAC", True)
    person = start(empty_file)
    person.menu("add_note")
    person.type("Harbour")
    person.desk.store_draft()
    return person


def test_command_delete_erases_the_line_that_is_being_typed(on_a_mac):
    on_a_mac.fill("Notes", "Fog\nGulls and rope")
    on_a_mac.press("Ctrl+Backspace")
    assert on_a_mac.field("Notes").text() == "Fog\n"
    on_a_mac.fill("Search", "Har bour", on_a_mac.workspace.outline)
    on_a_mac.press("Left")
    on_a_mac.press("Ctrl+Backspace")
    assert on_a_mac.workspace.outline.search.text() == "r"
    assert names(on_a_mac) == ["Harbour"]


def test_command_delete_in_the_outline_trashes_the_entry(on_a_mac):
    on_a_mac.pick("Harbour")
    on_a_mac.press("Ctrl+Backspace")
    assert names(on_a_mac) == []


@pytest.mark.parametrize("keys", ["Ctrl+Backspace", "Ctrl+Del", "Alt+Backspace", "Ctrl+Left"])
def test_no_command_can_take_a_key_that_edits(person, keys):
    person.menu("add_note")
    person.type("Old Harbour")
    person.window.findChild(QAction, "delete").setShortcut(QKeySequence(keys))
    person.press(keys)
    assert person.workspace.session.reader.trash() == []


@pytest.mark.parametrize("keys", ["Ctrl+G", "Ctrl+L", "Ctrl+F", "Ctrl+K", "Ctrl+T"])
def test_undo_in_an_empty_box_is_the_campaigns(player, keys):
    before = names(player)
    player.menu("add_note")
    player.press(keys)
    box = QApplication.focusWidget()
    assert isinstance(box, QLineEdit)
    assert box.text() == ""
    player.press("Ctrl+Z")
    assert names(player) == before


def test_undo_takes_back_the_words_of_a_search_first(person):
    person.menu("add_note")
    person.press("Ctrl+F")
    person.type("fog")
    person.press("Ctrl+Z")
    assert (person.workspace.outline.search.text(), len(names(person))) == ("", 1)
    person.press("Ctrl+Z")
    assert names(person) == []
