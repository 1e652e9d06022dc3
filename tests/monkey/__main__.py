"""Works the window at random, and fails on any fault: python -m tests.monkey --actions 50000"""

import sys
from argparse import ArgumentParser

from tests.monkey.runs import LENGTH, PATIENCE, Plan, runner, summary

parser = ArgumentParser(prog="python -m tests.monkey", description=__doc__.partition(":")[0])
parser.add_argument("--actions", type=int, default=1500, help="how many in all")
parser.add_argument("--seed", type=int, default=0, help="of the first episode; the rest count on")
parser.add_argument("--length", type=int, default=LENGTH, help="actions in each episode")
parser.add_argument("--jobs", type=int, default=1, help="episodes at a time")
parser.add_argument("--command", default="", help="a menu action to keep going back to")
parser.add_argument("--patience", type=int, default=PATIENCE, help="seconds that count as a hang")
asked = parser.parse_args()
plans = [
    Plan(asked.seed + number, min(asked.length, asked.actions - done), asked.command)
    for number, done in enumerate(range(0, asked.actions, asked.length))
]
outcomes = []
with runner(asked.patience) as episodes:
    for outcome in episodes.play_all(plans, asked.jobs):
        outcomes.append(outcome)
        if outcome.fault:
            print(outcome.report, flush=True)
        if len(outcomes) % 10 == 0:
            print(f"{len(outcomes)} of {len(plans)} episodes are done.", file=sys.stderr)
print(*summary(outcomes), sep="\n")
sys.exit(any(each.fault for each in outcomes))
