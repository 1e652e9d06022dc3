"""The lines of the contents, a map's key, the timeline and the index."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from itertools import groupby

from PySide6.QtCore import QRectF

from paradox_desk.printing.booklet.articles import ArticleSetter
from paradox_desk.printing.booklet.citations import Leader
from paradox_desk.printing.booklet.design import LEADING, Design
from paradox_desk.printing.booklet.galley import Bond, Galley, Strip
from paradox_desk.printing.booklet.outline import BookHeading, page_place
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.marks import hairline
from paradox_desk.printing.type.pins import pin_marks
from paradox_desk.printing.type.typesetting import Lines, Style, wrapped
from paradox_desk.publish.book.parts import Article, Boxed, BoxPurpose, Dated, KeyLine
from paradox_desk.publish.book.references import Citing
from paradox_desk.publish.content.blocks import ParagraphBlock, Span, Text, unstyled
from paradox_desk.publish.content.wording import joined, words
from paradox_desk.store.index.search import sort_key

_NUMBER_ROOM, _PIN_ROOM, _HANG = 22.0, 23.0, 9.0
_FEW_HEADINGS = 40
_LEGEND = {
    BoxPurpose.READ_ALOUD: "Read this to the players, or tell it in your own words.",
    BoxPurpose.SECRET: (
        "The players do not know this yet. Nor do they know words marked “Narrator”."
    ),
    BoxPurpose.CLUES: "Secrets for the players to find. Tick each one as they do.",
}


def contents(headings: Sequence[BookHeading], design: Design) -> list[Strip]:
    galley = Galley(design.column())
    air = 2 if len(headings) <= _FEW_HEADINGS and not design.is_small else 1
    size = design.size + 1.5 * (air - 1)
    for heading, after in zip(headings, (*headings[1:], None), strict=True):
        style, above, indent = (
            (design.style(size + 1.5, design.ink.colour, title=True), 9 * air, 0),
            (design.style(size, bold=True), 4 * air, 0),
            (design.style(size), 2 * (air - 1), 9),
        )[heading.level]
        galley.space(above)
        _led(galley, (Span(heading.title),), heading.place, style, indent)
        if after and after.level > heading.level:
            galley.slot(1, says=False)
            galley.strips[-1].bond = Bond.FAST
    return galley.strips


def legend(articles: Sequence[Article], design: Design) -> list[Strip]:
    """What each kind of box in this book means."""
    used = {part.purpose for each in articles for part in each.body if isinstance(part, Boxed)}
    setter = ArticleSetter(design)
    setter.galley = Galley(design.column(of=1 if design.is_small else 3))
    for purpose in filter(used.__contains__, _LEGEND):
        first = len(setter.strips)
        setter.parts([Boxed(purpose, (ParagraphBlock(words(_LEGEND[purpose])),))])
        setter.galley.bind(first, Bond.FAST)
    return setter.strips


def key(
    lines: Sequence[KeyLine], present: Container[str], width: float, design: Design
) -> list[Strip]:
    galley = Galley(QRectF(0, 0, width, design.body.height()))
    for line in lines:
        galley.space(4.5)
        place = line.entry_id if line.entry_id in present else ""
        first = _led(galley, line.name, place, design.style(design.size), _PIN_ROOM)
        first.marks += pin_marks([line.pin], QRectF(9, first.top + first.height / 2, 0, 0))
    return galley.strips


def timeline(dated: Sequence[Dated], present: Container[str], design: Design) -> list[Strip]:
    setter = ArticleSetter(design)
    galley, style = setter.galley, design.style(design.size, design.ink.colour, bold=True)
    for date, group in groupby(sorted(dated, key=lambda each: each.date.order), lambda e: e.date):
        galley.space(7)
        with galley.kept_with_next():
            for line in wrapped(str(date), style, galley.width):
                galley.add(line.at(0, galley.slot(style.size * LEADING).center().y()))
        texts = (Citing(present).text(each.text) for each in group)
        setter.parts([ParagraphBlock(text, marker="•", depth=1) for text in texts])
    return galley.strips


def index(
    articles: Sequence[Article],
    page_of: Callable[[str], int],
    mentions: Mapping[str, set[int]],
    width: QRectF,
    design: Design,
) -> Iterator[list[Strip]]:
    """A letter at a time. An entry's own page is bold, and those that mention it follow."""
    terms: dict[str, list[tuple[str, Text]]] = defaultdict(list)
    for article, name in zip(articles, _distinct_names(articles), strict=True):
        own = page_of(article.key)
        home = (Span(str(own), bold=True, link=article.key),)
        others = map(_run_of_pages, _runs(sorted(mentions.get(article.key, set()) - {own})))
        lines = [(name, joined(((Span(name),), home, *others), ", "))]
        for alias in map(unstyled, article.aliases):
            see = (Span(alias), Span(" see ", italic=True, quiet=True), Span(article.title))
            lines.append((alias, joined((see, home), ", ")))
        for term, text in lines:
            order = _filed(term)
            terms[order[:1].upper() if order[:1].isalpha() else "#"].append((order, text))
    style, letters = design.style(8.5), design.style(12, design.ink.colour, title=True)
    for letter in sorted(terms):
        galley = Galley(width)
        galley.space(8)
        with galley.kept_with_next():
            slot = galley.slot(17)
            galley.add(
                Lines(letter, letters).advance().at(0, slot.top() + 7),
                hairline(0, slot.right(), slot.bottom() - 2, inks.HAIRLINE),
            )
        for _, text in sorted(terms[letter], key=lambda each: each[0]):
            broken, indent, first = Lines(text, style), 0.0, len(galley.strips)
            while not broken.finished:
                slot = galley.slot(style.size * LEADING)
                galley.add(broken.advance(slot.width() - indent).at(indent, slot.center().y()))
                indent = _HANG
            galley.bind(first, Bond.LOOSE)
        yield galley.strips


def _led(galley: Galley, text: Text, place: str, style: Style, indent: float) -> Strip:
    """Words, with dots to their page if they have a place. Returns their first line."""
    first, slots = len(galley.strips), []
    for line in wrapped(text or words("Unnamed"), style, galley.width - indent - _NUMBER_ROOM):
        slots.append(galley.slot(style.size * LEADING))
        galley.add(line.at(indent, slots[-1].center().y()))
    if place:
        galley.add(Leader(place, slots[-1], indent + line.width, style))
    galley.bind(first, Bond.FAST)
    return galley.strips[first]


def _distinct_names(articles: Sequence[Article]) -> Iterator[str]:
    """Namesakes are told apart by their owners, or else by their kinds."""
    titles, count = {each.key: each.title for each in articles}, defaultdict[str, int](int)
    for each in articles:
        count[each.title] += 1
    for each in articles:
        is_own = each.owner in titles and each.kind.label == each.style.name
        whose = titles[each.owner] if is_own else each.style.name
        yield f"{each.title} ({whose})" if count[each.title] > 1 else each.title


def _filed(term: str) -> str:
    """The Glass Heron is under G, and so is a name that begins with an ornament."""
    order = sort_key(term)
    start = next((at for at, letter in enumerate(order) if letter.isalnum()), 0)
    return order[start:].removeprefix("the ")


def _runs(pages: Sequence[int]) -> Iterator[list[int]]:
    for _, run in groupby(enumerate(pages), lambda each: each[1] - each[0]):
        yield [page for _, page in run]


def _run_of_pages(pages: list[int]) -> Text:
    said = str(pages[0]) if len(pages) == 1 else f"{pages[0]}–{pages[-1]}"
    return (Span(said, link=page_place(pages[0])),)
