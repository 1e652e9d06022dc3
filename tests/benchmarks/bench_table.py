"""A roll reaches both windows within a frame, however long the log."""

from itertools import cycle

from paradox_desk.desk.play import seating
from paradox_desk.rules.paradox.outcome import Accept
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.store.edits import Edit
from paradox_desk.ui.screen.presenter import Presenter
from paradox_desk.ui.table.view import TableView
from tests.benchmarks.campaigns import large_campaign, painted, window_on
from tests.benchmarks.harness import Figure, milliseconds, p95, percentile
from tests.free_rolls import roll_step

RUNS = 60


def _rolls(in_log):
    with window_on(large_campaign(0)) as window:
        desk, workspace = window.files.desk, window.workspace
        event = roll_step(desk, None, None, (), prepare(4))
        desk.campaign.apply(Edit("Fill", events=(event,) * in_log))
        view = workspace.tabs.open_tool(TableView)
        tabletop = view.host.tabletop
        for name in ("Agent Jagger", "Agent Okoro", "Agent Reyes", "Lucian Vale"):
            seating.add_by_name(tabletop, name)
        screen = Presenter(window, desk).shown
        screen.resize(1920, 1080)
        window.activateWindow()
        takers, times = cycle(tabletop.play.agents), []
        for _ in range(RUNS):
            workspace.dice.choose(next(takers), "step.brute_force")
            screen.catch_up()  # Its cards follow a move by a moment, which a person always leaves.
            painted()
            times.append(milliseconds(lambda: (workspace.dice.button.click(), painted())))
            if tabletop.play.table.sequence.unsettled:
                tabletop.make(Accept())
        screen.close()
        workspace.dice.choose("", "paradox")
        panel = p95(lambda: (workspace.dice.roll(), painted()), RUNS)
        return percentile(times), panel


def figures():
    for where, empty, full in zip(
        ("the Table and a 1920×1080 Players' Screen", "the dice panel"),
        _rolls(0),
        _rolls(50_000),
        strict=True,
    ):
        baseline = f"{full / empty:.2f} × an empty log's {empty:.1f} ms"
        yield Figure(
            f"A roll on {where}, stored and shown, with 50,000 in the log",
            full,
            16,
            baseline=baseline,
        )
