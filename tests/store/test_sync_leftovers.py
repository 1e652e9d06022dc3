"""What sync tools and killed programs leave in a campaign's folder."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from paradox_desk.store import campaign as campaigns
from paradox_desk.store.backups import copies
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.file.connection import Damaged, journal_of
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from tests.mishaps import posix_only, texts_in


def add(path, *names):
    with Campaign(path, writing=True) as campaign:
        for name in names:
            campaign.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name=name, text="a" * 9000))))


def journal_in_mid_edit(path):
    """The bytes of a real journal, taken once its edit has begun to reach the file."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript(
            "PRAGMA cache_size = 1; BEGIN; PRAGMA user_version = 5; UPDATE entry SET name = 'Half';"
            "CREATE TABLE half AS SELECT zeroblob(900000)"
        )
        return journal_of(path).read_bytes()


@pytest.mark.parametrize("later", [["B"], ["B", "C", "D"]])
def test_an_old_journal_never_spoils_a_newer_file(empty_file, home, later):
    add(empty_file, "A")
    journal = journal_in_mid_edit(empty_file)
    add(empty_file, *later)
    newer = empty_file.read_bytes()
    journal_of(empty_file).write_bytes(journal)
    assert list(texts_in(empty_file)) == ["A", *later]
    assert (empty_file.read_bytes(), journal_of(empty_file).exists()) == (newer, False)
    assert {each.read_bytes() for each in home.glob("campaigns/*/journal*/*")} == {newer, journal}


def test_a_commit_that_was_cut_short_is_rolled_back(empty_file):
    add(empty_file, "A")
    journal, half = journal_in_mid_edit(empty_file), bytearray(empty_file.read_bytes())
    half[24:28] = (int.from_bytes(half[24:28]) + 1).to_bytes(4)
    half[60:64] = (5).to_bytes(4)
    before = empty_file.read_bytes()
    empty_file.write_bytes(half)
    journal_of(empty_file).write_bytes(journal)
    assert (list(texts_in(empty_file)), empty_file.read_bytes()) == (["A"], before)


def test_a_damaged_file_and_an_old_journal_are_both_left_as_they_are(empty_file):
    journal = journal_in_mid_edit(empty_file)
    add(empty_file, "A", "B")
    empty_file.write_bytes(damaged := empty_file.read_bytes()[:20480])
    journal_of(empty_file).write_bytes(journal)
    with pytest.raises(Damaged):
        texts_in(empty_file)
    assert (empty_file.read_bytes(), journal_of(empty_file).read_bytes()) == (damaged, journal)


def swap_for_a_twin(path):
    shutil.copy(path, path.with_name("twin")).replace(path)


@posix_only
def test_work_goes_on_in_a_file_that_is_replaced_by_the_same_bytes(desk, note, empty_file):
    note("A")
    with Campaign(empty_file, writing=True) as second:
        swap_for_a_twin(empty_file)
        assert (desk.campaign.fault(), second.fault()) == (None, None)
    note("B")
    swap_for_a_twin(empty_file)
    note("C")
    assert list(texts_in(empty_file)) == ["A", "B", "C"]


@posix_only
def test_an_edit_is_stored_again_if_the_twin_comes_in_its_midst(note, empty_file, monkeypatch):
    write, tries = campaigns.write, count()

    def write_and_swap(*arguments, **options):
        applied = write(*arguments, **options)
        if next(tries) == 0:
            swap_for_a_twin(empty_file)
        return applied

    monkeypatch.setattr(campaigns, "write", write_and_swap)
    note("A")
    assert list(texts_in(empty_file)) == ["A"]


def test_a_restore_removes_abandoned_parts_and_no_other_file(empty_file, tmp_path, home):
    abandoned, theirs = tmp_path / f".{'a' * 32}.part", tmp_path / ".film.part"
    with whole_file(tmp_path / "Cards.pdf") as in_use:
        abandoned.touch()
        theirs.touch()
        copies.restore(empty_file, tmp_path / "Restored.pdesk", empty_file)
        assert set(tmp_path.glob(".*")) == {theirs, in_use}
    assert not list(home.glob("*.lock"))
