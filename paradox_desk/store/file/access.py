"""Whether a file is a campaign, and whether this window may write to it."""

import os
from contextlib import ExitStack
from pathlib import Path

from paradox_desk.store.home import folder_for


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
