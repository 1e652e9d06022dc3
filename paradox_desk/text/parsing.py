"""The one parse of a note: Markdown, as Obsidian reads it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, groupby
from typing import TYPE_CHECKING

from paradox_desk.text.inlines import Inlines
from paradox_desk.text.links import Link, PlacedPicture
from paradox_desk.text.markdown import DEEPEST, markdown
from paradox_desk.text.masking import Masked, Shown
from paradox_desk.text.nodes import (
    Block,
    Callout,
    Code,
    Embed,
    Footnote,
    Heading,
    ItemList,
    ListItem,
    NoteDivider,
    NoteTable,
    Paragraph,
    ParsedNote,
    Quote,
    Run,
    Runs,
    TextStyle,
    runs_in,
)
from paradox_desk.text.secrets import passages_in
from paradox_desk.text.spans import Span

if TYPE_CHECKING:
    from markdown_it.token import Token

_CALLOUT = re.compile(r"\[![ \t]*([^\[\]|\n]+)(?:\|[^\[\]\n]*)?\]([+-]?)[ \t]*")
_TASK = re.compile(r"\[([ -Z^-~])\](?:[ \t]+|$)")
_BAR = re.compile(r"(?<!\\)\|")
_PLUG_IN = re.compile(
    r"(?:dataview(?:js)?|datacore\w*|base|query|tasks|leaflet|zoommap|mapview|statblock|encounter"
    r"|initiative|mermaid|button|meta-bind|calendarium|chronos|timeline|chart|tracker|js-engine"
    r"|custom-frames|table-of-contents|toc|folder-overview|compressed-json)(?:-[\w-]+)?"
)
_PLUG_IN_BLOCK = re.compile(
    r"(?:^[ \t>]*+(?:[-*+] +)?)?"
    rf"(?<![`~])(```++|~~~++)[^\w\n`~]*+{_PLUG_IN.pattern}(?!\w)[^\n`]*+"
    r"(?:\n.*?(?:^[ \t>]*+\1[`~]*+(?=[ \t\r%]*+$)|\Z)|\Z)",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)


def plug_in_spans(text: str) -> list[Span]:
    """Where the plug-ins' blocks are, found without a parse. One left open runs to the end."""
    has_a_fence = "```" in text or "~~~" in text
    return [found.span() for found in _PLUG_IN_BLOCK.finditer(text)] if has_a_fence else []


@lru_cache(maxsize=32)
def parse(text: str) -> ParsedNote:
    passages = passages_in(text)
    masked = Masked(text, passages)
    blocks = _Parser(masked, Inlines(masked, passages)).blocks()
    return ParsedNote(text, _with_footnotes_last(blocks), passages, tuple(masked.block_ids))


