"""Edits, undo and opening views, in a small campaign and a large one."""

import gc
from functools import partial
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from paradox_desk.desk.links.renaming import rename
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.widgets.stepper import Stepper
from tests.benchmarks.campaigns import large_campaign, painted, window_on
from tests.benchmarks.harness import Figure, milliseconds, p95, percentile

RUNS = 60
SHEETS = {
    "an Agent": "AgentBuild",
    "an Actor": "ActorBuild",
    "a Step": "StepBuild",
    "an FX": "FXBuild",
}
TOOLS = (
    "table",
    "relationships",
    "map",
    "rulebook",
    "balance",
    "print_cards",
    "show_plan",
    "library",
)


def _id_of(window, name):
    return next(
        each.id for each in window.workspace.session.reader.search(name) if each.name == name
    )


def _close_all(window):
    while window.workspace.tabs.count():
        window.workspace.tabs.close_tab(0)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    painted()


def _edits(window):
    """A purchase on an Actor's sheet, and a rename that the outline and a tab must follow."""
    id = _id_of(window, "Sister Agnes")
    window.workspace.open_entry(id)
    window.workspace.session.builder_requested.emit(id, True)
    painted()
    [will] = [
        s for s in window.workspace.tabs.view.findChildren(Stepper) if s.accessibleName() == "WILL"
    ]
    undo, names = window.findChild(QAction, "undo"), cycle(("Agnes", "Sister Agnes"))
    edits, undos = [], []
    for _ in range(RUNS):
        edits.append(milliseconds(lambda: (will.more.click(), painted())))
        undos.append(milliseconds(lambda: (undo.trigger(), painted())))
    renamed = p95(lambda: (rename(window.files.desk, id, next(names)), painted()), RUNS)
    return {"An edit": percentile(edits), "An undo": percentile(undos), "A rename": renamed}


def _opener(window, build_type):
    """Opens the next of the sample's sheets of one kind, so that no two in a row are the same."""
    reader = window.workspace.session.reader
    cast = [each for each in reader.listing([Kind.CHARACTER]) if not each.name[-1].isdigit()]
    entries = [*cast, *(each for owner in cast for each in reader.owned_by(owner.id))]
    ids = cycle(each.id for each in entries if each.build_type == build_type)
    return lambda: window.workspace.open_entry(next(ids))


def _openings(window):
    """The first of each kind is given apart. Sheets are built ahead, as in an idle moment."""
    while window.workspace.tabs.prepare():
        painted()
    ways = {name: _opener(window, build_type) for name, build_type in SHEETS.items()}
    ways["a note"] = partial(window.workspace.open_entry, _id_of(window, "Start here"))
    ways |= {name: window.findChild(QAction, name).trigger for name in TOOLS}
    times = {}
    for name, way in ways.items():
        times[name] = []
        for _ in range(21):
            _close_all(window)
            times[name].append(milliseconds(lambda way=way: (way(), painted())))
    _close_all(window)
    return times


def _switching(window):
    """Between the tabs of two Agents."""
    tabs, open_next = window.workspace.tabs, _opener(window, SHEETS["an Agent"])
    for _ in range(2):
        open_next()
        painted()
    places = cycle((0, 1))
    time = p95(lambda: (tabs.setCurrentIndex(next(places)), painted()), RUNS)
    _close_all(window)
    return time


def _ratio(name, time, against, goal):
    return Figure(name, time / against, goal, "×", f"{time:.1f} ms, against {against:.1f} ms")


def _megabytes():
    """Resident memory (Linux)."""
    gc.collect()
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1024


def _growth(window):
    sheets = window.workspace.session.reader.listing([Kind.CHARACTER], 500)
    for number, sheet in enumerate(sheets):
        if number == 100:
            settled = _megabytes()
        window.workspace.open_entry(sheet.id)
        painted()
        _close_all(window)
    return _megabytes() - settled


def figures():
    small = {}
    for entries in (2_000, 20_000):
        with window_on(large_campaign(entries)) as window:
            openings = _openings(window)
            switching, edits = _switching(window), _edits(window)
            for name, value in edits.items():
                small.setdefault(name, value)
                ratio = f"{value / small[name]:.2f} × the time at 2,000" * (entries > 2_000)
                yield Figure(
                    f"{name}, stored and shown, {entries:,} entries", value, 16, baseline=ratio
                )
            for name, (first, *later) in openings.items():
                about, goal = f"{first:.0f} ms the first time", 70 if name in SHEETS else 100
                yield Figure(
                    f"Opening {name}, {entries:,} entries", percentile(later), goal, baseline=about
                )
            if entries == 20_000:
                opening = percentile(openings["an Agent"][1:])
                yield _ratio("Switching sheets, to opening one", switching, opening, 0.5)
                yield _ratio("A rename, to an edit", edits["A rename"], edits["An edit"], 1.3)
                yield Figure(
                    "Growth over 400 more sheets opened and closed", _growth(window), 5, "MB"
                )
