import json

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton, QTextBrowser, QTreeWidget

from paradox_desk.store.records.entries import Kind
from paradox_desk.ui.exchange import waiting
from paradox_desk.ui.exchange.commands import import_paths
from tests.desk.exchange.files import find, send, vault, write

YES, NO = "Yes, except its secrets", "No, Narrator only"


@pytest.fixture
def folder(tmp_path):
    return vault(tmp_path / "vault", {"Crews/Gulls.md": "---\ntwist: broke\n---\n", "a.pdf": ""})


def rows(person):
    tree = person.find(QTreeWidget, "Entries")
    items = map(tree.topLevelItem, range(tree.topLevelItemCount()))
    return [[item.text(column) for column in range(3)] for item in items]


def details(person):
    return person.find(QTextBrowser, "Worth knowing").toPlainText()


def test_a_folder_is_mapped_previewed_imported_and_reported(person, folder):
    person.menu("import_folder")
    person.give_file(folder)
    assert rows(person) == [["Gulls", "Note", "New"]]
    person.choose("Folder Crews", "Faction")
    person.choose("What twist holds", "A secret fact")
    assert rows(person) == [["Gulls", "Faction", "New"]]
    assert person.desk.current().count() == 0
    person.click("Import")
    gulls = find(person.desk, "Gulls").entry
    assert (gulls.kind, gulls.secret, gulls.facts[0].secret) == (Kind.FACTION, True, True)
    assert person.sees("Imported vault")
    assert "a.pdf" in details(person)
    person.click("Copy Report")
    assert "New: Crews/Gulls" in QApplication.clipboard().text()
    person.click("Undo Import")
    assert person.desk.current().count() == 0


def test_a_column_can_be_made_the_name(person, tmp_path):
    person.menu("import_files")
    person.give_file(write(tmp_path / "a.csv", "who,job\n<b>Tom</b>,cook\n"))
    assert person.sees("no “name” column")
    person.choose("What who holds", "The name")
    person.click(YES)
    person.click("Import")
    person.click("Done")
    assert not find(person.desk, "<b>Tom</b>").entry.secret


def test_a_players_file_is_reviewed_before_anything_changes(player, tmp_path):
    jagger = find(player.desk, "Agent Jagger")
    held = json.loads(send(player.desk, tmp_path / "out.json", ids=[jagger.id]).read_bytes())
    held["records"]["AgentBuild"][0]["agent"]["concept"] = "<i>Retired</i>"
    import_paths(player.workspace, [write(tmp_path / "in.json", json.dumps(held))])
    assert "→ “<i>Retired</i>”" in details(player)
    assert find(player.desk, "Agent Jagger") == jagger
    player.click("Import")
    assert find(player.desk, "Agent Jagger").agent.concept == "<i>Retired</i>"


def test_cancelling_the_progress_imports_nothing(person, folder, monkeypatch):
    import_paths(person.workspace, [folder])
    person.click(YES)
    monkeypatch.setattr(waiting, "PATIENCE_SECONDS", 0)
    accept = person.find(QPushButton, "Import")
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().cancel())
    accept.click()
    assert person.desk.current().count() == 0
    assert person.sees("Import vault")


def test_slow_work_begins_only_once_the_file_dialog_is_done(person, tmp_path, monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE_SECONDS", 0)
    person.menu("import_files")
    dialog = QApplication.activeModalWidget()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(write(tmp_path / "a.csv", "name\nA")))
    dialog.accept()
    assert QApplication.activeModalWidget() is None
    assert person.sees("Import a.csv")


def test_a_file_that_cannot_be_read_is_explained(person, tmp_path):
    person.menu("import_files")
    person.give_file(write(tmp_path / "a.json", "{"))
    assert "“a.json” is not sound JSON" in person.message()


def test_the_open_character_is_exported_for_players_by_default(player, tmp_path):
    player.workspace.open_entry(find(player.desk, "Agent Jagger").id)
    player.menu("export")
    player.click("Export…")
    player.give_file(tmp_path / "Jagger.json")
    held = json.loads((tmp_path / "Jagger.json").read_bytes())
    assert (held["scope"], held["audience"]) == ("entries", "players")
    assert held["records"]["Entry"][0]["name"] == "Agent Jagger"


def test_notes_go_to_a_new_folder_each_time(player, tmp_path):
    (out := tmp_path / "out").mkdir()
    for _ in range(2):
        player.menu("export")
        player.choose("What to export", "The whole campaign")
        player.click("Notes")
        player.click("Export…")
        player.give_file(out)
    assert sorted(each.name for each in out.iterdir()) == ["Sample notes", "Sample notes 2"]


def test_tab_goes_down_the_export_dialog_in_order(player):
    player.menu("export")
    player.find(object, "What to export").setFocus()
    player.press("Tab")
    assert player.find(object, "As: JSON").hasFocus()
    player.click("Cancel")
