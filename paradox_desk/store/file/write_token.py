"""A random number in the file's header, new at every write, that tells one state from another.

A file's time cannot: sync tools set it, and two machines count their edits alike.
"""

from contextlib import closing
from pathlib import Path
from secrets import randbelow

from paradox_desk.store.file.connection import explained, open_sqlite
from paradox_desk.store.rows import Rows


def restamp(rows: Rows) -> int:
    """Call this inside a transaction."""
    stamp = 1 + randbelow(2**31 - 1)
    rows.run(f"PRAGMA user_version = {stamp}")
    return stamp


def stamp_now(path: Path, *, waiting: bool = True) -> int:
    """Through SQLite, because closing the file in any other way drops this process's locks."""
    with explained(path), closing(open_sqlite(path, waiting=waiting)) as database:
        return int(database.execute("PRAGMA user_version").fetchone()[0])


def stamp_at_rest(path: Path) -> int:
    """Of a file that is not open, even a damaged one. It is 0 if there is none to read."""
    try:
        with path.open("rb") as file:
            return int.from_bytes(file.read(64)[60:])
    except OSError:
        return 0
