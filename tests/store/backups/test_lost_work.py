import shutil
from datetime import datetime, timedelta

import pytest

from paradox_desk.store.backups import copies
from paradox_desk.store.backups.lost_work import untold_lost_work
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from tests.formats.write import CAMPAIGN, HERE


def add(campaign, name):
    campaign.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name=name))))


def work(path, name, day=1):
    at = datetime(2030, 1, 1) + timedelta(days=day)
    with Campaign(path, writing=True, clock=lambda: at) as campaign:
        add(campaign, name)


def names_in(path):
    with Campaign(path, writing=False) as campaign:
        return {each.name for each in campaign.read(Audience.NARRATOR).listing()}


@pytest.mark.parametrize("edited_elsewhere", [False, True])
def test_an_older_copy_is_told_of_once_and_the_lost_work_is_never_thinned(
    empty_file, tmp_path, edited_elsewhere
):
    with Campaign(empty_file, writing=True, clock=lambda: datetime(2030, 1, 1)) as campaign:
        add(campaign, "First")
        campaign.save_copy(older := tmp_path / "Synced.pdesk")
        add(campaign, "Lost")
    if edited_elsewhere:
        work(older, "Theirs")
    shutil.copy(older, empty_file)
    for day in (1, 2, 3, 4, 5, 400):
        work(empty_file, "Later", day)
    assert names_in(untold_lost_work(empty_file).path) == {"First", "Lost"}
    assert untold_lost_work(empty_file) is None


def test_a_copy_that_has_moved_on_elsewhere_is_no_loss(empty_file, tmp_path):
    work(empty_file, "Here")
    work(laptop := shutil.copy(empty_file, tmp_path / "Laptop.pdesk"), "There")
    shutil.copy(laptop, empty_file)
    work(empty_file, "Here again")
    assert untold_lost_work(empty_file) is None


def test_an_update_is_no_loss_but_the_old_format_coming_back_is(tmp_path):
    work(path := shutil.copy(HERE / CAMPAIGN, tmp_path / "Old.pdesk"), "Lost")
    assert untold_lost_work(path) is None
    shutil.copy(HERE / CAMPAIGN, path)
    work(path, "Later")
    assert "Lost" in names_in(untold_lost_work(path).path)


@pytest.mark.parametrize("spoilt", [16, 100, 4096])
def test_a_renamed_campaign_with_a_damaged_header_has_its_own_backups(
    empty_file, sample_file, tmp_path, spoilt
):
    work(empty_file, "Mine")
    work(sample_file, "Another's", day=2)
    (renamed := tmp_path / "New.pdesk").write_bytes(
        bytes(spoilt) + empty_file.read_bytes()[spoilt:]
    )
    empty_file.unlink()
    sample_file.unlink()
    with pytest.raises(Damaged):
        Campaign(renamed, writing=True)
    assert names_in(copies.latest_good(renamed).path) == {"Mine"}
    (renamed := tmp_path / "Other.pdesk").write_text("Some other program's file. " * 9)
    assert copies.latest_good(renamed) is None
