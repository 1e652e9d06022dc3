"""Checking, on Linux, that Qt can start. Left to itself it aborts, and blames the wrong library.

`python -m paradox_desk.cli.qt_libraries` checks what is needed with no display.
"""

import ctypes
import os
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from paradox_desk.cli.linux_packages import (
    NEEDED_BY_BUNDLE,
    NEEDED_BY_GUI,
    NEEDED_BY_PLATFORM,
    Packages,
    advice,
)
from paradox_desk.rules.refusal import Refusal

_DISPLAY_VARIABLES = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}


def require_qt() -> None:
    """Refuse, saying what to install, unless Qt loads."""
    _require_gui({})


def require_window() -> None:
    """Refuse unless there is a display, and Qt has what it needs to open a window on it."""
    platforms = _platforms() if _is_linux() else []
    # Whatever is missing is named at once, so that one install is enough.
    _require_gui(NEEDED_BY_PLATFORM[platforms[-1]] if platforms else {})
    faults = [_fault_of(platform) for platform in platforms]
    if faults and all(faults):
        raise Refusal(faults[-1])


def require_all_for_bundle() -> None:
    """Refuse unless this system has every library that a bundle's users may need."""
    if _is_linux() and (missing := _missing(NEEDED_BY_BUNDLE)):
        raise Refusal(advice(missing))


def start_without_display() -> None:
    """Start as much of Qt as printing needs."""
    require_qt()
    from PySide6.QtGui import QGuiApplication

    if QGuiApplication.instance() is None:
        arguments = ["paradox-desk"]
        if _is_linux():
            # A desktop's theme would look for a display too. Other systems always have one.
            os.environ.pop("QT_QPA_PLATFORMTHEME", None)
            arguments += ["-platform", "offscreen"]
        QGuiApplication(arguments)


def _is_linux() -> bool:
    return sys.platform == "linux"


def _require_gui(also: Mapping[str, Packages]) -> None:
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        raise Refusal(
            _explained(error, {**NEEDED_BY_GUI, **also} if _is_linux() else {})
        ) from error


def _platforms() -> list[str]:
    """The platforms with a display that Qt may try. None, if it was told to use another kind."""
    asked = os.environ.get("QT_QPA_PLATFORM") or ";".join(_DISPLAY_VARIABLES)
    names = {name.partition(":")[0].partition("-")[0] for name in asked.split(";") if name}
    if names - _DISPLAY_VARIABLES.keys():
        return []
    shown = [name for name in sorted(names) if os.environ.get(_DISPLAY_VARIABLES[name])]
    if not shown:
        unset = " or ".join(_DISPLAY_VARIABLES[name] for name in sorted(names))
        raise Refusal(
            f"There is no display to open the window on (no {unset} is set). "
            "The commands in --help work without one."
        )
    return shown


def _fault_of(platform: str) -> str:
    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    try:
        for plugin in sorted(plugins.glob(f"libq{platform}*.so"))[-1:]:
            ctypes.CDLL(str(plugin))
    except OSError as error:
        return _explained(error, NEEDED_BY_PLATFORM[platform])
    if platform == "xcb" and not _x_server_answers():
        return f"The display “{os.environ['DISPLAY']}” cannot be reached, so no window can open."
    return ""


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # It stays open, because a server with no other client resets when its last one leaves.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _explained(error: Exception, needed: Mapping[str, Packages]) -> str:
    """The loader's error names only the first library that is missing, so each one is tried."""
    missing = _missing(needed)
    return advice(missing) if missing else f"Qt cannot be loaded: {error}."


def _missing(needed: Mapping[str, Packages]) -> dict[str, Packages]:
    return {name: packages for name, packages in needed.items() if not _loads(name)}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    try:
        require_qt()
    except Refusal as refusal:
        sys.exit(str(refusal))
