"""The system libraries that PySide6's wheels link to, and the command that installs them.

packaging/bootstrap.py uses this before anything is installed.
"""

import ctypes
import shlex
import shutil
import sys

FOR_GUI = (
    *("libEGL.so.1", "libGL.so.1", "libdbus-1.so.3", "libfontconfig.so.1"),
    *("libglib-2.0.so.0", "libxkbcommon.so.0", "libzstd.so.1"),
)
FOR_PLATFORM = {
    "wayland": ("libwayland-cursor.so.0",),
    "xcb": (
        *("libSM.so.6", "libX11-xcb.so.1", "libxkbcommon-x11.so.0"),
        *("libxcb-cursor.so.0", "libxcb-icccm.so.4", "libxcb-keysyms.so.1", "libxcb-randr.so.0"),
        *("libxcb-shape.so.0", "libxcb-sync.so.1", "libxcb-xfixes.so.0"),
    ),
}
EVERY = (*FOR_GUI, *FOR_PLATFORM["xcb"], *FOR_PLATFORM["wayland"], "libcups.so.2")
"""These bring the others with them. Without CUPS, Qt starts but finds no printers."""
_ON_ARCH = (
    *("dbus", "fontconfig", "glib2", "libcups", "libglvnd", "libsm", "libxkbcommon-x11"),
    *("wayland", "xcb-util-cursor", "xcb-util-keysyms", "xcb-util-wm"),
)


def missing(libraries: tuple[str, ...]) -> list[str]:
    return [each for each in libraries if not _loads(each)] if sys.platform == "linux" else []


def install_command(libraries: list[str]) -> list[str]:
    """For root to run. It is empty on a kind of Linux that is not known here."""
    provided = [f"{each}()(64bit)" for each in libraries]
    commands = (
        ["apt-get", "install", "-y", "--no-install-recommends", *map(_debian_name, libraries)],
        ["dnf", "install", "-y", *provided],
        ["zypper", "install", "-y", *provided],
        ["pacman", "-S", "--needed", "--noconfirm", *_ON_ARCH],
    )
    return next((each for each in commands if shutil.which(each[0])), [])


def advice(libraries: list[str]) -> str:
    command = install_command(libraries)
    remedy = f" To install: sudo {shlex.join(command)}" if command else ""
    return f"Paradox Desk needs {', '.join(libraries)}, which this system lacks.{remedy}"


def _debian_name(library: str) -> str:
    name, _, version = library.lower().replace("glib-", "glib").partition(".so.")
    return f"{name}-{version}" if name[-1].isdigit() else name + version


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
