"""Puts a campaign under the light rules: its rulebooks, and the play that is under way."""

import json

from sqlmodel import col, delete, select, update

from paradox_desk.store.edits import creating
from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.file.models import RecordRow
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.rows import Rows
from paradox_desk.store.to_version_2.rulebook import HELD_IN, Raw
from paradox_desk.store.to_version_3.fights import DRAWN_ON, PLAYED_IN, with_light_fights
from paradox_desk.store.to_version_3.rulebook import with_light_rules

_REWRITTEN = (*HELD_IN, *PLAYED_IN)
_MOVES = ("MadeMove", "MoveCount")
"""A correction makes these again, and the light rules would make them differently."""


def upgrade(rows: Rows) -> None:
    stored = select(RecordRow.type, RecordRow.body)
    old: Raw = {name: [] for name in (*_REWRITTEN, *DRAWN_ON)}
    for name, body in rows.all(stored.where(col(RecordRow.type).in_(old))):
        try:
            old[name].append(json.loads(body))
        except ValueError as error:
            raise Damaged(rows.path) from error
    new = with_light_fights(with_light_rules(old))
    for name in _REWRITTEN:
        for was, now in zip(old[name], new[name], strict=True):
            if now != was:
                text = json.dumps(now, ensure_ascii=False, separators=(",", ":"))
                row = update(RecordRow).filter_by(type=name, id=now.get("id"))
                rows.write(row, [{"body": text}])
    rows.write(delete(RecordRow).where(col(RecordRow.type).in_(_MOVES)), [{}])
    rows.store(creating(*(rows.decode(Entry, json.dumps(each)) for each in new.get("Entry", ()))))
