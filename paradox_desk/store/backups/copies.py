"""Checking a campaign file, backing it up, and restoring a backup."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime, timedelta
from itertools import groupby
from pathlib import Path

from paradox_desk.store.backups import picture_files
from paradox_desk.store.backups.backup_folders import Backup, BackupFolder, claim
from paradox_desk.store.backups.lost_work import keep_lost_work
from paradox_desk.store.backups.picture_files import Pulse, go_on, listed_in, lists_pictures
from paradox_desk.store.backups.recognising import folder_of_unreadable
from paradox_desk.store.backups.without_pictures import fill_without_pictures
from paradox_desk.store.file.connection import (
    Damaged,
    Unusable,
    copy_pages,
    explained,
    open_sqlite,
    pragma,
    whole_database,
)
from paradox_desk.store.file.write_token import token_at_rest, token_now
from paradox_desk.store.rows import Rows
from paradox_desk.store.thinning import DAY, HOUR, WEEK, period

BEFORE_UPDATE, SET_ASIDE = "before an update", "set aside"
ALWAYS_KEPT = 5
MOST_BYTES = 2_000_000_000
_SPACING = ((13 * WEEK, 4 * WEEK), (2 * WEEK, WEEK), (DAY, DAY), (HOUR, HOUR))


def check(path: Path, step: Pulse = go_on) -> None:
    """Raises Damaged unless every page is sound. Pictures are checked as they are backed up."""
    with explained(path), closing(open_sqlite(path)) as database:
        tables = "SELECT quote(name) FROM sqlite_master WHERE type = 'table' AND name != 'picture'"
        for (table,) in [("sqlite_master",), *database.execute(tables).fetchall()]:
            step()
            if pragma(database, f"quick_check({table})") != "ok":
                raise Damaged(path)
        # SQLite checks how pages fit together, and not the text on them.
        for table in ("entry", "record", "log"):
            # In batches, since each row handed to Python takes a turn from the window's thread.
            batch = f"""SELECT max(number), min(json_valid(body)), group_concat(body) FROM
                (SELECT rowid AS number, body FROM {table} WHERE rowid > ? ORDER BY 1 LIMIT 200)"""
            last = 0
            while last is not None:
                step()
                last, sound, _ = database.execute(batch, [last]).fetchone()
                if sound == 0:
                    raise Damaged(path)


def fill(original: sqlite3.Connection, empty: Path, step: Pulse = go_on) -> None:
    with closing(open_sqlite(empty)) as duplicate:
        # Half a copy is thrown away, and a whole one is flushed once the original is unlocked.
        duplicate.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        copy_pages(original, duplicate, step)


def fill_backup(rows: Rows, empty: Path, step: Pulse = go_on) -> None:
    """It lists its pictures, whose bytes `picture_files` keeps."""
    free_pages = rows.pragma("freelist_count")
    size = (rows.pragma("page_count") - free_pages) * rows.pragma("page_size")
    picture_files.require_room(size - sum(e.size for e in listed_in(rows) if not e.missing))
    (fill_without_pictures if lists_pictures(rows) else fill)(rows.driver, empty, step)


def make_whole(copy: Path, campaign: Path, step: Pulse = go_on) -> int:
    """Of a file that is not in its place yet. Returns how many pictures could not be found."""
    with Rows(copy) as rows:
        rows.driver.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
        return picture_files.put_back(rows, campaign, step)


def restore(backup: Path, destination: Path, campaign: Path, step: Pulse = go_on) -> int:
    """Returns how many pictures were neither with the backups nor sound in the campaign."""
    check(backup)
    with whole_database(destination) as partial, explained(destination):
        with closing(open_sqlite(backup)) as original:
            fill(original, partial, step)
        return make_whole(partial, campaign, step)


def backups_of(path: Path) -> list[Path]:
    """Newest first."""
    return [each.path for each in BackupFolder.at(path).backups]


def latest_good(path: Path) -> Backup | None:
    """For a file that is damaged or missing, and so is not open."""
    for backup in folder_of_unreadable(path).backups:
        with suppress(Unusable):
            check(backup.path)
            return backup
    return None


def back_up(
    path: Path,
    now: datetime,
    reason: str = "",
    *,
    checked: bool = False,
    step: Pulse = go_on,
) -> Path:
    """Return a backup of the file as it stands, which is a new one unless it is unchanged.

    Unless the file has just been `checked`, the copy is, so that no bad one displaces a good one.
    """
    with explained(path):
        token, changed = token_now(path), path.stat().st_mtime_ns
        claim(path, token)
        keep_lost_work(path)
        for last in backups_of(path)[: 0 if reason else 1]:
            if (token_at_rest(last), last.stat().st_mtime_ns) == (token, changed):
                return last

    def make(backup: Path) -> None:
        with whole_database(backup) as partial, explained(path):
            with Rows(path) as rows:
                fill_backup(rows, partial, step)
            try:
                if not checked:
                    check(partial)
            except Damaged as damage:
                raise Damaged(path) from damage
        os.utime(backup, ns=(changed, changed))

    return keep(path, now, reason, make)


def keep(path: Path, now: datetime, reason: str, make: Callable[[Path], object]) -> Path:
    """Have a backup made in its place, and then thin out the older ones."""
    with explained(path):
        own = BackupFolder.at(path)
        # The newest must sort first, even after the clocks have gone back.
        after = (each.at + timedelta(seconds=1) for each in own.backups)
        backup = own.place_for(max([now.replace(tzinfo=None), *after]), reason)
        make(backup)
        for old in _outgrown([each for each in own.backups if not each.reason], now):
            with suppress(OSError):  # One that is being read can go next time.
                old.path.unlink()
        return backup


def _outgrown(backups: list[Backup], now: datetime) -> list[Backup]:
    """The newest few and the very oldest always stay, and between them each period's last."""
    periods = groupby(backups[ALWAYS_KEPT:-1], lambda each: period(each.at, now, _SPACING))
    kept = backups[:ALWAYS_KEPT] + [next(alike) for _, alike in periods]
    kept += backups[ALWAYS_KEPT:][-1:]

    def gap_left(place: int) -> float:
        newer, older = (kept[0].at - kept[at].at + HOUR for at in (place - 1, place + 1))
        return older / newer

    while len(kept) > ALWAYS_KEPT and sum(e.path.stat().st_size for e in kept) > MOST_BYTES:
        del kept[min(range(1, len(kept) - 1), key=gap_left)]
    return [each for each in backups if each not in kept]
