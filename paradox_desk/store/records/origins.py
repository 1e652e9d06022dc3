"""What lets an import be a merge: where entries came from, and which exports were made here."""

from dataclasses import dataclass

from paradox_desk.store.records.entries import CAMPAIGN, Local, Map


@dataclass(frozen=True, kw_only=True)
class ImportedVersion:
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
class ReceivedChange:
    """What a file from the Narrator or from a player changed, as fingerprints of before and after.

    `sent_at` is by the sender's stamp, and `taken_at` is when this campaign had last been changed.
    """

    sender: str
    sent_at: int
    taken_at: int
    was: str
    now: str


@dataclass(frozen=True, kw_only=True)
class Origin(Local):
    """Where an entry was imported from, and what it said then.

    It has the entry's id, and outlasts the entry, so that no import brings that back unasked.

    The latest sighting is last. `taken` has a digest of each version that was ever imported. `map`
    is as it was last taken from a file that was made for players.
    """

    sightings: tuple[ImportedVersion, ...] = ()
    taken: tuple[str, ...] = ()
    takings: tuple[ReceivedChange, ...] = ()
    map: Map | None = None


@dataclass(frozen=True, kw_only=True)
class NarratorsFile(Local):
    """Marks a campaign as a player's own, made from the Narrator's file.

    Its rulebook came in a file that was stamped `at`.
    """

    id: str = CAMPAIGN
    at: int = 0
    characters: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class EditingSession(Local):
    """One opening of the file in which it was changed, last `at` this microsecond.

    An export names the latest. A campaign that has that sitting, as late or later, has moved on
    from the export. Any other is a copy that went its own way, or an older backup.
    """

    key: str
    at: int
