"""What the editor's keys and buttons do to Markdown. Each takes a text and what is selected."""

import re
from typing import NamedTuple

from paradox_desk.text.grid import table_markup
from paradox_desk.text.spans import Span, code_spans, span_at

BULLET, NUMBER, TASK, QUOTE = "- ", "1. ", "- [ ] ", "> "
_LEAD = re.compile(
    r"(?P<quote>(?:> ?)*)(?P<indent>[ \t]*)"
    r"(?P<item>(?:[-*+]|(?P<number>\d{1,9})[.)]) +(?P<box>\[.\] +)?)?(?P<heading>#{1,6} +)?"
)
_TABLE = (("Heading", "Heading"), ("", ""), ("", ""))
_DEEPEST_HEADING = 3


class Retyped(NamedTuple):
    """`words` take the place of `span`. `selected` is in the text as it then is."""

    span: Span
    words: str
    selected: Span

    @classmethod
    def at(cls, span: Span, words: str, back: int = 0) -> "Retyped":
        """With the cursor after the words, or so far `back` from their end."""
        cursor = span[0] + len(words) - back
        return cls(span, words, (cursor, cursor))


def continued(text: str, selected: Span) -> Retyped | None:
    """Enter begins the next line of a list or a quote. On an empty line it goes out a level."""
    start, end = _lines(text, (selected[0], selected[0]))
    lead = _lead(text[start:end])
    is_within = selected[0] >= start + lead.end() - len(lead["heading"] or "")
    if not (lead["item"] or lead["quote"]) or not is_within or span_at(code_spans(text), start):
        return None
    if not text[start + lead.end() : end].strip():
        if lead["item"] and lead["indent"]:
            return indented(text, selected, -1)
        return Retyped.at((start, end), lead["quote"] if lead["item"] and lead["quote"] else "\n")
    item = re.sub(r"\[.\]", "[ ]", lead["item"] or "")
    item = re.sub(r"\d+", lambda number: str(int(number[0]) + 1), item, count=1)
    return Retyped.at(selected, f"\n{lead['quote']}{lead['indent']}{item}")


def indented(text: str, selected: Span, way: int) -> Retyped | None:
    """Move items under the one above or, for −1, out of it. None if there is no such move."""
    start, end = _lines(text, selected)
    lines = text[start:end].split("\n")
    first = _lead(lines[0])
    depth, above = _depth(first), map(_lead, reversed(text[:start].splitlines()[-200:]))
    items = (each for each in above if each["item"] or (each.string and not each["indent"]))
    holder = next((each for each in items if _depth(each) < depth + (way > 0)), None)
    if not (first["item"] and holder and holder["item"]) or (way > 0 and _depth(holder) < depth):
        return None
    marker = len(holder["item"]) - len(holder["box"] or "")
    shift = _depth(holder) + marker * (way > 0) - depth

    def moved(line: str) -> str:
        lead = _lead(line)
        return f"{lead['quote']}{' ' * (_depth(lead) + shift)}{line[lead.end('indent') :]}"

    lines = [moved(line) if line.strip() else line for line in lines]
    if first["number"] and way > 0:  # Only a list that starts at 1 can begin inside another.
        lines[0] = re.sub(r"\d+", "1", lines[0], count=1)
    return _in_place_of(text, selected, lines)


def emphasised(text: str, selected: Span, mark: str) -> Retyped:
    """Put "**" or "*" around the selection or the word at the cursor, or take it off."""
    start, end = selected
    if start == end:
        start -= len(re.split(r"\W", text[max(start - 80, 0) : start])[-1])
        end += len(re.split(r"\W", text[end : end + 80])[0])
    if "\n" in text[start:end].strip():
        each_line = rf"(?m)^({_LEAD.pattern})(?P<words>\S.*?)(?=\s*$)"
        words = re.sub(each_line, rf"\1{mark}\g<words>{mark}", text[start:end])
        return Retyped((start, end), words, (start, start + len(words)))
    line = _lines(text, (start, start))
    start = max(start, min(line[0] + _lead(text[slice(*line)]).end(), end))
    if words := text[start:end].strip("* \t\n"):
        start = text.index(words, start)
        end = start + len(words)
    before, after = text[max(start - 3, 0) : start], text[end : end + 3]
    stars = min(len(before) - len(before.rstrip("*")), len(after) - len(after.lstrip("*")))
    size = len(mark)
    if stars in (size, 3):
        return Retyped((start - size, end + size), words, (start - size, end - size))
    return Retyped((start, end), f"{mark}{words}{mark}", (start + size, start + size + len(words)))


