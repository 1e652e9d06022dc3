"""Checking a campaign file, and copying it through SQLite's backup API."""

import os
from contextlib import closing
from datetime import datetime
from pathlib import Path

from paradox_desk.store.connection import Damaged, explained, open_sqlite, whole_database
from paradox_desk.store.home import folder_for

BACKUPS_KEPT = 10


def check(path: Path) -> None:
    """Raises Damaged unless every page of the file is sound."""
    with explained(path), closing(open_sqlite(path)) as database:
        if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise Damaged(path)
        # SQLite checks how pages fit together, and not the text on them.
        for table in ("entry", "record", "log"):
            bodies = database.execute(f"SELECT json_valid(body), body FROM {table}")
            if not all(sound for sound, _ in bodies):
                raise Damaged(path)


def copy(source: Path, destination: Path) -> None:
    with (
        whole_database(destination) as partial,
        explained(destination),
        closing(open_sqlite(source)) as original,
        closing(open_sqlite(partial)) as duplicate,
    ):
        original.backup(duplicate)


def backups_of(path: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder_for(path).glob("*.pdesk"), reverse=True)


def back_up(path: Path, now: datetime) -> None:
    """Keep a copy of a file that has passed its check, unless it is unchanged since the last."""
    earlier, changed = backups_of(path), path.stat().st_mtime_ns
    # Any other time is a change: a file that was synced or restored can be older than its backup.
    if earlier and earlier[0].stat().st_mtime_ns == changed:
        return
    backup = folder_for(path) / f"{now:%Y-%m-%d %H.%M.%S}.pdesk"
    copy(path, backup)
    os.utime(backup, ns=(changed, changed))
    for old in backups_of(path)[BACKUPS_KEPT:]:
        old.unlink()
