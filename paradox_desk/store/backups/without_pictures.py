"""Copying all of a campaign but its pictures' bytes, table by table, as VACUUM would."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from paradox_desk.store.backups.picture_files import Pulse
from paradox_desk.store.file.connection import open_sqlite, pragma

_INSTRUCTIONS_A_STEP = 5000
_PARTS = "SELECT name, sql FROM sqlite_master WHERE sql NOT NULL AND name NOT GLOB 'sqlite_*'"
_TABLES = """SELECT name FROM copy.sqlite_master
             WHERE type = 'table' AND rootpage AND name NOT GLOB 'sqlite_*'"""


def fill_without_pictures(original: sqlite3.Connection, empty: Path, step: Pulse) -> None:
    """The original cannot be written to meanwhile, so `step` is asked often whether to stop."""
    with closing(open_sqlite(empty)) as copy:
        # Half a copy is thrown away, and a whole one is flushed once the original is unlocked.
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        for name, sql in original.execute(f"{_PARTS} ORDER BY rootpage > 0, rowid").fetchall():
            # A search table, which comes first, makes the tables that it is stored in.
            if not copy.execute(f"{_PARTS} AND name = ?", [name]).fetchall():
                copy.execute(sql)
    stopped: list[Exception] = []

    def is_stopped() -> bool:
        try:
            step()
        except Exception as stop:
            stopped.append(stop)
        return bool(stopped)

    original.execute("ATTACH CAST(? AS TEXT) AS copy", [os.fsencode(empty.absolute())])
    pragma(original, "foreign_keys = OFF")  # Only then does SQLite copy a table in bulk.
    try:
        original.executescript("PRAGMA copy.journal_mode = MEMORY; PRAGMA copy.synchronous = OFF")
        original.set_progress_handler(is_stopped, _INSTRUCTIONS_A_STEP)
        _copy_tables(original, step)
    except sqlite3.OperationalError as error:
        raise stopped[0] if stopped else error from None
    finally:
        original.set_progress_handler(None, 0)
        original.rollback()
        pragma(original, "foreign_keys = ON")
        original.execute("DETACH copy")


def _copy_tables(original: sqlite3.Connection, step: Pulse) -> None:
    original.execute("BEGIN")
    for (name,) in original.execute(_TABLES).fetchall():
        step()
        table = '"{}"'.format(name.replace('"', '""'))
        rows = "id, x'' FROM main.picture_detail" if name == "picture" else f"* FROM main.{table}"
        original.execute(f"DELETE FROM copy.{table}")
        original.execute(f"INSERT INTO copy.{table} SELECT {rows}")
    original.execute("UPDATE copy.picture_detail SET missing = 1")
    for setting in ("application_id", "user_version"):
        pragma(original, f"copy.{setting} = {pragma(original, f'main.{setting}')}")
    original.execute("COMMIT")
