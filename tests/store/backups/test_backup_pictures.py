import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime

import pytest

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries import editing, filing
from paradox_desk.desk.entries.pictures import keep_pictures
from paradox_desk.store.backups import copies, picture_files
from paradox_desk.store.backups.copies import backups_of
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.inspection import check_in_full
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import picture_markup
from tests.formats.write import CAMPAIGN, HERE
from tests.pictures import files

MAPS = [files.plain(form="BMP", size=(400, 300), colour=(shade, 0, 0)) for shade in (11, 22, 33)]
PICTURES = [Picture.of(each) for each in MAPS]


def showing(picture, id="a"):
    return Entry(id=id, kind=Kind.NOTE, name=id, text=picture_markup(picture.id))


def add(campaign, *pictures):
    entries = (showing(each, each.id) for each in pictures)
    campaign.apply(Edit("Add", creating(*pictures, *entries)))


def pictures_in(path):
    check_in_full(path)
    with Campaign(path, writing=False) as campaign:
        found = (campaign.read(Audience.NARRATOR).get(Picture, each.id) for each in PICTURES)
        return [each.data for each in found if each]


def tidied(campaign):
    """As after a long pause in the work."""
    campaign.start_check().result()
    campaign._backup._picture_worker.submit(int).result()
    campaign.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name="Later"))))
    for _ in range(5):
        campaign.keep_up()


@pytest.fixture
def illustrated(empty_file):
    for picture in PICTURES:
        with Campaign(empty_file, writing=True) as campaign:
            add(campaign, picture)
    return empty_file


def spoil(path, data):
    held = path.read_bytes()
    place = held.index(data[-3000:-2900])
    path.write_bytes(held[:place] + b"spoilt" + held[place + 6 :])


def test_backups_share_one_copy_of_each_picture_and_restore_whole(illustrated, tmp_path):
    assert sorted(each.read_bytes() for each in picture_files.folder().iterdir()) == sorted(MAPS)
    backups = backups_of(illustrated)
    assert not any(data[-300:] in each.read_bytes() for each in backups for data in MAPS)
    illustrated.unlink()
    for count, backup in enumerate(reversed(backups)):
        assert copies.restore(backup, tmp_path / f"{count}.pdesk", illustrated) == 0
    shutil.rmtree(picture_files.folder())
    assert [pictures_in(tmp_path / f"{n}.pdesk") for n in range(4)] == [MAPS[:n] for n in range(4)]


def test_a_restored_file_holds_every_row_that_the_campaign_did(sample_file, tmp_path):
    with Campaign(sample_file, writing=True) as campaign:
        add(campaign, *PICTURES)
    copies.restore(backups_of(sample_file)[0], restored := tmp_path / "R.pdesk", sample_file)

    def rows_of(path):
        with closing(sqlite3.connect(path)) as database:
            parts = sorted(database.execute("SELECT type, name, sql FROM sqlite_master"))
            tables = (name for kind, name, sql in parts if "CREATE TABLE" in (sql or ""))
            return parts, [set(database.execute(f"SELECT * FROM '{each}'")) for each in tables]

    assert rows_of(restored) == rows_of(sample_file)


def test_a_backup_that_the_first_release_made_still_restores(tmp_path):
    restored = tmp_path / "R.pdesk"
    assert copies.restore(HERE / CAMPAIGN, restored, tmp_path / "Gone") == 0
    with Campaign(restored, writing=True) as campaign:
        reader = campaign.read(Audience.NARRATOR)
        assert reader.get(Picture, reader.entry("agent").picture).data.startswith(b"\x89PNG")


def test_a_backup_copied_by_hand_is_whole_once_opened(illustrated, tmp_path):
    copy = shutil.copy(backups_of(illustrated)[0], tmp_path / "Copy.pdesk")
    Campaign(copy, writing=True).close()
    assert pictures_in(copy) == MAPS


