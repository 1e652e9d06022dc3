"""Running episodes, each in its own process, and telling what came of them."""

import json
import multiprocessing
import os
import re
import shutil
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

STARTS = ("sample", "fight", "empty", "scene", "ritual", "players")
"""They take turns. A scene is Paradox's. A ritual, and a fight amid magic, are Paradigm's."""
LENGTH = 400
PATIENCE = 120


@dataclass(frozen=True)
class Plan:
    """`command` names an action of the menus, to aim the monkey at what it opens."""

    seed: int
    actions: int = LENGTH
    command: str = ""

    @property
    def start(self):
        return STARTS[self.seed % len(STARTS)]

    @property
    def home(self):
        return self.command or ("table" if self.start in ("fight", "scene", "ritual") else "")


@dataclass(frozen=True)
class Outcome:
    plan: Plan
    steps: list[str]
    fault: str
    result: dict

    @property
    def actions(self):
        return sum(bool(re.match(r"\d+\. ", step)) for step in self.steps)

    @property
    def report(self):
        count, plan = self.actions, self.plan
        replay = f"python -m tests.monkey --seed {plan.seed} --actions {max(count, 1)}"
        replay += f" --command {plan.command}" * bool(plan.command)
        replay += f" --length {count}" * (count > LENGTH)
        heading = f"Seed {plan.seed}, from “{plan.start}”:"
        return "\n".join([heading, *self.steps, self.fault.strip(), f"To replay: {replay}\n"])


class Runner:
    def __init__(self, folder, patience):
        self._folder, self._patience = folder, patience
        # A copy of one process that has loaded the program starts in no time.
        self._processes = multiprocessing.get_context(
            "forkserver" if sys.platform == "linux" else "spawn"
        )
        if sys.platform == "linux":
            self._processes.set_forkserver_preload(["tests.monkey.episode"])
        (folder / "prepared").mkdir()
        if status := self._call("prepare", folder / "prepared"):
            raise RuntimeError(f"The campaigns could not be prepared: status {status}.")

    def play(self, plan, first=None):
        """`first` is called in the episode's process before it begins."""
        folder = Path(mkdtemp(dir=self._folder))
        arguments = plan, self._folder / "prepared", folder, self._patience
        status = self._call("play", *arguments, first=first)
        steps, fault, result, logged = (
            (folder / name).read_text("utf-8", "replace") if (folder / name).exists() else ""
            for name in ("steps.txt", "fault.txt", "result.json", "home/errors.log")
        )
        if not result:
            how = "hung" if fault.startswith("Timeout") else f"crashed, with status {status}"
            fault = f"{logged}\n{fault}\nThe process {how}."
        shutil.rmtree(folder, ignore_errors=True)
        return Outcome(plan, steps.splitlines(), fault, json.loads(result or "{}"))

    def play_all(self, plans, jobs):
        with ThreadPoolExecutor(jobs) as pool:
            yield from pool.map(self.play, plans)

    def _call(self, name, *arguments, first=None):
        process = self._processes.Process(target=_call, args=(name, arguments, first), daemon=True)
        process.start()
        process.join()
        return process.exitcode


def _call(name, arguments, first):
    from tests.monkey import episode

    if first:
        first()
    getattr(episode, name)(*arguments)


@contextmanager
def runner(patience=PATIENCE, inside=None):
    earlier = dict(os.environ)
    os.environ.update(PYTHONHASHSEED="0", TZ="UTC")
    try:
        with TemporaryDirectory(prefix="monkey-", dir=inside) as folder:
            yield Runner(Path(folder).resolve(), patience)
    finally:
        os.environ.clear()
        os.environ.update(earlier)


def summary(outcomes):
    results = [each.result for each in outcomes if each.result]
    reached, possible = defaultdict(set), defaultdict(set)
    for result in results:
        for totals, part in ((reached, "reached"), (possible, "possible")):
            for what, names in result[part].items():
                totals[what].update(names)
    actions = sum(each.actions for each in outcomes)
    yield (
        f"{actions:,} actions in {len(outcomes)} episodes, and "
        f"{sum(each['seconds'] for each in results):.0f} s of processor time. "
        f"Episodes with a fault: {sum(bool(each.fault) for each in outcomes)}."
    )
    for what, names in possible.items():
        missed = sorted(names - reached[what if what in ("commands", "events") else "widgets"])
        rest = f" Not reached: {', '.join(missed)}." * bool(missed)
        yield f"{what.title()}: {len(names) - len(missed)} of {len(names)}.{rest}"
    yield f"Records changed: {', '.join(sorted(reached['records']))}."
    yield f"Files: {', '.join(sorted(reached['files']))}."
    for seconds, said in sorted((each["slowest"] for each in results), reverse=True)[:3]:
        yield f"Slow, at {seconds:.1f} s: {said}"
