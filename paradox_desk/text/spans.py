"""Stretches of a text, by where they start and end."""

import re
from bisect import bisect_right
from collections.abc import Sequence

Span = tuple[int, int]

_LONGEST_LINE = 4000
_CODE = re.compile(r"^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)|`[^`\n]+`", re.DOTALL | re.MULTILINE)


def code_spans(text: str) -> list[Span]:
    return [found.span() for found in _CODE.finditer(text)] if "`" in text or "~~~" in text else []


def place_at(spans: Sequence[Span], at: int) -> int | None:
    """Which one holds the character there, of spans that are in order."""
    before = bisect_right(spans, (at + 1,))
    return before - 1 if before and at < spans[before - 1][1] else None


def span_at(spans: Sequence[Span], at: int) -> Span | None:
    place = place_at(spans, at)
    return None if place is None else spans[place]


def line_before(text: str, at: int) -> str:
    """What leads up to a place on its line. Of an endless line, only the last of it."""
    return text[max(at - _LONGEST_LINE, 0) : at].rpartition("\n")[2]


def without_code(text: str, spans: Sequence[Span]) -> str:
    """With spaces in its place, so that nothing moves."""
    return spliced(text, [(span, " " * (span[1] - span[0])) for span in spans])


def spliced(text: str, changes: Sequence[tuple[Span, str]]) -> str:
    """The text with each span replaced. They are in order, and do not overlap."""
    pieces, done = [], 0
    for (start, end), new in changes:
        pieces += [text[done:start], new]
        done = end
    return "".join([*pieces, text[done:]])
