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
    r"(c\. )?(?:(\d\d?) )?(?:([A-Za-z]{3,}) )?(?:AD )?(\d{1,10})( BC)?"
    r"(?:, (\d\d):(\d\d)|(s)|–(?:AD )?(\d{1,10})( BC)?)?"
)


@dataclass(frozen=True)
class WorldDate:
    """Year 0 is 1 BC. What is not known is 0, or None for the `minute` of the day.

    It is stored as it reads, such as "15 March 44 BC", "4 October 1888, 21:30", "c. 1888",
    "1920s" or "1914–1918". The last two go on for `more_years` after their first.
    """

    year: int
    month: int = 0
    day: int = 0
    minute: int | None = None
    more_years: int = 0
    is_rough: bool = False

    def __post_init__(self) -> None:
        if not -MOST_YEARS < self.year <= MOST_YEARS - self.more_years:
            raise Refusal(f"A year can be at most {MOST_YEARS:,}, AD or BC.")
        if self.more_years < 0 or (self.more_years and self.month):
            raise Refusal("A span is of whole years, with the earlier one first.")
        if not 0 <= self.month <= len(MONTHS) or (self.day and not self.month):
            raise Refusal(f"There is no month {self.month}.")
        if self.minute is not None and not (self.day and 0 <= self.minute < DAY):
            raise Refusal("A time needs a day, and runs from 00:00 to 23:59.")
        try:
            _day_number(self.year, self.month, self.day)
        except (ValueError, OverflowError):
            raise Refusal(f"{WorldDate(self.year, self.month)} has no day {self.day}.") from None

    def __str__(self) -> str:
        year = _year_in_words(self.year)
        if self.more_years == 9 and self.year > 1000 and self.year % 100 and not self.year % 10:
            year += "s"
        elif self.more_years:
            year += f"–{_year_in_words(self.year + self.more_years)}"
        parts = (self.day and str(self.day), self.month and MONTHS[self.month - 1], year)
        said = ", ".join(filter(None, (" ".join(each for each in parts if each), self.time)))
        return f"c. {said}" if self.is_rough else said

    @property
    def time(self) -> str:
        return "" if self.minute is None else "{:02}:{:02}".format(*divmod(self.minute, HOUR))

    @property
    def in_full(self) -> str:
        """With the day of the week, if the day is known."""
        is_known = self.day and not self.is_rough
        return f"{WEEKDAYS[self.start // DAY % 7]} {self}" if is_known else str(self)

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
        return _day_number(self.year + self.more_years + years, month + 1, 1) * DAY

    @property
    def order(self) -> tuple[int, int]:
        """A year comes before the days in it."""
        return self.start, -self.end

    def at(self, moment: int) -> "WorldDate":
        """The date that holds this minute, known just as loosely as this one."""
        if self.start <= moment < self.end:
            return self
        days, minute = divmod(moment, DAY)
        cycles, days = divmod(days, _CYCLE_DAYS)
        found = date.fromordinal(days + 1)
        return WorldDate(
            found.year + cycles * _CYCLE_YEARS,
            self.month and found.month,
            self.day and found.day,
            None if self.minute is None else minute,
            is_rough=self.is_rough,
        )


@lru_cache(maxsize=4096)
def stored_date(text: str | None) -> WorldDate | None:
    """None for anything that is not spelled as a WorldDate spells itself."""
    found = _STORED.fullmatch(text or "")
    if not found or found[3] not in (None, *MONTHS):
        return None
    is_rough, day, month, year, is_bc, hour, minute, is_decade, last, last_is_bc = found.groups()
    first = 1 - int(year) if is_bc else int(year)
    if last:
        more_years = (1 - int(last) if last_is_bc else int(last)) - first
    else:
        more_years = 9 if is_decade else 0
    try:
        read = WorldDate(
            first,
            MONTHS.index(month) + 1 if month else 0,
            int(day or 0),
            int(hour) * HOUR + int(minute) if hour else None,
            more_years,
            bool(is_rough),
        )
    except Refusal:
        return None
    return read if str(read) == text else None


def _year_in_words(year: int) -> str:
    if year < 1:
        return f"{1 - year} BC"
    return f"AD {year}" if year < 1000 else str(year)


def _day_number(year: int, month: int, day: int) -> int:
    cycles, year = divmod(year - 1, _CYCLE_YEARS)
    return date(year + 1, month or 1, day or 1).toordinal() - 1 + cycles * _CYCLE_DAYS
