import io
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from paradox_desk.cli import linux_packages


class Clone:
    """The script in a scratch clone, with the programs that it starts recorded and not run."""

    def __init__(self, root):
        self.root, self.commands, self.failing = root, [], None
        (root / "packaging").mkdir()
        (root / "pyproject.toml").write_text("first")
        script = Path(__file__).parents[2] / "packaging" / "bootstrap.py"
        self._main = runpy.run_path(str(shutil.copy(script, root / "packaging")))["main"]

    def call(self, command, stdout=None, **_):
        self.commands.append(" ".join([Path(command[0]).name, *command[1:]]))
        if self.failing == Path(command[0]).name == "mypy":
            print("Found 1 error", file=stdout)
            return 1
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
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(linux_packages, "EVERY", ())
    made = Clone(tmp_path)
    (tmp_path / ".venv" / "bin").mkdir(parents=True)
    (tmp_path / ".venv" / "bin" / "pip").touch()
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


def test_test_adds_its_tools_then_checks_the_code_and_runs_the_tests(clone):
    clone.bootstrap("run")
    assert (clone.bootstrap("test"), clone.installed) == (0, [".[dev]"])
    assert clone.commands[2:5] == ["ruff check", "ruff format --check", "lint-imports"]
    assert sorted(clone.commands[5:]) == ["mypy", "pytest -n auto"]
    clone.bootstrap("test", "tests/cli")
    assert clone.commands == ["pytest tests/cli"]


def test_quick_test_leaves_out_mypy_and_runs_the_quick_tests(clone):
    assert clone.bootstrap("test", "--quick") == 0
    assert clone.commands[2:] == [
        *("ruff check", "ruff format --check", "lint-imports", "pytest -n auto -m quick"),
    ]


def test_failed_check_fails_the_run_but_the_tests_still_run(clone):
    clone.failing = "check"
    assert clone.bootstrap("test") == 1
    assert "pytest -n auto" in clone.commands


def test_mypy_fails_the_run_and_has_the_last_word(clone, capsys):
    clone.failing = "mypy"
    assert clone.bootstrap("test") == 1
    assert capsys.readouterr().out.endswith("mypy: Found 1 error\n")


@pytest.fixture
def bare(clone, monkeypatch):
    """A Debian that lacks one library, and someone at it who may type an answer."""
    if sys.platform != "linux":
        pytest.skip("Only Linux lacks Qt's libraries")

    def run(user, typed=None):
        keyboard = io.StringIO(typed)
        keyboard.isatty = lambda: typed is not None
        monkeypatch.setattr(sys, "stdin", keyboard)
        monkeypatch.setattr(os, "geteuid", lambda: user)
        assert clone.bootstrap("run") == 0
        return [command for command in clone.commands if "apt-get install" in command]

    monkeypatch.setattr(linux_packages, "EVERY", ("libabsent.so.7",))
    monkeypatch.setattr(shutil, "which", lambda name: name in ("apt-get", "sudo"))
    return run


def test_root_gets_missing_libraries_at_once_and_before_anything_else(bare, clone):
    [command] = bare(0)
    assert "libabsent7" in command
    assert "sudo" not in command
    assert clone.commands[:2] == ["apt-get update -qq", command]


@pytest.mark.parametrize("typed", ["\n", "Y\n"])
def test_anyone_else_is_asked_first(bare, typed, capsys):
    [command] = bare(1000, typed)
    assert command.startswith("sudo ")
    assert capsys.readouterr().err.count("[Y/n]") == 1


def test_a_no_is_not_asked_about_again(bare, capsys):
    assert bare(1000, "n\n") == bare(1000, "y\n") == []
    assert capsys.readouterr().err.count("[Y/n]") == 1


def test_with_nobody_to_ask_the_command_is_only_shown(bare, capsys):
    assert bare(1000) == []
    assert "sudo apt-get install -y --no-install-recommends libabsent7" in capsys.readouterr().err
    assert bare(1000, "y\n")


@pytest.mark.parametrize(("step", "advice"), [("venv", "python3-venv"), ("pip", "the internet")])
def test_failed_set_up_says_why_and_is_tried_again(clone, step, advice):
    clone.failing = step
    with pytest.raises(SystemExit, match=advice):
        clone.bootstrap("run")
    clone.failing = None
    assert (clone.bootstrap("run"), clone.installed) == (0, ["."])


def test_libraries_alone_make_no_venv_and_fail_while_any_is_lacking(bare, clone, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert (clone.bootstrap("libraries"), len(clone.commands)) == (1, 2)
    monkeypatch.setattr(linux_packages, "EVERY", ())
    assert (clone.bootstrap("libraries"), clone.commands) == (0, [])


def test_unknown_command_gives_the_usage_and_installs_nothing(clone):
    with pytest.raises(SystemExit, match=r"bootstrap\.py run"):
        clone.bootstrap("build")
    assert clone.commands == []


def test_bundle_adds_the_tools_then_builds_and_returns_the_builds_status(clone):
    clone.failing = "packaging/bundle.py"
    assert (clone.bootstrap("bundle"), clone.installed) == (5, [".[dev]"])
