"""Brings a JSON file of version 1 up to date, as migration 0002 does a campaign."""

from typing import Any

from paradox_desk.store.records.entries import Entry, Record
from paradox_desk.store.to_version_2 import rulebook


def reshaped(raw: dict[str, Any]) -> dict[str, Any]:
    """Pictures were records, and were stored without being decoded."""
    records = raw.get("records")
    if isinstance(records, dict):
        records.pop("LastRoll", None)  # It served only to correct that roll.
    pictures = records.pop("Picture", []) if isinstance(records, dict) else []
    if isinstance(pictures, list):
        pictures = [e | {"unreadable": True} if isinstance(e, dict) else e for e in pictures]
    for name in rulebook.HELD_IN:
        if isinstance(records, dict) and isinstance(records.get(name), list):
            records[name] = [rulebook.upgraded_record(name, each) for each in records[name]]
    return raw | {"version": 2, "pictures": pictures}


def with_pictures_placed(records: list[Record]) -> list[Record]:
    from paradox_desk.store.to_version_2.pictures import OldEmbeds

    embeds = OldEmbeds([each for each in records if isinstance(each, Entry)])
    return [embeds.placed(each) if isinstance(each, Entry) else each for each in records]
