"""The index of links as it stands, for edits that must keep each link leading where it does."""

from sqlmodel import and_, bindparam, col, select

from paradox_desk.store.file.models import EntryRow, LinkRow, NameRow, RelationRow
from paradox_desk.store.index.links import Claim, claims_to
from paradox_desk.store.rows import Rows

_CLAIMANT = select(EntryRow.live, EntryRow.number, EntryRow.folder, EntryRow.public).where(
    EntryRow.id == bindparam("id")
)
_SOURCES = select(LinkRow.source_id).where(LinkRow.key == bindparam("key"))
_TARGETS = (
    select(LinkRow.key, LinkRow.target_id, NameRow.secret)
    .join(NameRow, and_(NameRow.key == LinkRow.key, NameRow.entry_id == LinkRow.target_id))
    .where(LinkRow.source_id == bindparam("id"))
)


class LinkIndex:
    """It holds secrets, so only the Narrator's reader gives one. It covers the trash too."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def claims_to(self, key: str) -> list[Claim]:
        return claims_to(self._rows, [key])[key]

    def blank_claim(self, id: str) -> Claim:
        """What every claim by this entry has in common."""
        live, number, folder, public = self._rows.first(_CLAIMANT, id=id)
        return Claim(not live, 0, number, id, folder, False, public)

    def sources_of(self, key: str) -> list[str]:
        return self._rows.all(_SOURCES, key=key)

    def targets_from(self, id: str) -> dict[str, tuple[str, bool]]:
        """By key, where each of an entry's links leads, and whether by a secret name."""
        return {key: (target, secret) for key, target, secret in self._rows.all(_TARGETS, id=id)}

    def mentioning(self, id: str) -> list[str]:
        return self._rows.all(select(RelationRow.source_id).where(RelationRow.target_id == id))

    def owned_by(self, id: str) -> list[str]:
        return self._rows.all(select(EntryRow.id).where(EntryRow.owner_id == id))

    def linking_nowhere(self) -> list[str]:
        """The entries with a link that leads to nothing, or into the trash."""
        query = select(LinkRow.source_id).outerjoin(EntryRow, col(EntryRow.id) == LinkRow.target_id)
        return self._rows.all(query.where(col(EntryRow.live).is_not(True)).distinct())
