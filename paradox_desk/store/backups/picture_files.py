"""The one copy of each picture that all backups share: a file named for its checksum."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import time
from typing import Any

from paradox_desk.store.backups.backup_folders import backup_folders
from paradox_desk.store.file.connection import Damaged, Unusable, explained
from paradox_desk.store.file.journal import settle_journal
from paradox_desk.store.file.models import PictureDetailRow
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.store.home import home
from paradox_desk.store.records.pictures import checksum
from paradox_desk.store.rows import Rows

Pulse = Callable[[], None]
"""Called now and then during long work, which it may stop by raising."""
_ROOM_LEFT = 20_000_000
_GRACE_SECONDS = 7 * 24 * 3600
"""A picture is kept as soon as it is added, and so before any backup lists it."""


def go_on() -> None:
    """The step for work that nobody watches."""


def folder() -> Path:
    (found := home() / "pictures").mkdir(exist_ok=True)
    return found


def require_room(size: int) -> None:
    """A backup must not take the space that the next edit needs."""
    if shutil.disk_usage(home()).free < size + _ROOM_LEFT:
        raise Unusable("The disk that holds the backups is too full.")


def lists_pictures(rows: Rows) -> bool:
    """The first format does not, so its backups are whole copies."""
    return rows.pragma(f"table_info({PictureDetailRow.__tablename__})") is not None


def listed_in(rows: Rows) -> list[Any]:
    return rows.pictures.details() if lists_pictures(rows) else []


def sizes_of_pictures(backup: Path) -> list[int]:
    """Of those that are kept here for it."""
    with Rows(backup) as rows:
        return [each.size for each in listed_in(rows) if each.missing]


def keep(rows: Rows, step: Pulse = go_on) -> None:
    """Copy those of a campaign's pictures that are not here yet. It is unlocked between them."""
    with explained(place := folder()):
        held = {each.name for each in place.iterdir()}
    for each in listed_in(rows):
        if each.missing or each.checksum in held:
            continue
        step()
        require_room(each.size)
        data = rows.pictures.read(each.id)
        if checksum(data) == each.checksum:
            with whole_file(place / each.checksum) as partial:
                partial.write_bytes(data)
        elif each in listed_in(rows):  # Or else it was dropped or replaced meanwhile.
            raise Damaged(rows.path, "a picture is not as it was stored")


def kept(sum: str) -> bytes | None:
    """One that has come to harm is thrown away, so that the next backup copies it again."""
    if not sum.isalnum():
        return None
    with suppress(OSError):
        data = (file := folder() / sum).read_bytes()
        if checksum(data) == sum:
            return data
        file.unlink()
    return None


def can_put_back(rows: Rows) -> bool:
    missing = (each for each in listed_in(rows) if each.missing)
    return any(each.checksum.isalnum() and (folder() / each.checksum).exists() for each in missing)


def put_back(rows: Rows, campaign: Path, step: Pulse = go_on) -> int:
    """Make a copy of a backup whole. Returns how many pictures are nowhere to be found.

    One that was never copied here may still be sound in the campaign's own file.
    """
    lost = 0
    for each in listed_in(rows):
        if each.missing:
            step()
            if data := kept(each.checksum) or _salvaged(campaign, each.id, each.checksum):
                with rows.transaction():
                    rows.pictures.put_back(each.id, data)
            else:
                lost += 1
    return lost


def sweep(wanted: set[str], step: Pulse = go_on) -> None:
    """Remove the pictures that no backup of any campaign lists. In any doubt, remove none."""
    with suppress(OSError, Unusable):
        others = (each for each in folder().iterdir() if each.name not in wanted)
        spare = {each.name for each in others if each.stat().st_mtime < time() - _GRACE_SECONDS}
        backups = [each for held in backup_folders() for each in held.backups] if spare else []
        for backup in sorted(backups, key=lambda each: each.at, reverse=True):
            if spare:
                step()
                with suppress(Damaged), explained(backup.path), Rows(backup.path) as rows:
                    spare -= {each.checksum for each in listed_in(rows)}
        for name in spare:
            (folder() / name).unlink()


def _salvaged(campaign: Path, id: str, sum: str) -> bytes | None:
    with suppress(Unusable), explained(campaign), _opened(campaign) as rows:
        data = rows.pictures.read(id)
        return data if checksum(data) == sum else None
    return None


def _opened(campaign: Path) -> Rows:
    settle_journal(campaign)
    return Rows(campaign)
