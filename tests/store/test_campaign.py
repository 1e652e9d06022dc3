import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

import paradox_desk
from paradox_desk.base.refusal import Refusal
from paradox_desk.store.backups import copies
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.file import connection
from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind

ADA = Entry(kind=Kind.NOTE, name="Ada", text="A long story. " * 2000)
ADD_ADA = Edit("Add Ada", creating(ADA))
DIES_IN_MID_WRITE = """
import sys
from pathlib import Path
from paradox_desk.store import campaign
from paradox_desk.store.index import reindexing
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture

opened = campaign.Campaign(Path(sys.argv[1]), writing=True)
opened.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name="Finished"))))
reindexing.reindex = lambda *_: (print("writing", flush=True), input())
# The picture is larger than SQLite's cache, so half the edit reaches the file itself.
large = Picture(id="large", width=1, height=1, read=lambda: bytes(9**7))
opened.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name="Half"), large)))
"""


def names_in(path):
    with Campaign(path, writing=False) as campaign:
        campaign.start_check().result()
        return [each.name for each in campaign.read(Audience.NARRATOR).listing()]


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(sql)


def kill_in_mid_write(path):
    command = [sys.executable, "-c", DIES_IN_MID_WRITE, path]
    root = Path(paradox_desk.__file__).parents[1]
    with subprocess.Popen(
        command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        assert child.stdout.readline().strip() == b"writing"
        child.kill()
    assert Path(f"{path}-journal").exists()


def test_an_edit_is_on_the_disk_at_once_and_the_campaign_is_one_file(desk, empty_file):
    desk.apply(ADD_ADA)
    assert names_in(empty_file) == ["Ada"]
    assert list(empty_file.parent.iterdir()) == [empty_file]


def test_any_file_name_and_any_text_survive(tmp_path):
    path = tmp_path / "Gómez 100% #1 時間.pdesk"
    entry = Entry(kind=Kind.NOTE, name="Gómez Ação'); --", text="Мария\r\n時間 🎲\0 <b>")
    create(path, [entry])
    with Campaign(path, writing=True) as campaign:
        assert campaign.read(Audience.NARRATOR).entry(entry.id) == entry


def test_creating_in_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(Refusal, match="Cannot write"):
        create(tmp_path / "nowhere" / "New.pdesk")


def test_a_killed_writer_leaves_the_last_finished_edit_and_no_lock(empty_file):
    kill_in_mid_write(empty_file)
    assert empty_file.stat().st_size > 1_000_000
    with Campaign(empty_file, writing=True) as campaign:
        campaign.apply(ADD_ADA)
    assert names_in(empty_file) == ["Ada", "Finished"]


def test_a_copy_over_a_crashed_file_is_not_spoiled_by_its_journal(empty_file, sample_file):
    kill_in_mid_write(empty_file)
    copies.restore(sample_file, empty_file, sample_file)
    assert names_in(empty_file) == names_in(sample_file)


def test_an_edit_made_from_old_values_is_refused_whole(desk, narrator, note):
    old = note("Old")
    stale = Change(replace(old, text="never stored"), replace(old, name="New"))
    with pytest.raises(Refusal, match="changed meanwhile"):
        desk.apply(Edit("Both", (*creating(ADA), stale)))
    assert [each.name for each in narrator.listing()] == ["Old"]


def test_a_second_window_reads_and_is_told_why(empty_file):
    with Campaign(empty_file, writing=True) as first, Campaign(empty_file, writing=True) as second:
        with pytest.raises(Refusal, match="open in another window"):
            second.apply(ADD_ADA)
        first.apply(ADD_ADA)
        assert second.read(Audience.NARRATOR).entry(ADA.id) == ADA
    with Campaign(empty_file, writing=True) as third:
        assert not third.read_only


def test_a_file_that_was_busy_can_be_written_once_it_is_free(empty_file, monkeypatch):
    monkeypatch.setattr(connection, "_WAIT_SECONDS", 0)
    with Campaign(empty_file, writing=True) as campaign:
        with closing(sqlite3.connect(empty_file)) as other:
            other.execute("BEGIN EXCLUSIVE")
            with pytest.raises(Refusal, match="keeping it locked"):
                campaign.apply(ADD_ADA)
        campaign.apply(ADD_ADA)
    assert names_in(empty_file) == ["Ada"]


def test_a_missing_file_is_named_and_not_created(tmp_path):
    with pytest.raises(Refusal, match=r"no file at .*Gone"):
        Campaign(tmp_path / "Gone.pdesk", writing=True)
    with pytest.raises(Refusal, match="is a folder"):
        Campaign(tmp_path, writing=True)
    assert list(tmp_path.iterdir()) == []


def cut_to(size):
    return lambda path: path.write_bytes(path.read_bytes()[:size])


def another_database(path):
    path.unlink()
    run_sql(path, "CREATE TABLE entry (id)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear diary. " * 50), "not a Paradox Desk campaign"),
        (another_database, "not a Paradox Desk campaign"),
        (cut_to(0), "it is empty"),
        (cut_to(50), "cut short"),
        (cut_to(8192), "damaged"),
        (cut_to(-4096), "damaged"),
        (cut_to(-10), "cut short"),
        (lambda path: run_sql(path, "UPDATE alembic_version SET version_num = 'z'"), "newer"),
        (lambda path: run_sql(path, "DROP TABLE alembic_version"), "version is missing"),
        (lambda path: run_sql(path, "UPDATE record SET body = '{}'"), "damaged"),
    ],
)
def test_a_bad_file_is_named_and_left_as_it_is(sample_file, spoil, cause):
    spoil(sample_file)
    before = sample_file.read_bytes()
    with pytest.raises(Refusal, match=f"Sample.pdesk.*{cause}"):
        Campaign(sample_file, writing=True)
    assert sample_file.read_bytes() == before
    assert list(sample_file.parent.iterdir()) == [sample_file]


