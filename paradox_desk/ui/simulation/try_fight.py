"""Try This Fight: a scene's fight, played over and over while the figures sharpen."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from random import Random

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.base.numbers import counted, percent
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.play.trial_fights import planned_cast, seated_cast, stored_table
from paradox_desk.desk.play.tried_sides import TriedActor, put_into_plan, put_on_table
from paradox_desk.rules.analysis.simulation.fighting import MOST_TURNS, fights
from paradox_desk.rules.analysis.simulation.lineup import MOST_A_SIDE, Lineup, line_up
from paradox_desk.rules.analysis.simulation.tally import (
    FightOutcome,
    FightTally,
    Result,
    Tolls,
    mean,
)
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.jobs import ProgressBar, SlicedJob
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.narrow import fit_window
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.play.host import host_of
from paradox_desk.ui.simulation.charts import (
    INKS,
    Bar,
    ChartRow,
    ResultsChart,
    TollsChart,
    TurnsChart,
)

RUNS = 2500
"""Enough for a margin of 2 points."""
_REDRAW_MS = 150
_COLUMNS = ("Falls", "Health lost", "Qi spent", "Stored uses")
_OF_AGENTS = (
    "This is a scene of Paradox, which has no fight to play out. Agents have no Health and take no "
    "turns: each Step changes the story, and the Narrator says when a fight is over. Every Step "
    "shows its exact chance on the Agent's sheet and at the Table."
)
_NOBODY = "Nobody in this scene has an Actor's sheet. Add the party and an opponent, and try again."


class _Entrant(QWidget):
    """One Actor's side, and how many of them there are."""

    def __init__(self, _: int) -> None:
        super().__init__()
        self.form = form = Form("fight_entrant", self)
        self.side, self.count = form(Segments, "side"), form(Stepper, "count")

    def enter(self, actor: ActorInPlay, is_ally: bool) -> None:
        self.actor, self._was_ally, name = actor, is_ally, actor.ref.name
        self.form(QLabel, "name").setText(name)
        self.side.setAccessibleName(name)
        self.side.set_items([Item(True, "Party"), Item(False, "Against")])
        self.side.set_value(is_ally)
        self.count.setAccessibleName(f"The number of {name}")
        self.count.set_range(0, MOST_A_SIDE)
        self.count.set_value(1)

    @property
    def tried(self) -> TriedActor:
        return TriedActor(self.actor.ref, self.count.value, self.side.value, self._was_ally)


