"""Wickedness and Righteousness: a score that only deeds move."""

from collections.abc import Iterable
from dataclasses import dataclass

from paradox_desk.base.refusal import Refusal, require_range

DAMNATION, ASCENSION = -10, 10


@dataclass(frozen=True)
class Deed:
    what: str
    score: int


@dataclass(frozen=True)
class Morality:
    start: int = 0
    deeds: tuple[Deed, ...] = ()

    def __post_init__(self) -> None:
        require_range("The starting score", self.start, DAMNATION + 1, ASCENSION - 1)

    @property
    def path(self) -> tuple[int, ...]:
        """The starting score, then the score after each deed."""
        return tuple(_replay(self.start, self.deeds))

    @property
    def score(self) -> int:
        return self.path[-1] if self.deeds else self.start

    @property
    def right(self) -> int:
        return max(self.score, 0)

    @property
    def wicked(self) -> int:
        return max(-self.score, 0)

    @property
    def fate(self) -> str:
        """How the Actor left the game, or nothing while still in it."""
        return {DAMNATION: "damned", ASCENSION: "ascended"}.get(self.score, "")

    def require_in_game(self, name: str) -> None:
        if self.fate:
            raise Refusal(f"{name} is {self.fate}, and takes no further part in the game.")

    def after(self, deed: Deed, name: str) -> "Morality":
        self.require_in_game(name)
        require_range("A deed's score", deed.score, DAMNATION, ASCENSION)
        if deed.score == 0:
            raise Refusal("A deed is Wicked or Righteous: its score cannot be 0.")
        return Morality(self.start, (*self.deeds, deed))


def _replay(score: int, deeds: Iterable[Deed]) -> Iterable[int]:
    yield score
    for deed in deeds:
        if DAMNATION < score < ASCENSION:
            score = min(max(score + deed.score, DAMNATION), ASCENSION)
        yield score
