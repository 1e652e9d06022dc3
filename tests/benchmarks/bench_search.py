"""From a key in the palette to its results on screen, and from an edit to the window."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import count, cycle

from PySide6.QtGui import QAction

from paradox_desk.store.home import home
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.window.palette import Palette
from tests.benchmarks.campaigns import WORDS, large_campaign, name_of, painted, window_on
from tests.benchmarks.harness import Figure, p95

PHRASES = [name_of(1234), f"{WORDS[0]} {WORDS[1]}", WORDS[4000], "jagegr", "brute force", "時間"]
TYPED = [phrase[:end] for phrase in PHRASES for end in range(1, len(phrase) + 1)]


def figures():
    baselines = {}
    for entries in (0, 2_000, 20_000):
        with window_on(large_campaign(entries)) as window:
            timings = [
                ("A search shows its results", searching(window), 50),
                ("An edit is stored and shown", editing(window), 16),
                ("The outline is listed afresh", p95(window.workspace.outline.tree.refresh), 16),
            ]
        for name, value, goal in timings:
            baseline = baselines.setdefault(name, value)
            if entries:
                against = f"{value / baseline:.1f}× the sample's {baseline:.1f} ms"
                against += f"; a bare commit takes {bare_commit():.1f} ms" * ("edit" in name)
                yield Figure(f"{name}, {entries:,} entries", value, goal, baseline=against)


def bare_commit():
    """What the disk alone asks for one safe write."""
    with closing(sqlite3.connect(home() / "bare.db", isolation_level=None)) as database:
        database.execute("CREATE TABLE IF NOT EXISTS t (n)")
        return p95(lambda: database.execute("INSERT INTO t VALUES (1)"))


def searching(window):
    window.findChild(QAction, "find").trigger()
    palette, typed = window.findChild(Palette), cycle(TYPED)

    def search():
        palette.field.setText(next(typed))
        painted()

    timing = p95(search, 2 * len(TYPED))
    palette.hide()
    return timing


def editing(window):
    desk, numbers = window.files.desk, count()
    [place] = desk.current().listing([Kind.PLACE], 1)
    window.workspace.open_entry(place.id)
    painted()

    def edit():
        more = f" {WORDS[next(numbers)]}"
        desk.revise("Edit", Entry, place.id, lambda entry: replace(entry, text=entry.text + more))
        painted()

    return p95(edit)
