import runpy
import shutil
import subprocess
from pathlib import Path

import pytest


class Clone:
    """The script in a scratch clone, with the programs that it starts recorded and not run."""

    def __init__(self, root):
        self.root, self.commands, self.failing = root, [], None
        (root / "packaging").mkdir()
        (root / "pyproject.toml").write_text("first")
        script = Path(__file__).parents[2] / "packaging" / "bootstrap.py"
        self._main = runpy.run_path(str(shutil.copy(script, root / "packaging")))["main"]

    def call(self, command, cwd=None):
        self.commands.append(" ".join([Path(command[0]).name, *command[1:]]))
        if self.failing in command:
            return 5
        if "venv" in command:
            Path(command[-1]).mkdir(exist_ok=True)
        return 0

    def bootstrap(self, *arguments):
        self.commands.clear()
        return self._main(list(arguments))

    @property
    def installed(self):
        return [command.split()[-1] for command in self.commands if "pip install" in command]


@pytest.fixture
def clone(tmp_path, monkeypatch):
    made = Clone(tmp_path)
    monkeypatch.setattr(subprocess, "call", made.call)
    return made


def test_run_installs_once_and_passes_its_arguments_on(clone):
    assert (clone.bootstrap("run"), clone.installed) == (0, ["."])
    clone.failing = "odds"
    assert clone.bootstrap("run", "odds", "--target", "7") == 5
    assert clone.commands == ["paradox-desk odds --target 7"]


def test_changed_dependencies_are_installed(clone):
    clone.bootstrap("run")
    (clone.root / "pyproject.toml").write_text("second")
    clone.bootstrap("run")
    assert clone.installed == ["."]


def test_test_adds_its_tools_then_checks_qt_the_code_and_the_tests(clone):
    clone.bootstrap("run")
    assert (clone.bootstrap("test"), clone.installed) == (0, [".[dev]"])
    assert clone.commands[2:] == [
        "python -m paradox_desk.cli.qt_libraries",
        *("ruff check", "ruff format --check", "mypy", "lint-imports", "pytest"),
    ]
    clone.bootstrap("test", "tests/cli")
    assert clone.commands[1:] == ["pytest tests/cli"]


def test_failed_check_fails_the_run_but_the_tests_still_run(clone):
    clone.failing = "check"
    assert (clone.bootstrap("test"), clone.commands[-1]) == (1, "pytest")


def test_missing_qt_library_stops_the_tests(clone):
    clone.failing = "paradox_desk.cli.qt_libraries"
    assert clone.bootstrap("test") == 1
    assert "pytest" not in clone.commands


@pytest.mark.parametrize(("step", "advice"), [("venv", "python3-venv"), ("pip", "the internet")])
def test_failed_set_up_says_why_and_is_tried_again(clone, step, advice):
    clone.failing = step
    with pytest.raises(SystemExit, match=advice):
        clone.bootstrap("run")
    clone.failing = None
    assert (clone.bootstrap("run"), clone.installed) == (0, ["."])


def test_unknown_command_gives_the_usage_and_installs_nothing(clone):
    with pytest.raises(SystemExit, match=r"bootstrap\.py run"):
        clone.bootstrap("build")
    assert clone.commands == []


def test_bundle_adds_the_tools_then_builds_and_returns_the_builds_status(clone):
    clone.failing = "packaging/bundle.py"
    assert (clone.bootstrap("bundle"), clone.installed) == (5, [".[dev]"])
