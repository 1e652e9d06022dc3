"""Columns for what was searched for in stored JSON. Those of entries and pins are filled later,
when the indexes are rebuilt.
"""

import sqlalchemy as sa
from alembic import op
from sqlmodel import bindparam, col, func, select, update

from paradox_desk.store.file.models import HistoryRow, LogRow
from paradox_desk.store.log import ABOUT_FACTS, index_afresh
from paradox_desk.store.pictures import mentioned_in
from paradox_desk.store.rows import Rows

_FLAGS = ("has_date", "has_clock", "has_contested", "has_secret", "has_picture", "has_map")


def add() -> None:
    """It comes before the other steps, which work with today's models."""
    for name in (*_FLAGS, "has_hash_sign", "map_secret"):
        op.add_column(
            "entry", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        )
    for name in _FLAGS:
        op.create_index(f"entry_{name}", "entry", [name], sqlite_where=sa.column(name) == sa.true())
    op.add_column("entry", sa.Column("scene_place", sa.Integer, nullable=False, server_default="0"))
    op.add_column("log", sa.Column("key", sa.String, index=True))
    for table, name in (("log", "fact_of"), ("log", "pictures"), ("history", "pictures")):
        op.add_column(table, sa.Column(name, sa.String))
        op.create_index(f"{table}_{name}", table, [name], sqlite_where=sa.column(name).is_not(None))
    an_entry = sa.ForeignKey("entry.id", deferrable=True, initially="DEFERRED")
    op.create_table(
        "pin",
        sa.Column("map_id", sa.String, an_entry, primary_key=True),
        sa.Column("target_id", sa.String, primary_key=True, index=True),
    )


def fill(rows: Rows) -> None:
    """It comes after the other steps, which rewrite the log and the history."""
    lines = update(LogRow).where(func.json_valid(LogRow.body))
    rows.write(lines.values(key=func.json_extract(LogRow.body, "$.key")), [{}])
    for kind in ABOUT_FACTS:
        who = func.json_extract(LogRow.body, "$.who.id")
        rows.write(lines.filter_by(type=kind).values(fact_of=who), [{}])
    for table in (HistoryRow, LogRow):
        mentioning = select(table.number, table.body).where(col(table.body).contains("picture"))
        found = [(number, mentioned_in(body)) for number, body in rows.session.exec(mentioning)]
        rows.write(
            update(table).filter_by(number=bindparam("of")),
            ({"of": number, "pictures": ids} for number, ids in found if ids),
        )
    index_afresh(rows)  # Earlier versions folded fewer letters.
