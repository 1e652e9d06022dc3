"""A random number in the file's header, new at every write, that tells one state from another.

A file's time cannot: sync tools set it, and two machines count their edits alike.
"""

from contextlib import closing
from pathlib import Path
from secrets import randbelow

from sqlmodel import insert

from paradox_desk.store.file.connection import explained, open_sqlite, pragma
from paradox_desk.store.file.database import Database
from paradox_desk.store.file.models import PastTokenRow

_ADD = insert(PastTokenRow).prefix_with("OR IGNORE")


def renew_token(database: Database) -> int:
    """Call this inside a transaction."""
    database.write(_ADD, [{"token": database.pragma("user_version")}])
    token = 1 + randbelow(2**31 - 1)
    database.pragma(f"user_version = {token}")
    return token


def lists_past_tokens(database: Database) -> bool:
    """The first format does not."""
    return database.pragma(f"table_info({PastTokenRow.__tablename__})") is not None


def token_now(path: Path, *, waiting: bool = True) -> int:
    """Through SQLite, because closing the file in any other way drops this process's locks."""
    with explained(path), closing(open_sqlite(path, waiting=waiting)) as database:
        return int(pragma(database, "user_version"))


def token_at_rest(path: Path) -> int:
    """Of a file that is not open, even a damaged one. It is 0 if there is none to read."""
    try:
        with path.open("rb") as file:
            return int.from_bytes(file.read(64)[60:])
    except OSError:
        return 0
