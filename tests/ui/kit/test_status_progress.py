import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QProgressBar

from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.file import database
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind


def linked_city(person, links):
    notes = [Entry(kind=Kind.NOTE, name=f"Day {n}", text="In [[City]].") for n in range(links)]
    person.desk.campaign.apply(Edit("Add", creating(*notes)))
    person.desk.apply(Edit("Add", creating(Entry(id="city", kind=Kind.PLACE, name="City"))))
    person.workspace.open_entry("city")
    person.settle()
    return notes


def test_renaming_an_entry_with_many_links_shows_progress_and_is_one_step(person, qtbot):
    notes, status = linked_city(person, 250), person.window.statusBar()
    person.fill("Name", "Port")
    assert person.desk.draft.is_long
    seen, timer = [], QTimer()
    timer.timeout.connect(lambda: seen.extend(person.texts(status)))
    timer.start(0)
    reader = person.desk.current()
    timer.stop()
    assert any(text.startswith("Indexing… ") and text.endswith(" of 251") for text in seen)
    assert {reader.entry(each.id).text for each in notes} == {"In [[Port]]."}
    qtbot.waitUntil(lambda: not status.findChild(QProgressBar))
    person.menu("undo")
    assert [reader.entry(each.id) for each in notes] == notes


def test_a_long_edit_shows_progress_while_it_is_checked_for_secrets(desk):
    notes = [Entry(kind=Kind.NOTE, name=f"Day {n}") for n in range(250)]
    desk.apply(Edit("Add", creating(*notes)))
    told = []
    desk.progress = lambda *reached: told.append((*reached, desk.campaign.is_writing))
    desk.apply(Edit("Write", tuple(Change(e, replace(e, text="Rain.")) for e in notes)))
    assert told[0] == ("Checking", 0, 250, False)


def test_an_ordinary_rename_lets_nothing_else_run_meanwhile(person):
    linked_city(person, 30)
    told = []
    person.desk.progress = lambda *reached: told.append(reached)
    person.fill("Name", "Port")
    assert not person.desk.draft.is_long
    assert (person.desk.current().entry("city").name, told) == ("Port", [])


@pytest.mark.parametrize(("version", "mode"), [(1, 0o644), (2, 0o444)])
def test_updating_an_older_campaign_shows_progress(person, tmp_path, monkeypatch, version, mode):
    old = Path(__file__).parents[2] / "formats" / f"campaign-{version}.pdesk"
    (path := shutil.copyfile(old, tmp_path / "Old.pdesk")).chmod(mode)
    monkeypatch.setattr(database, "_BATCH", 1)
    monkeypatch.setattr(database, "_PULSE_SECONDS", 0)
    seen, timer, status = [], QTimer(), person.window.statusBar()
    timer.timeout.connect(lambda: seen.extend(each.text() for each in status.findChildren(QLabel)))
    timer.start(0)
    person.window.files.open(path)
    timer.stop()
    assert person.desk.campaign.path == path
    assert any(re.fullmatch(r"Updating the .* Indexing… 0 of \d+", text) for text in seen)
