"""Crosses every feature that can change text, and fails if a secret leaks or public words go."""

import os
import sys
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.secrecy_run.episode import LENGTH, play_in

parser = ArgumentParser(prog="python -m tests.secrecy_run", description=__doc__)
parser.add_argument("--steps", type=int, default=2000, help="how many in all")
parser.add_argument("--seed", type=int, default=0, help="of the first episode; the rest count on")
parser.add_argument("--length", type=int, default=LENGTH, help="steps in each episode")
parser.add_argument("--jobs", type=int, default=1, help="episodes at a time")
parser.add_argument("--keep-going", action="store_true", help="tally the faults by their kind")
asked = parser.parse_args()

lengths = [min(asked.length, asked.steps - done) for done in range(0, asked.steps, asked.length)]
seeds = range(asked.seed, asked.seed + len(lengths))
steps, tally, shortest, first = 0, Counter(), {}, {}
memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
with TemporaryDirectory(dir=memory) as folder, ProcessPoolExecutor(asked.jobs) as pool:
    for outcome in pool.map(partial(play_in, Path(folder)), seeds, lengths):
        for fault in outcome.faults if asked.keep_going else outcome.faults[:1]:
            tally[fault.kind] += 1
            first.setdefault(fault.kind, steps + len(fault.steps))
            rival = shortest.get(fault.kind, fault)
            shortest[fault.kind] = min(rival, fault, key=lambda each: len(each.steps))
        steps += len(outcome.steps)
        if tally and not asked.keep_going:
            pool.shutdown(cancel_futures=True)
            break
for fault in shortest.values():
    print(fault.report)
for kind, count in tally.most_common():
    print(f"{count:5} of: {kind} (first at step {first[kind]:,})")
print(f"Steps: {steps:,}. Faults: {tally.total():,}.")
sys.exit(bool(tally))
