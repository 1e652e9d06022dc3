"""The index of links as it stands, for edits that must keep each link leading where it does."""

from paradox_desk.store.index.links import Claim, claims_to
from paradox_desk.store.rows import Rows


class LinkIndex:
    """It holds secrets, so only the Narrator's reader gives one. It covers the trash too."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def claims_to(self, key: str) -> list[Claim]:
        return claims_to(self._rows, [key])[key]

    def blank_claim(self, id: str) -> Claim:
        """What every claim by this entry has in common."""
        sql = "SELECT NOT live, 0, number, id, folder, 0, public FROM entry WHERE id = ?"
        return Claim(*self._rows.all(sql, id)[0])

    def sources_of(self, key: str) -> list[str]:
        return self._rows.column("SELECT source_id FROM link WHERE key = ?", key)

    def targets_from(self, id: str) -> dict[str, tuple[str, bool]]:
        """By key, where each of an entry's links leads, and whether by a secret name."""
        sql = """SELECT link.key, target_id, name.secret FROM link
                 JOIN name ON name.key = link.key AND name.entry_id = target_id
                 WHERE source_id = ?"""
        return {key: (target, bool(secret)) for key, target, secret in self._rows.all(sql, id)}

    def mentioning(self, id: str) -> list[str]:
        return self._rows.column("SELECT source_id FROM relation WHERE target_id = ?", id)

    def owned_by(self, id: str) -> list[str]:
        return self._rows.column("SELECT id FROM entry WHERE owner_id = ?", id)

    def showing(self, picture_id: str) -> list[str]:
        return self._rows.column("SELECT id FROM entry WHERE picture_id = ?", picture_id)
