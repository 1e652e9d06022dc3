from PySide6.QtCore import Qt

from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records import Entry, Kind
from paradox_desk.ui.outline.tree import PAGE


def group(person, name):
    [found] = person.workspace.outline.tree.findItems(name, Qt.MatchFlag.MatchExactly)
    return found


def names(person, name):
    return [row.text(0) for row in group(person, name).branches()]


def test_an_empty_campaign_says_what_to_do(person):
    assert person.sees("Press Add to begin")
    person.click("New Agent, for Paradox")
    assert names(person, "Characters") == ["New Agent"]


def test_entries_are_renamed_duplicated_deleted_and_restored(player):
    player.open("Agent Jagger")
    steps = len(player.view.dossier.owned)
    player.press("Ctrl+D")
    assert player.field("Name").text() == "Agent Jagger (copy)"
    player.workspace.outline.tree.setFocus()
    player.press("F2")
    player.type("Aaron")
    player.workspace.outline.tree.setFocus()
    player.press("Del")
    assert names(player, "Trash") == ["Aaron"]
    assert "Aaron" not in names(player, "Characters")

    player.workspace.outline.tree.setCurrentItem(group(player, "Trash").child(0))
    player.menu("restore")
    assert names(player, "Characters")[0] == "Aaron"
    assert len(player.view.dossier.owned) == steps


def test_delete_in_a_field_deletes_text_and_not_the_entry(player):
    player.open("Agent Jagger")
    player.fill("Player", "ab")
    player.press("Home")
    player.press("Del")
    assert player.field("Player").text() == "b"
    assert names(player, "Trash") == []


def test_a_long_list_comes_a_page_at_a_time(person):
    notes = [Entry(kind=Kind.NOTE, name=f"Note {number:03}") for number in range(PAGE + 5)]
    person.desk.apply(Edit("Add", creating(*notes)))
    assert len(names(person, "Notes")) == PAGE
    person.workspace.outline.tree.itemActivated.emit(group(person, "Notes").child(PAGE), 0)
    assert len(names(person, "Notes")) == PAGE + 5
