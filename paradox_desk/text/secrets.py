"""Where a text's secret passages are: `%% … %%`, `<!-- … -->` and `> [!secret]` callouts.

They are found before any Markdown is read, and in code too, so no other mark can undo one.
A footnote is as secret as the places that call it.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from paradox_desk.text.links import references_in
from paradox_desk.text.spans import Span, code_spans, place_at, span_at, spliced

HIDDEN = "[hidden]"

# A passage that is never closed runs to the end: hiding too much is the safe mistake. A callout
# runs to the first blank line, because Markdown lets a quote's later lines drop their ">".
_CALLOUT = re.compile(
    r"(?:>[ \t]*)?\[![ \t]*secret\b(?:(?!\n[ \t\r]*\n).)*", re.DOTALL | re.IGNORECASE
)
_COMMENT = re.compile(r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
_CALLOUT_HEAD = re.compile(
    r"(?:>[ \t]*)?\[![ \t]*secret\b(?:[^\[\]\n%<]*\][+-]?)?[ \t]*(?:\r?\n[ \t]*> ?)?", re.IGNORECASE
)
_QUOTED = re.compile(r"^[ \t]*> ?", re.MULTILINE)
_PER_CENT = re.compile(r"(?<=\d)%%(?![\w\[*_!%])")
_LOOKS_OPENING = re.compile(r"(?<!\S)%%\w")
_LOOKS_CLOSING = re.compile(r"(?<=\S)%%(?!\w)")
_FENCE_AFTER_A_MARK = re.compile(r"^%%(?=```|~~~)", re.MULTILINE)
# These two read a text whose passages are NULs. `[1]: https://…` is called as a footnote is.
_DEFINED = r"[ \t>\0]{0,40}\[(\^[^\s\[\]\0]+(?=\]:)|[^\[\]\n\0]+(?=\]: *<?https?:))\]:"
_GOES_ON = rf"\n(?!{_DEFINED}|#+ )[ \t\r]*+\S.*|(?:\n[ \t\r]*+(?=\n))++\n(?: {{2}}|\t).*"
_FOOTNOTE = re.compile(rf"^{_DEFINED}.*(?:{_GOES_ON})*", re.MULTILINE)
_CALL = re.compile(r"(?<!\[)\[([^\[\]\n\0]+)\]")
_NOT_HIDDEN = re.compile(r"[^\s\0](?:[^\0]*[^\s\0])?")


@dataclass(frozen=True)
class Passage:
    """`stray` is the place of a mark that does not pair, which leaves the whole span in doubt.

    One that `is_footnote` has no marks: it is secret because only other passages call it.
    """

    span: Span
    stray: int | None = None
    is_footnote: bool = False

    @property
    def can_be_revealed(self) -> bool:
        return self.stray is None and not self.is_footnote


def passages_in(text: str) -> tuple[Passage, ...]:
    """In order, and none overlaps another."""
    return _passages(text) if "%%" in text or "<!--" in text or "[!" in text else ()


def secret_spans(text: str) -> list[Span]:
    return [each.span for each in passages_in(text)]


def without_secrets(text: str) -> str:
    passages = passages_in(text)
    return spliced(text, [(each.span, "") for each in passages]).strip() if passages else text


def without_marked(text: str) -> str:
    """What would be left if every mark paired with the next, so that nothing were in doubt."""
    return spliced(text, [(span, "") for span in _marked(text)[1]]).strip()


def marks_of(passage: str) -> list[Span]:
    """What makes a passage secret. Another secret within it keeps its own marks."""
    if head := _CALLOUT_HEAD.match(passage):
        return [head.span(), *(each.span() for each in _QUOTED.finditer(passage, head.end()))]
    comment = _COMMENT.match(passage)
    if comment is None:
        return []
    opens, closes = ("%%", "%%") if passage.startswith("%%") else ("<!--", "-->")
    inside = comment[0].removeprefix(opens).removesuffix(closes)
    start = len(opens) + len(inside) - len(inside.lstrip(" "))
    return [(0, start), (start + len(inside.strip(" ")), comment.end())]


def unveiled(passage: str) -> str:
    """A secret passage without its marks."""
    return spliced(passage, [(span, "") for span in marks_of(passage)])


def merged(spans: Iterable[Span]) -> list[Span]:
    """In order, with those that overlap made one. Those that only touch stay apart."""
    apart: list[Span] = []
    for start, end in sorted(spans):
        if apart and start < apart[-1][1]:
            apart[-1] = (apart[-1][0], max(end, apart[-1][1]))
        else:
            apart.append((start, end))
    return apart


def with_whole_links(text: str, hidden: Sequence[Span], spans: Sequence[Span]) -> list[Span]:
    """The spans, widened over any link that they cut, as it reads once `hidden` is taken out.

    What is left of a cut link is no link, and would show the name that it leads to.
    """
    cuts = list(accumulate((end - start for start, end in hidden), initial=0))
    seams = [start - cut for (start, _), cut in zip(hidden, cuts, strict=False)]

    def in_text(place: int) -> int:
        return place + cuts[bisect_right(seams, place)]

    shown = references_in(spliced(text, [(span, "") for span in hidden]))
    links = merged((in_text(each.span[0]), in_text(each.span[1] - 1) + 1) for each in shown)
    return merged(
        ((span_at(links, start) or (start, end))[0], (span_at(links, end - 1) or (start, end))[1])
        for start, end in spans
    )


@lru_cache(maxsize=16)
def _passages(text: str) -> tuple[Passage, ...]:
    passages = _marked_or_doubtful(text)
    if "]:" not in text:
        return passages
    footnotes = _footnotes_of(text, [each.span for each in passages])
    found = (*passages, *(Passage(span, is_footnote=True) for span in footnotes))
    return tuple(sorted(found, key=lambda each: each.span))


def _footnotes_of(text: str, hidden: Sequence[Span]) -> Iterator[Span]:
    """What is left in the open of each footnote that a secret calls and players cannot get to."""
    shown = spliced(text, [((start, end), "\0" * (end - start)) for start, end in hidden])
    notes = list(_FOOTNOTE.finditer(shown))
    spans = [each.span() for each in notes]
    calls: dict[str | None, set[str]] = defaultdict(set)
    secretly = set()
    for call in _CALL.finditer(text):
        within = place_at(spans, call.start())
        if span_at(hidden, call.start()) or span_at(hidden, call.end() - 1):
            secretly.add(call[1].casefold())
        else:
            calls[None if within is None else notes[within][1].casefold()].add(call[1].casefold())

    def reached(labels: set[str]) -> set[str]:
        waiting = list(labels)
        while waiting:
            new = calls[waiting.pop()] - labels
            labels |= new
            waiting += new
        return labels

    secret = reached(secretly) - reached(set(calls[None]))
    for note in notes:
        if note[1].casefold() in secret:
            yield from (
                e.span() for e in _NOT_HIDDEN.finditer(shown, note.start(1) - 1, note.end())
            )


def _marked(text: str) -> tuple[list[Span], list[Span]]:
    """The comments, and those together with the callouts."""
    comments = [found.span() for found in _COMMENT.finditer(text)]
    callouts = [found.span() for found in _CALLOUT.finditer(text)] if "[!" in text else []
    return comments, merged(comments + callouts)


def _marked_or_doubtful(text: str) -> tuple[Passage, ...]:
    comments, spans = _marked(text)
    stray = _stray(text, comments)
    if stray is None:
        return tuple(map(Passage, spans))
    # Any of the marks may be the odd one, so whatever lies between two may be meant as secret.
    marked = [(start, end) for start, end in spans if "%%" in text[start:end]]
    if len(marked) == 1 and text.count("%%") == 2:
        return tuple(map(Passage, spans))
    [doubt] = with_whole_links(text, spans, [(marked[0][0], marked[-1][1])])
    return tuple(
        Passage(span, stray if span[0] <= stray < span[1] else None)
        for span in merged([*spans, doubt])
    )


def _stray(text: str, comments: Sequence[Span]) -> int | None:
    """The first "%%" that seems not to be meant as the edge of a passage."""
    pairs = [(start, end - 2) for start, end in comments if text[start] == "%"]
    if not pairs:
        return None
    last = text[pairs[-1][0] + 2 : pairs[-1][1] + 2]
    unclosed = [] if last.endswith("%%") else [pairs.pop()[0]]
    code = code_spans(_FENCE_AFTER_A_MARK.sub("  ", text))
    suspects = [
        opens if span_at(code, opens) or not span_at(code, closes) else closes
        for opens, closes in pairs
        if _PER_CENT.match(text, opens) or _straddles(code, opens, closes)
    ]
    suspects += [
        opens
        for (opens, closes), (reopens, _) in pairwise(pairs)
        if _LOOKS_OPENING.match(text, closes) and _LOOKS_CLOSING.match(text, reopens)
    ]
    return min(suspects + unclosed, default=None)


def _straddles(code: Sequence[Span], opens: int, closes: int) -> bool:
    """Whether one mark is in a piece of code, and the other is not in the same."""
    first, second = span_at(code, opens), span_at(code, closes)
    return (None if first and first[0] == opens else first) != second
