"""Users' words as a card's spans: links as their words, and secret passages marked."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace

from paradox_desk.desk.cards.blocks import Paragraph, Span, Text, TextRole
from paradox_desk.text import plain_links, secret_spans

# Unicode sets these two aside for a program's own use. They carry a secret through Markdown.
_OPENS, _CLOSES = "\ufdd0", "\ufdd1"
_EDGE = re.compile(f"([{_OPENS}{_CLOSES}])")
_CONTROL = re.compile(f"[\0-\x08\x0b-\x1f\x7f-\x9f{_OPENS}{_CLOSES}]")
_COMMENT_SYNTAX = re.compile(r"%%|<!--|-->")
_CALLOUT = re.compile(r"(?:>[ \t]*)?\[![ \t]*secret\b(?:[ \t]*\][+-]?)?", re.IGNORECASE)
_QUOTED = re.compile(r"^[ \t]*> ?", re.MULTILINE)
_OPENS_A_BLOCK = re.compile(r"(?:\d+[.)]|[-*+]|#+) ")
_NARRATOR = Span("Narrator: ", bold=True, secret=True)


def with_edges(typed: str) -> str:
    """The text to show, with a mark in place of the syntax at each edge of a secret passage."""
    text = _CONTROL.sub(" ", unicodedata.normalize("NFC", typed.replace("\r\n", "\n")))
    pieces, done = [], 0
    for start, end in secret_spans(text):
        passage = text[start:end]
        if callout := _CALLOUT.match(passage):
            passage = _QUOTED.sub("", passage[callout.end() :])
        passage = _COMMENT_SYNTAX.sub(" ", passage).strip(" ")
        if _OPENS_A_BLOCK.match(passage) and text[start - 1 : start] in ("", "\n"):
            passage = f"\n{passage}"
        pieces += [text[done:start], _OPENS, passage, _CLOSES]
        done = end
    return plain_links("".join([*pieces, text[done:]]))


class Secrecy:
    """Follows the marks of `with_edges` along a text, since a passage may span paragraphs."""

    def __init__(self) -> None:
        self._inside = self._announced = False

    def spans(self, span: Span) -> Iterator[Span]:
        if not self._inside and _OPENS not in span.text:
            yield span
            return
        for piece in filter(None, _EDGE.split(span.text)):
            if piece in (_OPENS, _CLOSES):
                self._inside, self._announced = piece == _OPENS, False
            elif not self._inside or self._announced:
                yield replace(span, text=piece, secret=self._inside)
            elif piece.strip():
                self._announced = True
                yield _NARRATOR
                yield replace(span, text=piece.lstrip(), secret=True)


def words(typed: str, *, bold: bool = False, italic: bool = False, quiet: bool = False) -> Text:
    """A field that is not Markdown, as it was typed."""
    shown = " ".join(with_edges(typed).split())
    return tuple(Secrecy().spans(Span(shown, bold, italic, quiet=quiet))) if shown else ()


def aside(typed: str) -> Text:
    return words(typed, quiet=True)


def noted(text: Text, note: str) -> Text:
    """The text, with a quiet note after it. Nothing, if there is no text."""
    return joined((text, aside(note)), " ") if text else ()


def narrators(text: Text, secret: bool) -> Text:
    """Mark the whole of a text as the Narrator's, if it is `secret`."""
    if not (secret and text):
        return text
    return (_NARRATOR, *(replace(span, secret=True) for span in text if span != _NARRATOR))


def joined(texts: Iterable[Text], joint: str = " · ") -> Text:
    spans: list[Span] = []
    for text in filter(None, texts):
        spans += [Span(joint, quiet=True), *text] if spans else text
    return tuple(spans)


def labelled(label: str, *texts: Text, role: TextRole = TextRole.BODY) -> list[Paragraph]:
    """A paragraph for each text that says anything, with the label beside the first."""
    return [
        Paragraph(text, role, label="" if place else label)
        for place, text in enumerate(filter(None, texts))
    ]
