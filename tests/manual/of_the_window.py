"""Plays an evening of the sample in the real window, and pictures it on the way."""

import sys
from random import Random

from PIL import ImageQt
from PySide6.QtWidgets import QApplication, QCheckBox, QLabel
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from paradox_desk.cli.main import run
from paradox_desk.desk.purpose import set_purpose
from paradox_desk.store.records.purpose import Purpose
from paradox_desk.ui.app import open_window
from paradox_desk.ui.screen.window import ScreenWindow
from tests.ui.dice.driver import answer, pick, roll
from tests.ui.person import Person

WINDOW = 1366, 768


def pictures():
    """Leaves the sample as it is after the first session."""
    app = QApplication([])
    qt_api.set_qt_api("pyside6")
    window, faults = open_window(None), []
    sys.excepthook = lambda _kind, error, _trace: faults.append(error)
    person = Person(window, QtBot(None), faults)
    person.menu("theme_light")
    try:
        for part in (_starting, _building, _preparing, _playing, _fighting, _at_own_desk):
            for name, widget in part(person):
                window.statusBar().clearMessage()
                person.qtbot.wait(400)  # Previews and charts are drawn after a pause.
                if faults:
                    raise faults[0]
                yield name, ImageQt.fromqpixmap(widget.grab())
    finally:
        sys.excepthook = sys.__excepthook__
        window.close()
        app.processEvents()


def _starting(person):
    person.window.resize(1000, 620)
    for label in person.window.findChildren(QLabel):
        if "New files go in" in label.text():
            label.hide()  # It names a temporary folder.
    yield "welcome", person.window
    person.window.resize(*WINDOW)
    person.menu("sample")
    person.desk.random = Random(7)


def _building(person):
    person.open("Agent Jagger")
    person.click("Choose Draw First")
    roll(person)
    yield "sheet", person.window
    person.menu("show_dice")
    person.open("Draw First")
    yield "step", person.view
    person.open("Sister Agnes")
    person.click("Edit Sheet")
    yield "actor", person.view
    person.click("Add an FX")
    person.type("protect my friends")
    yield "idea", person.view
    person.menu("undo")
    person.open("Sister Agnes")
    person.click("Play")
    person.menu("theme_dark")
    person.open("Defend the Flock")
    yield "fx", person.view
    person.menu("theme_light")


def _preparing(person):
    person.open("Last Call at the Heron")
    yield "scene", person.view
    person.press("Ctrl+G")
    person.qtbot.waitUntil(lambda: not person.view.job.busy, timeout=60_000)
    yield "relationships", person.view
    person.press("Ctrl+Shift+G")
    person.qtbot.waitUntil(lambda: not person.view.canvas.busy, timeout=30_000)
    yield "map", person.view
    person.open("The Lantern Room")
    person.click("Try This Fight")
    dialog = QApplication.activeModalWidget()
    person.qtbot.waitUntil(lambda: not dialog.job.busy, timeout=300_000)
    yield "try-this-fight", dialog
    person.click("Close")


def _playing(person):
    person.open("Last Call at the Heron")
    person.click("Start on the Table")
    person.click("Reveal: The bullet is Section issue")
    yield "clues", person.view
    person.fill("Jot", "[[Lucian Vale]] swears that he never left the piano.\n")
    person.click("Show Players the Title")
    pick(person, "The Same Question Twice", "Agent Reyes")
    answer(person, "At", "Lucian Vale")
    person.find(QCheckBox, person.dice.choosing.ready().needs[-2].label).click()
    yield "table", person.window

    person.press("F5")
    person.focus_window()
    roll(person, "5 6 2")
    person.menu("theme_dark")
    screen = next(each for each in QApplication.topLevelWidgets() if isinstance(each, ScreenWindow))
    screen.resize(1066, 600)
    screen.catch_up()
    yield "players-screen", screen
    screen.close()
    person.menu("theme_light")
    person.click("End Session")
    person.click("Not Now")
    person.menu("timeline")
    yield "timeline", person.view


def _fighting(person):
    person.open("The Grey Van")
    person.click("Start on the Table")
    person.click("Begin a Fight")
    yield "fight", person.window
    for _ in range(2):
        person.menu("undo")


def _at_own_desk(person):
    file = person.desk.campaign.path.with_name("Sister Agnes.pdesk")
    assert run(["new", str(file), "--sample"]) == 0
    person.window.files.open(file)
    set_purpose(person.desk, Purpose(is_a_players_own=True))
    person.settle()
    person.open("Sister Agnes")
    person.click("Choose Blessing")
    answer(person, "At", "a friend")
    roll(person)
    person.click("Choose Night Nurse")
    person.menu("show_outline")
    yield "play-sheet", person.window
