"""Loose Ends, the timeline and the Table's clues keep up with a large campaign and a long log."""

from dataclasses import replace
from itertools import count

from paradox_desk.desk.play import seating
from paradox_desk.desk.play.clocks import tick
from paradox_desk.desk.play.jots import jot
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.ui.story.loose_ends import LooseEndsView
from paradox_desk.ui.story.timeline import TimelineView
from paradox_desk.ui.table.view import TableView
from tests.benchmarks.campaigns import large_campaign, painted, window_on
from tests.benchmarks.harness import Figure, milliseconds, p95
from tests.free_rolls import roll_step

RUNS = 20
MEASURED = {
    "A jot at the Table": 50,
    "A clock ticked at the Table": 100,
    "Opening Loose Ends": 1000,
    "Opening the timeline": 1000,
}


def _times(entries, dated, in_log):
    with window_on(large_campaign(entries)) as window:
        desk, tabs = window.files.desk, window.workspace.tabs
        reader, event = desk.current(), roll_step(desk, None, None, (), prepare(4))
        ids = [each.id for each in reader.listing()[-dated:]] if dated else []
        changes = (
            Change(each, replace(each, facts=(Fact("Happened", n % 2 == 0, date=str(1000 + n)),)))
            for n, each in enumerate(reader.many(Entry, ids).values())
        )
        desk.campaign.apply(Edit("Fill", tuple(changes), (event,) * in_log))
        view, heron = tabs.open_tool(TableView), reader.follow("The Glass Heron", "").id
        seating.start_planned(view.host.tabletop, reader.follow("Last Call at the Heron", "").id)
        turns = count(1)

        def tick_a_box():
            tick(desk, heron, reader.entry(heron).facts[-1], next(turns) % 2)
            painted()

        return [
            p95(lambda: (jot(desk, "Met [[Lucian Vale]]"), painted()), RUNS),
            p95(tick_a_box, RUNS),
            milliseconds(lambda: (tabs.open_tool(LooseEndsView), painted())),
            milliseconds(lambda: (tabs.open_tool(TimelineView), painted())),
        ]


def figures():
    small, large = _times(0, 0, 0), _times(10_000, 1000, 50_000)
    for (name, limit), was, now in zip(MEASURED.items(), small, large, strict=True):
        yield Figure(
            f"{name}, with 10,000 entries, 1,000 dates and 50,000 in the log",
            now,
            limit,
            baseline=f"{now / was:.2f} × the sample's {was:.1f} ms",
        )
