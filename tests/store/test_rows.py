from dataclasses import replace

import pytest

from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry


def test_a_record_that_was_read_is_read_afresh_once_another_window_changes_it(desk, note):
    ada = note("Ada")
    with Campaign(desk.campaign.path, writing=False) as other:
        reader = other.read(Audience.NARRATOR)
        assert reader.entry(ada.id) == ada
        desk.revise("Edit", Entry, ada.id, lambda entry: replace(entry, text="new"))
        assert reader.entry(ada.id).text == "new"


def test_what_was_read_during_an_edit_that_fails_is_forgotten(desk, narrator, note, monkeypatch):
    ada = note("Ada")

    def fail(*_):
        assert narrator.entry(ada.id).name == "Eve"
        raise KeyboardInterrupt

    monkeypatch.setattr("paradox_desk.store.log.append", fail)
    with pytest.raises(KeyboardInterrupt):
        desk.apply(Edit("Rename", (Change(ada, replace(ada, name="Eve")),)))
    assert narrator.entry(ada.id) == ada


def test_a_write_is_flushed_past_the_drives_own_cache(desk):
    rows = desk.campaign._rows
    assert (rows.pragma("fullfsync"), rows.pragma("synchronous")) == (1, 2)


def test_a_listing_that_was_read_follows_each_edit(desk, narrator, players, note):
    id = note("Ada").id
    for secret in (False, True, False):
        desk.revise("Edit", Entry, id, lambda entry, secret=secret: replace(entry, secret=secret))
        assert narrator.listed(id).public == bool(players.listed(id)) == (not secret)
        assert bool(players.entry(id)) == (not secret)
