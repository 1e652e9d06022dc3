"""A campaign's pictures: their bytes, who shows them, and dropping those that nothing needs.

Only `read` and `add` touch the table that holds the bytes, so nothing else slows as it grows.
"""

import re
from collections.abc import Collection, Iterable
from functools import partial
from threading import get_ident
from typing import Any

from sqlmodel import bindparam, col, delete, insert, not_, select, update

from paradox_desk.store.file.connection import explained
from paradox_desk.store.file.database import AMONG, Database
from paradox_desk.store.file.models import (
    EntryRow,
    HistoryRow,
    LogRow,
    PictureDetailRow,
    PictureRow,
    PictureUseRow,
    RecordRow,
)
from paradox_desk.store.records.codec import from_json
from paradox_desk.store.records.pictures import Covers, Picture, checksum

_DETAILS = select(*(getattr(PictureDetailRow, name) for name in PictureDetailRow.model_fields))
_DETAILS_OF = _DETAILS.where(col(PictureDetailRow.id).in_(AMONG))
_DATA = select(PictureRow.data).where(PictureRow.id == bindparam("id"))
_COVERS = select(RecordRow.id, RecordRow.body).where(
    RecordRow.type == Covers.__name__, col(RecordRow.id).in_(AMONG)
)
_PUBLIC = select(PictureUseRow.picture_id).where(
    col(PictureUseRow.picture_id).in_(AMONG), PictureUseRow.public
)
_MENTION = re.compile(r'picture(?::|": ?")([0-9a-f]{64})')
"""In stored JSON: a picture in a text, or a portrait."""


def mentioned_in(body: str) -> str | None:
    """The ids of the pictures in some stored JSON, for its row's `pictures` column."""
    return " ".join(dict.fromkeys(_MENTION.findall(body))) or None


class Pictures:
    def __init__(self, database: Database) -> None:
        self._database, self._thread = database, get_ident()
        self.wanted: set[str] = set()
        """Those met since the file was opened. An undo step or a preview may be holding any."""

    def load_many(self, ids: Iterable[str]) -> dict[str, Picture]:
        rows = self._database.among(_DETAILS_OF, ids)
        covers = {
            id: from_json(Covers, body).covers
            for id, body in self._database.among(_COVERS, [row.id for row in rows])
        }
        found = {
            row.id: Picture(
                id=row.id,
                width=0 if row.missing else row.width,
                height=0 if row.missing else row.height,
                read=partial(self.read, row.id),
                covers=covers.get(row.id, ()),
                held=row.checksum,
            )
            for row in rows
        }
        self.wanted.update(found)
        return found

    def read(self, id: str) -> bytes:
        """On any thread, and even after the campaign has been closed."""
        if get_ident() == self._thread and self._database.is_open:
            return self._database.first(_DATA, id=id) or b""
        with explained(self._database.path), Database(self._database.path) as own:
            return own.first(_DATA, id=id) or b""

    def add(self, pictures: Iterable[Picture]) -> None:
        """One at a time, to bound the memory. A players' copy gives way to any other version."""
        given = {each.id: each for each in pictures}
        self.wanted.update(given)
        held = {row.id: row for row in self._database.among(_DETAILS_OF, given)}
        for id, picture in given.items():
            ours = held.get(id)
            if ours and ours.checksum == id and not ours.missing:
                continue
            data = picture.data
            sum = checksum(data)
            if not ours or (data and (sum != ours.checksum or ours.missing)):
                sizes = {"width": picture.width, "height": picture.height, "size": len(data)}
                self._put(PictureRow, {"id": id, "data": data}, bool(ours))
                details = {"id": id, "checksum": sum if data else id, "missing": not data, **sizes}
                self._put(PictureDetailRow, details, bool(ours))

    def public(self, ids: Iterable[str]) -> set[str]:
        """Those that stand somewhere that players can read."""
        return set(self._database.among(_PUBLIC, ids))

    def details(self) -> list[Any]:
        """The columns of PictureDetailRow, for every picture."""
        return self._database.all(_DETAILS)

    def put_back(self, id: str, data: bytes) -> None:
        """The bytes of one that is missing."""
        self._put(PictureRow, {"id": id, "data": data}, True)
        self._put(PictureDetailRow, {"id": id, "missing": False}, True)

    def unneeded(self) -> list[str]:
        """Those that no record, earlier version or line of the log mentions."""
        in_use = select(PictureUseRow.picture_id)
        query = select(PictureDetailRow.id).where(not_(col(PictureDetailRow.id).in_(in_use)))
        spare = set(self._database.all(query))
        for table in (HistoryRow, LogRow):
            for ids in self._database.all(
                select(table.pictures).where(col(table.pictures).is_not(None))
            ):
                spare.difference_update(ids.split())
        for bodies in (select(EntryRow.body).where(EntryRow.has_picture), select(RecordRow.body)):
            for body in self._database.session.exec(bodies) if spare else ():
                spare.difference_update(_MENTION.findall(body))
        return sorted(spare)

    def drop(self, unneeded: Collection[str]) -> None:
        """Of those that were unneeded when the file was opened, the ones that still are."""
        gone = [{"id": id} for id in unneeded if id not in self.wanted]
        for table in (PictureDetailRow, PictureRow):
            self._database.write(delete(table).filter_by(id=bindparam("id")), gone)

    def _put(self, table: Any, values: dict[str, object], is_there: bool) -> None:
        if is_there:
            id = values.pop("id")
            self._database.write(update(table).filter_by(id=id), [values])
        else:
            self._database.write(insert(table), [values])
