import faulthandler
import os
import time
from functools import cache
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel, QWidget

from tests.monkey.runs import STARTS, Plan, runner


@pytest.fixture(scope="module")
def episodes(tmp_path_factory):
    with runner(inside=tmp_path_factory.getbasetemp()) as episodes:
        episodes.play = cache(episodes.play)
        yield episodes


@pytest.mark.parametrize("start", dict.fromkeys(STARTS))
def test_no_fault_comes_of_random_use(episodes, start):
    outcome = episodes.play(Plan(STARTS.index(start), 20))
    assert not outcome.fault, outcome.report
    assert len(outcome.steps) >= 20


def test_a_shorter_run_of_the_same_seed_takes_the_same_steps(episodes):
    longer, shorter = (episodes.play(Plan(1, actions)).steps for actions in (20, 15))
    assert (len(shorter), shorter) == (15, longer[:15])


def _break_about(how):
    from paradox_desk.ui.window.main_window import MainWindow

    MainWindow._about = lambda window: how()


def raising():
    _break_about(lambda: 1 / 0)


def crashing():
    _break_about(lambda: os._exit(3))


def hanging():
    def hang():
        with Path("fault.txt").open("a") as faults:
            faulthandler.dump_traceback_later(0.05, exit=True, file=faults)  # Less patience.
            time.sleep(60)

    _break_about(hang)


def escaping():
    _break_about(lambda: Path("../stray.txt").write_text("out"))


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (raising, "ZeroDivisionError"),
        (crashing, "crashed, with status 3"),
        (hanging, "hung"),
        (escaping, "Escape: open ../stray.txt"),
    ],
)
def test_a_fault_is_reported_with_its_steps_and_how_to_replay_them(episodes, fault, words):
    report = episodes.play(Plan(2, 9, "about"), fault).report
    assert words in report
    assert "2. choose “About Paradox Desk”" in report
    assert report.endswith("python -m tests.monkey --seed 2 --actions 2 --command about\n")


def _spoil_the_sheet(how):
    from paradox_desk.ui.entry.view import EntryView

    refresh = EntryView.refresh
    EntryView.refresh = lambda view: (refresh(view), how(view, view.findChild(QWidget, "secret")))


def overlapping():
    def cover(view, button):
        label = QLabel("Stray", button.parentWidget())
        label.setFixedSize(2000, 200)
        label.show()

    _spoil_the_sheet(cover)


def cutting():
    _spoil_the_sheet(lambda view, button: button.setFixedWidth(20))


@pytest.mark.parametrize(
    ("fault", "words"), [(overlapping, "overlaps QLabel “Stray”"), (cutting, "are cut off")]
)
def test_a_fault_of_layout_is_reported(episodes, fault, words):
    assert words in episodes.play(Plan(0, 1), fault).fault
