"""The stretches of a text that go under a label: sections, callouts, fields and table columns."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate

from paradox_desk.text import callouts_in, conceal, fences_in, readable, secret_spans, sections_in
from paradox_desk.text.secret_marks import is_only_a_mark, marks_a_secret
from paradox_desk.text.spans import Span, span_at, spliced

_MOST_WORDS = 4
_LABEL = r"[^\W\d][\w'’ \xa0/&-]{0,39}?(?: ?\([^()\n]{1,20}\))?"
_LEAD = r"[ \t>]{0,40}(?:(?:[-*+]|\d{1,3}\.[\d.]{0,9}|\(?\w{1,4}\))[ \t]+(?:\[.\] )?)?"
_FIELD = re.compile(
    rf"(?:^(?P<lead>{_LEAD})[^\w\s*\[(|#]{{0,3}} ?|(?P<opens>[\[(])"
    r"|(?<=[.!?;,|] )|(?<=<br>)|(?<=• )|(?<= )(?=[*_]|==|[\w-]{1,40}::))"
    rf"(?:[*_=]{{0,3}}(?P<key>{_LABEL})[*_=]{{0,3}} ?(?:::|:[*_=]{{0,3}}(?=\s|\Z))"
    rf"|(?(lead)(?:\*{{2,3}}|__|#{{2,6}}(?=\w)|#+\xa0)(?P<bold>{_LABEL})[.!]?(?:\*{{2,3}}|__|$)|(?!)))",
    re.MULTILINE,
)
_NEXT_FIELD = re.compile(rf"{_LEAD}[*_]{{0,3}}{_LABEL}[*_]{{0,3}}::?[*_]{{0,3}}\s|[ \t>]*#+ ")
_ITEM = re.compile(r"[ \t>]*(?:[-*+]|\d{1,3}[.)])[ \t]")
_LABEL_ITEM = re.compile(rf"^([ \t]*)[-*+][ \t]+({_LABEL})[ \t]*(?=\n\1[ \t]+[-*+] )", re.MULTILINE)
_MARKED_HEADING = re.compile(r"[ \t>]*[#<]")
_LINE = re.compile(r"[^\n]*\n?")
_BRACKET = re.compile(r"[\[\]()]")
_HEADING_LINE = re.compile(r"^#+ ", re.MULTILINE)
_TABLE = re.compile(
    r"^(?=.*\|)(.*)\n[ \t>]*(?=[|:-])(?=.*\|)(?=.*-)[ |:-]+$((?:\n(?=.*\|).*)*)", re.MULTILINE
)
_CELL = re.compile(r"(?:\[\[[^\[\]\n]*\]\]|\\\||[^|\n])+")
_ELEMENT = re.compile(
    r"""<(\w+)\s[^<>]{0,200}?class=["']?([\w -]+)[^<>]*>"""
    r"|<(details)[^<>]*>\s*<summary>(.{1,80}?)</summary>",
    re.IGNORECASE,
)
_CONTAINER = re.compile(r"^:::+ *\{?\.?(\w[^\n]*).*?(?:^:::+ *$|\Z)", re.MULTILINE | re.DOTALL)
_SPOILER = re.compile(r"(?<![^\s(])(?:\|\|(?![\s|])[^|\n]+\|\||>!(?:(?!>!).)+?!<)")
_ASIDE = re.compile(
    r"[(\[](?<![^\W_].)(?<![\[\]].)[*_]{0,3}([^\W\d_][\w'’ /-]{1,39})[!.]?[*_]{0,3}[)\]](?![(\]])"
)
"""Words in brackets that are no part of a link."""
_LINE_LEAD = re.compile(f"(?P<lead>{_LEAD})")
_NO_PROSE = re.compile(r"[ \t>]*(?:#+ |```|~~~|$)", re.MULTILINE)


class StretchShape(StrEnum):
    """What marks a stretch of text off from the rest."""

    SECTION = "Heading"
    BOX = "Box"
    FIELD = "Line"
    COLUMN = "Column"


@dataclass(frozen=True)
class Stretch:
    shape: StretchShape
    label: str
    spans: tuple[Span, ...]


def stretches_in(text: str) -> list[Stretch]:
    """In order, those that begin where players can read."""
    # A heading in a secret passage is not there for players, and so ends no section.
    hidden = secret_spans(text)
    shown = spliced(text, [(span, "") for span in hidden])
    cuts = list(accumulate((end - start for start, end in hidden), initial=0))
    seams = [start - cut for (start, _), cut in zip(hidden, cuts, strict=False)]

    def typed(span: Span) -> Span:
        first, last = (at + cuts[bisect_right(seams, at)] for at in (span[0], span[1] - 1))
        return first, last + 1

    found = [*_sections(shown), *_boxes(shown), *_fields(shown), *_items(shown), *_cells(shown)]
    found += _with_asides(shown)
    found = sorted((each for each in found if each.label), key=_outermost_first)
    return [replace(each, spans=tuple(map(typed, each.spans))) for each in found]


