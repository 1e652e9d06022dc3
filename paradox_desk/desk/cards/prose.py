"""An entry's Markdown text as a card's blocks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from paradox_desk.desk.cards.blocks import (
    Align,
    Block,
    Divider,
    Paragraph,
    Span,
    Table,
    Text,
    TextRole,
    unstyled,
)
from paradox_desk.desk.cards.wording import Secrecy, with_edges

_DEEPEST = 20
_OPTIONS = {"html": False, "maxNesting": 100}
# A line such as "[Ada]: missing" would be taken for a link's definition, and vanish.
_BLOCKS = MarkdownIt("commonmark", _OPTIONS).disable(["inline", "reference"]).enable("table")
_INLINE = MarkdownIt("commonmark", _OPTIONS).enable("strikethrough")
_BAR = re.compile(r"(?<!\\)\|")
_ALIGNS = {"text-align:center": Align.CENTRE, "text-align:right": Align.RIGHT}


def prose(markdown: str) -> Iterator[Block]:
    text = with_edges(markdown)
    tokens = _BLOCKS.parse(text)
    secrecy = Secrecy()
    if any(token.level > _DEEPEST for token in tokens):
        # The parser drops what is nested too deep for it.
        yield Paragraph(_trimmed(tuple(secrecy.spans(Span(text)))))
        return
    numbers: list[int | None] = []
    quotes, marker, role = 0, "", TextRole.BODY
    remaining = iter(tokens)
    for token in remaining:
        spans: Text = ()
        match token.type:
            case "bullet_list_open":
                numbers.append(None)
            case "ordered_list_open":
                numbers.append(int(token.attrs.get("start", 1)))
            case "bullet_list_close" | "ordered_list_close":
                numbers.pop()
            case "list_item_open":
                number = numbers[-1]
                marker = "•" if number is None else f"{number}."
                numbers[-1] = None if number is None else number + 1
            case "list_item_close" if marker:
                # A line such as "2212." is an item with nothing but its number.
                spans, marker = (Span(marker),), ""
            case "blockquote_open" | "blockquote_close":
                quotes += token.nesting
            case "heading_open" | "heading_close":
                role = TextRole.HEADING if token.nesting > 0 else TextRole.BODY
            case "hr":
                yield Divider()
            case "table_open":
                inside = takewhile(lambda each: each.type != "table_close", remaining)
                yield _table(list(inside), text.split("\n"), secrecy)
            case "inline":
                spans = _styled(token.content)
            case "fence" | "code_block":
                spans = (Span(f"{token.info}\n{token.content}"),)
        if quotes:
            spans = tuple(replace(span, italic=True) for span in spans)
        if spans := _trimmed(tuple(shown for span in spans for shown in secrecy.spans(span))):
            yield Paragraph(spans, role, marker=marker, depth=len(numbers) + quotes)
            marker = ""


def _table(tokens: Sequence[Token], lines: Sequence[str], secrecy: Secrecy) -> Table:
    aligns = tuple(
        _ALIGNS.get(str(token.attrs.get("style")), Align.LEFT)
        for token in tokens
        if token.type == "th_open"
    )
    typed: list[list[str]] = []
    line = ""
    for token in tokens:
        if token.type == "tr_open" and token.map:
            line = lines[token.map[0]].lstrip("> \t").removeprefix("|")
            typed.append([])
        elif token.type == "inline":
            typed[-1].append(token.content)
        elif token.type == "tr_close" and len(typed) > 1:
            # The parser drops the cells of a row that is longer than the head.
            extra = [cell.strip() for cell in _BAR.split(line)[len(aligns) :]]
            typed[-1][-1] = " ".join(filter(None, (typed[-1][-1], *extra)))
    head, *rows = (
        tuple(
            _trimmed(tuple(shown for span in _styled(cell) for shown in secrecy.spans(span)))
            for cell in row
        )
        for row in typed
    )
    return Table(head, tuple(rows), aligns)


@lru_cache(maxsize=2048)
def _styled(source: str) -> Text:
    """Remembered, so that a keystroke parses one paragraph and not the whole note."""
    return tuple(_spans(_INLINE.parseInline(source)[0].children or ()))


def _spans(tokens: Sequence[Token]) -> Iterator[Span]:
    inside = {"strong": 0, "em": 0, "s": 0}
    address = ""
    for token in tokens:
        if token.tag in inside:
            inside[token.tag] += token.nesting
        elif token.type == "link_open" and token.markup != "autolink":
            # Paper cannot be clicked, so a link's address is printed after its words.
            address = unquote(f"{token.attrs['href']} {token.attrs.get('title', '')}".strip())
        elif token.type == "link_close" and address:
            yield Span(f" ({address})", quiet=True)
            address = ""
        elif text := "\n" if token.type in ("softbreak", "hardbreak") else token.content:
            yield Span(text, inside["strong"] > 0, inside["em"] > 0, inside["s"] > 0)


def _trimmed(text: Text) -> Text:
    if not unstyled(text).strip():
        return ()
    said = [place for place, span in enumerate(text) if span.text.strip()]
    spans = list(text[said[0] : said[-1] + 1])
    spans[0] = replace(spans[0], text=spans[0].text.lstrip("\n"))
    spans[-1] = replace(spans[-1], text=spans[-1].text.rstrip())
    return tuple(spans)
