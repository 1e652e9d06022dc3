"""Recovers from History the secrets that each entry has since reworded or deleted."""

from itertools import groupby, pairwise

from sqlmodel import col, or_, select

from paradox_desk.store.edits import creating
from paradox_desk.store.file.database import AMONG
from paradox_desk.store.file.models import HistoryRow
from paradox_desk.store.records.concealed import OnceConcealed
from paradox_desk.store.records.entries import BUILDS, Entry, Record
from paradox_desk.store.rows import Rows
from paradox_desk.store.secrecy.concealed import lost_secrets, remembering

_KINDS: dict[str, type[Record]] = {"Entry": Entry, **{kind.__name__: kind for kind in BUILDS}}
_MARKS = ("%%", "<!--", "[!", '"secret":true')
_WITH_SECRETS = (
    select(HistoryRow.record_id)
    .where(or_(*(col(HistoryRow.body).contains(mark, autoescape=True) for mark in _MARKS)))
    .distinct()
)
_VERSIONS = (
    select(HistoryRow.record_id, HistoryRow.type, HistoryRow.body)
    .where(col(HistoryRow.record_id).in_(AMONG), col(HistoryRow.type).in_(_KINDS))
    .order_by(HistoryRow.record_id, HistoryRow.type, col(HistoryRow.number))
)


def upgrade(rows: Rows) -> None:
    for ids in rows.steps(rows.all(_WITH_SECRETS), "Reading History"):
        found: dict[str, OnceConcealed] = {}
        for (id, name), earlier in groupby(rows.among(_VERSIONS, ids), lambda row: row[:2]):
            kind = _KINDS[name]
            versions = [*(rows.decode(kind, row.body) for row in earlier), rows.load(kind, id)]
            for before, after in pairwise(versions):
                if lost := lost_secrets(before, after):
                    found[id] = remembering(id, found.get(id), lost)
        rows.store(creating(*found.values()))
