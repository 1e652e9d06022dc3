"""The campaign's date in the world, which rests, rituals and the Narrator move on."""

from dataclasses import dataclass

from paradox_desk.rules.dates import DAY, HOUR, WorldDate, stored_date
from paradox_desk.rules.events import DateChanged
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play

MORNING, NOON = 7 * HOUR, 12 * HOUR


def move_date_on(play: Play, minutes: int) -> None:
    """A loose date stays as loose, and changes once enough time has gone by."""
    if date := stored_date(play.table.date):
        _move_to(play, date, date.start + play.table.minutes_past + minutes)


def sleep_until_morning(play: Play, minutes: int) -> None:
    """Call it before a night's `minutes` pass. However early it begins, it ends in a morning."""
    if date := stored_date(play.table.date):
        past = play.table.minutes_past
        wakes = (date.start + past + minutes) % DAY
        if date.minute is None:
            same_day = (past + minutes) // DAY == past // DAY
            play.set_table(minutes_past=past + (DAY - wakes) * same_day)
        elif wakes >= NOON:
            play.set_table(minutes_past=past + DAY - wakes + MORNING)


def _move_to(play: Play, was: WorldDate, moment: int) -> None:
    now = was.at(moment)
    play.set_table(date=str(now), minutes_past=moment - now.start)
    if now != was:
        play.tell(DateChanged(date=str(now)))


@dataclass(frozen=True)
class SetDate(Move):
    """It changes the calendar alone. With no `date`, the campaign has none."""

    name = "Change the Date"
    is_play = False
    date: str

    def make(self, play: Play, source: DiceSource) -> None:
        if self.date != play.table.date:
            play.set_table(date=self.date, minutes_past=0)
            play.tell(DateChanged(date=self.date))
