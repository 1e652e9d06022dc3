"""Everything in a campaign that the rules put a number on, as one audience may see it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from paradox_desk.desk.dossier import Dossier
from paradox_desk.store.index.browsing import Filter
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import ActorPlay, Advancement, Approval, Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import plain_links

_AT_A_TIME = 25


class Holdings:
    """They are read a few at a time, as they are asked for. An entry holds only name and owner."""

    def __init__(self, reader: Reader, *kinds: Kind) -> None:
        self._reader = reader
        self._listed = reader.browse.filtered(Filter((*kinds, Kind.STEP, Kind.FX)))
        self._read: dict[str | None, Dossier] = {}

    def __len__(self) -> int:
        return len(self._listed)

    def __iter__(self) -> Iterator[Dossier]:
        """Steps and FX by name, but each after its owner if characters are among the kinds."""
        ids, owned = {each.id for each in self._listed}, defaultdict(list)
        for each in self._listed:
            owned[each.owner if each.owner in ids else None].append(each)
        for start in range(0, len(owned[None]), _AT_A_TIME):
            firsts = owned[None][start : start + _AT_A_TIME]
            batch = [each for first in firsts for each in (first, *owned[first.id])]
            self._read_alone(batch)
            for alone in filter(None, (self._read.get(each.id) for each in batch)):
                own = filter(None, (self._read.get(each.id) for each in owned[alone.id]))
                yield replace(alone, owner=self._read.get(alone.entry.owner), owned=tuple(own))

    def _read_alone(self, batch: list[Listed]) -> None:
        reader, listed = self._reader, {each.id: each for each in batch}
        owners = {each.owner for each in batch if each.owner and each.owner not in self._read}
        listed |= {each.id: each for each in map(reader.listed, owners - listed.keys()) if each}
        plays, approvals = reader.many(ActorPlay, listed), reader.many(Approval, listed)
        earned = reader.many(Advancement, listed)
        for id, build in reader.builds(listed).items():
            each = listed[id]
            entry = Entry(id=id, kind=each.kind, name=plain_links(each.name), owner=each.owner)
            self._read[id] = Dossier(
                entry, build, plays.get(id), approvals.get(id), advancement=earned.get(id)
            )


def owner_name(held: Dossier) -> str:
    if held.entry.kind is Kind.CHARACTER:
        return ""
    return held.owner.entry.title if held.owner else "Library"
