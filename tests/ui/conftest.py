import sys
from random import Random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from paradox_desk import __version__
from paradox_desk.base.refusal import Refusal
from paradox_desk.ui.app import open_window
from paradox_desk.ui.kit.settings import Settings, tabs_key
from tests.desks import spare_the_last_backup
from tests.ui.person import Person


@pytest.fixture
def start(qtbot, monkeypatch, home, request):
    """Starts the window as the program does. Any error but a Refusal fails the test.

    Characters open in their builders, unless the test is marked `play_sheets`.
    """
    if not request.node.get_closest_marker("play_sheets"):
        monkeypatch.setattr("paradox_desk.ui.shell.tabs.is_ready_to_play", lambda shown: False)
    people, faults = [], []
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)

    def start(path=None):
        window = open_window(path)
        logged = home / "errors.log"
        assert not logged.exists(), logged.read_text("utf-8")
        show = sys.excepthook

        def hook(kind, error, trace):
            if not isinstance(error, Refusal):
                faults.append(error)
            show(kind, error, trace)

        sys.excepthook = hook
        window.resize(1366, 740)
        if window.files.desk:
            window.files.desk.random = Random(7)
        people.append(Person(window, qtbot, faults))
        people[-1].focus_window()
        return people[-1]

    yield start
    for person in people:
        if person.window.files.desk:
            person.window.files.desk.draft = None
            spare_the_last_backup(person.window.files.desk.campaign)
        person.window.close()
        person.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if faults:
        raise faults[0]


@pytest.fixture
def person(start, empty_file):
    return start(empty_file)


@pytest.fixture
def player(start, sample_file, request):
    """Someone with the sample campaign open, at its first character unless marked `no_tabs`."""
    if request.node.get_closest_marker("no_tabs"):
        Settings().set(tabs_key(sample_file), [__version__])
    return start(sample_file)
