"""An export's stamps: what each entry said when it left, for the merge when it comes back.

Making an export changes nothing in the campaign, so the file itself has to say. Only the campaign
that made a stamp can read its fingerprint. Any other takes it back there in its own exports.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from paradox_desk.desk.merging.fingerprints import Fingerprint, hashed
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Build, Entry, Record
from paradox_desk.store.records.origins import EditingSession, Origin

_STAMP = re.compile(r"([np])(\w{1,20})/(\d{1,20})/([\w-]{8})/([\w.-]+)/([\w-]{8})", re.ASCII)


@dataclass(frozen=True)
class Stamp:
    """What an export notes of an entry, so that it can be merged when it comes back.

    `sender` tells apart even the copies of one campaign file.
    """

    text: str
    for_players: bool
    sitting: str
    at: int
    sender: str
    fingerprint: str
    check: str


def stamps_in(text: str) -> list[Stamp]:
    """The sender's own comes first. Whatever is damaged is no stamp."""
    found = (_STAMP.fullmatch(each) for each in text.split())
    return [
        Stamp(it[0], it[1] == "p", it[2], int(it[3]), it[4], it[5], it[6]) for it in found if it
    ]


class Stamper:
    """Makes and reads one campaign's stamps, as it now stands."""

    def __init__(self, campaign: Campaign) -> None:
        reader = campaign.read(Audience.NARRATOR)
        self._sittings, self.origins = reader.every(EditingSession), reader.every(Origin)
        first, *_, self._latest = sorted([*self._sittings.values()] * 2, key=lambda each: each.at)
        self._sender = hashed(str(campaign.path.resolve()), first.key)

    @property
    def now(self) -> int:
        """What a stamp made now would be `at`."""
        return self._latest.at

    def stamp(
        self,
        audience: Audience,
        entry: Entry,
        build: Build | None = None,
        owned: Iterable[str] = (),
    ) -> str:
        """For the entry exactly as the file holds it."""
        sitting = self._latest
        fingerprint = Fingerprint.of(entry, build, owned, _key(sitting, entry.id)).text
        check = hashed(fingerprint, _key(sitting, entry.id))
        own = f"{audience[0]}{sitting.id}/{sitting.at}/{self._sender}/{fingerprint}/{check}"
        sightings = self.origins[entry.id].sightings if entry.id in self.origins else ()
        return " ".join([own, *(each.stamp for each in sightings if each.stamp)])

    def stamps(self, audience: Audience, records: Sequence[Record]) -> dict[str, str]:
        entries = [each for each in records if isinstance(each, Entry) and not each.trashed]
        builds = {each.id: each for each in records if isinstance(each, Build)}
        owned = owned_in(entries)
        return {e.id: self.stamp(audience, e, builds.get(e.id), owned[e.id]) for e in entries}

    def made_here(self, stamp: Stamp, id: str) -> bool:
        sitting = self._sittings.get(stamp.sitting)
        if sitting is None or stamp.at > sitting.at:
            return False
        return stamp.check == hashed(stamp.fingerprint, _key(sitting, id))

    def read(self, stamp: Stamp, id: str) -> Fingerprint:
        """Of one that was `made_here`."""
        return Fingerprint(stamp.fingerprint, _key(self._sittings[stamp.sitting], id))


def owned_in(entries: Iterable[Entry]) -> dict[str | None, list[str]]:
    owned = defaultdict(list)
    for entry in entries:
        owned[entry.owner].append(entry.id)
    return owned


def _key(sitting: EditingSession, id: str) -> str:
    """Each entry has its own, so that no hash can be matched with one whose words are known."""
    return sitting.key + hashed(id)
