"""Whether a file is a campaign at all."""

from pathlib import Path

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.backups.recognising import folder_of_unreadable
from paradox_desk.store.file.connection import Damaged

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