def marked_in(text: str, name: str = "") -> list[Stretch]:
    """Those that go under a usual mark of a secret. The note's own `name` is none."""
    found = stretches_in(text)
    return [each for each in found if marks_a_secret(each.label) and not is_title(each, name)]


def with_concealed(text: str, stretches: Iterable[Stretch]) -> str:
    spans = [span for each in stretches for span in each.spans]
    return conceal(text, *spans) if spans else text


def is_title(stretch: Stretch, name: str) -> bool:
    return stretch.shape is StretchShape.SECTION and stretch.label.casefold() == name.casefold()


def _outermost_first(stretch: Stretch) -> Span:
    return stretch.spans[0][0], -stretch.spans[-1][1]


def _sections(text: str) -> Iterator[Stretch]:
    """A line with a rule under it is a heading too, but seldom meant to end one made with "#"."""
    sections = sections_in(text)
    underlined = {
        e.span[0]: e.span[1] for e in sections if not _MARKED_HEADING.match(text, e.span[0])
    }
    for section in sections:
        start, end = section.span
        while start not in underlined and end in underlined:
            end = underlined[end]
        yield Stretch(StretchShape.SECTION, section.title, ((start, end),))


def _boxes(text: str) -> Iterator[Stretch]:
    for callout in callouts_in(text):
        title = readable(text[callout.span[0] : _line_end(text, callout.span[0])].partition("]")[2])
        title = title.strip("+- ")
        label = f"{callout.kind}: {title}" if title else callout.kind
        if marks_a_secret(title) or marks_a_secret(callout.kind):
            label = title if marks_a_secret(title) else callout.kind
        yield Stretch(StretchShape.BOX, label, (callout.span,))
    for fence in fences_in(text):
        if fence.language:
            yield Stretch(StretchShape.BOX, fence.language.removeprefix("ad-"), (fence.span,))
    for found in _CONTAINER.finditer(text):
        yield Stretch(StretchShape.BOX, found[1], (found.span(),))
    for found in _SPOILER.finditer(text):
        yield Stretch(StretchShape.BOX, "Spoiler", (found.span(),))
    reached: dict[str, int] = {}
    for found in _ELEMENT.finditer(text):
        names = [found[4]] if found[3] else found[2].split()
        label = next(filter(marks_a_secret, names), found[4])
        if label and found.start() >= reached.get(label, 0):
            reached[label] = end = _element_end(text, found[1] or found[3], found.start())
            yield Stretch(StretchShape.BOX, label, ((found.start(), end),))


def _element_end(text: str, name: str, start: int) -> int:
    depth = 0
    for tag in re.compile(rf"<(/?){name}\b[^<>]*>", re.IGNORECASE).finditer(text, start):
        depth += -1 if tag[1] else 1
        if not depth:
            return tag.end()
    return len(text)


def _fields(text: str) -> Iterator[Stretch]:
    """`secret:: …`, `[secret:: …]`, `**Secret:** …` and `- Secret: …`."""
    if not any(sign in text for sign in (":", "**", "__", "#")):
        return
    headings, unclosed_to = [found.start() for found in _HEADING_LINE.finditer(text)], 0
    for found in _FIELD.finditer(text):
        start, label, lead = found.start(), found["key"] or found["bold"], found["lead"]
        if len(label.split()) > _MOST_WORDS and "**" not in found[0]:
            continue  # It is a sentence that ends in a colon.
        end = _line_end(text, found.end())
        if found["opens"]:
            closed = _bracket_end(text, found.end()) if start >= unclosed_to else None
            end, unclosed_to = (closed, unclosed_to) if closed else (end, end)
        elif lead == "" and "::" not in found[0] and not text[found.end() : end].strip():
            # A label alone is as good as a heading.
            after = bisect_right(headings, end)
            end = headings[after] if after < len(headings) else len(text)
        elif lead is not None:
            end = _field_end(text, found, end)
            start += lead.rfind(">") + 1  # A quotation goes on around it.
        yield Stretch(StretchShape.FIELD, label.strip(), ((start, end),))


