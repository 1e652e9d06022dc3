"""The program's folder for this user: settings, the sample, backups, locks and the error log."""

import hashlib
import os
import sys
import unicodedata
from pathlib import Path

from platformdirs import user_data_path, user_documents_path


def home() -> Path:
    chosen = os.environ.get("PARADOX_DESK_HOME")
    folder = Path(chosen) if chosen else user_data_path("Paradox Desk", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def own_folder() -> Path:
    """Where a file goes that is made for the person without asking. It may not exist yet."""
    is_moved = os.environ.get("PARADOX_DESK_HOME")
    return home() / "Documents" if is_moved else user_documents_path() / "Paradox Desk"


def folder_for(campaign: Path) -> Path:
    """Where a campaign's lock and backups go, so that the campaign itself stays one file."""
    name = os.path.normcase(campaign.resolve())
    if sys.platform == "darwin":
        # Its disks ignore case and how accents are spelled, and one file must have one lock.
        name = unicodedata.normalize("NFC", name).casefold()
    where = os.fsencode(name)
    folder = home() / "campaigns" / hashlib.sha256(where).hexdigest()[:16]
    folder.mkdir(parents=True, exist_ok=True)
    return folder
