"""Users' words as a card's spans: links as their words, and secret passages marked."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from paradox_desk.publish.content.blocks import ParagraphBlock, Span, Text, TextRole
from paradox_desk.store.records.entries import Fact, Label
from paradox_desk.text import field_runs
from paradox_desk.text.nodes import Run, TextStyle

_BLANKS = re.compile(r"[\s\0-\x1f\x7f-\x9f]+")
_FRACTION = re.compile(r"(?:(?<![\w.,])(\d+) )?(?<![\w/])(\d+)/(\d+)(?![\w/])")
_VULGAR = {unicodedata.normalize("NFKC", each): each for each in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
_ABOVE, _BELOW = (str.maketrans("0123456789", each) for each in ("⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"))
JOINT = " · "
NARRATOR = Span("Narrator: ", bold=True, secret=True)


def span_of(run: Run) -> Span:
    text, look = unicodedata.normalize("NFC", run.words), run.look
    if not look:
        return Span(text)
    return Span(
        text,
        bold=TextStyle.BOLD in look,
        italic=TextStyle.ITALIC in look,
        struck=TextStyle.STRUCK in look,
        quiet=bool(look & (TextStyle.QUIET | TextStyle.TAG)),
        marked=TextStyle.MARKED in look,
        underlined=TextStyle.UNDERLINED in look,
        raised=(TextStyle.RAISED in look) - (TextStyle.LOWERED in look),
    )


class Secrecy:
    """Says "Narrator:" where each secret passage begins, though it may span paragraphs."""

    def __init__(self) -> None:
        self._announced: object = None

    def spans(self, span: Span, passage: object, after: Sequence[Span] = ()) -> Iterator[Span]:
        """`passage` is whatever tells it from the others, or None for public words."""
        if passage is None:
            yield span
        elif passage == self._announced:
            yield replace(span, secret=True)
        elif span.text.strip():
            self._announced = passage
            last = after[-1].text[-1:] if after else " "
            if last.isalnum() or (not last.isspace() and after[-1].secret):
                yield Span(" ")
            yield NARRATOR
            yield replace(span, text=span.text.lstrip(), secret=True)


def words(typed: str, *, bold: bool = False, italic: bool = False, quiet: bool = False) -> Text:
    """A field that is not Markdown, as it was typed."""
    secrecy, runs = Secrecy(), field_runs(typed)
    spans: list[Span] = []
    for run in runs:
        text = _BLANKS.sub(" ", unicodedata.normalize("NFC", run.words))
        text = text.lstrip() if not spans or spans[-1].text.endswith(" ") else text
        if text := text.rstrip() if run is runs[-1] else text:
            spans += secrecy.spans(Span(text, bold, italic, quiet=quiet), run.secret, spans[-1:])
    return tuple(spans)


def with_fractions(sums: str) -> str:
    """1 1/2 as 1½. It is for the rules' figures: what a person typed may be a date."""

    def fraction(found: re.Match[str]) -> str:
        whole, over, under = found.groups("")
        built = f"{over.translate(_ABOVE)}\N{FRACTION SLASH}{under.translate(_BELOW)}"
        return whole + _VULGAR.get(f"{over}\N{FRACTION SLASH}{under}", built)

    return _FRACTION.sub(fraction, sums)


def as_sentence(text: Text) -> Text:
    """With a capital and a full stop."""
    if not text:
        return ()
    first = replace(text[0], text=text[0].text[:1].upper() + text[0].text[1:])
    is_ended = text[-1].text.rstrip('”"’)').endswith((".", "!", "?", "…"))
    return (first, *text[1:]) if is_ended else (first, *text[1:], replace(text[-1], text="."))


def aside(typed: str) -> Text:
    return words(typed, quiet=True)


def noted(text: Text, note: str) -> Text:
    """The text, with a quiet note after it. Nothing, if there is no text."""
    return joined((text, aside(note)), " ") if text else ()


def narrators(text: Text, secret: bool) -> Text:
    """Mark the whole of a text as the Narrator's, if it is `secret`."""
    if not (secret and text):
        return text
    return (NARRATOR, *(replace(span, secret=True) for span in text if span != NARRATOR))


def fact_line(fact: Fact, text: Text) -> Text:
    """A fact's `text`, between its date and whether it is contested."""
    when = words(f"{fact.date}:", quiet=True) if fact.date else ()
    contested = words("(contested)", bold=True, italic=True) if fact.contested else ()
    return joined((when, text, contested), " ") if text else ()


def label_line(labels: Iterable[Label]) -> Text:
    """Tags or aliases, with the secret ones marked."""
    return joined(narrators(words(label.text), label.secret) for label in labels)


def joined(texts: Iterable[Text], joint: str = JOINT) -> Text:
    spans: list[Span] = []
    for text in filter(None, texts):
        spans += [Span(joint, quiet=True), *text] if spans else text
    return tuple(spans)


def labelled(label: str, *texts: Text, role: TextRole = TextRole.BODY) -> list[ParagraphBlock]:
    """A paragraph for each text that says anything, with the label beside the first."""
    return [
        ParagraphBlock(text, role, label="" if place else label)
        for place, text in enumerate(filter(None, texts))
    ]
