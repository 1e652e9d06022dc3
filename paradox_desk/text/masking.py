"""Prepares a note for markdown-it, which then sees only Markdown.

The marks of secret passages are taken out. Each link, picture, HTML tag and mark of Obsidian's
becomes one character, which is known again by its place.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from paradox_desk.text.links import Link, PlacedPicture, Reference, WebLink, references_in
from paradox_desk.text.nodes import TextStyle
from paradox_desk.text.secrets import Passage, marks_of
from paradox_desk.text.spans import Span, code_spans, line_before, span_at, spliced

# Emphasis depends on what stands beside it, so one is taken for a letter and one for punctuation.
_WORD, _MARK = "\ufdd0", "\u2e3c"

_CONTROL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufdd0\ufdd1\ufffc]")
_SECRET_CALLOUT = re.compile(r">[ \t]*\[![ \t]*secret\b[^\[\]\n]*\]", re.IGNORECASE)
_PLUG_IN_COMMENT = re.compile(
    r"(?:<!--|%%) ?(?:IQ: ?=|/IQ ?-->|QueryToSerialize|SerializedQuery|DATAVIEW_PUBLISHER"
    r"|kanban:settings|(?:Begin|End) (?:Waypoint|Landmark))"
)
_LOOKS = {
    tag: look
    for look, tags in {
        TextStyle.BOLD: "b strong summary",
        TextStyle.ITALIC: "i em cite figcaption",
        TextStyle.STRUCK: "s del strike",
        TextStyle.UNDERLINED: "u ins",
        TextStyle.MARKED: "mark",
        TextStyle.CODE: "code kbd",
        TextStyle.RAISED: "sup",
        TextStyle.LOWERED: "sub",
        TextStyle.QUIET: "small",
        TextStyle.PLAIN: "a span font big abbr",
    }.items()
    for tag in tags.split()
}
_APART = "p div center section article aside blockquote details figure ul ol"
_LAYOUT = (
    dict.fromkeys(_APART.split(), "\n\n")
    | {f"h{level}": f"\n\n{'#' * level} " for level in range(1, 7)}
    | {"li": "\n- ", "hr": "\n\n***\n\n"}
)
_TAG_NAMES = "|".join([*_LOOKS, *_LAYOUT, "br", "iframe"])
_ATTRIBUTES = (
    r"""(?:\s+[\w-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)|\s+open|\s+allowfullscreen)*\s*/?"""
)
_OTHER_STARTS = ("<", "http", "^", "#", "\r", "\ufeff")
"""A text with none of these holds none of `_OTHER_MARKS`."""
_OTHER_MARKS = re.compile(
    r"(?=[<h\[^#\r\ufeff])(?:"  # How each of them begins, which spares trying them all elsewhere.
    rf"<(?P<closing>/?)(?P<tag>(?i:{_TAG_NAMES})){_ATTRIBUTES}>"
    r"|<(?P<bracketed>(?:https?://|mailto:)[^\s<>]+)>"
    r"|(?P<address>https?://(?:[^\s<>()|`\0]|\([^\s<>()\0]*\))*[\w/=)])"
    r"|\[\^(?P<footnote>[^\s\[\]\0]+)\](?!:)"
    r"|(?P<aside>\^\[)[^\[\]\n]+\]"
    r"|(?<!\S)\^(?P<block>[A-Za-z\d-]+)[ \t]*(?=\r?$)"
    r"|(?<!\S)(?P<hashtag>#[^\W\d][\w/-]*)"
    r"|(?P<ending>\r\n?|\ufeff))",
    re.MULTILINE,
)
_HIGHLIGHT = re.compile(r"==(?=[^\s=])(?:(?!==)[^\n`])+(?<=\S)==")
_TABLE = re.compile(r"<table\b(?:(?!<table\b).)*?</table>", re.DOTALL | re.IGNORECASE)
_TABLE_PART = re.compile(r"<(/?)(table|thead|tbody|tfoot|tr|td|th)\b[^<>]*>|[\r\n]+", re.I)
_SOURCE = re.compile(r"""\ssrc=["']?(https?://[^"'\s>]+)""")


@dataclass(frozen=True, slots=True)
class Shown:
    """Words to show in place of what was typed."""

    words: str
    look: TextStyle = TextStyle.PLAIN
    to: Reference | None = None


@dataclass(frozen=True, slots=True)
class StyleSwitch:
    """A place in a note's text where a style is turned on or off."""

    look: TextStyle
    on: bool


@dataclass(frozen=True, slots=True)
class LinkEdge:
    """The words from here on lead somewhere, or with None no longer do."""

    to: Link | WebLink | None


Meaning = Shown | StyleSwitch | LinkEdge
_Change = tuple[Span, str | Meaning]


class Masked:
    """`text` is for markdown-it, and `meanings` has each stand-in by its place there."""

    def __init__(self, typed: str, passages: Sequence[Passage]) -> None:
        self.typed = typed = _CONTROL.sub(" ", typed)
        self.block_ids: list[tuple[str, int]] = []
        self._edges = {edge for each in passages for edge in each.span}
        self._edges |= {
            each.stray + at for each in passages if each.stray is not None for at in (0, 2)
        }
        changes: list[_Change] = [(span, "") for span in _secret_marks(typed, passages)]
        changes = _added(changes, _references(typed, sorted(self._edges)))
        self._code = code_spans(typed)
        if "<t" in typed or "<T" in typed:
            changes = _added(changes, self._tables(_blanked(typed, changes)))
        if any(each in typed for each in _OTHER_STARTS):
            changes = _added(changes, self._other_marks(_blanked(typed, changes)))
        if "==" in typed:
            changes = _added(changes, _highlights(_blanked(typed, changes)))
        changes = sorted([*changes, *self._partings(changes)], key=lambda change: change[0])
        written = [(span, _written(new)) for span, new in changes]
        self.text = spliced(typed, written)
        growth = accumulate((len(new) - (end - start) for (start, end), new in written), initial=0)
        self._starts = [span[0] + by for (span, _), by in zip(written, growth, strict=False)]
        self._written = written
        self.meanings = {
            start: new
            for start, (_, new) in zip(self._starts, changes, strict=True)
            if not isinstance(new, str)
        }

    def span_of(self, place: int) -> Span:
        """What was typed for the character at that place in `text`."""
        before = bisect_right(self._starts, place) - 1
        if before < 0:
            return place, place + 1
        span, new = self._written[before]
        beyond = place - self._starts[before] - len(new)
        return span if beyond < 0 else (span[1] + beyond, span[1] + beyond + 1)

    def seams(self, start: int, end: int) -> list[int]:
        """The places within a stretch of `text` where it parts from what was typed."""
        first, last = bisect_right(self._starts, start - 1), bisect_right(self._starts, end - 1)
        return [
            self._starts[each] + after
            for each in range(first, last)
            for after in (0, len(self._written[each][1]))
        ]

    def _partings(self, changes: Sequence[_Change]) -> Iterator[_Change]:
        """An empty change at each edge of a secret, so that no run of words crosses one."""
        spans = [span for span, _ in changes]
        return (((edge, edge), "") for edge in self._edges if not span_at(spans, edge))

    def _tables(self, text: str) -> Iterator[list[_Change]]:
        """An HTML table is rewritten as Markdown's."""
        for table in _TABLE.finditer(text):
            if span_at(self._code, table.start()):
                continue
            rows = table[0].lower().split("</tr>")
            columns = max(row.count("</td>") + row.count("</th>") for row in rows)
            head = "\n|" + "-|" * columns
            for part in _TABLE_PART.finditer(text, *table.span()):
                new = ""
                match part[1], (part[2] or "").lower():
                    case _, "table":
                        new = "\n\n"
                    case "", "tr":
                        new = "\n|"
                    case "/", "td" | "th":
                        new = "|"
                    case "/", "tr" if head:
                        new, head = "|" * (columns - rows[0].count("</t")) + head, ""
                    case None, _:
                        new = " "
                yield [(part.span(), new)]

    def _other_marks(self, text: str) -> Iterator[list[_Change]]:
        footnotes: dict[str, int] = {}
        for found in _OTHER_MARKS.finditer(text):
            span, said = found.span(), found[found.lastgroup or 0]
            if found.lastgroup == "ending":
                yield [(span, "\n" * said.startswith("\r"))]
                continue
            if span_at(self._code, span[0]) or text[span[0] - 1 : span[0]] == "\\":
                continue
            match found.lastgroup:
                case "tag":
                    yield [(span, _tag(found))]
                case "address" | "bracketed":
                    yield [(span, Shown(said, to=WebLink(said, span, said)))]
                case "footnote":
                    number = footnotes.setdefault(said, len(footnotes) + 1)
                    link = Link("", span, "", heading=f"[^{said}]")
                    yield [(span, Shown(str(number), TextStyle.RAISED, link))]
                case "aside":
                    opens, closes = found.span("aside"), (span[1] - 1, span[1])
                    yield [(opens, Shown(" (")), (closes, Shown(")"))]
                case "block":
                    self.block_ids.append((said.lower(), span[0]))
                    yield [(span, "")]
                case "hashtag":
                    yield [(span, Shown(said, TextStyle.TAG))]


def _tag(found: re.Match[str]) -> str | Meaning:
    name, opens, text = found["tag"].lower(), not found["closing"], found.string
    if name in _LOOKS:
        return StyleSwitch(_LOOKS[name], opens)
    if name == "iframe":
        source = _SOURCE.search(found[0])
        return Shown(source[1], to=WebLink(source[1], found.span(), source[1])) if source else ""
    line = line_before(text, found.start()).lstrip()
    # A new line would end the cell, the quote or the item that the tag stands in.
    if name == "br" or line.startswith(("|", ">", "- ", "\0")):
        return Shown("\n• " if name == "li" and opens else "\n" * (opens or name == "br"))
    return _LAYOUT[name] if opens else "\n\n" * (name != "li")


def _secret_marks(text: str, passages: Sequence[Passage]) -> Iterator[Span]:
    """Those that do not pair stay in sight, and a callout's are Markdown's to read."""
    for passage in passages:
        start, end = passage.span
        leads = not line_before(text, start).strip("> \t")
        if passage.stray is not None or (leads and _SECRET_CALLOUT.match(text, start)):
            continue
        if _PLUG_IN_COMMENT.match(text, start) and marks_of(text[start:end])[-1][1] == end - start:
            yield passage.span
        else:
            yield from ((start + a, start + b) for a, b in marks_of(text[start:end]) if a < b)


def _references(text: str, edges: Sequence[int]) -> Iterator[list[_Change]]:
    """One that a secret's mark cuts through is left as it was typed."""
    for each in references_in(text):
        start, end = each.span
        holds_a_secret = bisect_right(edges, start) < bisect_right(edges, end - 1)
        if isinstance(each, PlacedPicture) and holds_a_secret and text.startswith("![", start):
            # The caption's words are read one by one, so that the secret ones can be shaded.
            label = text[start + 2 : text.rindex("](", start, end)]
            ends = start + 2 + len(label.rpartition("|")[0].rstrip("\\") if each.width else label)
            yield [
                ((start, start + 1), Shown("", to=replace(each, caption=""))),
                ((start + 1, start + 2), Shown("\n")),
                ((ends, end), ""),
            ]
        elif isinstance(each, Link) and each.wiki and holds_a_secret and not each.embed:
            begins = text.find("|", start, end) + 1 if each.label else start + 2
            yield [((start, begins), LinkEdge(each)), ((end - 2, end), LinkEdge(None))]
        elif isinstance(each, PlacedPicture):
            yield [(each.span, Shown(each.shown, to=each))]
        elif each.words and not each.embed:
            opens, closes = (start, each.words[0]), (each.words[1], end)
            yield [(opens, LinkEdge(each)), (closes, LinkEdge(None))]
        else:
            yield [(each.span, Shown(each.shown, to=each))]


def _highlights(text: str) -> Iterator[list[_Change]]:
    for start, end in (found.span() for found in _HIGHLIGHT.finditer(text)):
        opens, closes = (start, start + 2), (end - 2, end)
        yield [
            (opens, StyleSwitch(TextStyle.MARKED, True)),
            (closes, StyleSwitch(TextStyle.MARKED, False)),
        ]


def _added(changes: list[_Change], groups: Iterator[list[_Change]]) -> list[_Change]:
    """With each group of changes that overlaps no earlier one, in order."""
    taken = bytearray()
    kept: list[_Change] = []
    for group in (*([each] for each in changes), *groups):
        taken += bytes(max(group[-1][0][1] - len(taken), 0))
        if not any(taken.find(1, *span) >= 0 for span, _ in group):
            kept += group
            for (start, end), _ in group:
                taken[start:end] = b"\1" * (end - start)
    return sorted(kept, key=lambda change: change[0])


def _blanked(text: str, changes: Sequence[_Change]) -> str:
    """With a filler for what is already spoken for, so that nothing moves."""
    return spliced(text, [((a, b), ("\0" if new else " ") * (b - a)) for (a, b), new in changes])


def _written(new: str | Meaning) -> str:
    return new if isinstance(new, str) else _WORD if isinstance(new, Shown) and new.to else _MARK
