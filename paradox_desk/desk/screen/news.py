"""What a move came to, as players may read it. It lands over the stage, and fades."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from paradox_desk.desk.event_text import EventText, describe
from paradox_desk.desk.event_text.wording import is_withheld
from paradox_desk.rules.events import (
    AmountRolled,
    CastWithoutTest,
    Event,
    Jotted,
    Rolled,
    SecretRevealed,
)
from paradox_desk.rules.paradigm.basics.events import (
    Attacked,
    DamageHeld,
    FXCast,
    HealthChanged,
    TurnBegan,
)
from paradox_desk.store.reader import Reader

_LOOK_BACK, _MOST_LINES = 30, 3
_STRIKES = EventText("Something strikes", won=False)
_WORTH_TELLING = (Rolled, CastWithoutTest, HealthChanged, SecretRevealed, Jotted)


@dataclass(frozen=True)
class News:
    """A headline, the roll behind it if there was one, and what followed."""

    headline: EventText
    roll: Rolled | None = None
    sequel: tuple[EventText, ...] = ()


def is_news(events: Iterable[Event]) -> bool:
    return any(isinstance(each, _WORTH_TELLING) for each in events)


def news_of(players: Reader, logged: Sequence[int]) -> News | None:
    """Read one edit's lines, and no others, so that a roll costs the same in any log."""
    headline: EventText | None = None
    roll: Rolled | None = None
    sequel, is_unseen = list[EventText](), False
    for line in players.log(_LOOK_BACK, after=min(logged) - 1, before=max(logged) + 1):
        event = line.event
        if isinstance(event, TurnBegan) or (isinstance(event, Rolled) and event.trial):
            continue
        if isinstance(event, Attacked | FXCast | CastWithoutTest | AmountRolled):
            is_unseen = is_withheld(event)
        if is_withheld(event):
            continue
        told = describe(event)
        if is_unseen and _is_damage(event):
            earlier = sequel if headline is _STRIKES else []
            headline, roll, sequel = _STRIKES, None, [*earlier, told]
        elif isinstance(event, Rolled) and not (roll and isinstance(event, AmountRolled)):
            headline, roll, sequel = told, event, []
        elif headline:
            sequel.append(told)
        elif is_news([event]):
            headline = told
    return News(headline, roll, tuple(sequel[-_MOST_LINES:])) if headline else None


def _is_damage(event: Event) -> bool:
    if isinstance(event, HealthChanged):
        return event.change < 0 or event.stopped > 0
    return isinstance(event, DamageHeld)
