"""What can befall a campaign's file while it is open."""

import os
import shutil
from contextlib import contextmanager

import pytest

from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows will not move an open file.")


def edited_elsewhere(path):
    """A copy with one more note, as another computer would make it."""
    theirs = shutil.copy(path, path.with_name("Theirs.pdesk"))
    with Campaign(theirs, writing=True) as campaign:
        campaign.apply(Edit("Add", creating(Entry(kind=Kind.NOTE, name="Theirs"))))
    return theirs


def texts_in(path):
    with Campaign(path, writing=False) as campaign:
        campaign.start_check().result()
        reader = campaign.read(Audience.NARRATOR)
        return {each.name: reader.entry(each.id).text for each in reader.listing()}


@contextmanager
def full_disk(campaign):
    """SQLite's own limit on pages, which fails a write just as a full disk does."""
    campaign._rows.pragma("max_page_count = 1")
    yield
    campaign._rows.pragma("max_page_count = 1000000")
