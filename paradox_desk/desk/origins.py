"""Where an entry came from: a file, another campaign or the Library."""

from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import CAMPAIGN
from paradox_desk.store.records.origins import NarratorsFile, Origin
from paradox_desk.store.records.provenance import Provenance


def is_played_elsewhere(reader: Reader, id: str) -> bool:
    """Whether this is a player's copy of a character, whose awards come in the Narrator's files."""
    return id in (reader.get(NarratorsFile, CAMPAIGN) or NarratorsFile()).characters


def is_marked_secret(reader: Reader, id: str) -> bool:
    """Whether the file that the entry last came from said that it is secret."""
    origin = reader.get(Origin, id) if reader.audience is Audience.NARRATOR else None
    return bool(origin and origin.sightings and origin.sightings[-1].secret)


def provenance_of(reader: Reader, id: str) -> Provenance | None:
    """Never for players: an old edition may hold words that have since been made secret."""
    return reader.get(Provenance, id) if reader.audience is Audience.NARRATOR else None
