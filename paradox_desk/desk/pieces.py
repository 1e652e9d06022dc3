"""What a merge or the guard takes whole: a sentence, a line, a secret passage, a fact or a tag."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from paradox_desk.store.records.entries import Fact, Label, Mention, Relationship
from paradox_desk.text import (
    conceal,
    links_in,
    plain_links,
    replace_pictures,
    secret_spans,
    unveiled,
)

Span = tuple[int, int]
Item = Fact | Label | Mention | str
# It reads a text whose passages are NULs, and cuts where it would if they were not there.
_STOP = r"[.!?…][\"'”’)*_]*+(?=\0*+\s)|[。\uff01\uff1f]"
_PIECE = re.compile(
    r"(\s*+)(?=\S)(\0+|\|[^\n]*"
    rf"|(?:[#> ]*\d+\.)?(?:[^\n.!?…。\uff01\uff1f]++|(?!{_STOP})[^\n])*+(?:{_STOP})?)"
)
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W_\u3040-\u30ff\u3400-\u9fff]+")


@dataclass(eq=False)
class Piece:
    """`spans` are its secret passages, and `gap` the white space before it.

    A piece of a list has its `item`. One that is `secret` is so as a whole.
    """

    text: str
    spans: tuple[Span, ...] = ()
    gap: str = ""
    item: Item | None = None
    secret: bool = False

    def __post_init__(self) -> None:
        self.key = "!" * self.secret + self.key_for(self.text)

    @property
    def passages(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]

    @property
    def around(self) -> list[str]:
        """What stands before, between and after its passages."""
        edges = [0, *(edge for span in self.spans for edge in span), len(self.text)]
        return [self.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]

    @property
    def open(self) -> str:
        return "" if self.secret else "".join(self.around) if self.spans else self.text

    @property
    def hidden(self) -> list[str]:
        return [self.text] if self.secret else self.passages

    @property
    def bare(self) -> str:
        """With nothing concealed."""
        inside = [*map(unveiled, self.passages), ""]
        return "".join(a + b for a, b in zip(self.around, inside, strict=True))

    def key_for(self, text: str) -> str:
        """White space makes no difference to which piece it is."""
        item = self.item
        about = getattr(item, "entry_id", "?" * getattr(item, "contested", False)) if item else ""
        return f"{about}:{' '.join(text.split())}"


def sentences(text: str) -> list[Piece]:
    if not (text := text.rstrip()):
        return []
    spans = secret_spans(text)
    mask = _filled(_filled(text, (each.span for each in links_in(text)), "x"), spans, "\0")
    pieces, passages = [], spans[::-1]
    for found in _PIECE.finditer(mask):
        start, end = found.span(2)
        within = []
        while passages and passages[-1][0] < end:
            first, last = passages.pop()
            within.append((first - start, last - start))
        pieces.append(Piece(text[start:end], tuple(within), found[1]))
    return pieces


def joined(pieces: Sequence[Piece]) -> str:
    """What was hidden in each piece is hidden in the text, however their marks now fall."""
    parts: list[str] = []
    spans: list[Span] = []
    length, last = 0, None
    for piece in pieces:
        gap = piece.gap
        if last and _ends_in_callout(last) and gap.count("\n") < 2:
            gap = "\n\n"
        start = length + len(gap)
        length = start + len(piece.text)
        parts += [gap, piece.text]
        if piece.secret:
            spans.append((spans.pop()[0] if last and last.secret else start, length))
        else:
            spans += [(start + a, start + b) for a, b in piece.spans]
        last = piece
    return conceal("".join(parts), *spans) if spans else "".join(parts)


def listed(items: Iterable[Item]) -> list[Piece]:
    texts = ((e, e if isinstance(e, str) else getattr(e, _words_field(e), "")) for e in items)
    return [
        Piece(text, tuple(secret_spans(text)), "", each, getattr(each, "secret", False))
        for each, text in texts
    ]


def item_of(piece: Piece) -> Any:
    if not isinstance(piece.item, Fact | Label | Relationship):
        return piece.item
    parts: dict[str, Any] = {_words_field(piece.item): piece.text, "secret": piece.secret}
    return replace(piece.item, **parts)


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def follows(part: Sequence[str], whole: Sequence[str]) -> bool:
    """Whether the whole has all of the part, in its order."""
    rest = iter(whole)
    return all(each in rest for each in part)


def wording(text: str) -> str:
    """The same however a link is spelled, and for a picture that was only resized."""
    return plain_links(replace_pictures(text, lambda _: " picture "))


def _words_field(item: Item) -> str:
    return "label" if isinstance(item, Mention) else "text"


def _ends_in_callout(piece: Piece) -> bool:
    """A callout runs on to the next blank line."""
    return bool(piece.spans) and not piece.passages[-1].startswith(("%%", "<!--"))


def _filled(text: str, spans: Iterable[Span], filler: str) -> str:
    parts, done = [], 0
    for start, end in spans:
        parts += [text[done:start], filler * (end - max(start, done))]
        done = max(end, done)
    return "".join([*parts, text[done:]])
