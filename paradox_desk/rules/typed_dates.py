"""Reads a date as people type it. One that could mean two days is refused, never guessed."""

import re
import unicodedata
from calendar import monthrange
from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.dates import DAY, HOUR, MONTHS, WEEKDAYS, WorldDate

EXAMPLES = "1888, October 1888, 4 Oct 1888 9:30 pm, 44 BC, c. 1888 or 1914-1918"
_LONGEST = 80
_MINUTES = {"m": 1, "h": HOUR, "d": DAY, "w": 7 * DAY}
_DAYS_OFF = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1}
_UNIT = r"(?:months?|years?|yrs?|y|weeks?|w|days?|d|hours?|hrs?|h|minutes?|mins?|m)"
_LENGTH = re.compile(rf"(\d{{1,10}}|an?\b) ?({_UNIT})(?![a-z])")
_RELATIVE = re.compile(rf"(in |[+-] ?)?((?:{_LENGTH.pattern}(?:,| and)? ?)+)(later|ago|earlier)?")
_TIME = re.compile(
    r"(?:\bat |(?<=\d)t|\b)(?:(?P<word>noon|midday|midnight)"
    r"|(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b\.?"
    r"|(?P<hour24>\d\d?)[:h](?P<minute24>\d\d)(?::\d\d)?\b)"
)
_ERA = re.compile(r"(?<![a-z])(?:(b\.? ?c\.?(?: ?e\.?)?)|a\.? ?d\.?|c\.?e\.?)(?![a-z])")
_FILLER = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:the|of|on|in|year)\b")
_THOUSANDS = re.compile(r"(?<![\d,])\d{1,3}(?:,\d{3})+(?![\d,])")
_ROUGHLY = re.compile(r"(?:circa|about|around|ca?\.|ca?(?![a-z])|~) ?(?!e\b)")
_DECADE = re.compile(r"(?:in )?(?:the )?(\d{2,9}0)['’]?s")
_YEAR = r"(?:ad )?\d{1,10}(?: ?(?:bce?|ad|ce))?"
_SPAN = re.compile(rf"(?:from )?({_YEAR}) ?(?:-|to) ?({_YEAR})")


def read_date(typed: str, now: WorldDate | None = None) -> WorldDate:
    """With the campaign's date `now`, it can be "tomorrow 9:00", "in 3 days" or "4 October"."""
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)
    if roughly := _ROUGHLY.match(text):
        text = text[roughly.end() :]
    try:
        if not text or len(text) > _LONGEST:
            raise ValueError
        return replace(_read(text, now), is_rough=True) if roughly else _read(text, now)
    except ValueError:
        said = f"“{typed.strip()[:_LONGEST]}” is not a date that Paradox Desk can read."
        raise Refusal(f"{said} Write it like {EXAMPLES}.") from None


def _read(text: str, now: WorldDate | None) -> WorldDate:
    if found := _RELATIVE.fullmatch(text):
        return _moved(_known(now), found[2], back="-" in text or text.endswith(("ago", "lier")))
    if years := _decade(text) or _span(text):
        return years
    text, minute = _without_time(text)
    if text in _DAYS_OFF or not text:
        day = _moved(_known(now), f"{abs(off := _DAYS_OFF.get(text, 0))} days", back=off < 0)
        return replace(day, minute=minute)
    return replace(_day(text, now), minute=minute)


def _decade(text: str) -> WorldDate | None:
    if not (found := _DECADE.fullmatch(text)):
        return None
    year = _day(found[1], None).year
    if not year % 100:
        raise Refusal(f"That could be {year}-{year + 9} or {year}-{year + 99}. Write one of those.")
    return WorldDate(year, more_years=9)


def _span(text: str) -> WorldDate | None:
    """From one year to another. "1888-10", "10-1888" and "3-44 BC" are months instead."""
    if not (found := _SPAN.fullmatch(text)):
        return None
    first, last = found.groups()
    if len(first) <= 2 and int(first) <= len(MONTHS):
        return None
    if first.isdecimal() and len(last) <= 2:
        if int(last) <= max(len(MONTHS), int(first) % 100) or len(first) <= 2:
            return None
        last = first[:-2] + last
    if first.isdecimal() and "bc" in last:
        first += " bc"
    start, end = (_day(each, None).year for each in (first, last))
    return WorldDate(start, more_years=end - start)


def _known(now: WorldDate | None) -> WorldDate:
    if now is None:
        raise Refusal("The campaign has no date to count from yet, so write the date in full.")
    if now.more_years:
        raise Refusal(f"{now} is more than one year to count from, so write the date in full.")
    return now


