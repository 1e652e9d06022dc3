"""Whether a file is a campaign, and whether this window may write to it."""

import os
from contextlib import ExitStack
from pathlib import Path

from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.backups.recognising import folder_of_unreadable
from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.home import folder_for

APPLICATION_ID = 0x5044534B
"""PDSK, in the SQLite header: what tells a campaign from any other database."""


def require_campaign(path: Path) -> None:
    """Look at the header before SQLite does, so that no other program's file is touched."""
    if not path.exists():
        raise Refusal(f"There is no file at “{path}”. It may have been moved or renamed.")
    if not path.is_file():
        raise Refusal(f"“{path}” is a folder or a device, not a campaign file.")
    with path.open("rb") as file:
        header = file.read(100)
    magic = b"SQLite format 3\0"
    if len(header) < 100 and magic.startswith(header[: len(magic)]):
        raise Damaged(path, "it has been cut short" if header else "it is empty")
    if not header.startswith(magic) or int.from_bytes(header[68:72]) != APPLICATION_ID:
        if folder_of_unreadable(path).backups:
            raise Damaged(path, "it no longer begins like a campaign")
        raise Refusal(f"“{path.name}” is not a Paradox Desk campaign.")


def take_lock(path: Path, opened: ExitStack, wait: float = 0.1) -> str:
    """Returns why not, if someone else has it. The wait outlasts one who is only looking."""
    from filelock import FileLock, Timeout

    try:
        opened.enter_context(FileLock(folder_for(path) / "lock", timeout=wait))
    except Timeout:
        return f"“{path.name}” is open in another window, so it cannot be changed here."
    return ""


def why_unwritable(path: Path) -> str:
    for place, what in ((path, f"“{path.name}”"), (path.parent, f"The folder of “{path.name}”")):
        # The mode counts too, since an administrator may write to a file marked read-only.
        marked = place is path and not place.stat().st_mode & 0o222
        if marked or not os.access(place, os.W_OK):
            return f"{what} is read-only, so nothing can be changed. Save a Copy to edit it."
    return ""
