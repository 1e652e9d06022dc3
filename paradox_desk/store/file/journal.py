"""Keeps SQLite from replaying a journal that does not belong to the campaign beside it.

A killed edit leaves a `-journal` of old pages, which SQLite puts back as soon as it reads the
file. A sync tool can leave one beside a newer file, and there the old pages would wreck it.
"""

import shutil
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from paradox_desk.store.file.access import take_lock
from paradox_desk.store.file.connection import Damaged, explained, journal_of, open_sqlite, pragma
from paradox_desk.store.file.write_token import token_at_rest
from paradox_desk.store.home import folder_for


def settle_journal(path: Path) -> None:
    """Remove a journal that is not this file's, once both are copied aside. Call before SQLite."""
    path = path.resolve()
    with ExitStack() as held:
        # While a window has the campaign, the journal is that of the edit which it is storing.
        if not _would_be_replayed(journal_of(path)) or take_lock(path, held):
            return
        with suppress(FileNotFoundError):  # Another computer has just finished its edit.
            _settle(path)


def _settle(path: Path) -> None:
    seen, folder = _stamps(path), folder_for(path)
    with TemporaryDirectory(dir=folder) as spare:
        trial = _copy_both(path, Path(spare))
        is_sound = _is_sound(trial)  # Reading it has replayed the journal.
        was, now = _state(trial), _state(path)
    if (is_sound and was == now) or seen != _stamps(path):
        return
    aside = mkdtemp(prefix=f"journal {datetime.now():%Y-%m-%d %H.%M.%S} ", dir=folder)
    _copy_both(path, Path(aside))
    if is_sound and now[0] == was[0] + 1:
        return  # It was killed in the midst of a commit, whose first write is the header.
    with TemporaryDirectory(dir=folder) as spare:
        if not _is_sound(shutil.copyfile(path, Path(spare, path.name))):
            shutil.rmtree(aside)  # Both stay where they are.
            raise Damaged(path, "the journal beside it does not mend it")
    if seen == _stamps(path):
        journal_of(path).unlink()


def _would_be_replayed(journal: Path) -> bool:
    """SQLite begins a journal with zeros, until the file itself is about to be written to."""
    try:
        with journal.open("rb") as file:
            return any(file.read(1))
    except FileNotFoundError:
        return False


def _copy_both(path: Path, folder: Path) -> Path:
    shutil.copyfile(journal_of(path), journal_of(folder / path.name))
    return shutil.copyfile(path, folder / path.name)


def _is_sound(copy: Path) -> bool:
    with suppress(Damaged), explained(copy), closing(open_sqlite(copy)) as database:
        is_whole = pragma(database, "integrity_check(1)") == "ok"
        return is_whole and not pragma(database, "foreign_key_check")
    return False


def _state(path: Path) -> tuple[int, int]:
    """From the header: how many commits the file has had, and its write token."""
    with path.open("rb") as file:
        return int.from_bytes(file.read(28)[24:]), token_at_rest(path)


def _stamps(path: Path) -> list[tuple[int, int]]:
    return [(each.st_size, each.st_mtime_ns) for each in (path.stat(), journal_of(path).stat())]
