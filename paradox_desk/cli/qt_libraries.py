"""Checking that Qt can start. Left to itself on Linux it aborts, and blames the wrong library."""

import ctypes
import os
import sys
from importlib import import_module

from paradox_desk.base.refusal import Refusal
from paradox_desk.cli.linux_packages import FOR_GUI, FOR_PLATFORM, advice, missing

_DISPLAYS = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}


def require_qt(also: tuple[str, ...] = ()) -> None:
    """Refuse unless Qt loads. All that is missing is named at once, so one install is enough."""
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        lacking = missing((*FOR_GUI, *also))
        raise Refusal(advice(lacking) if lacking else f"Qt cannot be loaded: {error}.") from error


def require_window() -> None:
    """Refuse unless there is a display, and Qt has what it needs to open a window on it."""
    asked = os.environ.get("QT_QPA_PLATFORM") or "wayland;xcb"
    if sys.platform != "linux" or not asked.startswith(tuple(_DISPLAYS)):
        require_qt()
        return
    shown = [name for name, display in _DISPLAYS.items() if name in asked and os.getenv(display)]
    if not shown:
        raise Refusal("There is no display for the window. The commands in --help need none.")
    require_qt(FOR_PLATFORM[shown[-1]])
    faults = [_fault_of(platform) for platform in shown]
    if all(faults):
        raise Refusal(faults[-1])


def start_without_display() -> None:
    """Start as much of Qt as printing needs."""
    require_qt()
    from PySide6.QtGui import QGuiApplication

    if QGuiApplication.instance() is None:
        arguments = ["paradox-desk"]
        if sys.platform == "linux":
            # A desktop's theme would look for a display too. Other systems always have one.
            os.environ.pop("QT_QPA_PLATFORMTHEME", None)
            arguments += ["-platform", "offscreen"]
        QGuiApplication(arguments)


def _fault_of(platform: str) -> str:
    if lacking := missing(FOR_PLATFORM[platform]):
        return advice(lacking)
    if platform == "xcb":
        xcb = ctypes.CDLL("libxcb.so.1")
        xcb.xcb_connect.restype = ctypes.c_void_p
        # It stays open, because a server with no other client resets when its last one leaves.
        if xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None))):
            return f"The display “{os.environ['DISPLAY']}” cannot be reached for the window."
    return ""
