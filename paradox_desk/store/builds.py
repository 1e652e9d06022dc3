"""Every Step, FX and sheet at once, for work that spans the campaign."""

from collections.abc import Container, Sequence
from typing import TypeVar

from paradox_desk.store.reader import Audience, Listed, Reader
from paradox_desk.store.records import Kind, Record

R = TypeVar("R", bound=Record)


def all_listed(reader: Reader, kinds: Sequence[Kind]) -> list[Listed]:
    """By name, whether owned or not."""
    marks = ", ".join("?" * len(kinds))
    return reader._list(f"kind IN ({marks})", *(kind.value for kind in kinds))


def all_parts(reader: Reader, kind: type[R], ids: Container[str]) -> dict[str, R]:
    """The builds, states or approvals of this kind that belong to these entries, by id."""
    rows = reader._rows
    stored = rows.all("SELECT id, body FROM record WHERE type = ?", kind.__name__)
    found = [row for row in stored if row[0] in ids]
    if reader.audience is Audience.NARRATOR:
        return {id: rows.decode(kind, body) for id, body in found}
    # What players may see is decided in one place, so theirs go through it one by one.
    return {id: record for id, _ in found if (record := reader.get(kind, id))}


def every_part(reader: Reader, kind: type[R]) -> list[R]:
    """Those in the trash too."""
    ids = reader._rows.column("SELECT id FROM record WHERE type = ?", kind.__name__)
    return [record for id in ids if (record := reader.get(kind, id))]
