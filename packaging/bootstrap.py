"""Run, test or bundle Paradox Desk from a clone, on a machine that has only Python 3.11 to 3.15.

python packaging/bootstrap.py run [ARGUMENTS FOR paradox-desk]
python packaging/bootstrap.py test [ARGUMENTS FOR pytest]
python packaging/bootstrap.py test --quick (ruff, the import rules and a sample of the tests)
python packaging/bootstrap.py bundle
python packaging/bootstrap.py libraries    (only install what this Linux lacks)
"""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
DECLINED = ROOT / ".no-system-packages"
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
QUICK_CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("lint-imports",))


def call(program: str, *arguments: str, folder: "Path | None" = None) -> int:
    return subprocess.call([str(SCRIPTS / program), *arguments], cwd=folder)


def call_quietly(program: str) -> "tuple[int, str]":
    """Also returns what it printed."""
    with TemporaryFile("w+", errors="replace") as printed:
        status = subprocess.call([str(SCRIPTS / program)], cwd=ROOT, stdout=printed, stderr=printed)
        printed.seek(0)
        return status, printed.read()


def system_packages(task: str) -> "list[str]":
    """The command that installs what this Linux lacks, if it lacks anything."""
    sys.path.insert(0, str(ROOT))
    from paradox_desk.cli.linux_packages import EVERY, install_command, missing

    libraries, tools = missing(EVERY), []
    command = install_command(libraries)
    if command[:1] == ["apt-get"]:  # Debian leaves these out of its Python.
        version = sysconfig.get_python_version()
        if not (find_spec("ensurepip") or (SCRIPTS / "pip").exists()):
            tools.append(f"python{version}-venv")
        if task == "bundle" and not shutil.which("objdump"):
            tools.append("binutils")
        if (
            task == "bundle"
            and sys.base_prefix == "/usr"
            and missing((f"libpython{version}.so.1.0",))
        ):
            tools.append(f"libpython{version}")
    return [*command, *tools] if command and (libraries or tools) else []


def prepare_linux(task: str) -> None:
    """Install at once as root, and otherwise with leave. Whatever needs more will say so."""
    command = system_packages(task)
    if not command:
        return
    sudo = ["sudo"] if os.geteuid() else []
    print(
        f"Paradox Desk needs some system packages:\n  {shlex.join(sudo + command)}", file=sys.stderr
    )
    if sudo and not (shutil.which("sudo") and agrees()):
        return
    if command[0] == "apt-get":
        subprocess.call([*sudo, "apt-get", "update", "-qq"], stdout=sys.stderr)
        command = ["env", "DEBIAN_FRONTEND=noninteractive", *command, "-qq"]
    subprocess.call([*sudo, *command], stdout=sys.stderr)


def agrees() -> bool:
    """A no is remembered."""
    if DECLINED.exists() or not sys.stdin.isatty():
        return False
    print("Run that now? [Y/n] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().lower() in ("\n", "y\n", "yes\n"):
        return True
    DECLINED.touch()
    return False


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
    if arguments not in ([], ["--quick"]):
        return int(bool(call("pytest", *arguments, folder=ROOT)))
    failures = [call(*command, folder=ROOT) for command in QUICK_CHECKS]
    if arguments:
        return int(any([*failures, call("pytest", "-n", "auto", "-m", "quick", folder=ROOT)]))
    with ThreadPoolExecutor(1) as aside:  # By itself, mypy would leave the other cores idle.
        types = aside.submit(call_quietly, "mypy")
        failures.append(call("pytest", "-n", "auto", folder=ROOT))
    status, verdict = types.result()
    print(f"mypy: {verdict}", end="")
    return int(any([*failures, status]))


def main(arguments: "list[str]") -> int:
    if not OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON:
        sys.exit(f"Paradox Desk needs Python 3.11 to 3.15. This is {sys.version.split()[0]}.")
    task, *rest = arguments or [""]
    if task not in ("run", "test") and arguments not in (["bundle"], ["libraries"]):
        sys.exit(__doc__)
    if sys.platform == "linux":
        prepare_linux(task)
    if task == "libraries":
        return int(sys.platform == "linux" and bool(system_packages(task)))
    install(with_tools=task != "run")
    if task == "run":
        return call("paradox-desk", *rest)
    return test(rest) if task == "test" else call("python", "packaging/bundle.py", folder=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
