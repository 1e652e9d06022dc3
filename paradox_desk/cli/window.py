"""`paradox-desk [FILE [--phones ADDRESS:PORT]]`: the window."""

import gc
from pathlib import Path

from paradox_desk.cli.qt_libraries import require_window


def open_window(path: Path | None, phones: tuple[str, int] | None = None) -> int:
    gc.disable()  # What is made at the start lasts, so searching it for garbage only takes time.
    require_window()
    from paradox_desk.ui.application import Application

    app = Application()
    splash = app.show_splash()
    from paradox_desk.ui.app import run

    return run(app, splash, path, phones)
