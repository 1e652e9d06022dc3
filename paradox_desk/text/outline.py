"""A note's headings, callouts and code, and the part that a link's `#…` means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from paradox_desk.text.links import Link, link_key, references_in
from paradox_desk.text.nodes import (
    Block,
    Callout,
    Code,
    Footnote,
    Heading,
    ItemList,
    ListItem,
    ParsedNote,
    Quote,
    walk,
)
from paradox_desk.text.parsing import parse, plug_in_spans
from paradox_desk.text.secrets import HIDDEN, merged, passages_in, secret_spans, without_secrets
from paradox_desk.text.spans import Span, line_before, spliced

_MAY_HAVE_HEADINGS = re.compile(r"#|<[hH]\d|^[> \t]*(?:=+|-+)[ \t\r]*$", re.MULTILINE)
_NAMES_A_PART = re.compile(
    r"^(?:.*(?:#[ \t]|<[hH]\d|```|~~~).*|.+\n[> \t]*[=-]+[ \t\r]*$)|\^[A-Za-z\d-]+[ \t\r]*$",
    re.MULTILINE,
)
_NOT_A_LETTER = re.compile(r"[\W_]+")


@dataclass(frozen=True)
class Section:
    """`span` runs from its heading to the next of that level or above, or its quote's end."""

    level: int
    title: str
    span: Span
    blocks: tuple[Block, ...]


def sections_in(text: str) -> list[Section]:
    """In order, those within another included."""
    return _sections(parse(text)) if _MAY_HAVE_HEADINGS.search(text) else []


def callouts_in(text: str) -> list[Callout]:
    blocks = walk(parse(text).blocks) if "[!" in text else ()
    return [each for each in blocks if isinstance(each, Callout)]


def fences_in(text: str) -> list[Code]:
    blocks = walk(parse(text).blocks) if "```" in text or "~~~" in text else ()
    return [each for each in blocks if isinstance(each, Code)]


def part_of(note: ParsedNote, heading: str) -> tuple[Block, ...]:
    """What `Heading`, `Heading#Lower` or `^id` means. All of it for "", and nothing if unknown."""
    if not heading:
        return note.blocks
    if heading.startswith("^"):
        return _block_with_id(note, heading[1:].lower())
    if heading.startswith("[^"):
        notes = (each for each in walk(note.blocks) if isinstance(each, Footnote))
        return tuple(each for each in notes if note.text.startswith(heading, each.label.span[0]))
    sections = _sections(note)
    for path in ([heading], heading.split("#")):
        found, within = None, (0, len(note.text))
        for key in map(_key, path):
            inside = (each for each in sections if within[0] <= each.span[0] < within[1])
            found = next((each for each in inside if _key(each.title) == key), None)
            within = found.span if found else (0, 0)
        if found:
            return found.blocks
    return ()


@lru_cache(maxsize=256)
def is_secret_part(text: str, heading: str) -> bool:
    """In a note with secrets, any part that players cannot find may be one, or its former name."""
    return bool(heading and passages_in(text)) and not part_of(
        parse(without_secrets(text)), heading
    )


def for_players(text: str) -> str:
    """Without its secrets and plug-ins' blocks, and with each `[[#Heading]]` of a secret hidden."""
    blocks = plug_in_spans(text)
    if not (blocks or passages_in(text)):
        return text
    shown = _without(text, blocks + secret_spans(text))
    while blocks := plug_in_spans(shown):  # What is left may read as a block that was none.
        shown = _without(shown, blocks)
    own = (each for each in references_in(shown) if isinstance(each, Link) and not each.target)
    return spliced(shown, [(e.span, HIDDEN) for e in own if is_secret_part(text, e.heading)])


def open_parts(text: str) -> list[str] | None:
    """It changes whenever the parts that players can link to do, and takes no parse.

    None for a text with no secrets.
    """
    return _NAMES_A_PART.findall(without_secrets(text)) if passages_in(text) else None


def _without(text: str, spans: list[Span]) -> str:
    return spliced(text, [(span, "") for span in merged(spans)]).strip()


def _key(title: str) -> str:
    """Links leave out a heading's punctuation, or write its spaces as hyphens."""
    return _NOT_A_LETTER.sub("", link_key(title)) or title.strip()


def _sections(note: ParsedNote) -> list[Section]:
    found = list(_among(note.blocks, len(note.text)))
    for block in walk(note.blocks):
        if isinstance(block, Quote | Callout | ListItem):
            found += _among(block.blocks, block.span[1])
    return sorted(found, key=lambda each: each.span)


def _among(blocks: tuple[Block, ...], end: int) -> Iterator[Section]:
    blocks = tuple(each for each in blocks if not isinstance(each, Footnote))
    next_at = [len(blocks)] * 7
    for place in reversed(range(len(blocks))):
        if isinstance(heading := blocks[place], Heading):
            stop = next_at[heading.level]
            span = (heading.span[0], blocks[stop].span[0] if stop < len(blocks) else end)
            yield Section(heading.level, heading.words, span, blocks[place:stop])
            next_at[heading.level :] = [place] * (7 - heading.level)


def _block_with_id(note: ParsedNote, id: str) -> tuple[Block, ...]:
    """The paragraph or item that it ends, or the whole block before it if it stands alone."""
    place = dict(note.block_ids).get(id)
    if place is None:
        return ()
    before = [each for each in note.blocks if each.span[0] < place][-1:]
    if not line_before(note.text, place).strip():
        return tuple(before)
    items = [each for each in walk(before) if isinstance(each, ListItem) and each.span[0] < place]
    if items and isinstance(before[0], ItemList):
        return (replace(before[0], span=items[-1].span, blocks=(items[-1],)),)
    return tuple(before)
