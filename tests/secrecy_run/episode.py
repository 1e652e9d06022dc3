"""One seeded run of steps on a fresh campaign, with players' views checked after each."""

import gc
import os
import shutil
import traceback
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from random import Random

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.maps.reading import table_of
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.reader import Audience
from tests.secrecy_run import (
    at_the_table,
    by_hand,
    by_phone,
    carried,
    in_the_scene,
    on_the_map,
    outputs,
)
from tests.secrecy_run.asked_once import queries_asked_once
from tests.secrecy_run.world import MAP_NOTES, NothingToDo, World

LENGTH = 40
_FILES_NOW_AND_THEN = 0.004
_PHONES_WAKE, _PHONES_STAY_AWAKE = 0.04, 0.6
"""They are looked at for a few steps running, since a cache goes stale from one to the next."""


@dataclass(frozen=True)
class Fault:
    kind: str
    seen: str
    seed: int
    steps: tuple

    @property
    def report(self):
        steps = (f"{n:3}. {' '.join(each.split())}" for n, each in enumerate(self.steps, 1))
        count = max(len(self.steps), 1)
        replay = f"--seed {self.seed} --steps {count} --length {count} --keep-going"
        told = f"{self.kind}: {self.seen}"
        return "\n".join([told, *steps, f"To replay: python -m tests.secrecy_run {replay}\n"])


@dataclass
class Outcome:
    """An episode goes on after a leak or a loss, and reports each marker once."""

    seed: int
    steps: list = field(default_factory=list)
    actions: list = field(default_factory=list)
    faults: list = field(default_factory=list)
    reported: set = field(default_factory=set)

    def find(self, what, markers, view, kinds):
        if new := sorted(markers - self.reported):
            self.reported.update(new)
            after = self.actions[-1] if self.actions else "the start"
            kind = f"{what} of {kinds.get(new[0])} in {view}, after {after}"
            self.faults.append(Fault(kind, ", ".join(new), self.seed, tuple(self.steps)))


def undo(world):
    if not world.done:
        raise NothingToDo
    depth, before = world.done.pop()
    world.undone.append((_depth(world), world.model.now))
    while _depth(world) > depth:
        world.desk.undo()
    world.model.now = before
    return "undo"


def redo(world):
    if not world.undone:
        raise NothingToDo
    depth, after = world.undone.pop()
    world.done.append((_depth(world), world.model.now))
    while _depth(world) < depth:
        assert world.desk.redo()
    world.model.now = after
    return "redo"


ACTIONS = by_hand.ACTIONS | at_the_table.ACTIONS | carried.ACTIONS | {undo: 7, redo: 20}
ACTIONS |= in_the_scene.ACTIONS | on_the_map.ACTIONS | by_phone.ACTIONS


def play(seed, length, folder):
    """`folder` is this process's own. Every episode runs at one path, as imports remember it."""
    outcome, here = Outcome(seed), folder / "episode"
    start, world = deepcopy(_start(folder, MAP_NOTES[seed % len(MAP_NOTES)]))
    shutil.copytree(start, here)
    world.random.seed(seed)
    try:
        with Campaign(here / "Run.pdesk", writing=True) as campaign:
            world.open(campaign)
            _run(world, length, outcome)
    except Exception as error:
        steps = (*outcome.steps, "(the step that failed, unless it was a view of the last)")
        outcome.faults.append(Fault(type(error).__name__, traceback.format_exc(), seed, steps))
    shutil.rmtree(here)
    return outcome


def play_in(shared, seed, length):
    """For a worker process, which takes a folder and a home of its own."""
    folder = shared / str(os.getpid())
    folder.mkdir(exist_ok=True)
    os.environ["PARADOX_DESK_HOME"] = str(folder / "episode" / "home")
    gc.set_threshold(50_000)
    return play(seed, length, folder)


@cache
def _start(folder, map_note):
    here = folder / "episode"
    here.mkdir()
    create(here / "Run.pdesk")
    world = World(here, Random(-1 << 40))
    with Campaign(here / "Run.pdesk", writing=True) as campaign:
        world.open(campaign)
        world.furnish(map_note)
    world.desk = world.tabletop = world.stage = world.hosting = None
    return here.rename(folder / f"start {MAP_NOTES.index(map_note)}"), world


def _run(world, length, outcome):
    # Each episode leans on a few actions, so that long chains of them come up.
    weights = [weight * world.pick([0.3, 1, 1, 4]) for weight in ACTIONS.values()]
    _check_views(world, outcome, (set(), set()))
    are_phones_awake = False
    while len(outcome.steps) < length:
        [action] = world.random.choices(list(ACTIONS), weights)
        depth, before, expected = _depth(world), world.model.snapshot(), world.model.expected()
        written = _rows_written(world)
        try:
            said = action(world)
        except (NothingToDo, Refusal):
            assert _depth(world) == depth, f"{action.__name__} was refused, and yet stored."
            world.model.now = before
            continue
        outcome.steps.append(said)
        outcome.actions.append(action.__name__)
        if action not in (undo, redo) and _depth(world) > depth:
            world.done.append((depth, before))
            world.undone.clear()
        is_last = len(outcome.steps) == length
        with queries_asked_once(world.desk.campaign):
            if _rows_written(world) > written or world.model.expected() != expected:
                _check_views(world, outcome, expected)
            world.ceiling = None
            are_files_due = world.chance(_FILES_NOW_AND_THEN)
            are_phones_awake = world.chance(
                _PHONES_STAY_AWAKE if are_phones_awake else _PHONES_WAKE
            )
            if are_phones_awake or is_last:
                _check(world, outcome, outputs.on_phones(world))
            if are_files_due or is_last:
                _check(world, outcome, outputs.in_the_world(world.hosting))
                _check(world, outcome, outputs.in_files(world.desk, world.folder / "out"))


def _check_views(world, outcome, before):
    """Search is tried with each word that is newly concealed, or newly public."""
    world.model.present = frozenset(table_of(world.reader).scene.present)
    world.seen = _check(world, outcome, outputs.on_screen(world.desk, world.stage, world.model))
    (must, may), kinds = world.model.expected(), world.model.kind
    search = world.desk.campaign.read(Audience.PLAYERS).search
    concealed = (before[1] | (world.model.now.markers.keys() - world.searched)) - may
    world.searched |= concealed
    outcome.find("LEAK", {e for e in concealed if e[0] == "z" and search(e)}, "search", kinds)
    public = (each for each in must - before[0] if kinds[each] in outputs.IN_NOTES)
    outcome.find("LOSS", {each for each in public if not search(each)}, "search", kinds)


def _check(world, outcome, views):
    (must, may), kinds, all_seen = world.model.expected(), world.model.kind, set()
    if world.ceiling is not None:
        may &= world.ceiling
    for view, seen, holds in views:
        seen &= kinds.keys()  # Encoded bytes now and then spell something like a marker.
        outcome.find("LEAK", seen - may, view, kinds)
        wanted = {each for each in must if kinds[each] in holds} | (holds & kinds.keys())
        outcome.find("LOSS", wanted - seen, view, kinds)
        all_seen |= seen
    return all_seen


def _rows_written(world):
    return world.desk.campaign._rows.driver.total_changes


def _depth(world):
    """How many steps Undo has. An action may make several, or none."""
    return len(world.desk._done)
