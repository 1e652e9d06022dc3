"""The answer to "Would this work?", and the dice that it is found with."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.dice_source import DiceSource, Throw

YOU, FRIEND, FOE = Ref("you", "you"), Ref("a friend", "friend"), Ref("an ordinary foe", "foe")
ON = {YOU: "On yourself", FRIEND: "On a friend", FOE: "On an ordinary foe"}


@dataclass(frozen=True)
class TrialUse:
    """What happens `on` one subject. It has no `chance` if it cannot work on them."""

    on: str
    happens: str
    chance: Fraction | None = None


@dataclass(frozen=True)
class Mend:
    """A small change, in words, and the build after it."""

    change: str
    build: FX | ExplicitStep


@dataclass(frozen=True)
class Verdict:
    """`fault` is why it cannot work, or seldom will. `limits` take from it without stopping it."""

    uses: tuple[TrialUse, ...] = ()
    fault: str = ""
    mends: tuple[Mend, ...] = ()
    limits: tuple[str, ...] = ()


class WinningDice(DiceSource):
    def __init__(self) -> None:
        super().__init__(Random())

    def throw(self, sides: Sequence[int]) -> Throw:
        return Throw(tuple(sides), tuple(sides), verdict=True)


def merged(uses: Iterable[TrialUse]) -> tuple[TrialUse, ...]:
    """Answers that are the same are given once."""
    answers: dict[tuple[str, Fraction | None], TrialUse] = {}
    for use in uses:
        key = use.happens, use.chance
        if same := answers.get(key):
            answers[key] = replace(use, on=f"{same.on}, or {use.on.lower()}")
        elif any(use.happens == happens for happens, _ in answers):
            answers[key] = replace(use, happens="The same.")
        else:
            answers[key] = use
    return tuple(answers.values())


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:].rstrip('.')}."
