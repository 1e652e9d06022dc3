"""Whose backups belong to a file that will not open, and that may have been renamed."""

import re
from contextlib import suppress
from pathlib import Path

from sqlmodel import col, select

from paradox_desk.store.backups.backup_folders import BackupFolder, backup_folders, folder_of
from paradox_desk.store.file.connection import Unusable, explained
from paradox_desk.store.file.database import AMONG, Database
from paradox_desk.store.file.models import EntryRow
from paradox_desk.store.file.write_token import token_at_rest

_ID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_BYTES_READ = 2_000_000
"""The top of every index is near the start of the file."""
_KNOWN = select(EntryRow.id).where(col(EntryRow.id).in_(AMONG))


def folder_of_unreadable(path: Path) -> BackupFolder:
    """Its own or, of the campaigns that have gone, the one with most of the entries seen in it."""
    own = folder_of(path, token_at_rest(path))
    if own.backups or path.suffix.lower() != ".pdesk":
        return own
    ids: set[str] = set()
    with suppress(OSError), path.open("rb") as file:
        ids = {each.decode() for each in _ID.findall(file.read(_BYTES_READ))}
    shared = {each: _shared(each, ids) for each in backup_folders() if ids and each.is_stray}
    return max([own, *shared], key=lambda each: shared.get(each, 0))


def _shared(folder: BackupFolder, ids: set[str]) -> int:
    for backup in folder.backups:
        with suppress(Unusable), explained(backup.path), Database(backup.path) as database:
            return len(database.among(_KNOWN, ids))
    return 0
