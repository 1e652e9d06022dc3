"""Where SQLModel meets the open file.

Importing it takes a third of a second, so only what a person can wait for does: migrations, an
entry's history and exports. Starting the window, and each edit and listing, use plain SQL.
"""

from pathlib import Path
from typing import Any

from sqlalchemy import ClauseElement, Connection, NullPool
from sqlalchemy.dialects import sqlite
from sqlalchemy.dialects.sqlite.base import SQLiteCompiler
from sqlmodel import create_engine

from paradox_desk.store.connection import open_sqlite
from paradox_desk.store.rows import Rows


def connect(path: Path) -> Connection:
    """A connection of its own, for Alembic."""
    engine = create_engine("sqlite://", creator=lambda: open_sqlite(path), poolclass=NullPool)
    return engine.connect()


def fetch(rows: Rows, statement: ClauseElement) -> list[Any]:
    compiled = SQLiteCompiler(sqlite.dialect(), statement)
    return rows.all(str(compiled), *(compiled.params[name] for name in compiled.positiontup or ()))
