import gc
import sqlite3
import weakref
from contextlib import closing

import pytest
from PySide6.QtWidgets import QMenu, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.backups import copies
from paradox_desk.store.campaign import Campaign
from tests.ui.simple_steps import choose_simple_step


def make_newer(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear diary"), "is not a Paradox Desk campaign"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (make_newer, "newer release"),
    ],
)
def test_a_bad_file_is_named_and_the_open_campaign_stays(person, sample_file, spoil, cause):
    spoil(sample_file)
    before = sample_file.read_bytes()
    person.press("Ctrl+O")
    person.give_file(sample_file)
    assert cause in person.message()
    assert sample_file.read_bytes() == before
    assert person.desk.campaign.path.name == "Campaign.pdesk"


def test_a_missing_last_campaign_is_named_and_not_recreated(start, empty_file):
    start(empty_file).window.close()
    empty_file.unlink()
    person = start()
    assert "There is no file at" in person.message()
    assert not empty_file.exists()
    person.click("Open the Sample")
    assert person.sees("Sample Campaign")


def test_a_truncated_file_offers_its_latest_backup(start, sample_file, tmp_path, qtbot):
    first = start(sample_file)
    qtbot.waitUntil(lambda: bool(copies.backups_of(sample_file)))
    first.window.close()
    sample_file.write_bytes(cut := sample_file.read_bytes()[:9000])
    person = start()
    person.click("Restore It to a New File…")
    person.give_file(tmp_path / "Restored.pdesk")
    assert person.open("Agent Jagger").dossier.agent
    assert sample_file.read_bytes() == cut


def test_a_read_only_campaign_shows_says_why_and_stays_unchanged(start, sample_file):
    sample_file.chmod(0o444)
    before = sample_file.read_bytes()
    person = start(sample_file)
    assert person.sees("is read-only")
    person.open("Agent Jagger")
    person.fill("Name", "Changed")
    assert person.field("Name").text() == "Agent Jagger"
    choose_simple_step(person, "Brute Force")
    person.press("Return")
    assert person.dice.result.outcome.isVisible()
    person.window.close()
    assert sample_file.read_bytes() == before


def test_a_second_window_reads_and_is_told_why(start, sample_file):
    start(sample_file)
    assert start(sample_file).sees("is open in another window")


def test_a_copy_holds_unsaved_typing_and_recent_leads_back(person, tmp_path):
    person.press("Ctrl+1")
    person.type("Ada")
    person.press("Ctrl+Shift+S")
    person.give_file(tmp_path / "Copy.pdesk")
    person.press("Ctrl+O")
    person.give_file(tmp_path / "Copy.pdesk")
    assert person.field("Name").text() == "Ada"
    recent = person.window.findChild(QMenu, "recent_menu")
    recent.aboutToShow.emit()
    recent.actions()[1].trigger()
    assert person.desk.campaign.path.name == "Campaign.pdesk"


def test_new_never_overwrites(person, sample_file):
    before = sample_file.read_bytes()
    person.new_campaign(sample_file)
    assert "already exists" in person.message()
    assert sample_file.read_bytes() == before


def test_typing_that_cannot_be_stored_stays_and_holds_the_window_open(person, monkeypatch):
    def full(*_, **__):
        raise Refusal("The disk is full.")

    person.press("Ctrl+1")
    with monkeypatch.context() as broken:
        broken.setattr(Campaign, "apply", full)
        person.fill("Concept", "Precious")
        person.window.close()
        assert "The disk is full." in person.message()
        assert person.window.isVisible()
    assert person.desk.current().build(person.view.id).agent.concept == "Precious"


def test_an_unexpected_error_shows_a_dialog_and_is_logged(person, home, monkeypatch):
    monkeypatch.setattr(Campaign, "apply", lambda *_, **__: 1 / 0)
    person.press("Ctrl+1")
    assert "Something went wrong" in person.message()
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")
    person.faults.clear()


def test_the_theme_is_remembered_and_keeps_the_open_views(start, sample_file, qapp):
    person = start(sample_file)
    person.open("Sister Agnes")
    person.menu("theme_dark")
    assert person.field("Name").text() == "Sister Agnes"
    person.window.close()
    assert start().window.palette().window().color().lightness() < 60


@pytest.mark.parametrize("closes_the_tab", [False, True])
def test_a_closed_window_lets_go_of_its_desk(person, closes_the_tab):
    person.menu("table")
    assert person.window.findChildren(QWidget)  # PySide now counts them as the window's.
    if closes_the_tab:
        person.menu("close_tab")
    person.settle()
    desk = weakref.ref(person.desk)
    person.window.close()
    person.settle()
    gc.collect()
    assert desk() is None
