import shutil
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import timedelta
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
from sqlalchemy import event

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Typing, revision
from paradox_desk.desk.entries import editing
from paradox_desk.desk.links.renaming import rename
from paradox_desk.rules.events import SessionBegan
from paradox_desk.store.backups import copies
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.file.connection import Unusable
from paradox_desk.store.inspection import check_in_full
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.watch import Cause
from tests.mishaps import edited_elsewhere, full_disk, posix_only, texts_in

LONG = "word " * 20_000
MISHAPS = [
    pytest.param(lambda path, _: path.chmod(0o444), Cause.READ_ONLY, id="read-only"),
    pytest.param(lambda path, _: path.unlink(), Cause.GONE, id="deleted", marks=posix_only),
    pytest.param(
        lambda path, _: path.rename(path.with_name("Moved")),
        Cause.GONE,
        id="moved",
        marks=posix_only,
    ),
    pytest.param(
        lambda path, new: new.replace(path), Cause.REPLACED, id="swapped", marks=posix_only
    ),
    pytest.param(lambda path, new: shutil.copyfile(new, path), Cause.REPLACED, id="overwritten"),
    pytest.param(lambda path, _: path.write_bytes(b""), Cause.REPLACED, id="emptied"),
    pytest.param(lambda path, _: path.write_bytes(b"junk" * 999), Cause.REPLACED, id="junk"),
    pytest.param(
        lambda path, _: path.write_bytes(path.read_bytes()[:8192]), Cause.REPLACED, id="cut"
    ),
]


def type_in(desk, id, text):
    edit = partial(revision, name="Type", kind=Entry, id=id, revise=partial(replace, text=text))
    desk.set_draft(Typing("Type", id, edit))


def files_beside(path):
    return {each.name: each.read_bytes() for each in path.parent.iterdir()}


@pytest.mark.parametrize(("mishap", "cause"), MISHAPS)
def test_a_mishap_is_noticed_stops_writes_and_all_our_work_goes_to_a_copy(
    desk, note, empty_file, tmp_path, mishap, cause
):
    ada = note("Ada")
    theirs = edited_elsewhere(empty_file)
    eve = note("Eve")  # Each side has now made as many edits, so SQLite sees no difference.
    assert desk.campaign.fault() is None
    type_in(desk, ada.id, "first")
    mishap(empty_file, theirs)
    left = files_beside(empty_file)
    assert desk.campaign.fault().cause is cause
    type_in(desk, eve.id, "second")
    with pytest.raises(Refusal):
        desk.store_draft()
    assert files_beside(empty_file) == left
    assert desk.rescue(tmp_path / "Copy.pdesk") == []
    assert texts_in(tmp_path / "Copy.pdesk") == {"Ada": "first", "Eve": "second"}
    check_in_full(tmp_path / "Copy.pdesk")
    desk.campaign.close()
    assert left.items() <= files_beside(empty_file).items()


def test_an_overwritten_campaign_is_rebuilt_with_its_log_across_backups(
    desk, note, narrator, empty_file, tmp_path
):
    theirs, ada = edited_elsewhere(empty_file), note("Ada")
    note("Eve", text="[[Ada]]")
    desk.apply(Edit("Begin", events=(SessionBegan(number=1),)))
    later = desk.campaign.clock() + timedelta(hours=1)
    desk.campaign.clock = lambda: later
    desk.campaign.keep_up().result()
    desk.undo()
    desk.apply(Edit("Begin", events=(SessionBegan(number=2),)))
    rename(desk, ada.id, "Fay")
    note("Regretted")
    desk.undo()
    shutil.copyfile(theirs, empty_file)
    desk.campaign.set_aside()
    kept = copies.backups_of(empty_file)[0]
    assert texts_in(kept) == {"Eve": "[[Fay]]", "Fay": ""}
    with Campaign(kept, writing=False) as copy:
        log = copy.read(Audience.NARRATOR).log(9)
    assert [(line.event.number, line.struck) for line in log] == [(1, True), (2, False)]
    assert texts_in(empty_file) == {"Theirs": ""}


def test_a_file_that_is_only_touched_is_no_fault(desk, note, empty_file):
    note("Ada")
    empty_file.touch()
    assert desk.campaign.fault() is None
    note("Eve")
    assert list(texts_in(empty_file)) == ["Ada", "Eve"]


def test_a_writer_on_another_computer_is_never_written_over(
    desk, note, empty_file, monkeypatch, tmp_path
):
    note("Ada")
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("PARADOX_DESK_HOME", str(tmp_path / "other"))
        with Campaign(empty_file, writing=True) as other:
            other.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name="Theirs"))))
    with pytest.raises(Refusal, match=r"“Add Eve” was not stored\. Another program"):
        note("Eve")
    assert list(texts_in(empty_file)) == ["Ada", "Theirs"]


