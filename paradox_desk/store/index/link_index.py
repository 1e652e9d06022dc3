"""The index of links as it stands, for edits that must keep each link leading where it does."""

from collections.abc import Collection, Iterable

from sqlmodel import bindparam, col, func, select

from paradox_desk.store.file.database import AMONG
from paradox_desk.store.file.models import EntryRow, LinkRow, RelationRow
from paradox_desk.store.index.links import Claim, claims_to, linking_by
from paradox_desk.store.rows import Rows

_CLAIMANTS = (
    select(EntryRow.id, EntryRow.live, EntryRow.number, EntryRow.folder)
    .add_columns(col(EntryRow.public))
    .where(col(EntryRow.id).in_(AMONG))
)
_COUNT = select(func.count()).where(LinkRow.target_id == bindparam("id"))
_TARGETS = select(LinkRow.source_id, LinkRow.key, LinkRow.target_id).where(
    col(LinkRow.source_id).in_(AMONG)
)


class LinkIndex:
    """Looks up which entries link to which.

    It holds secrets, so only the Narrator's reader gives one. It covers the trash too.
    """

    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def claims_to(self, key: str) -> list[Claim]:
        return claims_to(self._rows, [key])[key]

    def blank_claims(self, ids: Iterable[str]) -> dict[str, Claim]:
        """For each entry, what all its claims have in common."""
        return {
            id: Claim(not live, 0, number, id, folder, False, public)
            for id, live, number, folder, public in self._rows.among(_CLAIMANTS, ids)
        }

    def sources_of(self, keys: Collection[str]) -> set[str]:
        return linking_by(self._rows, keys)

    def targets_from(self, ids: Collection[str]) -> dict[str, dict[str, str | None]]:
        """For each entry, and by key, where its links lead."""
        targets: dict[str, dict[str, str | None]] = {id: {} for id in ids}
        for source, key, target in self._rows.among(_TARGETS, ids):
            targets[source][key] = target
        return targets

    def count_links_to(self, id: str) -> int:
        return int(self._rows.first(_COUNT, id=id))

    def mentioning(self, id: str) -> list[str]:
        return self._rows.all(select(RelationRow.source_id).where(RelationRow.target_id == id))

    def owned_by(self, id: str) -> list[str]:
        return self._rows.all(select(EntryRow.id).where(EntryRow.owner_id == id))

    def linking_nowhere(self) -> list[str]:
        """The entries with a link that leads to nothing, or into the trash."""
        query = select(LinkRow.source_id).outerjoin(EntryRow, col(EntryRow.id) == LinkRow.target_id)
        return self._rows.all(query.where(col(EntryRow.live).is_not(True)).distinct())
