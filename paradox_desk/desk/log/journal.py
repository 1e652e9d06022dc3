"""The log, under its sessions and scenes, and filtered."""

from dataclasses import dataclass
from enum import Enum

from paradox_desk.desk.event_text import describe
from paradox_desk.desk.event_text.wording import is_withheld
from paradox_desk.rules.events import (
    DeedRecorded,
    Event,
    FactChanged,
    Jotted,
    Rolled,
    SceneBegan,
    SecretRevealed,
    SessionBegan,
)
from paradox_desk.store.log import END, LogLine
from paradox_desk.store.reader import Reader
from paradox_desk.text.folding import matches

PAGE = 150
_MOST_SCANNED = 3000
HEADINGS = (SessionBegan, SceneBegan)


class LogTopic(Enum):
    """What a line of the log is about."""

    EVERYTHING = ("Everything", ())
    STORY = ("Story", (Jotted, SecretRevealed))
    ROLLS = ("Rolls", (Rolled,))
    FACTS = ("Facts", (FactChanged,))
    DEEDS = ("Deeds", (DeedRecorded,))

    def __init__(self, label: str, kinds: tuple[type[Event], ...]) -> None:
        self.label, self.kinds = label, kinds


@dataclass(frozen=True)
class LogFilter:
    """Which lines of the log to show."""

    words: str = ""
    topic: LogTopic = LogTopic.EVERYTHING

    def passes(self, event: Event) -> bool:
        if is_withheld(event):
            return False
        return not self.words or matches(self.words, describe(event).text)


@dataclass(frozen=True)
class Journal:
    """`earlier` is the line before which there may be more, or None."""

    lines: list[LogLine]
    earlier: int | None


def read_journal(reader: Reader, wanted: LogFilter, before: int = END, size: int = PAGE) -> Journal:
    """A page of lines, oldest first. A heading shows only above lines that passed."""
    found: list[LogLine] = []
    earlier: int | None = before
    for _ in range(_MOST_SCANNED // size):
        if earlier is None or len(found) >= size:
            break
        page = reader.log(size, before=earlier, kinds=wanted.topic.kinds)
        told = (line for line in page if not isinstance(line.event, HEADINGS))
        found[:0] = [line for line in told if wanted.passes(line.event)]
        earlier = page[0].number if len(page) == size else None
    if not found:
        return Journal([], earlier)
    found = without_repeats(found)
    above = [line for kind in HEADINGS for line in last_standing(reader, kind, found[0].number)]
    between = reader.log(PAGE * 10, after=found[0].number, before=found[-1].number, kinds=HEADINGS)
    merged = sorted(
        [*above, *(h for h in between if not h.struck), *found], key=lambda line: line.number
    )
    return Journal(_without_empty_headings(merged), earlier)


def without_repeats(lines: list[LogLine]) -> list[LogLine]:
    """A correction strikes out the later lines and writes them again. Each is shown once."""
    if not any(line.struck for line in lines):
        return lines
    standing = {(line.at, line.event) for line in lines if not line.struck}
    return [line for line in lines if not (line.struck and (line.at, line.event) in standing)]


def last_standing(reader: Reader, kind: type[Event], before: int) -> list[LogLine]:
    """The last heading of this kind that was not undone, if any."""
    while lines := reader.log(20, before=before, kinds=[kind]):
        if standing := [line for line in lines if not line.struck]:
            return standing[-1:]
        before = lines[0].number
    return []


def _without_empty_headings(lines: list[LogLine]) -> list[LogLine]:
    kept: list[LogLine] = []
    for line in lines:
        outranked = HEADINGS if isinstance(line.event, SessionBegan) else (SceneBegan,)
        while isinstance(line.event, HEADINGS) and kept and isinstance(kept[-1].event, outranked):
            kept.pop()
        kept.append(line)
    return kept
