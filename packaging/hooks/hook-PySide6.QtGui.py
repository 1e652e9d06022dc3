"""Takes the place of PyInstaller's own hook, to leave out plugins before they bring in libraries.

Among those are all of GTK, Qt Quick and Qt's networking.
"""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies  # type: ignore[import-untyped]

_UNUSED = (
    *("egldeviceintegrations", "generic", "qeglfs", "qlinuxfb", "qminimal", "qvkkhrdisplay"),
    *("qgtk3", "qpdf", "qtiff", "qtvirtualkeyboard", "qvnc"),
)


def _is_used(plugin: Path) -> bool:
    names = plugin.parent.name, plugin.name.removeprefix("lib")
    return not any(name.startswith(_UNUSED) for name in names)


hiddenimports, _plugins, _translations = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _plugins if _is_used(Path(source))]