def _items(text: str) -> Iterator[Stretch]:
    """In an outline, `- Secrets` heads the items under it."""
    for found in _LABEL_ITEM.finditer(text):
        if len(found[2].split()) <= _MOST_WORDS and marks_a_secret(found[2]):
            under = re.compile(rf"(?:\s*\n{found[1]}[ \t]+\S.*)*").match(text, found.end())
            yield Stretch(StretchShape.FIELD, found[2], ((found.start(), (under or found).end()),))


def _with_asides(text: str) -> Iterator[Stretch]:
    """The paragraph, item or row that has a mark in brackets: `- (Secret) …`, `… (DM only)`."""
    marks = [each for each in _ASIDE.finditer(text) if is_only_a_mark(each[1])]
    if not marks:
        return
    fences, reached = [each.span for each in fences_in(text)], 0
    tables = [each.span() for each in _TABLE.finditer(text)]
    for mark in marks:
        if mark.start() < reached or span_at(fences, mark.start()):
            continue
        start, reached = text.rfind("\n", 0, mark.start()) + 1, _line_end(text, mark.end())
        if table := span_at(tables, start):
            if start > table[0]:  # Among the headings, it marks a column.
                yield Stretch(StretchShape.FIELD, mark[1], tuple(_row(text, (start, reached))))
        elif not _NO_PROSE.match(text, start):
            is_alone = text[start:reached].strip(" \t*_:") == mark[0]
            lead = _LINE_LEAD.match(text, _paragraph_start(text, start))
            assert lead
            if is_alone:  # It is as good as a heading.
                heading = _HEADING_LINE.search(text, reached)
                reached = heading.start() if heading else len(text)
            else:
                reached = _field_end(text, lead, reached)
            start = lead.start() + lead[0].rfind(">") + 1
            yield Stretch(StretchShape.FIELD, mark[1], ((start, reached),))


def _paragraph_start(text: str, line: int) -> int:
    """Where the paragraph, item or field begins that a line goes on with."""
    while line and not (_ITEM.match(text, line) or _NEXT_FIELD.match(text, line)):
        before = text.rfind("\n", 0, line - 1) + 1
        if _NO_PROSE.match(text, before):
            break
        line = before
    return line


def _field_end(text: str, found: re.Match[str], end: int) -> int:
    """It takes in the lines that go on from it, and a list that follows it."""
    is_item, depth, after_a_gap = bool(_ITEM.match(found[0])), _depth(found[0]), False
    is_quoted, is_alone = ">" in found["lead"], not text[found.end() : end].strip()
    for line in _LINE.finditer(text, end + 1):
        words = line[0].strip("> \t\n")
        if re.match(r"#+ |```|~~~", line[0]) or (is_quoted and not line[0].strip()):
            break
        if words and _depth(line[0]) <= depth:
            is_over = is_item if _ITEM.match(line[0]) else _NEXT_FIELD.match(line[0])
            if is_over or (after_a_gap and not (is_alone and is_quoted)):
                break
        after_a_gap = not words
        end = line.start() + len(line[0].rstrip()) if words else end
    return end


def _depth(line: str) -> int:
    unquoted = re.sub(r"^(?:[ \t]*> ?)*", "", line).expandtabs(4)
    return len(unquoted) - len(unquoted.lstrip(" "))


def _line_end(text: str, place: int) -> int:
    end = text.find("\n", place)
    return len(text) if end < 0 else end


def _bracket_end(text: str, place: int) -> int | None:
    depth = 1
    for mark in _BRACKET.finditer(text, place, _line_end(text, place)):
        depth += 1 if mark[0] in "[(" else -1
        if not depth:
            return mark.end()
    return None


def _cells(text: str) -> Iterator[Stretch]:
    """Cell by cell, so that the rest is still a table: a column, or a row of a key and a value."""
    for table in _TABLE.finditer(text) if "|" in text else ():
        lines = (table.span(1), *(line.span() for line in _LINE.finditer(text, *table.span(2))))
        rows = [row for line in lines if (row := _row(text, line))]
        for column, heading in enumerate(rows[0] if rows else ()):
            if label := _cell_label(text, heading):
                cells = tuple(row[column] for row in rows if column < len(row))
                yield Stretch(StretchShape.COLUMN, label, cells)
        for row in rows:
            if len(row) == 2 and (label := _cell_label(text, row[0])):
                yield Stretch(StretchShape.FIELD, label, tuple(row))


def _row(text: str, line: Span) -> list[Span]:
    words = text[slice(*line)]
    start, end = line[1] - len(words.lstrip("> \t")), line[0] + len(words.rstrip())
    return [cell.span() for cell in _CELL.finditer(text, start, end)]


def _cell_label(text: str, cell: Span) -> str:
    label = text[slice(*cell)].strip(" *_:")
    return label if len(label) <= 40 and "[" not in label else ""
