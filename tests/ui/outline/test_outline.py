from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, Label
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.outline.branch import PAGE


def group(person, name):
    [found] = person.workspace.outline.tree.findItems(name, Qt.MatchFlag.MatchExactly)
    return found


def names(person, name):
    return [row.text(0) for row in group(person, name).branches()]


def test_an_empty_campaign_says_what_to_do(person):
    assert person.sees("Press Add to begin")
    person.click("New Agent, for Paradox")
    assert QApplication.activeModalWidget().inherits("QDialog")
    QApplication.activeModalWidget().close()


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


def test_entries_are_filed_by_menu_and_by_dragging(player):
    tree = player.workspace.outline.tree
    player.pick("Agent Jagger", "Agent Okoro")
    player.menu("move")
    player.type("Crew/Deck")
    player.click("Move")
    assert names(player, "Folders") == ["Crew", "Paradigm case", "Paradox case"]
    player.pick("Agent Reyes")
    player.drop(tree.viewport(), player.row("Crew"))
    assert player.view.dossier.entry.folder == "Crew"
    player.pick("Deck")
    player.drop(tree.viewport(), player.row("Folders"))
    assert names(player, "Folders") == ["Crew", "Deck", "Paradigm case", "Paradox case"]
    in_deck = player.desk.current().browse.in_folder("Deck")
    assert [each.name for each in in_deck] == ["Agent Jagger", "Agent Okoro"]


def test_a_picked_folder_takes_new_entries_and_is_renamed(person):
    person.desk.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name="Log", folder="Crew"))))
    person.pick("Crew")
    person.menu("add_place")
    person.pick("Crew")
    assert not person.window.findChild(QAction, "delete").isEnabled()
    person.menu("rename")
    person.type("Ship")
    person.click("Move")
    assert [each.folder for each in person.desk.current().listing()] == ["Ship", "Ship"]


def test_several_entries_are_concealed_deleted_and_emptied_out(player):
    player.pick("Agent Jagger", "Start here")
    player.menu("conceal")
    assert [row.public for row in player.workspace.outline.tree.picked] == [False, False]
    player.menu("delete")
    assert names(player, "Trash") == ["Agent Jagger", "Start here"]
    player.menu("empty_trash")
    player.click("Empty the Trash")
    assert player.desk.current().trash() == []


def test_filters_narrow_the_outline_until_they_are_put_away(person):
    tagged = {"tags": (Label("wet"),)}
    made = [
        Entry(kind=Kind.PLACE, name="Pier", **tagged),
        Entry(kind=Kind.PLACE, name="Drain", secret=True, **tagged),
        Entry(kind=Kind.PLACE, name="Attic"),
        Entry(kind=Kind.ITEM, name="Mop", **tagged),
    ]
    person.desk.apply(Edit("Add", creating(*made)))
    person.click("Filters")
    person.choose("Filter by kind", "Places")
    person.choose("Filter by tag", "wet")
    assert names(person, "Found") == ["Drain", "Pier"]
    person.choose("Filter by secrecy", "Known")
    assert names(person, "Found") == ["Pier"]
    person.click("Filters")
    assert group(person, "Found").isHidden()


def test_a_note_becomes_a_place_but_a_sheet_is_never_lost(player):
    player.open("Start here")
    player.menu("make_place")
    assert "Start here" in names(player, "Places")
    player.open("Agent Jagger")
    player.menu("make_item")
    assert "would lose its sheet" in player.message()
