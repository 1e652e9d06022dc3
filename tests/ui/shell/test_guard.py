import shutil
from datetime import timedelta

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from paradox_desk.store.backups.copies import backups_of
from paradox_desk.ui.kit import session
from paradox_desk.ui.shell import file_guard as guard
from tests.mishaps import edited_elsewhere, full_disk, posix_only, texts_in


@pytest.fixture(autouse=True)
def quick_looks_and_no_idle_saves(monkeypatch):
    monkeypatch.setattr(guard, "LOOK_EVERY_MS", 20)
    monkeypatch.setattr(session, "IDLE_MS", 600_000)
    monkeypatch.setattr(session, "LONGEST_WAIT_MS", 600_000)


def add_ada(person):
    person.press("Ctrl+1")
    person.type("Ada")
    person.desk.store_draft()


def notice(person, words):
    person.qtbot.waitUntil(lambda: person.sees(words))


@posix_only
def test_a_deleted_file_is_reported_while_idle_and_work_goes_on_in_a_copy(person, empty_file):
    add_ada(person)
    person.fill("Notes", "half a wo")
    empty_file.unlink()
    notice(person, "moved, renamed or deleted")
    assert person.sees("Not saved: Change Notes")
    person.click("Go On in a Copy…")
    person.give_file(copy := empty_file.with_name("Copy.pdesk"))
    assert (person.desk.campaign.path, texts_in(copy)) == (copy, {"Ada": "half a wo"})
    assert not person.sees("moved, renamed or deleted")


def test_after_a_sync_both_versions_survive_with_no_choice_made(person, empty_file):
    theirs = edited_elsewhere(empty_file)
    add_ada(person)
    shutil.copyfile(theirs, empty_file)
    notice(person, "Your version is among the backups")
    person.click("Open Theirs")
    person.press("Ctrl+1")
    assert list(texts_in(empty_file)) == ["New Agent", "Theirs"]
    assert {"Ada": ""} in map(texts_in, backups_of(empty_file))


def test_saving_goes_on_by_itself_and_players_are_told_no_names(person, empty_file):
    add_ada(person)
    empty_file.chmod(0o444)
    notice(person, "is read-only")
    person.press("Ctrl+1")
    assert "“Add Agent” was not stored" in person.message()
    person.menu("players_view")
    notice(person, "needs attention")
    assert not person.sees("Add Agent")
    assert not person.all(QPushButton, "Go On in a Copy…")
    empty_file.chmod(0o644)
    person.qtbot.waitUntil(lambda: not person.sees("needs attention"))
    assert list(texts_in(empty_file)) == ["Ada", "New Agent"]


def test_a_full_disk_holds_the_window_open_until_trying_again_works(person, empty_file):
    add_ada(person)
    with full_disk(person.desk.campaign):
        person.fill("Notes", "")
        person.field("Notes").insertPlainText(long := "word " * 9000)
        person.window.close()
        assert "the disk is full" in person.message()
        notice(person, "Not saved")
    person.click("Try Again")
    assert (texts_in(empty_file), person.sees("Not saved")) == ({"Ada": long}, False)


def test_unsaved_work_is_lost_only_by_choice(person, empty_file):
    add_ada(person)
    person.fill("Notes", "unwanted")
    empty_file.chmod(0o444)
    person.window.close()
    person.click("Close and Lose Them")
    assert (person.window.isVisible(), texts_in(empty_file)) == (False, {"Ada": ""})


def test_a_second_window_hears_of_edits_and_takes_over_once_the_first_closes(start, empty_file):
    first, second = start(empty_file), start(empty_file)
    first.focus_window()
    add_ada(first)
    notice(second, "has changed since")
    first.window.close()
    notice(second, "can now be changed here")
    second.click("Reopen")
    second.press("Ctrl+1")
    assert list(texts_in(empty_file)) == ["Ada", "New Agent"]


def test_a_pause_in_long_use_brings_a_backup(person, empty_file):
    add_ada(person)
    later = person.desk.campaign.clock() + timedelta(minutes=11)
    person.desk.campaign.clock = lambda: later
    person.qtbot.waitUntil(lambda: len(backups_of(empty_file)) == 2)
    assert texts_in(backups_of(empty_file)[0]) == {"Ada": ""}


@posix_only
def test_tabs_can_be_changed_while_typing_cannot_be_stored(person, empty_file):
    person.menu("add_place")
    person.menu("add_note")
    person.desk.store_draft()
    empty_file.unlink()
    person.type("Diary")
    for place in (0, 1):
        person.workspace.tabs.setCurrentIndex(place)
    assert not QApplication.activeModalWidget()
    assert person.field("Name").text() == "Diary"


@posix_only
def test_a_link_that_cannot_be_stored_says_why(person, empty_file):
    add_ada(person)
    person.menu("add_note")
    empty_file.unlink()
    person.fill("Notes", "[[Ad\n")
    assert "moved, renamed or deleted" in person.message()


@pytest.mark.parametrize("field", ["Notes", "Name"])
def test_typing_with_no_pause_is_stored(person, monkeypatch, field):
    monkeypatch.setattr(session, "LONGEST_WAIT_MS", 50)
    add_ada(person)
    person.fill(field, "a")
    edits = person.desk.campaign.edits

    def is_stored_while_keys_come():
        person.type("a")
        return person.desk.campaign.edits > edits + 1

    person.qtbot.waitUntil(is_stored_while_keys_come)


def test_typing_on_a_full_disk_brings_the_banner_and_no_dialog(person, empty_file, monkeypatch):
    add_ada(person)
    with full_disk(person.desk.campaign):
        person.fill("Notes", "")
        monkeypatch.setattr(session, "IDLE_MS", 1)
        person.field("Notes").insertPlainText(long := "word " * 9000)
        notice(person, "Not saved")
        person.fill("Name", "Eve")
        assert not QApplication.activeModalWidget()
    person.click("Try Again")
    assert texts_in(empty_file) == {"Eve": long}
