"""The licences of all that a bundle carries, gathered from what is installed."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Sequence
from importlib.metadata import Distribution, distribution
from pathlib import Path

from contents import QT, ROOT, Libraries

_OURS = ROOT / "resources" / "licences"
_NOTICE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|AUTHORS)(?!.*\.pyc?$)", re.IGNORECASE)
_SHARED_TEXTS = Path("/usr/share/common-licenses")
_GNU = ("LGPL-3.0.txt", "GPL-3.0.txt")
_LEFT_OUT_OF_WHEELS = {
    "cobble": ("cobble.txt",),
    "pillow-heif": _GNU,
    **dict.fromkeys(QT, ("Qt.txt", *_GNU)),
}
_PREFACE = """\
Paradox Desk's own code and content are under the MIT licence, in Paradox-Desk.txt.

This bundle also carries x265, which comes with pillow-heif and is under the GNU General Public
License, version 2 or later. So the bundle as a whole is passed on under version 3 of that licence,
in GPL-3.0.txt. Source.txt says where to get the source of all of it.

Each piece of software below has a folder here, with its licence. The other loose files are the
licences of Qt and what it contains, the fonts and the icons.
"""


def gather(libraries: Libraries, binaries: Sequence[Path], folder: Path) -> None:
    """Fill the folder. It stops the build if a library's licence cannot be found."""
    shutil.copytree(_OURS, folder)
    shutil.copyfile(ROOT / "LICENSE", folder / "Paradox-Desk.txt")
    index = [_PREFACE, _keep(folder / "python", platform.python_version(), [_pythons_licence()])]
    # PyInstaller's own loader is what starts the bundle.
    carried = libraries | {"pyinstaller": distribution("pyinstaller")}
    for name, library in sorted(carried.items()):
        index.append(_keep_library(folder / name, library))
    installed = {_place(file.locate()) for each in carried.values() for file in each.files or ()}
    systems = [
        each
        for each in binaries
        if _place(each) not in installed and not _place(each).is_relative_to(_pythons_folder())
    ]
    index += _keep_system_libraries(folder, [each for each in systems if not _is_python(each)])
    (folder / "README.txt").write_text("\n".join(index) + "\n", encoding="utf-8")


def _keep(folder: Path, version: str, texts: Iterable[Path]) -> str:
    """Returns its line of the index."""
    folder.mkdir(exist_ok=True)
    for text in texts:
        taken = (folder / text.name).exists()
        shutil.copyfile(text, folder / (f"{text.parent.name}-{text.name}" if taken else text.name))
    return f"{folder.name} {version}"


def _keep_library(folder: Path, library: Distribution) -> str:
    texts = [
        Path(str(file.locate()))
        for file in library.files or ()
        if _NOTICE.match(file.name) or file.parts[1:2] in (("licenses",), ("sboms",))
    ]
    texts += [_OURS / name for name in _LEFT_OUT_OF_WHEELS.get(folder.name, ())]
    if not texts:
        sys.exit(f"{library.name} was installed without its licence, so it cannot be bundled.")
    return _keep(folder, library.version, texts)


def _keep_system_libraries(folder: Path, files: Sequence[Path]) -> list[str]:
    """Only Debian's family says where a library's licence is. Elsewhere they are named."""
    if not shutil.which("dpkg-query"):
        lines = [f"{file.name}, from the system: its licence is not here" for file in files]
        print("\n".join(lines), file=sys.stderr)
        return lines
    lines = []
    for package in sorted({_package_of(file) for file in files}):
        name = package.partition(":")[0]
        notice = Path("/usr/share/doc", name, "copyright")
        cited = re.findall(rb"common-licenses/([\w.+-]*\w)", notice.read_bytes())
        texts = {notice, *(_SHARED_TEXTS / each.decode() for each in cited)}
        source = _dpkg("--show", "-f=${source:Package} ${source:Version}", package)
        lines.append(_keep(folder / name, f"(source: {source})", filter(Path.is_file, texts)))
    return lines


def _package_of(library: Path) -> str:
    # A package may list under /lib what is really under /usr/lib.
    real = str(library.resolve())
    owners = _dpkg("--search", real, real.removeprefix("/usr")).splitlines()
    if not owners:
        sys.exit(f"No package owns {library}, so its licence is unknown.")
    return owners[-1].partition(": ")[0]


def _dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, encoding="utf-8").stdout


def _place(file: object) -> Path:
    return Path(str(file)).resolve()


def _pythons_folder() -> Path:
    """On Linux the prefix may be /usr, which holds everyone's libraries."""
    return _place(sysconfig.get_path("stdlib") if sys.platform == "linux" else sys.base_prefix)


def _is_python(library: Path) -> bool:
    return library.name.startswith("libpython")


def _pythons_licence() -> Path:
    """On Windows it also covers the libraries that come with Python."""
    home = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return Path(home, "LICENSE.txt")
