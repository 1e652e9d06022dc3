import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from paradox_desk.cli.main import run


class CommandLine:
    """Runs a command, given as words and paths, and checks what kind of answer it gave."""

    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, words, *paths):
        status = run([*words.split(), *map(str, paths)])
        return status, *self._capsys.readouterr()

    def output(self, words, *paths):
        status, out, errors = self.run(words, *paths)
        assert (status, errors) == (0, "")
        return out

    def json(self, words):
        return json.loads(self.output(f"{words} --json"))

    def error(self, words, *paths):
        status, out, errors = self.run(words, *paths)
        assert status != 0
        assert (out, errors.count("\n")) == ("", 1)
        return errors


@pytest.fixture
def cli(capsys):
    return CommandLine(capsys)


@pytest.fixture
def python_without_display():
    def python(*arguments, **variables):
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            env=environment | {"PYTHONIOENCODING": "utf-8"} | variables,
            cwd=Path(__file__).parents[2],
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return python
