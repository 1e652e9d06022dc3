"""Builds dist/paradox-desk with PyInstaller, and compresses it. bootstrap.py runs this."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from contents import ROOT

from paradox_desk import __version__
from paradox_desk.assets import ICON
from paradox_desk.base.refusal import Refusal
from paradox_desk.cli.linux_packages import EVERY, advice, missing

MOST_MEGABYTES = 80
_HERE = ROOT / "packaging"
_BUILD, _FOLDER = ROOT / "build" / "bundle", ROOT / "dist" / "paradox-desk"
_SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)


def freeze(frozen: Path) -> None:
    places = ("--workpath", str(_BUILD), "--distpath", str(frozen))
    spec = str(_HERE / "paradox-desk.spec")
    if subprocess.call([sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, spec]):
        raise Refusal("PyInstaller failed, for the reason above.")


def strip_python(program: Path) -> None:
    """A Python built from source is mostly debugging data. Wheels' libraries may not survive it."""
    own = [*program.glob("_internal/libpython*"), *program.glob("_internal/**/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *own], check=True)


def arrange(frozen: Path, folder: Path, system: str) -> None:
    """Lay out what a player unpacks: the program, its licences, and on Linux its installer."""
    folder.parent.mkdir(exist_ok=True)
    if system == "macos":
        folder.mkdir()
        shutil.move(frozen / "Paradox Desk.app", folder)
    else:
        shutil.move(frozen / "paradox-desk", folder)
    shutil.move(frozen / "licences", folder)
    if system == "linux":
        shutil.copytree(_HERE / "linux", folder / "desktop")
        shutil.copy(ICON, folder / "desktop")
        shutil.move(folder / "desktop" / "install.sh", folder)


def compress(folder: Path, system: str) -> Path:
    """Tar keeps the links and permissions that Linux and macOS need. Windows opens only a zip."""
    name = folder.with_name(f"paradox-desk-{__version__}-{system}-{platform.machine().lower()}")
    kind = {"windows": "zip", "macos": "gztar"}.get(system, "xztar")
    archive = Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))
    if _megabytes(archive) >= MOST_MEGABYTES:
        raise Refusal(f"{archive} is {_megabytes(archive):.1f} MB. The limit is {MOST_MEGABYTES}.")
    return archive


def _megabytes(file: Path) -> float:
    return file.stat().st_size / 1e6


def main() -> None:
    # PyInstaller would only warn, and the bundle would open no window on a machine without them.
    if lacking := missing(EVERY):
        raise Refusal(advice(lacking))
    for earlier in filter(Path.exists, (_BUILD, _FOLDER)):
        shutil.rmtree(earlier)
    print("Building the bundle. This takes a few minutes.", flush=True)
    freeze(_BUILD / "frozen")
    if _SYSTEM == "linux":
        strip_python(_BUILD / "frozen" / "paradox-desk")
    arrange(_BUILD / "frozen", _FOLDER, _SYSTEM)
    archive = compress(_FOLDER, _SYSTEM)
    print(f"Built {archive} ({_megabytes(archive):.1f} MB).")


if __name__ == "__main__":
    try:
        main()
    except Refusal as refusal:
        sys.exit(str(refusal))
