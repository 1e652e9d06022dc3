import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from paradox_desk import __version__


@pytest.fixture
def opened(monkeypatch):
    paths = []
    window = SimpleNamespace(run=lambda _app, _splash, *given: paths.append(given) or 3)
    monkeypatch.setitem(sys.modules, "paradox_desk.ui.app", window)
    application = SimpleNamespace(Application=lambda: SimpleNamespace(show_splash=lambda: None))
    monkeypatch.setitem(sys.modules, "paradox_desk.ui.application", application)
    return paths


def test_help_lists_the_commands_and_version_gives_the_release(cli):
    assert {"new", "odds", "roll", "cost", "cards"} <= set(cli.output("--help").split())
    assert cli.output("--version") == f"Paradox Desk {__version__}\n"


def test_no_command_opens_the_window_and_returns_its_status(cli, opened):
    assert [cli.run("")[0], cli.run("", "My Game.pdesk")[0]] == [3, 3]
    assert opened == [(None, None), (Path("My Game.pdesk"), None)]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("rol --target 4", "neither a command nor a file"),
        ("--colour", "--colour"),
        ("a.pdesk b.pdesk", "one FILE"),
        ("new", "FILE"),
    ],
)
def test_misuse_is_one_line_and_opens_no_window(cli, opened, command, cause):
    assert cause in cli.error(command)
    assert opened == []


def test_unexpected_error_is_one_line_and_a_logged_traceback(cli, home, monkeypatch):
    def fail():
        raise ValueError("two\nlines")

    monkeypatch.setattr("paradox_desk.cli.options.default_rulebook", fail)
    assert str(home / "errors.log") in cli.error("odds --target 4")
    log = (home / "errors.log").read_text(encoding="utf-8")
    assert "Traceback" in log
    assert "ValueError: two" in log


def test_output_survives_a_console_that_lacks_its_characters(python_without_display):
    done = python_without_display(
        "-m", "paradox_desk", "cost", "--base", "9", PYTHONIOENCODING="ascii"
    )
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "9 Qi, difficulty 1")
