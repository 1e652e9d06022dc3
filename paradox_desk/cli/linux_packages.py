"""The system libraries that PySide6's wheels link to, and the packages that hold them."""

from collections.abc import Mapping

Packages = tuple[str, str, str]
"""A library's package for each of `_INSTALLERS`."""

_INSTALLERS = (
    "Debian or Ubuntu: sudo apt install",
    "Fedora: sudo dnf install",
    "Arch: sudo pacman -S",
)

NEEDED_BY_GUI: dict[str, Packages] = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libX11", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libzstd.so.1": ("libzstd1", "libzstd", "zstd"),
}

NEEDED_BY_PLATFORM: dict[str, dict[str, Packages]] = {
    "xcb": {
        "libICE.so.6": ("libice6", "libICE", "libice"),
        "libSM.so.6": ("libsm6", "libSM", "libsm"),
        "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
        "libxcb.so.1": ("libxcb1", "libxcb", "libxcb"),
        "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
        "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
        "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
        "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
        "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
        "libxcb-render.so.0": ("libxcb-render0", "libxcb", "libxcb"),
        "libxcb-render-util.so.0": (
            "libxcb-render-util0",
            "xcb-util-renderutil",
            "xcb-util-renderutil",
        ),
        "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
        "libxcb-shm.so.0": ("libxcb-shm0", "libxcb", "libxcb"),
        "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
        "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
        "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
        "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb", "libxcb"),
        "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    },
    "wayland": {
        "libwayland-client.so.0": ("libwayland-client0", "libwayland-client", "wayland"),
        "libwayland-cursor.so.0": ("libwayland-cursor0", "libwayland-cursor", "wayland"),
    },
}

NEEDED_BY_BUNDLE: dict[str, Packages] = {
    **NEEDED_BY_GUI,
    **NEEDED_BY_PLATFORM["xcb"],
    **NEEDED_BY_PLATFORM["wayland"],
    "libcups.so.2": ("libcups2", "cups-libs", "libcups"),  # Without it Qt finds no printers.
}


def advice(missing: Mapping[str, Packages]) -> str:
    """One line, with the command for each family of Linux."""
    commands = [
        f"{installer} {' '.join(dict.fromkeys(names))}"
        for installer, names in zip(_INSTALLERS, zip(*missing.values(), strict=True), strict=True)
    ]
    return f"Paradox Desk needs {', '.join(missing)}, which this system lacks. " + " | ".join(
        commands
    )
