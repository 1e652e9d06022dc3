"""Putting pictures into a campaign."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.desk.desk import Desk, existing
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.pictures import Picture


def set_portrait(desk: Desk, id: str, picture: Picture | None) -> None:
    entry = existing(desk.current(), Entry, id)
    change = Change(entry, replace(entry, picture=picture.id if picture else None))
    added = creating(picture) if picture else ()
    if change.before != change.after:
        desk.apply(Edit("Change Picture" if picture else "Remove Picture", (*added, change)))


def keep_pictures(desk: Desk, pictures: Sequence[Picture]) -> None:
    """For text that is about to show them. That text's edit is the step to undo, not this."""
    if pictures:
        desk.campaign.apply(Edit("Add Pictures", creating(*pictures)))
