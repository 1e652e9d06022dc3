"""Making words secret, and making one passage public.

Each result is read again before it is given, so that no other secret is ever undone.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from paradox_desk.text.secrets import marks_of, merged, passages_in, secret_spans, with_whole_links
from paradox_desk.text.spans import Span, line_before, spliced

_MARKS = (("%%", "%%"), ("<!--", "-->"))
_EMPHASIS = re.compile(r"[*_~=`]+")
_CLOSING_MARKS = re.compile(r"[*_~=`]*")
_LINE_MARKS = re.compile(r"[ \t]*(?:#+|[-*+]|\d+[.)]) +(?:\[.\] )?")
_MARK = re.compile(r"%{2,}")
_DOUBLED = re.compile(r"%(?=%)")


def concealed(words: str) -> str:
    """The words as one secret passage. Marks among them would end it early, so they go."""
    words = _MARK.sub("", words)
    return f"%%{words}{' ' * words.endswith('%')}%%"


def conceal(text: str, *spans: Span) -> str:
    """The text with these spans secret too. A link is concealed whole, and no word is lost."""
    hidden = secret_spans(text)
    wanted = list(_public_parts(text, spans, hidden))
    if not wanted:
        return text
    pieces = list(_public_parts(text, with_whole_links(text, hidden, wanted), hidden))
    safe = []
    for opens, closes in _MARKS:
        marks = [
            ((place, place), mark)
            for start, end in pieces
            for place, mark in ((start, opens), (end, " " * (text[end - 1] == "%") + closes))
        ]
        result = spliced(text, marks)
        now, meant = secret_spans(result), _moved(sorted(hidden + pieces), marks)
        if not any(_public_parts(result, meant, now, blank=True)):
            safe.append(result)
    if safe:
        return max(safe, key=_public_length)
    start, end = merged(hidden + pieces)[0][0], merged(hidden + pieces)[-1][1]
    [(start, end)] = with_whole_links(text, hidden, [(start, end)])
    return text[:start] + concealed(_DOUBLED.sub("% ", text[start:end])) + text[end:]


def with_its_marks(text: str, span: Span) -> Span:
    """Words that were selected as they read, with the Markdown that would be left hanging."""
    start, end = span
    before, after = line_before(text, start), _CLOSING_MARKS.match(text, end)
    opens, closes = start - len(before) + len(before.rstrip("*_~=`")), after.end() if after else end
    for wider in ((opens, closes), (opens, end), (start, closes)):
        if len(_EMPHASIS.findall(text, *wider)) % 2 == 0:
            start, end = wider
            break
    lead = line_before(text, start)
    is_whole_line = _LINE_MARKS.fullmatch(lead) and text[end : end + 1] in ("", "\r", "\n")
    return start - len(lead.lstrip()) * bool(is_whole_line), end


def with_empty_passage(text: str, at: int) -> tuple[str, int]:
    """And the place within it. In a passage already, the text stays as it is."""
    if any(start < at < end for start, end in secret_spans(text)):
        return text, at
    [(_, at)] = with_whole_links(text, secret_spans(text), [(at - 1, at)]) if at else [(0, 0)]
    for opens, closes in _MARKS:
        marks = [((at, at), opens + closes)]
        result, meant = spliced(text, marks), _moved(secret_spans(text), marks)
        if secret_spans(result) == sorted([*meant, (at, at + len(opens + closes))]):
            return result, at + len(opens)
    return text, at


def with_passage_revealed(text: str, place: int) -> str:
    """`place` counts along `passages_in`. One that is in doubt stays, as it may hold others."""
    passages = passages_in(text)
    start, end = passages[place].span
    if not passages[place].can_be_revealed:
        return text
    marks = [(start + a, start + b) for a, b in marks_of(text[start:end])]
    opened = marks[0][1]
    within = [(opened + a, opened + b) for a, b in secret_spans(text[opened:end])]
    if text[start] in "%<":
        # The closing mark of this passage opens no other.
        closed = marks[-1]
        within = [(opened + a, opened + b) for a, b in secret_spans(text[opened : closed[0]])]
        within.append((closed[1], end))
    others = [each.span for each in passages if each is not passages[place]]
    cuts = [(span, "") for span in marks]
    return conceal(spliced(text, cuts), *_moved(sorted(others + within), cuts))


def _public_length(text: str) -> int:
    return len(text) - sum(end - start for start, end in secret_spans(text))


def _public_parts(
    text: str, spans: Sequence[Span], hidden: Sequence[Span], *, blank: bool = False
) -> Iterator[Span]:
    """What of the spans is not hidden, less the white space at its ends unless `blank`."""
    for start, end in spans:
        first = bisect_right(hidden, start, key=lambda span: span[1])
        last = bisect_right(hidden, end - 1, key=lambda span: span[0])
        edges = [start, *(edge for span in hidden[first:last] for edge in span), end]
        for a, b in zip(edges[::2], edges[1::2], strict=True):
            if not blank:
                words = text[a:b]
                a, b = a + len(words) - len(words.lstrip()), a + len(words.rstrip())
            if a < b:
                yield a, b


def _moved(spans: Sequence[Span], changes: Sequence[tuple[Span, str]]) -> list[Span]:
    """Where the spans' characters are once the changes are made."""
    ends = [end for (_, end), _ in changes]
    growth = [0, *accumulate(len(new) - (end - start) for (start, end), new in changes)]

    def moved(place: int) -> int:
        done = bisect_right(ends, place)
        within = changes[done][0][0] if done < len(changes) else place
        return min(place, within) + growth[done]

    return [(moved(start), moved(end - 1) + 1) for start, end in spans if start < end]
