"""The longest that the window waits in edits to an entry with 5,000 links to it."""

from dataclasses import replace
from itertools import pairwise
from time import perf_counter

from PySide6.QtCore import QTimer

from paradox_desk.desk.entries import editing
from paradox_desk.desk.links.renaming import rename
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from tests.benchmarks.campaigns import large_campaign, painted, window_on
from tests.benchmarks.harness import Figure

HUB = Entry(id="hub", kind=Kind.PLACE, name="The City")


def figures():
    with window_on(with_hub(large_campaign(20_000))) as window:
        window.workspace.open_entry(HUB.id)
        for name, action in actions(window.files.desk):
            stall, total = longest_stall(action)
            about = f"{stall / total:.1%} of the {total / 1000:.1f} s that it takes"
            yield Figure(f"Longest stall, 5,000 links: {name}", stall, 100, baseline=about)


def actions(desk):
    for name, action in (
        ("renaming", lambda: rename(desk, HUB.id, "The Old City")),
        ("concealing", lambda: editing.set_secret(desk, [HUB.id], True)),
        ("deleting", lambda: editing.delete(desk, [HUB.id])),
    ):
        yield name, action
        yield f"undoing the {name}", desk.undo


def with_hub(path):
    with Campaign(path, writing=True) as campaign:
        reader = campaign.read(Audience.NARRATOR)
        notes = reader.many(Entry, (each.id for each in reader.listing([Kind.NOTE], 5000)))
        linked = (Change(e, replace(e, text=f"{e.text} [[The City]]")) for e in notes.values())
        campaign.apply(Edit("Link", (*creating(HUB), *linked)))
    return path


def longest_stall(action, clock=perf_counter):
    """In milliseconds: the longest time between two turns of the event loop, and the whole."""
    painted()
    turns, timer = [clock()], QTimer()
    timer.timeout.connect(lambda: turns.append(clock()))
    timer.start(1)
    action()
    painted()
    timer.stop()
    turns.append(clock())
    return max(b - a for a, b in pairwise(turns)) * 1000, (turns[-1] - turns[0]) * 1000
