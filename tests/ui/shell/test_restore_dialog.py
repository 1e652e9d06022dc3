from PySide6.QtWidgets import QListWidget, QPushButton

from paradox_desk.store.backups.copies import backups_of
from tests.mishaps import texts_in


def work_and_close(start, path):
    person = start(path)
    person.press("Ctrl+1")
    person.type("Ada")
    person.window.close()


def test_each_backup_says_what_it_holds_and_restores_only_to_a_new_file(
    start, empty_file, tmp_path
):
    work_and_close(start, empty_file)
    person, before = start(empty_file), empty_file.read_bytes()
    person.menu("restore_backup")
    assert person.sees("1 Character")
    assert person.sees("Ada")
    person.press("Down")
    assert person.sees("No entries")
    person.click("Restore to a New File…")
    person.give_file(empty_file)
    assert "already exists" in person.message()
    person.menu("restore_backup")
    person.press("Down")
    person.click("Restore to a New File…")
    person.give_file(tmp_path / "Earlier.pdesk")
    assert (person.desk.campaign.path.name, person.desk.current().count()) == ("Earlier.pdesk", 0)
    assert empty_file.read_bytes() == before


def test_a_deleted_campaign_is_restored_with_none_open(start, empty_file, tmp_path):
    work_and_close(start, empty_file)
    empty_file.unlink()
    person = start()
    assert "latest good backup" in person.message()
    person.menu("restore_backup")
    person.click("Restore to a New File…")
    person.give_file(tmp_path / "Back.pdesk")
    assert list(texts_in(tmp_path / "Back.pdesk")) == ["Ada"]


def test_a_damaged_backup_says_so_and_cannot_be_chosen(start, empty_file):
    work_and_close(start, empty_file)
    backups_of(empty_file)[-1].write_bytes(b"junk" * 99)
    person = start(empty_file)
    person.menu("restore_backup")
    person.find(QListWidget, "Backups").setCurrentRow(1)
    assert person.sees("is damaged")
    assert not person.find(QPushButton, "Restore to a New File…").isEnabled()


def test_an_older_copy_is_told_of_on_opening_and_the_lost_work_restored(
    start, empty_file, tmp_path
):
    older = empty_file.read_bytes()
    work_and_close(start, empty_file)
    empty_file.write_bytes(older)
    person = start(empty_file)
    person.qtbot.waitUntil(lambda: person.sees("replaced by an older or different copy"))
    person.click("Restore That to a New File…")
    person.give_file(tmp_path / "Back.pdesk")
    assert list(texts_in(tmp_path / "Back.pdesk")) == ["Ada"]