def _moved(date: WorldDate, lengths: str, *, back: bool) -> WorldDate:
    for number, unit in _LENGTH.findall(lengths):
        count = (int(number) if number.isdecimal() else 1) * (-1 if back else 1)
        if unit.startswith("y"):
            date = _months_on(date, 12 * count)
        elif unit.startswith("mo") and date.month:
            date = _months_on(date, count)
        elif date.minute is not None or (date.day and unit[0] in "dw"):
            date = date.at(date.start + count * _MINUTES[unit[0]])
        else:
            lacks = "time of day" if date.day else "day" if date.month else "month"
            raise Refusal(f"{date} has no {lacks} to count from, so write the date in full.")
    return date


def _months_on(date: WorldDate, months: int) -> WorldDate:
    years, month = divmod((date.month or 1) - 1 + months, 12)
    last_day = monthrange(2000 + (date.year + years) % 400, month + 1)[1]
    day = min(date.day, last_day)
    return replace(date, year=date.year + years, month=date.month and month + 1, day=day)


def _without_time(text: str) -> tuple[str, int | None]:
    found = _TIME.search(text)
    if not found:
        return text, None
    hour = int(found["hour"] or found["hour24"] or 12 * (found["word"] != "midnight"))
    minute = int(found["minute"] or found["minute24"] or 0)
    if minute >= HOUR or hour > 23 or (found["half"] and not 1 <= hour <= 12):
        raise Refusal(f"There is no such time as {found[0].removeprefix('at ')}.")
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "p")
    return f"{text[: found.start()]} {text[found.end() :]}".strip(" ,"), hour * HOUR + minute


def _day(text: str, now: WorldDate | None) -> WorldDate:
    era = _ERA.search(text)
    is_bc = bool(era and era[1]) or text.startswith("-")
    # The year is taken to come last, so nothing else may stand after its era.
    after = re.findall(r"\d+", text[era.end() :] if era else text if is_bc else "")
    if len(after) > 1 or (after and era and re.search(r"\d ?$", text[: era.start()]) and era[1]):
        raise ValueError
    rest = _FILLER.sub(" ", _ERA.sub(" ", _THOUSANDS.sub(lambda n: n[0].replace(",", ""), text)))
    if re.search(r"[^a-z0-9 ,./-]", rest):
        raise ValueError
    numbers, words = re.findall(r"\d+", rest), re.findall(r"[a-z]+", rest)
    weekdays = [place for word in words if (place := _place_in(WEEKDAYS, word))]
    months = [place for word in words if (place := _place_in(MONTHS, word))]
    if len(months) > 1 or len(weekdays) + len(months) != len(words) or not 0 < len(numbers) < 4:
        raise ValueError
    if months and len(numbers) == 1 and len(numbers[0]) <= 2 and not (era or is_bc):
        if now is None or now.more_years:
            raise Refusal(f"Say which year too, as in {numbers[0]} {MONTHS[months[0] - 1]} 1888.")
        return _checked(now.year, months[0], numbers[0], weekdays)
    written = numbers.pop(0 if len(numbers[0]) > 2 else -1)
    if len(written) <= 2 and numbers and not (era or is_bc):
        raise Refusal(f"Write the year in full, or as AD {int(written)} if that is what you mean.")
    if not int(written):
        raise Refusal("There is no year 0: 1 BC comes just before AD 1.")
    year = 1 - int(written) if is_bc else int(written)
    if not months and len(numbers) == 2 and not rest.strip(" -").startswith(written):
        numbers = _month_first(numbers, written, is_dotted="." in rest)
    month, *days = [*map(str, months), *numbers] or [""]
    if len(days) > 1 or (month and not int(month)):
        raise ValueError
    return _checked(year, int(month or 0), days[0] if days else "", weekdays)


def _month_first(numbers: list[str], year: str, *, is_dotted: bool) -> list[str]:
    """Whoever writes dots between the numbers puts the day first."""
    first, second = map(int, numbers)
    if is_dotted or first > 12 or first == second:
        return numbers[::-1]
    if second > 12 or not (first and second):
        return numbers
    either = f"{first} {MONTHS[second - 1]} or {second} {MONTHS[first - 1]}"
    raise Refusal(f"That could be {either} {year}. Write the month as a word.")


def _checked(year: int, month: int, day: str, weekdays: list[int]) -> WorldDate:
    if day and not int(day):
        raise Refusal("There is no day 0.")
    date = WorldDate(year, month, int(day or 0))
    if weekdays and not date.day:
        raise ValueError
    if any(not date.in_full.startswith(WEEKDAYS[each - 1]) for each in weekdays):
        raise Refusal(f"{date} is a {date.in_full.split()[0]}. Change the day, or leave it out.")
    return date


def _place_in(names: tuple[str, ...], word: str) -> int:
    """From 1, or 0 for none. Three letters are enough."""
    starts = (name.casefold().startswith(word) and len(word) >= 3 for name in names)
    return next((place for place, does in enumerate(starts, 1) if does), 0)
