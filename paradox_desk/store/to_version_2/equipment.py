"""Actors gain equipment. In version 1 everyone had every weapon, so those Actors keep them all."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from paradox_desk.store.records.codec import to_json
from paradox_desk.store.records.entries import ActorBuild, Record, TableRules

if TYPE_CHECKING:
    from paradox_desk.store.rows import Rows

_RELEASED = ("weapon.blade", "weapon.pistol")
"""The third, the fist, is still everyone's."""


def upgrade(rows: "Rows") -> None:
    """After the rulebook's step. An Actor's earlier versions are armed too, for History."""
    from sqlmodel import select, update

    from paradox_desk.store.file.models import HistoryRow, RecordRow

    stored = rows.all(select(RecordRow.body).where(RecordRow.type == "TableRules"))
    weapons = _weapons([rows.decode(TableRules, body) for body in stored])
    for table, key in ((RecordRow, "id"), (HistoryRow, "number")):
        query = select(getattr(table, key), table.body).where(table.type == "ActorBuild")
        for which, body in rows.all(query):
            armed = to_json(_armed(rows.decode(ActorBuild, body), weapons))
            row = update(table).filter_by(type="ActorBuild", **{key: which})
            rows.write(row, [{"body": armed}])


def with_weapons(records: Sequence[Record]) -> list[Record]:
    weapons = _weapons(records)
    return [_armed(each, weapons) if isinstance(each, ActorBuild) else each for each in records]


def _weapons(records: Sequence[Record]) -> tuple[str, ...]:
    """With any that the table had added, where its rulebook is among the records.

    One that takes points came with the upgrade, and nobody has chosen it.
    """
    for record in records:
        if isinstance(record, TableRules):
            weapons = (each for each in record.rulebook.paradigm.weapons if not each.points)
            return tuple(sorted(each.key for each in weapons if not (each.unarmed or each.retired)))
    return _RELEASED


def _armed(build: ActorBuild, weapons: tuple[str, ...]) -> ActorBuild:
    return replace(build, actor=replace(build.actor, weapons=weapons))
