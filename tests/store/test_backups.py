import os
from datetime import datetime

import pytest

from paradox_desk.store.backups import back_up, backups_of
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.connection import Damaged
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.home import folder_for
from paradox_desk.store.reader import Audience
from paradox_desk.store.records import Entry, Kind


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


def test_the_last_ten_are_kept_even_of_a_file_that_was_synced_from_the_past(empty_file):
    for day in range(1, 13):
        os.utime(empty_file, (10**9 - 10 * day,) * 2)
        back_up(empty_file, datetime(2030, 1, day))
    assert [int(each.name[8:10]) for each in backups_of(empty_file)] == list(range(12, 2, -1))


@pytest.mark.parametrize("spoil", [lambda data: data[:9000], lambda data: bytes(len(data))])
def test_a_ruined_file_still_has_its_backup(sample_file, spoil):
    entries = count_in(sample_file)
    with Campaign(sample_file, writing=True) as campaign:
        assert campaign.start_check().result() == ""
    sample_file.write_bytes(spoil(sample_file.read_bytes()))
    with pytest.raises(Damaged) as damage:
        Campaign(sample_file, writing=True)
    assert count_in(backups_of(damage.value.path)[0]) == entries


def test_a_failed_backup_is_reported_and_does_not_stop_work(empty_file):
    os.utime(empty_file, (10**9, 10**9))
    (folder_for(empty_file) / "2030-01-01 00.00.00.pdesk").mkdir()
    with Campaign(empty_file, writing=True, clock=lambda: datetime(2030, 1, 1)) as campaign:
        assert campaign.start_check().result().startswith("No backup was made.")
        campaign.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name="Ada"))))
    assert count_in(empty_file) == 1
