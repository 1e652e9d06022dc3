"""`playtest`: test a rulebook against the promises."""

import json
import sys
from textwrap import fill
from typing import TYPE_CHECKING

from paradox_desk.base.numbers import counted
from paradox_desk.cli.options import AsJson, Rules, Seed, load_rules, printable

if TYPE_CHECKING:
    from paradox_desk.rules.analysis.playtest.running import Playtest

_WIDTH = 96


def playtest(rules: Rules = None, seed: Seed = None, as_json: AsJson = False) -> None:
    """Test a rulebook against the six promises, and search for builds that break them."""
    from paradox_desk.rules.analysis.playtest.running import Playtest

    test, shown = Playtest(load_rules(rules), seed), ""
    for _ in test.steps():
        if sys.stderr.isatty() and shown != (now := f"{test.done:4.0%} {test.doing}"):
            print(f"\r{(shown := now):70}", end="", file=sys.stderr, flush=True)
    if shown:
        print(f"\r{'':70}\r", end="", file=sys.stderr)
    (_print_json if as_json else _print_text)(test)


def _print_json(test: "Playtest") -> None:
    from paradox_desk.rules.analysis.playtest.examples import described

    findings = [
        {
            "promise": each.promise.number,
            "title": each.title,
            "text": each.text,
            "rules": each.rules,
            "examples": [
                {"name": example.name, "build": described(example, test.rulebook)}
                for example in each.examples
            ],
        }
        for each in test.findings
    ]
    measures = [{"promise": each.promise.number, "text": each.text} for each in test.measures]
    print(json.dumps({"findings": findings, "measures": measures, "seed": test.seed}))


def _print_text(test: "Playtest") -> None:
    from paradox_desk.rules.analysis.playtest.examples import described
    from paradox_desk.rules.analysis.playtest.findings import Promise

    def say(text: str, depth: int) -> None:
        indent = " " * depth
        print(fill(printable(text), _WIDTH, initial_indent=indent, subsequent_indent=indent + "  "))

    for promise in Promise:
        findings = [each for each in test.findings if each.promise is promise]
        print(f"{promise.number}. {promise.title}: {'BROKEN' if findings else 'holds'}")
        for measure in test.measures:
            if measure.promise is promise:
                say(measure.text, 3)
        for finding in findings:
            say(f"* {finding.title}. {finding.text}", 3)
            for example in finding.examples:
                say(f"{example.name}: {' '.join(described(example, test.rulebook))}", 7)
    found = counted(len(test.findings), "finding") if test.findings else "Nothing found"
    print(f"{found}, with seed {test.seed}.")