@pytest.mark.parametrize(
    "garbage", [b"\0" * 50, b"\xff" * 50, b"\xff" * 9000], ids=["0", "ff", "pages"]
)
def test_hidden_damage_stops_reads_writes_copies_and_backups(tmp_path, garbage):
    path = tmp_path / "Hurt.pdesk"
    create(path, [ADA])
    sound = path.read_bytes()
    at = sound.index(b"A long story. " * 250) + 100
    hurt = sound[:at] + garbage + sound[at + len(garbage) :]
    path.write_bytes(hurt)
    with Campaign(path, writing=True) as campaign:
        for attempt in (
            lambda: campaign.read(Audience.NARRATOR).entry(ADA.id),
            lambda: campaign.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name="New")))),
            lambda: campaign.save_copy(tmp_path / "Copy.pdesk"),
        ):
            with pytest.raises(Damaged, match="Hurt"):
                attempt()
    assert path.read_bytes() == hurt
    assert copies.backups_of(path) == []


def test_a_read_only_file_can_be_read_and_copied_but_not_changed(empty_file, tmp_path):
    before = empty_file.read_bytes()
    empty_file.chmod(0o444)
    with Campaign(empty_file, writing=True) as campaign:
        with pytest.raises(Refusal, match="is read-only"):
            campaign.apply(ADD_ADA)
        campaign.save_copy(tmp_path / "Copy.pdesk")
    with Campaign(tmp_path / "Copy.pdesk", writing=True) as copy:
        copy.apply(ADD_ADA)
    assert empty_file.read_bytes() == before


def test_a_copy_never_replaces_an_open_campaign(desk, sample_desk, sample_file):
    with pytest.raises(Refusal, match="the open campaign"):
        desk.campaign.save_copy(desk.campaign.path)
    with pytest.raises(Refusal, match="open in another window"):
        desk.campaign.save_copy(sample_file)
    assert "Start here" in names_in(sample_file)