@posix_only
def test_a_file_that_is_put_back_takes_what_was_waiting(desk, note, empty_file):
    ada = note("Ada")
    away = empty_file.rename(empty_file.with_name("Away"))
    with pytest.raises(Unusable):
        note("Eve")
    type_in(desk, ada.id, "typed")
    assert [each.name for each in desk.unsaved] == ["Add Eve", "Type"]
    away.rename(empty_file)
    desk.store_unsaved()
    assert (texts_in(empty_file), desk.unsaved) == ({"Ada": "typed", "Eve": ""}, [])


def test_an_edit_that_a_full_disk_refused_is_named_kept_and_never_doubled(desk, note, tmp_path):
    with full_disk(desk.campaign):
        for _ in range(2):
            with pytest.raises(Refusal, match=r"“Add Ada” was not stored.*disk is full"):
                note("Ada", text=LONG)
        assert desk.campaign.fault().cause is Cause.FAILING
        desk.rescue(tmp_path / "Copy.pdesk")
    assert texts_in(tmp_path / "Copy.pdesk") == {"Ada": LONG}
    note("Ada", text=LONG)
    desk.store_unsaved()
    assert (desk.current().count(), desk.campaign.fault()) == (1, None)


def test_a_full_disk_is_noticed_with_nothing_being_written(desk, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    assert "is full" in desk.campaign.fault().text


def test_damage_that_a_later_backup_finds_stops_writes_and_loses_nothing(desk, note, tmp_path):
    note("Ada", text="precious")
    with closing(sqlite3.connect(desk.campaign.path)) as database, database:
        database.execute("UPDATE entry SET body = substr(body, 9)")
    later = desk.campaign.clock() + timedelta(hours=1)
    desk.campaign.clock = lambda: later
    desk.campaign.keep_up().result()
    assert desk.campaign.fault().cause is Cause.DAMAGED
    with pytest.raises(Refusal, match="damaged"):
        note("Eve")
    desk.rescue(tmp_path / "Copy.pdesk")
    assert texts_in(tmp_path / "Copy.pdesk") == {"Ada": "precious", "Eve": ""}
    assert len(copies.backups_of(desk.campaign.path)) == 1


@contextmanager
def failing_at(session, place):
    """The disk gives out at one statement."""
    statements = count(1)

    def fail(*_):
        if next(statements) == place:
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = sqlite3.SQLITE_IOERR_WRITE
            raise error

    event.listen(session, "do_orm_execute", fail)
    try:
        yield
    finally:
        event.remove(session, "do_orm_execute", fail)


def test_an_error_at_any_statement_of_an_edit_changes_nothing(desk, note, empty_file):
    ada = note("Ada")
    note("Eve", text="[[Ada]]")
    rename(desk, ada.id, "Fay")
    before = empty_file.read_bytes()
    for place in count(1):
        try:
            with failing_at(desk.campaign._rows.session, place):
                desk.undo()
            break
        except Unusable:
            assert (empty_file.read_bytes(), desk.undo_name) == (before, "Rename Ada")
    assert place > 20
    assert texts_in(empty_file) == {"Ada": "", "Eve": "[[Ada]]"}


@pytest.mark.parametrize("room", [0, 5000, 50_000, 400_000])
def test_a_write_that_the_system_cuts_off_leaves_the_file_whole(desk, note, empty_file, room):
    resource = pytest.importorskip("resource")
    id, limits = note("Ada").id, resource.getrlimit(resource.RLIMIT_FSIZE)
    type_in(desk, id, LONG * 3)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        with pytest.raises(Unusable):
            desk.store_draft()
        with pytest.raises(Refusal):
            desk.rescue(empty_file.with_name("Copy.pdesk"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert texts_in(empty_file) == {"Ada": ""}
    assert list(files_beside(empty_file)) == [empty_file.name]
    editing.add(desk, Kind.NOTE, name="Eve")
    assert texts_in(empty_file) == {"Ada": LONG * 3, "Eve": ""}


@posix_only
def test_a_refused_edit_with_a_change_that_changes_nothing_goes_to_the_copy(
    desk, note, empty_file, tmp_path
):
    """A move at the Table names every record that it might have changed, stored or not."""
    ada = note("Ada")
    empty_file.unlink()
    with pytest.raises(Refusal):
        desk.apply(Edit("Play", (Change(None, None), Change(ada, replace(ada, text="Won")))))
    assert desk.rescue(tmp_path / "Copy.pdesk") == []
    with Campaign(tmp_path / "Copy.pdesk", writing=False) as copy:
        assert copy.read(Audience.NARRATOR).entry(ada.id).text == "Won"
