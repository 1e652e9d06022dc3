"""Dates in the world: the ordinary calendar in any year, known as loosely as a year alone."""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from paradox_desk.base.refusal import Refusal

HOUR, DAY = 60, 24 * 60
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MOST_YEARS = 9_999_999_999
_CYCLE_YEARS, _CYCLE_DAYS = 400, 146_097
"""The calendar repeats after these, weekdays and all, which takes it beyond `date`'s years."""
_STORED = re.compile(
    r"(?:(\d\d?) )?(?:([A-Za-z]{3,}) )?(?:AD )?(\d{1,10})( BC)?(?:, (\d\d):(\d\d))?"
)


@dataclass(frozen=True)
class WorldDate:
    """Year 0 is 1 BC. What is not known is 0, or None for the `minute` of the day.

    It is stored as it reads, such as "15 March 44 BC" or "4 October 1888, 21:30".
    """

    year: int
    month: int = 0
    day: int = 0
    minute: int | None = None

    def __post_init__(self) -> None:
        if not -MOST_YEARS < self.year <= MOST_YEARS:
            raise Refusal(f"A year can be at most {MOST_YEARS:,}, AD or BC.")
        if not 0 <= self.month <= len(MONTHS) or (self.day and not self.month):
            raise Refusal(f"There is no month {self.month}.")
        if self.minute is not None and not (self.day and 0 <= self.minute < DAY):
            raise Refusal("A time needs a day, and runs from 00:00 to 23:59.")
        try:
            _day_number(self.year, self.month, self.day)
        except (ValueError, OverflowError):
            raise Refusal(f"{WorldDate(self.year, self.month)} has no day {self.day}.") from None

    def __str__(self) -> str:
        year = (
            f"{1 - self.year} BC" if self.year < 1 else "AD " * (self.year < 1000) + str(self.year)
        )
        parts = (self.day and str(self.day), self.month and MONTHS[self.month - 1], year)
        return ", ".join(filter(None, (" ".join(each for each in parts if each), self.time)))

    @property
    def time(self) -> str:
        return "" if self.minute is None else "{:02}:{:02}".format(*divmod(self.minute, HOUR))

    @property
    def in_full(self) -> str:
        """With the day of the week, if it has a day."""
        return f"{WEEKDAYS[self.start // DAY % 7]} {self}" if self.day else str(self)

    @property
    def start(self) -> int:
        """Its first minute, counted from the start of AD 1."""
        return _day_number(self.year, self.month, self.day) * DAY + (self.minute or 0)

    @property
    def end(self) -> int:
        """The first minute after it."""
        if self.day:
            return self.start + (DAY if self.minute is None else 1)
        years, month = divmod(self.month or 12, 12)
        return _day_number(self.year + years, month + 1, 1) * DAY

    @property
    def order(self) -> tuple[int, int]:
        """A year comes before the days in it."""
        return self.start, -self.end

    def at(self, moment: int) -> "WorldDate":
        """The date that holds this minute, known just as loosely as this one."""
        days, minute = divmod(moment, DAY)
        cycles, days = divmod(days, _CYCLE_DAYS)
        found = date.fromordinal(days + 1)
        return WorldDate(
            found.year + cycles * _CYCLE_YEARS,
            self.month and found.month,
            self.day and found.day,
            None if self.minute is None else minute,
        )


@lru_cache(maxsize=4096)
def stored_date(text: str | None) -> WorldDate | None:
    """None for anything that is not spelled as a WorldDate spells itself."""
    found = _STORED.fullmatch(text or "")
    if not found or found[2] not in (None, *MONTHS):
        return None
    day, month, year, is_bc, hour, minute = found.groups()
    try:
        read = WorldDate(
            1 - int(year) if is_bc else int(year),
            MONTHS.index(month) + 1 if month else 0,
            int(day or 0),
            int(hour) * HOUR + int(minute) if hour else None,
        )
    except Refusal:
        return None
    return read if str(read) == text else None


def _day_number(year: int, month: int, day: int) -> int:
    cycles, year = divmod(year - 1, _CYCLE_YEARS)
    return date(year + 1, month or 1, day or 1).toordinal() - 1 + cycles * _CYCLE_DAYS