def test_a_spoilt_copy_is_made_good_from_the_campaign_or_else_counted(illustrated, tmp_path):
    spoil(picture_files.folder() / PICTURES[0].id, MAPS[0])
    backup = backups_of(illustrated)[0]
    assert copies.restore(backup, tmp_path / "A.pdesk", illustrated) == 0
    assert pictures_in(tmp_path / "A.pdesk") == MAPS
    illustrated.unlink()
    assert copies.restore(backup, tmp_path / "B.pdesk", illustrated) == 1
    with Campaign(tmp_path / "B.pdesk", writing=True) as campaign:
        assert campaign.read(Audience.NARRATOR).get(Picture, PICTURES[0].id).width == 0
        keep_pictures(Desk(campaign), PICTURES[:1])
    assert pictures_in(tmp_path / "B.pdesk") == MAPS


def test_a_picture_spoilt_in_the_campaign_is_found_and_never_backed_up(illustrated):
    spoil(illustrated, MAPS[1])
    with pytest.raises(Damaged, match="a picture"):
        check_in_full(illustrated)
    (picture_files.folder() / PICTURES[1].id).unlink()
    with Campaign(illustrated, writing=True) as campaign:
        campaign.start_check().result()
        campaign.picture_backup.result()
        assert "a picture is not as it was stored" in campaign.fault().text
    assert picture_files.kept(PICTURES[1].id) is None


@pytest.mark.parametrize("harm", [lambda path: path.write_bytes(b"junk" * 999), os.remove])
def test_a_rescue_and_what_is_set_aside_have_old_and_new_pictures(empty_file, tmp_path, harm):
    with Campaign(empty_file, writing=True) as campaign:
        add(campaign, PICTURES[0])
    (file := tmp_path / "map.bmp").write_bytes(MAPS[1])
    with Campaign(empty_file, writing=True) as campaign:
        add(campaign, Picture.at(file), PICTURES[2])
        campaign.picture_backup.result()
        file.unlink()
        try:
            harm(empty_file)
        except PermissionError:
            pytest.skip("Windows lets nobody delete an open file.")
        campaign.set_aside()
        assert campaign.rescue(tmp_path / "A.pdesk", ()) == []
    copies.restore(backups_of(empty_file)[0], tmp_path / "B.pdesk", empty_file)
    assert pictures_in(tmp_path / "A.pdesk") == pictures_in(tmp_path / "B.pdesk") == MAPS


def test_a_picture_goes_only_when_no_entry_version_or_undo_step_needs_it(empty_file):
    in_history, deleted, undone = PICTURES
    with Campaign(empty_file, writing=True) as campaign:
        desk = Desk(campaign)
        desk.apply(Edit("Add", creating(*PICTURES[:2], showing(in_history), showing(deleted, "b"))))
        desk.revise("Cut", Entry, "a", lambda entry: replace(entry, text=""))
        editing.delete(desk, ["b"])
        filing.empty_trash(desk)
        keep_pictures(desk, [undone])
        tidied(campaign)
    assert pictures_in(empty_file) == MAPS
    with Campaign(empty_file, writing=True) as campaign:
        desk = Desk(campaign)
        desk.apply(Edit("Paste", creating(showing(undone, "c"))))
        desk.undo()
        tidied(campaign)
    assert pictures_in(empty_file) == [MAPS[0], MAPS[2]]


def test_a_shared_copy_goes_a_week_after_its_last_backup_does(illustrated, sample_file):
    place = picture_files.folder()
    for each in PICTURES:
        os.utime(place / each.id, (datetime(2020, 1, 1).timestamp(),) * 2)
    (place / "recent").touch()
    backups_of(illustrated)[0].unlink()
    with Campaign(sample_file, writing=True) as other:
        tidied(other)
    assert [bool(picture_files.kept(each.id)) for each in PICTURES] == [True, True, False]
    assert (place / "recent").exists()
