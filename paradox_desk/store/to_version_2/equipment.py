"""Actors gain equipment. In version 1 everyone had every weapon, so those Actors keep them all."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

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
    weapons = _weapons(stored)
    for table, key in ((RecordRow, "id"), (HistoryRow, "number")):
        query = select(getattr(table, key), table.body).where(table.type == "ActorBuild")
        for which, body in rows.all(query):
            armed = to_json(_armed(rows.decode(ActorBuild, body), weapons))
            row = update(table).filter_by(type="ActorBuild", **{key: which})
            rows.write(row, [{"body": armed}])


def with_weapons(records: Sequence[Record]) -> list[Record]:
    weapons = _weapons([to_json(each) for each in records if isinstance(each, TableRules)])
    return [_armed(each, weapons) if isinstance(each, ActorBuild) else each for each in records]


def _weapons(table_rules: Sequence[str]) -> tuple[str, ...]:
    """With any that the table had added, if there is the stored JSON of its rules.

    One that takes points came with the upgrade, and nobody has chosen it.
    """
    for body in table_rules:
        match json.loads(body):
            case {"rulebook": {"paradigm": {"weapons": list(weapons)}}}:
                return tuple(sorted(each["key"] for each in weapons if _was_everyones(each)))
    return _RELEASED


def _was_everyones(weapon: dict[str, Any]) -> bool:
    return not any(weapon.get(field) for field in ("points", "unarmed", "retired"))


def _armed(build: ActorBuild, weapons: tuple[str, ...]) -> ActorBuild:
    return replace(build, actor=replace(build.actor, weapons=weapons))
