import os
import shutil
from datetime import datetime, timedelta
from threading import Event
from types import SimpleNamespace

import pytest

from paradox_desk.store.backups import copies
from paradox_desk.store.backups.backup_folders import BackupFolder, backup_folders
from paradox_desk.store.backups.copies import back_up, backups_of
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.thinning import DAY, HOUR, WEEK


def add(campaign):
    campaign.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name="Ada"))))


def count_in(path):
    with Campaign(path, writing=False) as campaign:
        return campaign.read(Audience.NARRATOR).count()


def test_the_backup_waits_for_the_first_write_and_comes_before_it(desk, empty_file, note):
    assert backups_of(empty_file) == []
    note("Ada")
    assert [count_in(backup) for backup in backups_of(empty_file)] == [0]


def test_an_unchanged_file_is_backed_up_once(empty_file):
    for day in (1, 2):
        back_up(empty_file, datetime(2030, 1, day))
    assert len(backups_of(empty_file)) == 1


def back_up_at(path, times):
    """As if a sync tool set the file's time further back before each."""
    for number, at in enumerate(times):
        os.utime(path, (10**9 - 10 * number,) * 2)
        back_up(path, at)
    return [each.at for each in BackupFolder.at(path).backups]


def test_backups_thin_with_age(empty_file):
    end = datetime(2030, 6, 30, 23, 50)
    ages = [timedelta(days=days, hours=hours) for days in range(200, 0, -4) for hours in (1, 0)]
    ages += [timedelta(minutes=minutes) for minutes in range(300, -1, -10)]
    kept = [end - at for at in back_up_at(empty_file, [end - age for age in ages])]

    def between(newest, oldest):
        return sum(newest <= age <= oldest for age in kept)

    assert between(timedelta(), HOUR) == 7
    assert 4 <= between(HOUR * 1.1, DAY) <= 5
    assert between(DAY, 2 * WEEK) == 3
    assert 10 <= between(2 * WEEK, 13 * WEEK) <= 12
    assert 4 <= between(13 * WEEK, 200 * DAY) <= 6
    assert kept[-1] == ages[0]


def test_past_the_size_limit_the_backups_left_still_span_the_years(empty_file, monkeypatch):
    monkeypatch.setattr(copies, "MOST_BYTES", 6 * empty_file.stat().st_size)
    times = [datetime(2030, 1, 1) + 30 * DAY * month for month in range(20)]
    kept = back_up_at(empty_file, times)
    assert (len(kept), kept[0], kept[-1]) == (6, times[-1], times[0])


def test_one_made_for_a_reason_is_never_thinned(empty_file):
    start = datetime(2030, 1, 1)
    back_up_at(empty_file, [start])
    special = back_up(empty_file, start + HOUR, copies.BEFORE_UPDATE)
    back_up_at(empty_file, [start + 2 * HOUR] + [start + DAY * day for day in range(300, 310)])
    assert special in backups_of(empty_file)


def test_the_newest_comes_first_after_the_clocks_go_back(empty_file):
    back_up(empty_file, datetime(2030, 10, 27, 2, 50))
    with Campaign(empty_file, writing=True, clock=lambda: datetime(2030, 10, 27, 2, 10)) as opened:
        add(opened)
    assert [count_in(each) for each in backups_of(empty_file)] == [1, 0]


def test_long_use_is_backed_up_every_ten_minutes_but_only_if_edited(empty_file):
    now = datetime(2030, 1, 1)
    with Campaign(empty_file, writing=True, clock=lambda: now) as campaign:
        add(campaign)
        now += timedelta(minutes=9)
        assert campaign.keep_up() is None
        now += timedelta(minutes=1)
        assert campaign.keep_up().result() == ""
        now += HOUR
        assert campaign.keep_up() is None
    assert [count_in(each) for each in backups_of(empty_file)] == [1, 0]


def test_an_edit_does_not_wait_for_a_backup_which_is_made_at_the_next_pause(
    empty_file, monkeypatch
):
    now, copying, edited, fill = datetime(2030, 1, 1), Event(), Event(), copies.fill_backup

    def slowly(rows, empty, step):
        def until_edited():
            while rows.driver.total_changes:  # A table has been copied, so the file is locked.
                copying.set()
                step()
                if edited.wait(0.001):
                    break
            step()

        fill(rows, empty, until_edited)

    with Campaign(empty_file, writing=True, clock=lambda: now) as campaign:
        add(campaign)
        now += HOUR
        monkeypatch.setattr(copies, "fill_backup", slowly)
        backup = campaign.keep_up()
        assert copying.wait(30)
        add(campaign)
        edited.set()
        assert (backup.result(), len(backups_of(empty_file))) == ("", 1)
        campaign.keep_up().result()
        assert [count_in(each) for each in backups_of(empty_file)] == [2, 0]


def test_backups_follow_a_campaign_that_is_moved_but_not_a_copy_of_it(empty_file, tmp_path):
    with Campaign(empty_file, writing=True) as campaign:
        add(campaign)
    copy = shutil.copy(empty_file, tmp_path / "Copy.pdesk")
    with Campaign(copy, writing=True) as campaign:
        campaign.start_check().result()
    moved = empty_file.rename(tmp_path / "Moved.pdesk")
    with Campaign(moved, writing=True) as campaign:
        add(campaign)
    assert [count_in(each) for each in backups_of(moved)] == [2, 1, 0]
    assert [count_in(each) for each in backups_of(copy)] == [1]
    assert backups_of(empty_file) == []


def test_a_file_that_was_cut_short_in_moving_finds_its_backup(empty_file, tmp_path):
    with Campaign(empty_file, writing=True) as campaign:
        add(campaign)
    (moved := tmp_path / "Moved.pdesk").write_bytes(empty_file.read_bytes()[:5000])
    empty_file.unlink()
    assert count_in(copies.latest_good(moved).path) == 1


def test_a_new_campaign_under_an_old_name_has_its_own_backups(empty_file):
    with Campaign(empty_file, writing=True) as campaign:
        add(campaign)
    empty_file.unlink()
    create(empty_file)
    assert backups_of(empty_file) == []
    assert [(each.is_stray, len(each.backups)) for each in backup_folders()] == [(True, 2)]


def test_a_damaged_backup_is_passed_over(empty_file):
    with Campaign(empty_file, writing=True) as campaign:
        add(campaign)
    newest, older = backups_of(empty_file)
    newest.write_bytes(newest.read_bytes()[:9000])
    assert copies.latest_good(empty_file).path == older


@pytest.mark.parametrize("spoil", [lambda data: data[:9000], lambda data: bytes(len(data))])
def test_a_ruined_file_still_has_its_backup(sample_file, spoil):
    entries = count_in(sample_file)
    with Campaign(sample_file, writing=True) as campaign:
        assert campaign.start_check().result() == ""
    sample_file.write_bytes(spoil(sample_file.read_bytes()))
    with pytest.raises(Damaged) as damage:
        Campaign(sample_file, writing=True)
    assert count_in(backups_of(damage.value.path)[0]) == entries


def test_a_backup_never_fills_the_disk_and_its_failure_does_not_stop_work(empty_file, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5_000_000))
    with Campaign(empty_file, writing=True) as campaign:
        assert campaign.start_check().result().startswith("No backup was made.")
        add(campaign)
    assert (count_in(empty_file), backups_of(empty_file)) == (1, [])