class TryFight(Dialog):
    """For the planned scene with this id, or else the one at the Table."""

    def __init__(self, session: Session, parent: QWidget, scene: str = "") -> None:
        super().__init__("try_fight", parent)
        session.desk.store_draft()
        form, self._session, self._scene = self.form, session, scene
        self._rulebook = rulebook = session.rulebook
        self._table = stored_table(session.reader)
        self.job, self.tally = SlicedJob(self), FightTally()
        self._redraw = delayed(self, _REDRAW_MS, self._show_figures)
        self.job.advanced.connect(self._advanced)
        form(QPushButton, "stop").clicked.connect(self._stop_or_go_on)
        form(QPushButton, "keep").clicked.connect(self._put_into_the_scene)
        cast = planned_cast(session.reader, scene) if scene else seated_cast(session.reader)
        sides = [*((each, True) for each in cast.allies), *((e, False) for e in cast.opponents)]
        if cast.is_paradox or not sides:
            form(QWidget, "choices").hide()
            self._refuse(_OF_AGENTS if cast.is_paradox else _NOBODY)
            fit_window(self, scaled(520), 0)
            return
        self._entrants = Pool(form(QWidget, "entrants"), _Entrant, gap=10)
        for row, (actor, is_ally) in self._entrants.fill(sides):
            row.enter(actor, is_ally)
            row.side.chosen.connect(self._start)
            row.count.edited.connect(self._start)
        show_text(form(QLabel, "left_out"), "\n".join(cast.left_out))
        start, distance = form(Choice, "start"), form(Choice, "distance")
        start.set_items(
            [Item(True, "Rested, with a day for rituals"), Item(False, "As they are now")]
        )
        start.set_value(bool(scene))
        distances = on_offer(rulebook.paradigm.distances)
        usual = rulebook.paradigm.usual_distance.value
        distance.set_items(Item(each.metres, each.name) for each in distances)
        distance.set_value(next(each.metres for each in distances if each.metres >= usual))
        for choice in (start, distance):
            choice.chosen.connect(self._start)
        fit_window(self, scaled(960), scaled(700))
        self._start()

    def done(self, result: int) -> None:
        self.job.stop()
        super().done(result)

    def _start(self) -> None:
        self.job.stop()
        self.tally, form = FightTally(), self.form
        try:
            self._lineup = self._as_chosen()
        except Refusal as refusal:
            self._refuse(str(refusal))
            return
        self._fights = fights(self._lineup, self._rulebook, Random())
        form(QWidget, "refusal_panel").hide()
        form(QWidget, "figures").show()
        tried = (row.tried for row in self._entrants.shown)
        is_changed = any(each.count != 1 or each.is_ally != each.was_ally for each in tried)
        form(QPushButton, "keep").setVisible(is_changed and self._session.editable)
        self.job.start(self._counted(self._fights))
        self._show_figures()

    def _put_into_the_scene(self) -> None:
        tabletop, tried = host_of(self._session).tabletop, [e.tried for e in self._entrants.shown]
        if self._scene:
            put_into_plan(tabletop, self._scene, tried)
        else:
            put_on_table(tabletop, tried)
        self.accept()

    def _as_chosen(self) -> Lineup:
        rows = [row for row in self._entrants.shown for _ in range(row.count.value)]
        allies = [row.actor for row in rows if row.side.value]
        return replace(
            line_up(allies, [row.actor for row in rows if not row.side.value]),
            clock=self._table.clock,
            waiting=self._table.waiting,
            prepared=self.form(Choice, "start").value,
            metres=self.form(Choice, "distance").value,
        )

    def _refuse(self, why: str) -> None:
        self._redraw.stop()
        self.form(QLabel, "refusal").setText(why)
        self.form(QWidget, "refusal_panel").show()
        self.form(QLabel, "status").clear()
        for name in ("figures", "keep", "stop", "progress"):
            self.form(QWidget, name).hide()

    def _counted(self, outcomes: Iterator[FightOutcome | None]) -> Iterator[None]:
        while self.tally.runs < RUNS:
            if outcome := next(outcomes):
                self.tally.add(outcome)
            yield

    def _stop_or_go_on(self) -> None:
        if self.job.busy:
            self.job.stop()
        else:
            self.job.start(self._counted(self._fights))
        self._show_figures()

    def _advanced(self) -> None:
        if not self.job.busy:
            self._show_figures()
        elif not self._redraw.isActive():
            self._redraw.start()

    def _show_figures(self) -> None:
        form, tally, won = self.form, self.tally, self.tally.share(Result.WON)
        chance = f"The party wins {percent(Fraction(won.mean))}"
        form(QLabel, "chance").setText(chance if tally.runs else "Playing…")
        likely = f"Between {won.low:.0%} and {won.high:.0%}, 19 times in 20."
        if tally.results[Result.UNDECIDED]:
            likely += f" Undecided: both sides fell, or both still stood after {MOST_TURNS} turns."
        form(QLabel, "margin").setText(likely if tally.runs else "")
        form(QLabel, "length").setText(f"{tally.turns.as_mean()} turns" if tally.runs else "")
        form(ResultsChart, "results").show_tally(tally)
        form(TurnsChart, "turns").show_tally(tally)
        rows = [self._row(*each) for each in zip(self._lineup.everyone, tally.tolls, strict=False)]
        used = [at for at in range(len(_COLUMNS)) if any(row.bars[at] for row in rows)]
        form(TollsChart, "tolls").show_rows(
            [_COLUMNS[at] for at in used],
            [row._replace(bars=tuple(row.bars[at] for at in used)) for row in rows],
        )
        form(QLabel, "status").setText(f"{counted(tally.runs, 'fight')} played")
        form(ProgressBar, "progress").fill(tally.runs, RUNS)
        form(ProgressBar, "progress").setVisible(self.job.busy)
        form(QPushButton, "stop").setText("Stop" if self.job.busy else "Play More")
        form(QPushButton, "stop").setVisible(tally.runs < RUNS)

    def _row(self, actor: ActorInPlay, tolls: Tolls) -> ChartRow:
        def spent(counts: Counter[int], whole: int) -> Bar | None:
            estimate, most = mean(counts), max(whole, *counts)
            return Bar(estimate, most, estimate.as_mean()) if estimate.mean else None

        bars = (
            Bar(tolls.fell, 1, tolls.fell.as_share()),
            spent(tolls.health, actor.full_health(self._rulebook)),
            spent(tolls.qi, actor.qi_pool(self._rulebook)),
            spent(tolls.uses, 1),
        )
        ink = INKS[Result.WON if actor in self._lineup.allies else Result.LOST]
        return ChartRow(actor.ref.name, tolls.habits(), ink, bars)
