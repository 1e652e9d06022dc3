import json
from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton, QTextBrowser, QTreeView

from paradox_desk.exchange.encodings import ENCODINGS
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.exchange.importing import import_paths
from paradox_desk.ui.kit import jobs
from tests.exchange.files import change, find, for_players, send, take, vault, write

YES = "Yes, except its secrets"


@pytest.fixture
def folder(tmp_path):
    return vault(tmp_path / "vault", {"Crews/Gulls.md": "---\ntwist: broke\n---\n", "a.pdf": ""})


def rows(person):
    model = person.find(QTreeView, "Entries").model()
    return [[model.index(row, n).data() for n in range(3)] for row in range(model.rowCount())]


def toggle(person, row):
    tree = person.find(QTreeView, "Entries")
    tree.setFocus()
    tree.setCurrentIndex(tree.model().index(row, 0))
    person.press("Space")


def details(person):
    return person.find(QTextBrowser, "Worth knowing").toPlainText()


def test_a_folder_is_mapped_previewed_imported_and_reported(person, folder):
    person.import_path(folder)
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
    person.import_path(write(tmp_path / "a.csv", "who,job\n<b>Tom</b>,cook\n"))
    assert rows(person) == [["a", "Note", "New"]]
    person.choose("Column of names", "Under “who”")
    person.click(YES)
    person.click("Import")
    person.click("Done")
    assert not find(person.desk, "<b>Tom</b>").entry.secret


def test_the_heading_row_can_be_chosen(person, tmp_path):
    person.import_path(write(tmp_path / "a.csv", "Cast,\nName,Job\nOdo,cook\n"))
    person.choose("Heading row", "In no row")
    assert rows(person) == [["a", "Note", "New"]]
    person.choose("Heading row", "Row 2: Name, Job")
    assert {row[0] for row in rows(person)} == {"Odo", "Left over from a"}


def test_a_players_file_is_reviewed_before_anything_changes(player, tmp_path):
    jagger = find(player.desk, "Agent Jagger")
    held = json.loads(send(player.desk, tmp_path / "out.json", ids=[jagger.id]).read_bytes())
    held["records"]["AgentBuild"][0]["agent"]["concept"] = "<i>Retired</i>"
    import_paths(player.workspace, [write(tmp_path / "in.json", json.dumps(held))])
    assert "→ “<i>Retired</i>”" in details(player)
    assert find(player.desk, "Agent Jagger") == jagger
    assert "The changes to its sheet wait in a draft." in details(player)
    player.click("Import")
    assert find(player.desk, "Agent Jagger").agent == jagger.agent
    player.click("Show Players the Changes")
    assert find(player.desk, "Agent Jagger").agent.concept == "<i>Retired</i>"


def test_what_both_sides_changed_is_shown_side_by_side_and_can_be_left_for_later(person, tmp_path):
    notes = vault(tmp_path / "notes", {"Ann.md": "Ann is rich.", "Tom.md": "Tom cooks."})
    take(person.desk, notes)
    ann = find(person.desk, "Ann").id
    person.desk.revise("Edit", Entry, ann, lambda it: replace(it, text="Ann is <b>broke</b>."))
    vault(notes, {"Ann.md": "Ann is a duchess.", "Tom.md": "Tom bakes."})
    import_paths(person.workspace, [notes])
    assert rows(person) == [["Ann", "Note", "Both changed"], ["Tom", "Note", "Changed"]]
    assert "Here\nIn the file\nAnn is <b>broke</b>.\nAnn is a duchess." in details(person)
    toggle(person, 0)
    assert rows(person)[0][2] == "Left out"
    assert person.sees("1 changed, 1 left out")
    person.click("Import")
    person.click("Done")
    texts = [find(person.desk, name).entry.text for name in ("Ann", "Tom")]
    assert texts == ["Ann is <b>broke</b>.", "Tom cooks.\n\n%%Tom bakes.%%"]
    import_paths(person.workspace, [notes])
    assert rows(person) == [["Ann", "Note", "Both changed"], ["Tom", "Note", "Already here"]]


