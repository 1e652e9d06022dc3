"""A Step or a Sidestep as one move: paid for, aimed, given its Advantage and rolled."""

from dataclasses import dataclass

from paradox_desk.rules.paradox.advantage import SetAdvantage, SplitAdvantage
from paradox_desk.rules.paradox.outcome import Accept, SwapTrouble
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import Aim, Confirm, Sidestep, TakeStep
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play


@dataclass(frozen=True)
class StepFooting:
    """The Powers that apply, the Narrator's call, and the levels spent to `lower` the target.

    It is `agreed` once the Step's questions have been answered with a yes.
    """

    powers: tuple[str, ...] = ()
    call: int = 0
    lower: int | None = None
    agreed: bool = False

    def roll(self, play: Play, source: DiceSource) -> None:
        if self.agreed:
            Confirm().make(play, source)
        SetAdvantage(self.powers, self.call).make(play, source)
        if self.lower is not None:
            SplitAdvantage(self.lower).make(play, source)
        RollDice().make(play, source)


@dataclass(frozen=True)
class RollStep(Move):
    """Takes a Step, as far as its dice."""

    name = "Take a Step"

    who: str
    step: str
    footing: StepFooting
    subjects: tuple[str, ...] = ()
    condition: str = ""
    hinder: bool = False
    moment: str = ""

    def make(self, play: Play, source: DiceSource) -> None:
        TakeStep(self.who, self.step, moment=self.moment).make(play, source)
        Aim(self.subjects, self.condition, self.hinder).make(play, source)
        self.footing.roll(play, source)


@dataclass(frozen=True)
class RollSidestep(Move):
    """Answers a condition or a trouble with a Sidestep, as far as its dice."""

    name = "Sidestep"
    continues = True

    step: str
    footing: StepFooting

    def make(self, play: Play, source: DiceSource) -> None:
        Sidestep(self.step).make(play, source)
        self.footing.roll(play, source)


@dataclass(frozen=True)
class RollWhatIsPaid(Move):
    """Rolls a Step, with its `aim`, or a Sidestep, that was paid for and then left."""

    name = "Roll"
    continues = True
    footing: StepFooting
    aim: Aim | None = None

    def make(self, play: Play, source: DiceSource) -> None:
        if self.aim:
            self.aim.make(play, source)
        self.footing.roll(play, source)


@dataclass(frozen=True)
class LetTroubleStand(Move):
    """The `trouble` stands: the Step's own, or one that the Narrator swaps it for."""

    name = Accept.name
    continues = True
    trouble: str

    def make(self, play: Play, source: DiceSource) -> None:
        SwapTrouble(self.trouble).make(play, source)
        Accept().make(play, source)
