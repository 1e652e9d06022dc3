import re

import pytest

TOOL = """
from PySide6.QtCore import QTimer
from paradox_desk.ui.tool import Tool

class Oracle(Tool):
    title, icon_name = "Oracle", "dice"

    def __init__(self, session):
        super().__init__(session)
        QTimer.singleShot(0, lambda: 1 / 0)
"""
VIEW = """
from paradox_desk.ui.entry.view import EntryView

class VehicleSheet(EntryView):
    pass
"""


@pytest.fixture
def self_test(python_without_display, home, tmp_path):
    """Runs it after some code of the test's own, and checks that it leaves nothing behind."""

    def run(first=""):
        script = f"{first}\nfrom paradox_desk.cli.main import main\nmain()"
        done = python_without_display("-c", script, "self-test", TMPDIR=str(tmp_path))
        assert [*home.iterdir(), *tmp_path.iterdir()] == []
        return done

    return run


def test_passes_with_no_display_and_says_what_it_did(self_test):
    done = self_test()
    assert (done.returncode, done.stderr) == (0, "")
    assert {"new", "roll", "cards", "export", "import"} <= set(re.findall(r"\w+", done.stdout))
    assert done.stdout.endswith("passed its self-test.\n")


@pytest.mark.parametrize(
    ("first", "cause"),
    [
        (TOOL, "opening “Oracle” for the Narrator. ZeroDivisionError"),
        (VIEW, "No entry opened as a VehicleSheet"),
        ("import sys; sys.modules['tomlkit'] = None", "tomlkit"),
    ],
    ids=["slot of a new tool", "view that nothing opens", "library imported on first use"],
)
def test_fails_in_one_line_that_names_the_cause(self_test, first, cause):
    done = self_test(first)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr
    assert "passed" not in done.stdout
