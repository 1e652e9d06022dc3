"""Run, test or bundle Paradox Desk from a clone, on a machine that has only Python 3.11 or later.

python packaging/bootstrap.py run [ARGUMENTS FOR paradox-desk]
python packaging/bootstrap.py test [ARGUMENTS FOR pytest]
python packaging/bootstrap.py bundle
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)
CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))


def call(program: str, *arguments: str, folder: "Path | None" = None) -> int:
    return subprocess.call([str(SCRIPTS / program), *arguments], cwd=folder)


def install(*, with_tools: bool) -> None:
    """Make `.venv` and install into it, unless that was done for this very pyproject.toml."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    for_running, for_tools = VENV / "installed-to-run", VENV / "installed-with-tools"
    stamps = [for_running, for_tools] if with_tools else [for_running]
    if all(stamp.exists() and stamp.read_text("ascii") == wanted for stamp in stamps):
        return
    print("Setting up Paradox Desk. This takes a minute, and happens once.", file=sys.stderr)
    # What a failed set-up left, perhaps with another Python, is cleared away.
    afresh = [] if for_running.exists() else ["--clear"]
    if subprocess.call([sys.executable, "-m", "venv", *afresh, str(VENV)]):
        sys.exit(f"Could not make {VENV}. On Debian or Ubuntu: sudo apt install python3-venv")
    project = ".[dev]" if with_tools else "."
    quietly = ("--quiet", "--disable-pip-version-check")
    if call("python", "-m", "pip", "install", *quietly, "--editable", project, folder=ROOT):
        sys.exit(
            "Installing failed, for the reason above. The first start needs the internet. "
            "If no PySide6 was found for this Python, use Python 3.11 or 3.12."
        )
    for stamp in stamps:
        stamp.write_text(wanted, "ascii")


def test(arguments: "list[str]") -> int:
    """Run the static checks and the tests, or only the tests that the arguments name."""
    commands = [*([] if arguments else CHECKS), ("pytest", *arguments)]
    failures = [call(*command, folder=ROOT) for command in commands]
    return int(any(failures))


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Paradox Desk needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    if not arguments or (arguments[0] not in ("run", "test") and arguments != ["bundle"]):
        sys.exit(__doc__)
    task, *rest = arguments
    install(with_tools=task != "run")
    if task == "run":
        return call("paradox-desk", *rest)
    if call("python", "-m", "paradox_desk.cli.qt_libraries"):
        return 1
    return test(rest) if task == "test" else call("python", "packaging/bundle.py", folder=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