def test_likely_matches_are_updated_one_by_one_or_all_at_once(person, tmp_path):
    names = ("Ann.md", "Bob.md", "Tom.md")
    take(person.desk, vault(tmp_path / "old", {name: f"{name} is rich." for name in names}))
    moved = vault(tmp_path / "new", {name: f"{name} is poor." for name in names})
    import_paths(person.workspace, [moved])
    assert "This may be a new version of “Ann”" in details(person)
    person.click("Update “Ann” Instead")
    assert [row[2] for row in rows(person)] == ["Changed", "New", "New"]
    person.click("Keep “Ann” Apart")
    person.click("Update All 3 Likely Matches")
    person.click(YES)
    person.click("Import")
    assert not person.all(QPushButton, "Keep “Ann” Apart")
    assert person.desk.current().count() == 3
    assert find(person.desk, "Tom").entry.text == "Tom.md is poor."


def test_what_an_export_adds_is_withheld_until_it_is_shown(person, tmp_path):
    def read():
        return for_players(person.desk)

    take(person.desk, vault(tmp_path / "notes", {"Ann.md": "Ann is rich."}))
    out = send(person.desk, tmp_path / "out")
    change(out / "Ann.md", "Ann is rich.", "Ann is rich. She sings.")
    import_paths(person.workspace, [out])
    person.click(YES)
    assert "Players will see the change." in details(person)
    person.click("Only new entries")
    assert "Players will not see the change." in details(person)
    person.click("Import")
    assert "sings" not in read()
    person.click("Show Players the Changes")
    assert "Ann is rich. She sings." in read()
    assert "will not see" not in details(person)
    person.click("Undo Import")
    assert find(person.desk, "Ann").entry.text == "Ann is rich."


def test_with_nothing_ticked_there_is_nothing_to_import(person, tmp_path):
    import_paths(person.workspace, [write(tmp_path / "a.csv", "name\nAnn\nTom\n")])
    person.click("Untick All")
    assert not person.find(QPushButton, "Import").isEnabled()
    toggle(person, 1)
    person.click("Import")
    assert [each.name for each in person.desk.current().listing()] == ["Tom"]


def test_text_that_is_not_unicode_can_be_read_another_way(person, tmp_path):
    saved = write(tmp_path / "a.csv", "name,text\nCafé,Crème brûlée\n".encode("mac-roman"))
    import_paths(person.workspace, [saved])
    for encoding, name in (("cp1252", "CafŽ"), ("mac-roman", "Café")):
        person.choose("Encoding", ENCODINGS[encoding])
        assert rows(person)[0][0] == name
    assert "read as Mac-Roman" in details(person)
    person.click("Import")
    assert find(person.desk, "Café").entry.text == "Crème brûlée"


def test_the_report_leads_on_to_revealing(person, folder):
    import_paths(person.workspace, [folder])
    person.click("Import")
    person.click("Review and Reveal…")
    assert type(QApplication.activeModalWidget()).__name__ == "RevealDialog"
    QApplication.activeModalWidget().reject()


def test_cancelling_the_progress_imports_nothing(person, folder, monkeypatch):
    import_paths(person.workspace, [folder])
    person.click(YES)
    monkeypatch.setattr(jobs, "PATIENCE_SECONDS", 0)
    accept = person.find(QPushButton, "Import")
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().cancel())
    accept.click()
    assert person.desk.current().count() == 0
    assert person.sees("Import vault")


def test_slow_work_begins_only_once_the_file_dialog_is_done(person, tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "PATIENCE_SECONDS", 0)
    person.menu("import")
    person.click("Choose Files…")
    dialog = QApplication.activeModalWidget()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(write(tmp_path / "a.csv", "name\nA")))
    dialog.accept()
    assert QApplication.activeModalWidget() is None
    assert person.sees("Import a.csv")


def test_a_file_that_cannot_be_read_is_explained(person, tmp_path):
    person.import_path(write(tmp_path / "a.json", "{"))
    assert "“a.json” is not sound JSON" in person.message()


def test_the_open_character_is_exported_for_players_by_default(player, tmp_path):
    player.workspace.open_entry(find(player.desk, "Agent Jagger").id)
    player.menu("export")
    player.click("Export…")
    player.give_file(tmp_path / "Jagger.json")
    held = json.loads((tmp_path / "Jagger.json").read_bytes())
    assert (held["scope"], held["audience"]) == ("entries", "players")
    assert held["records"]["Entry"][0]["name"] == "Agent Jagger"


@pytest.mark.no_tabs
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
