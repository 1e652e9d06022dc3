"""What each throw of a move is for, so that real dice can be typed for all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from paradox_desk.rules.events import AmountRolled, Event, TestRolled
from paradox_desk.rules.table.dice_source import DiceSource, Throw

_PURPOSES = {"Ranged test": "to hit", "Contact test": "to hit", "Focus test": "to cast"}


class AllWon(DiceSource):
    """Wins every roll, so that a move that is tried goes on to its last throw."""

    def throw(self, sides: Sequence[int]) -> Throw:
        return replace(super().throw(sides), verdict=True)


def throws_in_words(events: Sequence[Event]) -> str:
    """Such as "2 to hit, then 3 for damage". Empty unless there are several."""
    if len(throws := list(_throws(events))) < 2:
        return ""
    runs = ((words, len(list(run))) for words, run in groupby(throws))
    return ", then ".join(
        f"{words} ({times} times)" if times > 1 else words for words, times in runs
    )


def _throws(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, TestRolled):
            name, dice = event.result.test.name, event.result.faces + event.result.opposing_faces
            yield f"{len(dice)} {_PURPOSES.get(name, f'for the {name}')}"
        elif isinstance(event, AmountRolled) and event.faces:
            yield f"{len(event.faces)} for {'healing' if event.healing else 'damage'}"
