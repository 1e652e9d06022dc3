"""`paradox-desk [FILE]`: the window."""

import gc
from pathlib import Path

from paradox_desk.cli.qt_libraries import require_window


def open_window(path: Path | None) -> int:
    require_window()
    gc.disable()  # What is imported lasts for good, so searching it for garbage only takes time.
    from paradox_desk.ui.app import run

    gc.freeze()
    gc.enable()
    return run(path)
