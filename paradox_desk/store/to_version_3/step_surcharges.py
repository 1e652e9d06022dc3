"""A Step for a group that cannot be sidestepped had a special price. Each now carries its own.

This reads that price from the rulebook, so it comes before any step that rewrites rulebooks.
"""

import json
from typing import Any

from sqlalchemy import update
from sqlmodel import col, select

from paradox_desk.store.file.models import HistoryRow, RecordRow
from paradox_desk.store.records.entries import TableRules
from paradox_desk.store.rows import Rows

_BOTH = ("part.group", "part.no_sidestep")
_USUAL = 1


def surcharge_under(table_rules: Any) -> int:
    """From the stored JSON of a campaign's rules. A pack of Steps has none."""
    match table_rules:
        case [{"rulebook": {"paradox": {"step_group_surcharge": {"value": int(cool)}}}}]:
            return cool
    return 0 if table_rules else _USUAL


def with_surcharges(stored: Any, cool: int) -> Any:
    """Any stored JSON, with the price on every such Step in it: a build, a draft or an approval."""
    if isinstance(stored, list):
        return [with_surcharges(each, cool) for each in stored]
    if not isinstance(stored, dict):
        return stored
    if "target" in stored and isinstance(parts := stored.get("parts"), list):
        keys = [each.get("key") for each in parts if isinstance(each, dict)]
        return stored | {"surcharge": cool} if all(key in keys for key in _BOTH) else stored
    return {key: with_surcharges(each, cool) for key, each in stored.items()}


def upgrade(rows: Rows) -> None:
    cool = surcharge_under([json.loads(body) for _, body in rows.bodies(TableRules)])
    for table in (RecordRow, HistoryRow):
        holding = select(table.body).where(*(col(table.body).contains(key) for key in _BOTH))
        for body in set(rows.all(holding)):
            if (priced := with_surcharges(stored := json.loads(body), cool)) != stored:
                text = json.dumps(priced, ensure_ascii=False, separators=(",", ":"))
                rows.write(update(table).filter_by(body=body), [{"body": text}])
