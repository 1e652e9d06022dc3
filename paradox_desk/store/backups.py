"""Checking a campaign file, and copying it through SQLite's backup API."""

from contextlib import closing
from datetime import datetime
from pathlib import Path

from paradox_desk.store.connection import Damaged, explained, open_sqlite
from paradox_desk.store.home import folder_for
from paradox_desk.store.whole_file import whole_file

BACKUPS_KEPT = 10


def check(path: Path) -> None:
    """Raises Damaged unless every page of the file is sound."""
    with explained(path), closing(open_sqlite(path)) as database:
        if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise Damaged(path, "part of it is missing or overwritten")


def copy(source: Path, destination: Path) -> None:
    with (
        whole_file(destination) as partial,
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
    earlier = backups_of(path)
    if earlier and earlier[0].stat().st_mtime_ns > path.stat().st_mtime_ns:
        return
    copy(path, folder_for(path) / f"{now:%Y-%m-%d %H.%M.%S}.pdesk")
    for old in backups_of(path)[BACKUPS_KEPT:]:
        old.unlink()
