"""Try This Fight answers within a second, and Playtest within two minutes, without freezing."""

from itertools import islice, pairwise
from random import Random
from time import perf_counter

from PySide6.QtWidgets import QApplication

from paradox_desk.rules.analysis.playtest.fighters import five_fighters
from paradox_desk.rules.analysis.playtest.running import Playtest
from paradox_desk.rules.analysis.simulation.fighting import fights
from paradox_desk.rules.analysis.simulation.lineup import MOST_A_SIDE, line_up
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.ui.simulation.charts import TollsChart
from paradox_desk.ui.simulation.try_fight import RUNS, TryFight
from tests.benchmarks.campaigns import large_campaign, painted, window_on
from tests.benchmarks.harness import Figure, milliseconds


def _each_fight(allies, opponents, runs):
    outcomes = filter(None, fights(line_up(allies, opponents), default_rulebook(), Random(1)))
    return milliseconds(lambda: list(islice(outcomes, runs))) / runs


def _try_this_fight(duel):
    with window_on(large_campaign(0)) as window:
        session = window.workspace.session
        scene = next(each for each in session.reader.plan() if each.name == "The Lantern Room")
        began, first = perf_counter(), None
        dialog = TryFight(session, window, scene.id)
        dialog.open()
        painted()
        turns = [perf_counter()]
        while dialog.job.busy:
            QApplication.processEvents()
            turns.append(perf_counter())
            if first is None and dialog.findChild(TollsChart).rows:
                first = turns[-1] - began
        dialog.reject()
    whole, pause = turns[-1] - began, max(b - a for a, b in pairwise(turns))
    yield Figure(
        "Try This Fight: the first figures", 1000 * first, 1000, baseline=_duels(first, duel)
    )
    yield Figure(f"Its {RUNS:,} fights", whole, 30, "s", _duels(whole, duel))
    yield Figure("Its longest pause", 1000 * pause, 100, baseline=_duels(pause, duel))


def _duels(seconds, duel):
    return f"{1000 * seconds / duel:,.0f} × a duel's {duel:.1f} ms"


def figures():
    five = five_fighters(default_rulebook())
    duel = _each_fight(five[:1], five[:1], 500)
    yield from _try_this_fight(duel)
    side = five * (MOST_A_SIDE // len(five))
    largest = _each_fight(side, side, 1)
    name = f"The first fight of {MOST_A_SIDE} a side"
    yield Figure(name, largest, 1000, baseline=_duels(largest / 1000, duel))
    steps = [perf_counter(), *(perf_counter() for _ in Playtest(default_rulebook(), 1).steps())]
    whole, pause = steps[-1] - steps[0], max(b - a for a, b in pairwise(steps))
    yield Figure("Playtest of the default rules", whole, 120, "s", _duels(whole, duel))
    yield Figure("Its longest pause", 1000 * pause, 100, baseline=_duels(pause, duel))
