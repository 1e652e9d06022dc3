"""`paradox-desk [FILE]`: the window."""

from pathlib import Path

from paradox_desk.cli.qt_libraries import require_window


def open_window(path: Path | None) -> int:
    require_window()
    from paradox_desk.ui.app import run

    return run(path)
