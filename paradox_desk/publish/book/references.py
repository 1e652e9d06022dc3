"""A booklet's cross-references: words that lead to an entry, and the pages that they cite."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from paradox_desk.publish.book.boxing import HEADINGS
from paradox_desk.publish.book.parts import Article, Boxed, Part
from paradox_desk.publish.content.blocks import ParagraphBlock, Span, TableBlock, Text, unstyled
from paradox_desk.publish.content.prose import place_of
from paradox_desk.publish.content.wording import words
from paradox_desk.store.reader import Reader
from paradox_desk.text import links_in

UNKNOWN_PAGE = "000"
"""It keeps room for a page number, so that filling that in moves no line."""


def entry_of(place: str) -> str:
    return place.partition("#")[0]


def leading_to(text: Text, place: str) -> Text:
    return tuple(replace(span, link=place) for span in text)


def citation(place: str, wording: str = " (p.\N{NO-BREAK SPACE}{})") -> Span:
    return Span(wording.format(UNKNOWN_PAGE), quiet=True, link=place, cites=True)


def linked_words(typed: str, reader: Reader, id: str) -> Text:
    """A field that is not Markdown, with its links."""
    done: list[Span] = []
    rest = list(words(typed))
    for link in links_in(typed):
        shown, to = unstyled(words(link.shown)), reader.follow(link.target, id)
        at = next((n for n, span in enumerate(rest) if shown and shown in span.text), None)
        if to and at is not None:
            span = rest[at]
            before, _, after = span.text.partition(shown)
            linked = replace(span, text=shown, link=place_of(to.id, link.heading))
            done += [*rest[:at], replace(span, text=before), linked]
            rest = [replace(span, text=after), *rest[at + 1 :]]
    return tuple(span for span in (*done, *rest) if span.text)


class Citing:
    """Follows the first mention of each entry with its page. One not in the book is plain words."""

    def __init__(self, present: Container[str], own: str = "") -> None:
        self._present, self._cited = present, {own}

    def article(self, article: Article) -> Article:
        return replace(article, body=tuple(self._parts(article.body)))

    def text(self, text: Text, *, citing: bool = True) -> Text:
        return tuple(self._spans(text, citing)) if any(span.link for span in text) else text

    def _parts(self, parts: Iterable[Part]) -> Iterator[Part]:
        for part in parts:
            match part:
                case Boxed():
                    yield replace(part, parts=tuple(self._parts(part.parts)))
                case ParagraphBlock():
                    text = self.text(part.text, citing=part.role not in HEADINGS)
                    yield part if text is part.text else replace(part, text=text)
                case TableBlock():
                    head = tuple(self.text(cell, citing=False) for cell in part.head)
                    rows = tuple(tuple(map(self.text, row)) for row in part.rows)
                    yield replace(part, head=head, rows=rows)
                case _:
                    yield part

    def _spans(self, text: Text, citing: bool) -> Iterator[Span]:
        owed = None
        for span, after in zip(text, (*text[1:], Span("")), strict=True):
            if owed:
                # "Vale's (p. 4)", and never "Vale (p. 4)'s".
                ending = _ending(span)
                yield from (replace(span, text=ending), owed) if ending else (owed,)
                span, owed = replace(span, text=span.text[len(ending) :]), None
            if span.link and entry_of(span.link) not in self._present:
                span = replace(span, link="")
            if span.text:
                yield span
            is_last = span.link and after.link != span.link and not span.cites
            if citing and is_last and span.link not in self._cited:
                self._cited.add(span.link)
                owed = replace(citation(span.link), secret=span.secret)
        if owed:
            yield owed


def _ending(span: Span) -> str:
    """The letters that carry on the word before."""
    if span.link:
        return ""
    start = int(span.text[:1] in "'’" and span.text[1:2] == "s")
    ends = (at for at in range(start, len(span.text)) if not "a" <= span.text[at] <= "z")
    return span.text[: next(ends, len(span.text))]
