"""Where SQLModel meets the open file.

Importing it takes a third of a second, so only what a person can wait for does: migrations, an
entry's history, exports and checks. Starting the window, each edit and each listing use plain SQL.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sqlalchemy import ClauseElement, Connection, Integer, NullPool, Select, literal_column
from sqlalchemy.dialects import sqlite
from sqlalchemy.dialects.sqlite.base import SQLiteCompiler
from sqlmodel import create_engine

from paradox_desk.store.file.connection import open_sqlite
from paradox_desk.store.rows import Rows

_BATCH = 100


def connect(path: Path) -> Connection:
    """A connection of its own, for Alembic."""
    engine = create_engine("sqlite://", creator=lambda: open_sqlite(path), poolclass=NullPool)
    return engine.connect()


def fetch(rows: Rows, statement: ClauseElement) -> list[Any]:
    compiled = SQLiteCompiler(sqlite.dialect(), statement)
    return rows.all(str(compiled), *(compiled.params[name] for name in compiled.positiontup or ()))


def in_batches(rows: Rows, *columns: Any) -> Iterator[Any]:
    """These columns of a whole table, which is neither held in memory nor kept locked."""
    number, last = literal_column("rowid", Integer), 0
    query = Select[Any](number, *columns).order_by(number).limit(_BATCH)
    while batch := fetch(rows, query.where(number > last)):
        yield from (row[1:] for row in batch)
        last = batch[-1][0]
