"""Every Step, FX and sheet at once, for work that spans the campaign."""

from collections.abc import Sequence
from typing import TypeVar

from paradox_desk.store.reader import Audience, Listed, Reader
from paradox_desk.store.records import Kind, Record

R = TypeVar("R", bound=Record)


def all_listed(reader: Reader, kinds: Sequence[Kind]) -> list[Listed]:
    """By name, whether owned or not."""
    marks = ", ".join("?" * len(kinds))
    return reader._list(f"kind IN ({marks})", *(kind.value for kind in kinds))


def all_parts(reader: Reader, kind: type[R]) -> dict[str, R]:
    """The builds, states or approvals of this kind outside the trash, by their entry's id."""
    rows = reader._rows
    found = rows.all(
        """SELECT record.id, record.body FROM record JOIN entry ON entry.id = record.entry_id
           WHERE record.type = ? AND entry.live""",
        kind.__name__,
    )
    if reader.audience is Audience.NARRATOR:
        return {id: rows.decode(kind, body) for id, body in found}
    # What players may see is decided in one place, so theirs go through it one by one.
    return {id: record for id, _ in found if (record := reader.get(kind, id))}
