"""A roll reaches both windows about as soon as an edit reaches a sheet, however long the log."""

from itertools import cycle

from paradox_desk.desk.play import seating
from paradox_desk.rules.paradox.outcome import Accept
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.store.edits import Edit
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.screen.presenter import Presenter
from paradox_desk.ui.table.view import TableView
from tests.benchmarks.campaigns import large_campaign, painted, window_on
from tests.benchmarks.harness import Figure, milliseconds, percentile
from tests.free_rolls import roll_step

ROUNDS, RUNS = 4, 20


def _id_of(window, name):
    return window.files.desk.current().follow(name, "").id


def _edits(window):
    """Purchases on an Actor's sheet, with no Players' Screen to follow them."""
    id = _id_of(window, "Sister Agnes")
    window.workspace.open_entry(id)
    window.workspace.session.builder_requested.emit(id, True)
    painted()
    steppers = window.workspace.tabs.view.findChildren(Stepper)
    [will] = [each for each in steppers if each.accessibleName() == "WILL"]
    for _ in range(RUNS):
        yield milliseconds(lambda: (will.more.click(), painted()))
        window.files.desk.undo()
        painted()


def _rolls(window):
    """From the dice panel's button to the Table and the stage, which shows a map."""
    workspace = window.workspace
    tabletop = workspace.tabs.open_tool(TableView).host.tabletop
    screen, takers = Presenter(window, window.files.desk).shown, cycle(tabletop.play.agents)
    screen.resize(1920, 1080)
    window.activateWindow()
    assert screen.board.stage.map
    painted()
    while screen.board.loader.busy:
        painted()
    for _ in range(RUNS):
        workspace.dice.choose(next(takers), "step.brute_force")
        screen.landing.clear()
        screen.catch_up()  # Its cards follow a move by a moment, which a person always leaves.
        painted()
        yield milliseconds(lambda: (workspace.dice.button.click(), painted()))
        assert screen.landing.isVisible()
        if tabletop.play.table.sequence.unsettled:
            tabletop.make(Accept())
    screen.close()


def figures():
    """The two take turns, so that a busy moment slows both."""
    with window_on(large_campaign(0)) as window:
        desk, edits, rolls = window.files.desk, [], []
        event = roll_step(desk, None, None, (), prepare(4))
        desk.campaign.apply(Edit("Fill", events=(event,) * 50_000))
        tabletop = window.workspace.tabs.open_tool(TableView).host.tabletop
        for name in ("Agent Jagger", "Agent Okoro", "Agent Reyes", "Lucian Vale", "Lowtide"):
            seating.add(tabletop, _id_of(window, name))
        for _ in range(ROUNDS):
            edits += _edits(window)
            rolls += _rolls(window)
    roll, edit = percentile(rolls), percentile(edits)
    yield Figure(
        "A roll on the Table and a 1920×1080 stage, to an edit on a sheet, with 50,000 in the log",
        roll / edit,
        1.5,
        "×",
        f"{roll:.1f} ms, to {edit:.1f} ms",
    )
