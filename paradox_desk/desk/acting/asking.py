"""What an action still needs to be told, and the answers so far."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from paradox_desk.base.numbers import parse_whole
from paradox_desk.base.refusal import require_range

Answers = Mapping[str, tuple[str, ...]]
"""By a need's key, what a person has chosen or typed. A need that is left out has its default."""

AIM, YES = "aim", "yes"
"""The key of whatever an action is aimed at, and the answer that a ticked box gives."""

HOLDS, CIRCUMSTANCE = "holds", "holds here"
"""How the keys begin of the ticks that a move waits for, and of those that last for a scene."""

LAST_FOE = "last foe"
"""The key under which the answers say whom the character last acted against."""


class NeedKind(Enum):
    """How a need is answered."""

    ONE = auto()
    MANY = auto()
    TICK = auto()
    NUMBER = auto()
    WORDS = auto()


@dataclass(frozen=True)
class Alternative:
    """One of the answers that a need offers."""

    value: str
    label: str
    tip: str = ""


@dataclass(frozen=True)
class Need:
    """One thing that an action asks, with the answer that it has been `given`, or its default.

    Where the rules leave it to the Narrator, it is `narrators`. An `aside` changes nothing in play,
    and so comes after the odds.
    """

    key: str
    label: str
    kind: NeedKind
    given: tuple[str, ...]
    alternatives: tuple[Alternative, ...] = ()
    lowest: int = 0
    highest: int = 0
    narrators: bool = False
    aside: bool = False
    tip: str = ""


@dataclass(frozen=True)
class OddsLine:
    """One test of a move, or one term of its Advantage."""

    words: str
    figure: str = ""
    rule: str = ""
    warns: bool = False


class Asking:
    """Gives an action each answer that it asks for, and keeps the list of what it asked.

    The action leaves its odds here too, and its `foe` if it is aimed against someone.
    """

    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self.needs: list[Need] = []
        self.notes: list[str] = []
        self.chance: Fraction | None = None
        self.lines: list[OddsLine] = []
        self.last_foe, self.foe = next(iter(answers.get(LAST_FOE, ())), ""), ""

    def say(self, note: str) -> None:
        if note:
            self.notes.append(note)

    def one(
        self,
        key: str,
        label: str,
        alternatives: Iterable[Alternative],
        default: str | None = None,
        *,
        narrators: bool = False,
    ) -> str:
        """The chosen value, or else the default, or else the first. Empty if there are none."""
        offered = tuple(alternatives)
        values = [each.value for each in offered]
        liked = (*self._answers.get(key, ()), default, *values)
        value = next((each for each in liked if each is not None and each in values), "")
        if len(offered) > 1 or (offered and key == AIM):
            self.needs.append(
                Need(key, label, NeedKind.ONE, (value,), offered, narrators=narrators)
            )
        return value

    def many(
        self,
        key: str,
        label: str,
        alternatives: Iterable[Alternative],
        default: Collection[str] = (),
    ) -> tuple[str, ...]:
        offered, ticked = tuple(alternatives), self._answers.get(key, default)
        values = tuple(each.value for each in offered if each.value in ticked)
        if offered:
            self.needs.append(Need(key, label, NeedKind.MANY, values, offered))
        return values

    def tick(self, key: str, label: str, *, default: bool = False, narrators: bool = False) -> bool:
        is_ticked = YES in self._answers[key] if key in self._answers else default
        given = (YES,) if is_ticked else ()
        self.needs.append(Need(key, label, NeedKind.TICK, given, narrators=narrators))
        return is_ticked

    def number(
        self,
        key: str,
        label: str,
        lowest: int,
        highest: int,
        default: int = 0,
        *,
        narrators: bool = False,
    ) -> int:
        [typed, *_] = self._answers.get(key) or (str(default),)
        value = parse_whole(typed)
        given = (str(min(max(value, lowest), highest)),)
        self.needs.append(Need(key, label, NeedKind.NUMBER, given, (), lowest, highest, narrators))
        if key in self._answers:
            require_range(label, value, lowest, highest)
        return int(given[0])

    def words(self, key: str, label: str, *, narrators: bool = False, aside: bool = False) -> str:
        [typed, *_] = self._answers.get(key) or ("",)
        self.needs.append(
            Need(key, label, NeedKind.WORDS, (typed,), narrators=narrators, aside=aside)
        )
        return typed
