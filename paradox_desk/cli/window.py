"""`paradox-desk [FILE]`: the window."""

import gc
from importlib import import_module
from pathlib import Path

from paradox_desk.cli.qt_libraries import require_window


def open_window(path: Path | None) -> int:
    gc.disable()  # What is made at the start lasts, so searching it for garbage only takes time.
    # Once PySide6 is loaded it reads the source of every module imported, so these go before it.
    for module in (
        "pydantic.dataclasses",
        "paradox_desk.desk.entries.editing",
        "paradox_desk.desk.event_text",
    ):
        import_module(module)
    require_window()
    from paradox_desk.ui.app import run

    return run(path)
