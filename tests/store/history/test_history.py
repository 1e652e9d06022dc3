from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from paradox_desk.store.backups.copies import backups_of
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry

START = datetime(2030, 1, 7, 20).astimezone()


@pytest.fixture
def write(desk, note):
    """Gives one note a text, so many seconds into the evening."""
    desk.campaign.clock = lambda: START
    id = note("Diary").id

    def write(seconds, text, name="Change Notes"):
        desk.campaign.clock = lambda: START + timedelta(seconds=seconds)
        desk.revise(name, Entry, id, lambda entry: replace(entry, text=text))
        return id

    return write


def texts(campaign, id, audience=Audience.NARRATOR):
    history = campaign.history(audience)
    return [history.before(each).text for each in reversed(history.moments(id))]


def idle(campaign, after):
    campaign.clock = lambda: START + after
    campaign.keep_up().result()
    for _ in range(10):
        campaign.keep_up()


def test_history_outlasts_a_restart_and_players_have_none(desk, write):
    write(0, "The butler did it")
    id = write(60, "Nobody knows")
    with Campaign(desk.campaign.path, writing=False) as reopened:
        assert texts(reopened, id) == ["", "The butler did it"]
        assert texts(reopened, id, Audience.PLAYERS) == []
        moment = reopened.history(Audience.NARRATOR).moments(id)[0]
        assert reopened.history(Audience.PLAYERS).before(moment) is None


@pytest.mark.parametrize(
    ("after", "kept"),
    [
        (timedelta(minutes=59), range(30)),
        (timedelta(hours=5), [0, 10, 20, 29]),
        (timedelta(days=3), [0, 29]),
    ],
)
def test_typing_is_thinned_with_age_once_a_backup_holds_it(desk, write, after, kept):
    for minute in range(30):
        id = write(60 * minute, "x" * (minute + 1))
    idle(desk.campaign, after)
    assert [len(text) for text in texts(desk.campaign, id)] == list(kept)
    with Campaign(backups_of(desk.campaign.path)[0], writing=False) as backup:
        assert len(texts(backup, id)) == 30


def test_what_stood_before_a_large_cut_or_another_kind_of_edit_is_kept(desk, write):
    for second, text in enumerate(["a", "ab", "long " * 99, "c", "cd", "cde"]):
        write(second, text)
    write(10, "imported", "Import Notes")
    for second, text in enumerate(["f", "fg", "fgh"], 20):
        id = write(second, text)
    idle(desk.campaign, timedelta(days=400))
    assert texts(desk.campaign, id) == ["", "long " * 99, "cde", "imported", "fg"]


def test_a_campaign_that_is_only_looked_at_is_not_changed(sample_file):
    before, now = sample_file.read_bytes(), START
    with Campaign(sample_file, writing=True, clock=lambda: now) as campaign:
        campaign.start_check().result()
        now += timedelta(days=9)
        campaign.keep_up()
    assert sample_file.read_bytes() == before
