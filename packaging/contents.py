"""What goes into the bundle, worked out from the source and from pyproject.toml."""

import sys
import tomllib
from collections.abc import Iterable, Iterator
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import Distribution, PackagePath, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "paradox_desk"
QT = ("pyside6-essentials", "shiboken6")
"""PyInstaller's hooks choose among their files."""

Libraries = dict[str, Distribution]
Placed = tuple[str, str]
"""A file or a folder, and the folder of the bundle that takes it or what it holds."""

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
_NOT_DATA = (".py", ".pyc", ".pyi", ".pyx", ".pxd", ".typed", ".a", ".c", ".h", ".hpp", ".lib")
_NEVER_USED = ("PySide6.QtNetwork", "pygments", "readline", "rich", "tkinter")


def requirements() -> list[str]:
    return list(_PROJECT["project"]["dependencies"])


def libraries(wanted: Iterable[str], extra: str = "") -> Libraries:
    """The installed distributions that these requirements come to on this system."""
    found: Libraries = {}
    for each in map(Requirement, wanted):
        if each.marker is None or each.marker.evaluate({"extra": extra}):
            found[canonicalize_name(each.name)] = library = distribution(each.name)
            for its_extra in ("", *each.extras):
                found |= libraries(library.requires or (), its_extra)
    return found


def own_modules() -> list[str]:
    """All of them, since forms and menus name modules where no analysis of imports looks."""
    files = (each.relative_to(ROOT) for each in PACKAGE.rglob("*.py") if _is_module(each))
    names = (".".join(each.with_suffix("").parts).removesuffix(".__init__") for each in files)
    return sorted(name for name in names if not name.endswith("__main__"))


def own_files() -> list[Placed]:
    """What the wheel maps into the package, and files in it that are no module, like migrations."""
    mapped = _PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    placed = [
        (str(ROOT / source), target if (ROOT / source).is_dir() else str(Path(target).parent))
        for source, target in mapped.items()
    ]
    return placed + [
        (str(each), str(each.parent.relative_to(ROOT)))
        for each in sorted(PACKAGE.rglob("*"))
        if each.is_file() and each.suffix != ".pyc" and not _is_module(each)
    ]


def compiled_modules(carried: Libraries) -> list[str]:
    """They import one another from machine code, which PyInstaller cannot read."""
    return [
        ".".join((*file.parent.parts, file.name.partition(".")[0]))
        for file in _files_of(carried)
        if file.name.endswith(tuple(EXTENSION_SUFFIXES))
    ]


def library_files(carried: Libraries) -> list[Placed]:
    """The tables, templates and models that libraries read while they run."""
    return [
        (str(file.locate()), str(file.parent))
        for file in _files_of(carried)
        if not file.name.endswith((*_NOT_DATA, *EXTENSION_SUFFIXES))
    ]


def unwanted_modules(carried: Libraries) -> list[str]:
    """Whatever else is installed. Libraries import test tools and others if they are there."""
    wanted = {*carried, "paradox-desk", "pyinstaller", "pyinstaller-hooks-contrib"}
    others = (
        module
        for module, owners in packages_distributions().items()
        if wanted.isdisjoint(map(canonicalize_name, owners))
    )
    return sorted({*_NEVER_USED, *(set(others) - sys.stdlib_module_names)})


def _is_module(file: Path) -> bool:
    return file.suffix == ".py" and (file.parent / "__init__.py").exists()


def _files_of(carried: Libraries) -> Iterator[PackagePath]:
    """A folder with a dot in its name is no package: it holds scripts, metadata or the like."""
    for name in sorted(carried.keys() - QT):
        for file in carried[name].files or ():
            if not any("." in folder or folder == "tests" for folder in file.parent.parts):
                yield file
