"""Noticing that a closed campaign was replaced by a copy that lacks some of its work."""

from contextlib import suppress
from pathlib import Path

from sqlmodel import select

from paradox_desk.store.backups.backup_folders import Backup, BackupFolder, folder_of
from paradox_desk.store.file.connection import Unusable, explained
from paradox_desk.store.file.models import PastTokenRow
from paradox_desk.store.file.write_token import lists_past_tokens, token_at_rest, token_now
from paradox_desk.store.rows import Rows

REPLACED = "before it was replaced"
_UNTOLD = "untold.txt"


def backup_with_lost_work(path: Path) -> Backup | None:
    """The newest backup, if the file does not descend from it. Nothing is changed."""
    token = token_now(path)
    backups = folder_of(path, token).backups
    newest = backups[0] if backups else None
    # One that was kept for a reason is safe already, and has been spoken of.
    if newest is None or newest.reason or (last := token_at_rest(newest.path)) in (0, token):
        return None
    with suppress(Unusable), explained(path), Rows(path) as ours, Rows(newest.path) as kept:
        if not lists_past_tokens(kept):
            is_lost = any(token_at_rest(each.path) == token for each in backups)
        else:
            had_it = select(PastTokenRow.token).where(PastTokenRow.token == last)
            is_lost = not (lists_past_tokens(ours) and ours.first(had_it))
        return newest if is_lost else None
    return None


def keep_lost_work(path: Path) -> None:
    """Such a backup is marked, so that it is never thinned out."""
    if backup := backup_with_lost_work(path):
        own = BackupFolder.at(path)
        marked = backup.path.replace(own.place_for(backup.at, REPLACED))
        (own.folder / _UNTOLD).write_text(marked.name, "utf-8")


def untold_lost_work(path: Path) -> Backup | None:
    """Given once, even if it was a command that marked it."""
    own = BackupFolder.at(path)
    with suppress(OSError):
        name = (own.folder / _UNTOLD).read_text("utf-8")
        (own.folder / _UNTOLD).unlink()
        return next((each for each in own.backups if each.path.name == name), None)
    return None
