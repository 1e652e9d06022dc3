"""The scene's latest roll and its last few lines, as players may read them."""

from paradox_desk.desk.event_text import EventText, describe
from paradox_desk.desk.event_text.wording import is_withheld
from paradox_desk.rules.events import (
    AmountRolled,
    CastChanged,
    Rolled,
    SceneBegan,
    SessionBegan,
    SessionEnded,
)
from paradox_desk.store.log import LogLine
from paradox_desk.store.reader import Reader

_LOOK_BACK, MOST_LINES = 30, 7
_BREAKS = (SceneBegan, SessionBegan, SessionEnded)


class News:
    """`lines` are the scene's last, oldest first, and `roll` is the last roll among them."""

    def __init__(self, players: Reader) -> None:
        self._reader = players
        self._lines: list[LogLine] = []
        self.roll: LogLine | None = None

    @property
    def lines(self) -> tuple[EventText, ...]:
        """Less the roll, which is shown large."""
        others = [each for each in self._lines if each is not self.roll]
        return tuple(describe(each.event) for each in others[-MOST_LINES:])

    def read_afresh(self) -> None:
        self.roll, self._lines = None, []
        self._take(self._reader.log(_LOOK_BACK))

    def read_on(self, logged: tuple[int, ...]) -> None:
        """Only the new lines, so that a roll costs the same however long the log is."""
        self._take(self._reader.log(_LOOK_BACK, after=min(logged) - 1))

    def _take(self, new: list[LogLine]) -> None:
        for line in (each for each in new if not each.struck):
            event = line.event
            if isinstance(event, Rolled) and event.trial:
                continue
            if isinstance(event, _BREAKS):
                self.roll, self._lines = None, []
            elif not (is_withheld(event) or isinstance(event, CastChanged)):
                self._lines.append(line)
                # Damage is told under the test that dealt it.
                is_damage = isinstance(event, AmountRolled) and self.roll is not None
                if isinstance(event, Rolled) and not is_damage:
                    self.roll = line
        del self._lines[: -MOST_LINES - 1]
