"""One run of every check, a short step at a time."""

from collections.abc import Iterator, Sequence
from random import Random

from paradox_desk.rules.analysis.playtest import (
    best_build,
    casting_risk,
    fx_parts,
    fx_prices,
    paradox_checks,
    styles,
)
from paradox_desk.rules.analysis.playtest.findings import Check, Finding, Measure, Promise
from paradox_desk.rules.rulebook.rulebook import Rulebook

CHECKS: tuple[Check, ...] = (
    *paradox_checks.CHECKS,
    casting_risk.CHECK,
    fx_parts.CHECK,
    fx_prices.CHECK,
    styles.CHECK,
    *best_build.CHECKS,
)


class Playtest:
    """The same rulebook and seed give the same findings, on any computer."""

    def __init__(
        self, rulebook: Rulebook, seed: int | None = None, checks: Sequence[Check] = ()
    ) -> None:
        self.rulebook, self._checks = rulebook, checks or CHECKS
        self.seed = Random().randrange(1, 10_000) if seed is None else seed
        self.findings: list[Finding] = []
        self.measures: list[Measure] = []
        self.doing, self.done = "", 0.0
        self._tested: set[Promise] = set()

    def has_tested(self, promise: Promise) -> bool:
        return promise in self._tested

    def steps(self) -> Iterator[None]:
        whole, before = sum(check.seconds for check in self._checks), 0.0
        for place, check in enumerate(self._checks, 1):
            self.doing = check.doing
            for report in check.run(self.rulebook, Random(f"{self.seed} {check.doing}")):
                if isinstance(report, Finding):
                    self.findings.append(report)
                elif isinstance(report, Measure):
                    self.measures.append(report)
                else:
                    self.done = max(self.done, (before + min(report, 1) * check.seconds) / whole)
                yield
            before += check.seconds
            self._tested = {e.promise for e in self.measures} | {e.promise for e in self.findings}
            self._tested -= {each.awaited_by for each in self._checks[place:]}
        self.findings.sort(key=lambda each: each.promise.number)
        self.done = 1.0