class _Parser:
    def __init__(self, masked: Masked, inlines: Inlines) -> None:
        self._masked, self._inlines = masked, inlines
        self._lines = masked.text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self._tokens, self._next = markdown().parse(masked.text), 0

    def blocks(self) -> tuple[Block, ...]:
        if any(token.level >= DEEPEST - 2 for token in self._tokens):
            # markdown-it drops what is nested too deep for it.
            return (Paragraph((0, len(self._masked.typed)), self._inlines.read(self._masked.text)),)
        return self._until_closed()

    def _take(self) -> Token:
        token = self._tokens[self._next]
        self._next += 1
        if token.map:
            self._inlines.place = max(self._inlines.place, self._starts[token.map[0]])
            self._inlines.limit = self._starts[min(token.map[1], len(self._lines))]
        return token

    def _span(self, token: Token) -> Span:
        first, last = token.map or (0, 0)
        while last > first + 1 and not self._lines[last - 1].strip():
            last -= 1
        start, end = self._starts[first], self._starts[last] - 1
        return self._masked.span_of(start)[0], self._masked.span_of(max(start, end - 1))[1]

    def _until_closed(self) -> tuple[Block, ...]:
        blocks: list[Block] = []
        while self._next < len(self._tokens) and (token := self._take()).nesting >= 0:
            blocks += self._block(token)
        return tuple(blocks)

    def _block(self, token: Token) -> Iterator[Block]:
        span = self._span(token)
        match token.type.removesuffix("_open"):
            case "paragraph":
                yield from _paragraphs(span, self._inside())
            case "heading":
                if token.markup[0] == "#":
                    self._inlines.skip(token.markup)
                yield Heading(span, int(token.tag[1]), _trimmed(self._inside()))
            case "bullet_list" | "ordered_list":
                items = [each for each in self._until_closed() if isinstance(each, ListItem)]
                if token.type == "ordered_list_open":
                    first = int(token.attrs.get("start", 1))
                    items = [replace(each, number=first + n) for n, each in enumerate(items)]
                if kept := tuple(
                    each for each in items if each.blocks or each.box or each.number is not None
                ):
                    yield ItemList(span, kept)
            case "list_item":
                self._inlines.skip(token.info + token.markup)
                task = self._lead(_TASK)
                box = self._box(task) if task else None
                yield ListItem(span, self._until_closed(), box=box)
            case "blockquote":
                yield from self._quote(span)
            case "fence":
                yield self._code(token, span)
            case "table":
                yield self._table(span)
            case "footnote_reference":
                label = token.meta["label"]
                start = self._masked.span_of(self._inlines.skip(f"[^{label}]:"))[0]
                run = Run(label, (start, start + len(label) + 4), TextStyle.QUIET)
                run = replace(run, secret=self._inlines.secret_at(start))
                yield Footnote(span, run, self._until_closed())
            case "hr":
                yield NoteDivider(span)

    def _box(self, task: re.Match[str]) -> Run:
        span = self._masked.span_of(self._inlines.place - len(task[0]) + 1)
        return Run(task[1], span, secret=self._inlines.secret_at(span[0]))

    def _inside(self) -> Runs:
        runs = self._inlines.read(self._take().content)
        self._take()
        return runs

    def _lead(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Takes a mark off the front of the paragraph that comes next."""
        opening, words = (*self._tokens[self._next : self._next + 2], None)[:2]
        if not (opening and words and opening.type in ("paragraph_open", "heading_open")):
            return None
        if opening.markup.startswith("#") or not (found := pattern.match(words.content)):
            return None
        self._inlines.skip(found[0])
        words.content = words.content[found.end() :]
        return found

    def _quote(self, span: Span) -> Iterator[Block]:
        head = self._lead(_CALLOUT)
        if head is None:
            if blocks := self._until_closed():
                yield Quote(span, blocks)
            return
        kind, words = head[1].strip().lower(), self._tokens[self._next + 1]
        said, _, words.content = words.content.partition("\n")
        at = self._masked.span_of(self._inlines.place - len(head[0]))[0]
        title = _trimmed(self._inlines.read(said)) or (
            Run(kind.capitalize(), (at, at + len(head[0])), secret=self._inlines.secret_at(at)),
        )
        # A rule under the first line makes it a heading to Markdown.
        self._tokens[self._next].type = "paragraph_open"
        yield Callout(span, kind, title, self._until_closed(), head[2] == "-" if head[2] else None)

    def _code(self, token: Token, span: Span) -> Code:
        self._inlines.skip(token.markup)
        language, start = token.info.strip(), self._inlines.place
        plug_in = bool(_PLUG_IN.fullmatch(language.lower()))
        runs = list(self._inlines.as_typed(language, TextStyle.QUIET)) if language else []
        for line in token.content.removesuffix("\n").split("\n") if token.content else ():
            after = self._masked.span_of(self._inlines.skip("\n"))
            runs += [Run("\n", after, secret=self._inlines.secret_at(after[0]))] * bool(runs)
            runs += self._inlines.as_typed(line) if line else ()
        meanings = self._masked.meanings
        pictures = (
            Run("", each.to.span, secret=self._inlines.secret_at(each.to.span[0]), to=each.to)
            for place in range(start, self._inlines.place)
            if isinstance(each := meanings.get(place), Shown) and isinstance(each.to, PlacedPicture)
        )
        return Code(span, language, tuple(runs), plug_in, tuple(pictures) if plug_in else ())

    def _table(self, span: Span) -> NoteTable:
        rows: list[list[Runs]] = []
        aligns, line = [], ""
        while (token := self._take()).type != "table_close":
            if token.type == "tr_open" and token.map:
                line = self._lines[token.map[0]].lstrip("> \t").removeprefix("|")
                rows.append([])
            elif token.type == "th_open":
                aligns.append(str(token.attrs.get("style", "left")).removeprefix("text-align:"))
            elif token.type == "inline":
                rows[-1].append(_trimmed(self._inlines.read(token.content)))
            elif token.type == "tr_close" and len(rows) > 1:
                # markdown-it drops the cells of a row that is longer than the head.
                for cell in filter(str.strip, _BAR.split(line)[len(aligns) :]):
                    runs = self._inlines.read(cell.strip())
                    rows[-1][-1] += tuple(replace(each, words=" ", to=None) for each in runs[:1])
                    rows[-1][-1] += runs
        return NoteTable(span, tuple(map(tuple, rows)), tuple(aligns))


def _paragraphs(span: Span, runs: Runs) -> Iterator[Block]:
    """An embedded note is a block of its own."""
    for embeds, group in groupby(runs, lambda run: isinstance(run.to, Link) and run.to.embed):
        if embeds:
            yield from (Embed(run.span, run.to, run) for run in group if isinstance(run.to, Link))
        elif words := _trimmed(tuple(group)):
            yield Paragraph(span, words)


def _trimmed(runs: Runs) -> Runs:
    said = [
        place
        for place, run in enumerate(runs)
        if run.words.strip() or isinstance(run.to, PlacedPicture)
    ]
    if not said:
        return ()
    first, *rest = runs[said[0] : said[-1] + 1]
    # What an HTML list leaves before its first item.
    return (replace(first, words=first.words[1:]) if first.words[:1] == "\n" else first, *rest)


def _with_footnotes_last(blocks: tuple[Block, ...]) -> tuple[Block, ...]:
    """Each is given the number by which the text calls it."""
    footnotes = [each for each in blocks if isinstance(each, Footnote)]
    if not footnotes:
        return blocks
    numbers = {run.to.heading: run.words for run in runs_in(blocks) if isinstance(run.to, Link)}
    numbered = (
        replace(each, label=replace(each.label, words=numbers.get(key, each.label.words)))
        for each, key in ((each, f"[^{each.label.words}]") for each in footnotes)
    )
    ordered = sorted(numbered, key=lambda each: (len(each.label.words), each.label.words))
    return (*(each for each in blocks if not isinstance(each, Footnote)), *ordered)