def headed(text: str, selected: Span, level: int | None = None) -> Retyped:
    """A heading of that level, or plain again if it is one. With no level, the next in turn."""
    lines = text[slice(*_lines(text, selected))].split("\n")
    now = len((_lead(lines[0])["heading"] or "").strip())
    level = (now + 1) * (now < _DEEPEST_HEADING) if level is None else level * (level != now)
    return _with_lead(text, selected, lines, ["#" * level + " " * bool(level)] * len(lines))


def listed(text: str, selected: Span, marker: str) -> Retyped:
    """Make the lines a list of that sort, or a quote. If they are one, make them plain."""
    lines = text[slice(*_lines(text, selected))].split("\n")
    leads = [_lead(line) for line in lines if line.strip()]
    if marker == QUOTE:
        is_so = bool(leads) and all(each["quote"] for each in leads)
        quoted = [re.sub("^> ?", "", line) if is_so else QUOTE + line for line in lines]
        return _in_place_of(text, selected, quoted)
    is_so = bool(leads) and all(_sort_of(each) == marker for each in leads)
    markers = [f"{n}. " if marker == NUMBER else marker for n in range(1, len(lines) + 1)]
    return _with_lead(text, selected, lines, [""] * len(lines) if is_so else markers)


def linked(text: str, selected: Span) -> Retyped:
    """The cursor ends inside the brackets, where names are offered."""
    words = text[slice(*selected)].strip().partition("\n")[0]
    start = text.index(words, selected[0])
    return Retyped.at((start, start + len(words)), f"[[{words}]]", back=len("]]"))


def with_table(text: str, selected: Span) -> Retyped:
    end = _lines(text, selected)[1]
    span, words, _ = as_a_block(text, (end, end), table_markup(_TABLE))
    start = end + words.index("Heading")
    return Retyped(span, words, (start, start + len("Heading")))


def as_a_block(text: str, selected: Span, words: str) -> Retyped:
    """With the empty lines that a table or a list needs around it."""

    def gap(ends: str) -> str:
        return "" if ends in ("", "\n", "\n\n") else "\n" if ends[0] == "\n" else "\n\n"

    start, end = selected
    before, after = gap(text[max(start - 2, 0) : start][::-1]), gap(text[end : end + 2])
    return Retyped.at(selected, before + words + after, back=len(after))


def _lead(line: str) -> re.Match[str]:
    found = _LEAD.match(line)
    assert found
    return found


def _depth(lead: re.Match[str]) -> int:
    return len(lead["indent"].expandtabs(4))


def _sort_of(lead: re.Match[str]) -> str:
    return TASK if lead["box"] else NUMBER if lead["number"] else BULLET * bool(lead["item"])


def _lines(text: str, selected: Span) -> Span:
    """The whole lines that it touches."""
    start, end = selected
    last = text.find("\n", max(end - 1, start))
    return text.rfind("\n", 0, start) + 1, len(text) if last < 0 else last


def _with_lead(text: str, selected: Span, lines: list[str], marks: list[str]) -> Retyped:
    coming = iter(marks)

    def marked(line: str) -> str:
        lead = _lead(line)
        is_wanted = line.strip() or len(lines) == 1
        return line[: lead.end("indent")] + next(coming) + line[lead.end() :] if is_wanted else line

    return _in_place_of(text, selected, list(map(marked, lines)))


def _in_place_of(text: str, selected: Span, lines: list[str]) -> Retyped:
    """Several lines stay selected. In one, the cursor stays among the same words."""
    (start, end), words = _lines(text, selected), "\n".join(lines)
    if len(lines) > 1:
        return Retyped((start, end), words, (start, start + len(words)))
    grown = len(words) - (end - start)
    first, last = (min(max(at + grown, start), end + grown) for at in selected)
    return Retyped((start, end), words, (first, last))
