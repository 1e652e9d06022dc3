import re

import pytest

from tests.cli.test_offline import GUARDED

NEW_FEATURE = """
from PySide6.QtWidgets import QDialog, QPushButton, QWidget
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.tool import Tool

class Oracle(Tool):
    title, icon_name = "Oracle", "dice"

    def __init__(self, session):
        super().__init__(session)
        print("Oracle of", session.desk.campaign.path.stem)

class Omen(QDialog):
    def __init__(self, session: Session, parent: QWidget):
        super().__init__(parent)
        button = QPushButton(self)
        button.setProperty("role", "primary")
        button.clicked.connect(lambda: (print("Omen read"), self.accept()))
"""


@pytest.fixture
def self_test(python_without_display, home, tmp_path):
    """Runs it after some code of the test's own, and checks that it leaves nothing behind."""

    def run(first):
        script = f"{first}\nfrom paradox_desk.cli.main import main\nmain()"
        done = python_without_display("-c", script, "self-test", TMPDIR=str(tmp_path))
        assert [*home.iterdir(), *tmp_path.iterdir()] == []
        return done

    return run


def test_passes_with_no_display_or_network_and_finds_new_views_and_dialogs(self_test):
    done = self_test(GUARDED + NEW_FEATURE)
    assert (done.returncode, done.stderr) == (0, "")
    assert {"new", "roll", "cards", "export", "import"} <= set(re.findall(r"\w+", done.stdout))
    assert {"Oracle of Empty", "Omen read"} <= set(done.stdout.splitlines())
    assert "NETWORK" not in done.stdout
    # In each of its two campaigns, it invites phones and fetches one file from itself.
    assert re.findall("ADDRESSED (.+)", done.stdout) == ["socket.bind", "socket.connect"] * 2
    assert done.stdout.endswith("passed its self-test.\n")


def test_fails_in_one_line_that_names_a_library_that_is_missing(self_test):
    done = self_test("import sys; sys.modules['tomlkit'] = None")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "tomlkit" in done.stderr
    assert "passed" not in done.stdout
