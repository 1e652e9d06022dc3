"""A whole book as pages: cover, contents, chapters, timeline and index."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from itertools import count

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QTransform

from paradox_desk.printing.booklet import lists
from paradox_desk.printing.booklet.articles import ArticleSetter
from paradox_desk.printing.booklet.citations import filled_in, links_in
from paradox_desk.printing.booklet.columns import height_of, side_by_side
from paradox_desk.printing.booklet.cover import cover
from paradox_desk.printing.booklet.design import Design
from paradox_desk.printing.booklet.galley import Galley, Strip
from paradox_desk.printing.booklet.outline import BookHeading, Spot, page_place
from paradox_desk.printing.booklet.pagination import BookPage, Pagination
from paradox_desk.printing.booklet.plates import set_banner
from paradox_desk.printing.cards.cursor import PENCIL_LINE
from paradox_desk.printing.sizes import Size
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.marks import Box, Drawable, Face, hairline
from paradox_desk.printing.type.typesetting import SMALLEST, one_line, wrapped
from paradox_desk.publish.book.parts import Article, Book, Chapter
from paradox_desk.publish.book.references import Citing, entry_of
from paradox_desk.publish.content.card_styles import RITUAL
from paradox_desk.store.records.kinds import Kind

_MOST_LISTED = 300
"""In a book with more articles, the contents name only the scenes. The index has the rest."""
_FEWEST_DATES, _HEAD_ROOM = 3, 110.0
_CHAPTER_ROOM, _SECTION_ROOM = 0.4, 0.2
"""The share of a page that must be left for one to begin there."""
_CONTENTS, _TIMELINE, _INDEX = "Contents", "Timeline", "Index"


class Typeset:
    """Nothing can be asked of it until `steps` has run out. `done` counts the articles set."""

    def __init__(self, book: Book, page: Size, *, saving_ink: bool) -> None:
        self.book, self.design = book, Design(page, book.for_narrator, saving_ink)
        self._articles = book.articles
        self._present = {each.key for each in self._articles}
        self._paging = Pagination(self.design, self._present)
        self.headings: list[BookHeading] = []
        self.done, self.total = 0, len(self._articles)
        dated = [line for each in self._articles for line in each.dated]
        self._dated = dated if len(dated) >= _FEWEST_DATES else []
        self._numbers: dict[str, int] = {}
        for chapter in book.chapters if book.bound else ():
            held = (each for section in chapter.sections for each in section.articles)
            scenes = (each.key for each in held if each.kind is Kind.SCENE)
            self._numbers |= zip(scenes, count(1))

    @property
    def pages(self) -> list[BookPage]:
        return self._paging.pages

    def steps(self) -> Iterator[None]:
        self.headings = list(self._outline())
        if self.book.bound:
            self.pages.append(BookPage(marks=cover(self.book, self.design), bare=True))
            yield from self._contents()
        for number, chapter in enumerate(self.book.chapters, 1):
            yield from self._chapter(number, chapter)
        if self.book.bound:
            yield from self._back_matter()
        yield from self._paging.end_page()

    def spot(self, place: str) -> Spot | None:
        """A part of an entry that the book does not have is at that entry's start."""
        spots = self._paging.spots
        return spots.get(place) or spots.get(entry_of(place))

    def face(self, number: int) -> Face:
        """From 0. Past the end are the pages that fill a folded sheet, ruled for notes."""
        page = self.pages[number] if number < len(self.pages) else self._ruled()
        foot = () if page.bare else self._foot(page, number + 1)
        return Face(QSizeF(*self.design.page), (*filled_in(page.marks, self._page_of), *foot))

    def _page_of(self, place: str) -> int:
        spot = self.spot(place)
        return spot.page if spot else 0

    def _outline(self) -> Iterator[BookHeading]:
        for number, chapter in enumerate(self.book.chapters, 1):
            if chapter.title:
                yield BookHeading(0, chapter.title, f"chapter {number}")
            for part, section in enumerate(chapter.sections):
                if section.title:
                    yield BookHeading(1, section.title, f"section {number}.{part}")
                for each in section.articles:
                    scene = f"{self._numbers[each.key]}. " if each.key in self._numbers else ""
                    title = scene + each.title + " (ritual)" * (each.style == RITUAL)
                    yield BookHeading(2 + (each.owner in self._present), title, each.key)
        if self.book.bound:
            titles = (_TIMELINE, _INDEX) if self._dated else (_INDEX,)
            yield from (BookHeading(0, title, title) for title in titles)

    def _contents(self) -> Iterator[None]:
        paging, design, is_short = self._paging, self.design, self.total <= _MOST_LISTED
        listed = [
            each
            for each in self.headings
            if each.level < 2 or (each.level == 2 and (is_short or each.place in self._numbers))
        ]
        self.headings.insert(0, BookHeading(0, _CONTENTS, _CONTENTS))
        yield from self._titled(_CONTENTS, lists.contents(listed, design), design.columns, 1)
        legend = lists.legend(self._articles, design)
        head = self._head("How to read this book", "", 13)
        across = 1 if design.is_small else 3
        if legend and paging.room > height_of(legend) / across + _HEAD_ROOM:
            yield from paging.headed(head, legend, across, 0)
        yield from paging.end_page()

    def _chapter(self, number: int, chapter: Chapter) -> Iterator[None]:
        paging, design, height = self._paging, self.design, self.design.body.height()
        title = self._head(chapter.title, f"chapter {number}", 26, f"CHAPTER {number}")
        if chapter.title and (paging.has_plates_waiting or paging.room < height * _CHAPTER_ROOM):
            yield from paging.end_page()
        paging.chapter = chapter.title
        for part, section in enumerate(chapter.sections):
            head = [*title, *self._head(section.title, f"section {number}.{part}", 17)]
            strips: list[Strip] = []
            for article in (*section.articles, None):
                if article and article.body and not article.is_spread:
                    strips += yield from self._article(article)
                    continue
                if strips:
                    least = height * (_CHAPTER_ROOM if title else _SECTION_ROOM)
                    yield from paging.headed(head, strips, design.columns, least)
                    head, title, strips = [], [], []
                if article and article.is_spread:
                    yield from self._spread(article, head)
                    head, title = [], []
                elif article:
                    # With no text under it, a head is left out, and its picture stands for it.
                    anchors = [article.key, *(name for each in head for name in each.anchors)]
                    opens = f"Chapter {number} · {chapter.title}" if title else ""
                    for place, plate in enumerate(article.plates):
                        paging.plate(replace(plate, chapter="" if place else opens), anchors)
                    head, title, self.done = [], [], self.done + 1
                    if self.book.bound:
                        yield from paging.end_page()

    def _spread(self, scene: Article, head: Sequence[Strip]) -> Iterator[None]:
        """From a left-hand page. The cast takes the facing one, if each then has room enough."""
        paging, design = self._paging, self.design
        yield from paging.end_page()
        if len(self.pages) % 2 == 0:
            self.pages.append(self._ruled())
        left, cast = len(self.pages) + 1, ArticleSetter(design)
        story = yield from self._article(replace(scene, plates=()))
        cast.cast(scene)
        banner = [set_banner(scene.setting, self._present, design)] if scene.setting else []
        yield from paging.headed([*head, *banner], story, design.columns, 0)
        facing = side_by_side(cast.strips, 0, design.body.height(), design.columns, must=False)
        if len(self.pages) == left and facing[-1].end == len(cast.strips):
            yield from paging.end_page()
        yield from paging.run(cast.strips, design.columns)
        if len(self.pages) == left:
            self.pages.append(self._ruled())
        for plate in scene.plates:
            paging.plate(plate, ())
        yield from paging.end_page()

    def _article(self, article: Article) -> Generator[None, None, list[Strip]]:
        setter, cited = ArticleSetter(self.design), Citing(self._present, article.key)
        yield from setter.article(cited.article(article), self._numbers.get(article.key, 0))
        self.done += 1
        return setter.strips

    def _back_matter(self) -> Iterator[None]:
        paging, design = self._paging, self.design
        if paging.has_plates_waiting:
            yield from paging.end_page()
        mentions: dict[str, set[int]] = defaultdict(set)
        first = self._page_of("chapter 1")
        for number, page in enumerate(self.pages[first - 1 :], first):
            for _, place in links_in(page.marks, QTransform()):
                mentions[entry_of(place)].add(number)
            paging.spots[page_place(number)] = Spot(number)
            yield None
        if self._dated:
            dates = lists.timeline(self._dated, self._present, design)
            yield from self._titled(_TIMELINE, dates, design.columns, _CHAPTER_ROOM)
        across, strips = design.columns + 1, []
        column = design.column(of=across)
        for letter in lists.index(self._articles, self._page_of, mentions, column, design):
            strips += letter
            yield None
        share = (height_of(strips) / across + _HEAD_ROOM) / design.body.height()
        yield from self._titled(_INDEX, strips, across, min(share, 1))

    def _titled(
        self, title: str, strips: Sequence[Strip], across: int, share: float
    ) -> Iterator[None]:
        paging, least = self._paging, self.design.body.height() * share
        if paging.room < least:
            yield from paging.end_page()
        paging.chapter = title
        yield from paging.headed(self._head(title, title, 26), strips, across, least)

    def _head(self, title: str, place: str, size: float, kicker: str = "") -> list[Strip]:
        design, is_chapter = self.design, size > 20
        galley, ink = Galley(design.column(of=1)), design.ink
        if not title:
            return []
        style = design.style(round(size * (0.82 if design.is_small else 1)), ink.colour, title=True)
        galley.space(size * 1.25)
        galley.anchor(place)
        with galley.kept_with_next():
            if kicker:
                label = one_line(kicker, design.style(8.5, inks.QUIET, bold=True))
                galley.add(label.at(0, galley.slot(11).center().y()))
            for line in wrapped(title, style, galley.width):
                galley.add(line.at(0, galley.slot(style.size * 1.2).center().y()))
            slot = galley.slot(10 if is_chapter else 4)
        rule = QRectF(0, slot.top() + 2, slot.width(), 2.2 if is_chapter else 0.9)
        galley.add(Box(rule, ink.colour))
        if is_chapter:
            galley.add(hairline(0, slot.width(), rule.bottom() + 1.8, ink.colour))
        return galley.strips

    def _foot(self, page: BookPage, number: int) -> list[Drawable]:
        """The number is at the outer edge, as the book lies open."""
        design, body = self.design, self.design.body
        y, is_right = body.bottom() + 24, number % 2 == 1 or not self.book.bound
        folio = one_line(str(number), design.style(10, design.ink.colour, title=True))
        marks: list[Drawable] = [
            hairline(body.left(), body.right(), y - 11),
            folio.at(body.right() - folio.width if is_right else body.left(), y),
        ]
        said, style = page.chapter if is_right else self.book.title, design.style(7.5, inks.QUIET)
        for line in wrapped(said.upper(), style, body.width() * 0.6):
            inset = folio.width + 9
            x = body.right() - inset - line.width if is_right else body.left() + inset
            marks.append(line.at(x, y))
            break
        if self.book.for_narrator:
            colour = design.ink_of(inks.SECRET).colour
            warning = one_line("NARRATOR ONLY", design.style(SMALLEST, colour, bold=True))
            marks.append(warning.at(body.left() if is_right else body.right() - warning.width, y))
        return marks

    def _ruled(self) -> BookPage:
        body = self.design.body
        title = one_line("Notes", self.design.style(17, self.design.ink.colour, title=True))
        lines = range(round(body.top() + 44), round(body.bottom()), round(PENCIL_LINE * 1.25))
        rules = (hairline(body.left(), body.right(), y) for y in lines)
        return BookPage("Notes", [title.at(body.left(), body.top() + 10), *rules])
