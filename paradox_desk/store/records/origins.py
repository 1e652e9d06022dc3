"""What lets an import be a merge: where entries came from, and which exports were made here."""

from dataclasses import dataclass

from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Local


@dataclass(frozen=True, kw_only=True)
class Sighting:
    """An entry as it was last taken from one place: a file, or a copy in another campaign.

    `source` is the folder or file that was chosen. `secret` says whether the file marked it so.
    `stamp` is the sender's, which our exports take back to them.
    """

    place: str
    fingerprint: str
    source: str = ""
    folder: str = ""
    name: str = ""
    secret: bool = False
    stamp: str = ""


@dataclass(frozen=True, kw_only=True)
class Origin(Local):
    """It has the entry's id, and outlasts the entry, so that no import brings that back unasked.

    The latest sighting is last. `taken` has a digest of each version that was ever imported.
    """

    sightings: tuple[Sighting, ...] = ()
    taken: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Sitting(Local):
    """One opening of the file in which it was changed, last `at` this microsecond.

    An export names the latest. A campaign that has that sitting, as late or later, has moved on
    from the export. Any other is a copy that went its own way, or an older backup.
    """

    key: str
    at: int


def is_marked_secret(reader: Reader, id: str) -> bool:
    """Whether the file that the entry last came from said that it is secret."""
    origin = reader.get(Origin, id) if reader.audience is Audience.NARRATOR else None
    return bool(origin and origin.sightings and origin.sightings[-1].secret)
