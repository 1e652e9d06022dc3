"""Where a move's dice come from: real ones typed in, a correction, or chance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TypedDict

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.dice import Dice
from paradox_desk.rules.events import Purpose
from paradox_desk.rules.rolls import steps as roll
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.rolls.steps import Roll, RollResult
from paradox_desk.rules.rolls.tests import Test, TestResult
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Marks(TypedDict):
    real_dice: bool
    corrected: bool
    overruled: bool


@dataclass(frozen=True)
class Throw:
    """`verdict` is the Narrator's, where it overrules the dice."""

    sides: tuple[int, ...]
    faces: tuple[int, ...]
    real: bool = False
    corrected: bool = False
    verdict: bool | None = None

    @property
    def marks(self) -> Marks:
        return Marks(
            real_dice=self.real, corrected=self.corrected, overruled=self.verdict is not None
        )

    def score_roll(self, prepared: Roll, purpose: Purpose, rulebook: Rulebook) -> RollResult:
        """Only a Step yields Cool: a Sidestep and an Exploit do not."""
        result = roll.score(prepared, self.faces, rulebook, self.verdict)
        if purpose is Purpose.STEP:
            return result
        return replace(result, cool=0, roll=replace(prepared, bonus_cool=0))

    def score_test(self, test: Test, dice: Dice) -> TestResult:
        result = tests.score(test, self.faces, dice)
        return result if self.verdict is None else replace(result, won=self.verdict)


def as_read(faces: Sequence[int], sides: Sequence[int]) -> tuple[int, ...]:
    """A real d10 shows its 10 as a 0."""
    tens = {place for place, each in enumerate(sides) if each == 10}
    return tuple(10 if place in tens and not face else face for place, face in enumerate(faces))


class DiceSource:
    """Gives the `earlier` throws again where they fit, then the `real` dice, then rolls."""

    def __init__(self, random: Random, real: Sequence[int] = (), earlier: Sequence[Throw] = ()):
        self._random, self._real, self._earlier = random, list(real), list(earlier)
        self.thrown: list[Throw] = []

    def throw(self, sides: Sequence[int]) -> Throw:
        sides = tuple(sides)
        if self._earlier and self._earlier[0].sides == sides:
            throw = self._earlier.pop(0)
        elif self._real:
            if len(self._real) < len(sides):
                which = "The roll after that" if any(e.real for e in self.thrown) else "That roll"
                wanted = counted(len(sides), "die", "dice")
                raise Refusal(f"{which} takes {wanted}, not {len(self._real)}.")
            throw = Throw(sides, as_read(self._real[: len(sides)], sides), real=True)
            del self._real[: len(sides)]
        else:
            throw = Throw(sides, tuple(self._random.randint(1, each) for each in sides))
        self.thrown.append(throw)
        return throw

    def spare_the_rest(self) -> None:
        """A lost test ends a series, and dice typed for the rest of it are not a mistake."""
        self._real.clear()

    def require_empty(self) -> None:
        if self._real:
            raise Refusal(f"That is {counted(len(self._real), 'die', 'dice')} too many.")
