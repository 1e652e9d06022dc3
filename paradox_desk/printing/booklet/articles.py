"""Setting an article in a galley: its head, its portrait, its text, its boxes and its pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from paradox_desk.printing.booklet.boxes import LABELS, Panel, ink_of_box
from paradox_desk.printing.booklet.design import FINENESS, LEADING, Design
from paradox_desk.printing.booklet.galley import Bond, Galley, Strip
from paradox_desk.printing.cards.flow import Setter
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.marks import Box, Icon, hairline, solid
from paradox_desk.printing.type.photos import Photo
from paradox_desk.printing.type.typesetting import SMALLEST, Style, one_line, scaled, wrapped
from paradox_desk.publish.book.parts import Anchor, Article, Boxed, BoxPurpose, Part
from paradox_desk.publish.book.references import leading_to
from paradox_desk.publish.content.blocks import (
    ClockTicks,
    Illustration,
    ParagraphBlock,
    TableBlock,
    Text,
    unstyled,
)
from paradox_desk.publish.content.wording import joined, words
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text.nodes import Tone

_INSET, _PAD, _LEAST_OF_A_BOX = 8.0, 5.0, 62.0
_POINTS_TO_A_PIXEL = 0.75
_PORTRAIT, _LARGE_PORTRAIT, _SHARP = QSizeF(66, 84), QSizeF(104, 150), 400
"""A picture with that many pixels across can be printed large."""
_TALLEST, _TALLEST_BOXED, _KEPT_WHOLE = 0.44, 0.3, 0.6
"""Shares of a column's height."""
_MOST_LETTERS_ACROSS, _SHORT_ARTICLE = 75, 180.0
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


class ArticleSetter:
    def __init__(self, design: Design) -> None:
        self._design, self.galley = design, Galley(design.column())

    @property
    def strips(self) -> list[Strip]:
        return self.galley.strips

    def article(self, article: Article, number: int = 0) -> Iterator[None]:
        """It pauses between parts. `number` is a scene's."""
        galley, design = self.galley, self._design
        galley.anchor(article.key)
        if not article.is_stat_block:
            self._head(article, number)
        elif article.picture:
            galley.space(design.size)
            self._picture(article.picture, QSizeF(galley.width, _LARGE_PORTRAIT.height()))
        body = _BlockSetter(article.body, galley, design.size, design.ink)
        for part in article.body:
            if isinstance(part, Boxed) and _is_stats(part):
                self._stat_block(part, article)
            else:
                self._part(part, body)
            yield None
        if article.footnote:
            galley.space(3)
            tags = joined((words("Tags:", quiet=True), article.footnote), " ")
            first = len(self.strips)
            self._lines(tags, design.style(7.5, inks.QUIET))
            galley.bind(first - 1, Bond.FAST)
        galley.clear_portrait()
        galley.bind(len(self.strips) - 2, Bond.FAST)
        if galley.y < _SHORT_ARTICLE:
            galley.bind(0, Bond.LOOSE)
        self.strips[0].plates = article.plates
        heading = leading_to(article.heading, article.key)
        for strip in self.strips[1:]:
            strip.continues = heading

    def cast(self, scene: Article) -> None:
        for member in scene.cast:
            for box in member.body:
                assert isinstance(box, Boxed)
                self._stat_block(box, member)
        for strip in self.strips:
            strip.continues = leading_to(scene.heading, scene.key)

    def parts(self, parts: Sequence[Part], size: float = 0, ink: Inks | None = None) -> None:
        design = self._design
        setter = _BlockSetter(parts, self.galley, size or design.size, ink or design.ink)
        for part in parts:
            self._part(part, setter)

    def _part(self, part: Part, setter: "_BlockSetter") -> None:
        galley = self.galley
        match part:
            case Anchor():
                galley.anchor(part.name)
            case Boxed():
                self._box(part, setter.ink)
            case Illustration():
                self._illustration(part)
            case TableBlock() if self._design.columns > 1 and not galley.panels and _is_wide(part):
                with galley.across(self._design.column(of=1)):
                    galley.space(4)
                    setter.pour([part])
            case ClockTicks():
                fact = len(self.strips) - 1
                setter.pour([part])
                galley.bind(fact, Bond.FAST)
            case _:
                setter.pour([part])

    def _head(self, article: Article, number: int) -> None:
        galley, design, picture = self.galley, self._design, article.picture
        is_view = bool(picture and _SHARP <= picture.width > picture.height * 1.15)
        is_view = is_view and article.kind is not Kind.CHARACTER
        galley.space(design.size * 1.7)
        with galley.kept_with_next():
            slot = galley.slot(10)
            if picture and not is_view:
                self._portrait(picture, slot)
            what = f"Scene {number}" if number else article.style.name
            self._kicker(what, article, slot)
            self._lines(article.heading, design.style(14.5, design.ink.colour, title=True), 1.16)
            rule = galley.slot(5)
            galley.add(hairline(rule.left(), rule.right(), rule.top() + 2.5, design.ink.wash(0.6)))
            italic = tuple(replace(span, italic=True) for span in article.subheading)
            # A sheet may be secret, so what it says stays on its own box.
            if not any(_is_stats(part) for part in article.body):
                self._lines(italic, design.style(design.size - 1, inks.QUIET))
        if picture and is_view:
            galley.space(4)
            self._picture(picture, QSizeF(galley.width, galley.rect.height() * _TALLEST))

    def _kicker(self, what: str, article: Article, slot: QRectF) -> None:
        design, middle = self._design, slot.center().y()
        colour = design.ink_of(article.style.colour).colour
        label = one_line(what.upper(), Style(SMALLEST, colour, bold=True))
        icon = Icon(QRectF(slot.left(), middle - 4, 8, 8), article.style.icon, colour)
        self.galley.add(icon, label.at(slot.left() + 11, middle))
        # Every scene is secret until it is played.
        if article.hidden and article.kind is not Kind.SCENE:
            left, colour = slot.left() + label.width + 18, design.ink_of(inks.SECRET).colour
            secret = one_line("SECRET", Style(SMALLEST, colour, bold=True))
            pill = QRectF(left, middle - 5, secret.width + 19, 10)
            fill, line = ("", colour) if design.saving_ink else (inks.SECRET_WASH, "")
            eye = Icon(QRectF(left + 4, middle - 3.75, 7.5, 7.5), "secret", colour)
            self.galley.add(Box(pill, fill, line, 5), eye, secret.at(left + 14, middle))

    def _portrait(self, picture: Picture, slot: QRectF) -> None:
        room = _LARGE_PORTRAIT if picture.width >= _SHARP else _PORTRAIT
        size = QSizeF(picture.width, picture.height).scaled(room, _KEEP_SHAPE)
        place = QRectF(slot.right() - size.width(), slot.top() + 1, size.width(), size.height())
        self.galley.add(Photo(place, picture, self._design.saving_ink, FINENESS))
        self.galley.portrait = place.adjusted(-8, 0, 0, 3)
        self.galley.need(self.galley.portrait.bottom() - self.galley.y)

    def _illustration(self, block: Illustration) -> None:
        galley, design = self.galley, self._design
        wanted = QSizeF(*block.size) * _POINTS_TO_A_PIXEL
        share = 0.9 if block.stated else _TALLEST_BOXED if galley.panels else _TALLEST
        galley.clear_portrait()
        galley.space(5)
        room = QSizeF(galley.width, galley.rect.height() * share)
        self._picture(block.picture, wanted.scaled(room.boundedTo(wanted), _KEEP_SHAPE), exact=True)
        first = len(self.strips) - 1
        galley.space(2)
        italic = tuple(replace(span, italic=True) for span in block.caption)
        self._lines(italic, design.style(scaled(design.size, 0.85), inks.QUIET), centred=True)
        for strip in self.strips[first + 1 : first + 4]:
            strip.bond = Bond.FAST
        galley.space(2)

    def _picture(self, picture: Picture, room: QSizeF, *, exact: bool = False) -> None:
        size = room if exact else QSizeF(picture.width, picture.height).scaled(room, _KEEP_SHAPE)
        slot = self.galley.slot(max(size.height(), 1))
        place = QRectF(QPointF(slot.center().x() - size.width() / 2, slot.top()), size)
        self.galley.add(Photo(place, picture, self._design.saving_ink, FINENESS))
        self.strips[-1].centre = slot.center().x()

    def _box(self, box: Boxed, around: Inks) -> None:
        galley, ink = self.galley, ink_of_box(box, around)
        first, margins = self._open(box.purpose, ink, 0.65)
        with galley.kept_with_next():
            galley.slot(_PAD if box.purpose in LABELS else 0)
            if box.purpose in LABELS:
                (icon, word), slot = LABELS[box.purpose], galley.slot(8)
                label = one_line(word, Style(SMALLEST, ink.colour, bold=True))
                galley.add(
                    Icon(QRectF(slot.left(), slot.top(), 8, 8), icon, ink.colour),
                    label.at(slot.left() + 11, slot.center().y()),
                )
        self.parts(
            box.parts, self._design.size - 0.5 * (box.purpose is not BoxPurpose.READ_ALOUD), ink
        )
        self._close(first, margins)

    def _stat_block(self, box: Boxed, article: Article) -> None:
        """It is kept whole, unless it is taller than a column."""
        galley, design = self.galley, self._design
        ink = Inks(article.style.colour, design.saving_ink, article.style.trim)
        first, margins = self._open(BoxPurpose.STATS, ink, 1.1 if article.is_stat_block else 0.7)
        is_secret = box.tone is Tone.SECRET or (article.hidden and article.is_stat_block)
        about = joined((words(article.style.name), article.subheading, words("SECRET" * is_secret)))
        about = tuple(replace(span, quiet=False) for span in about)
        with galley.kept_with_next():
            band = galley.slot(4)
            self._lines(box.title, design.style(11, ink.on_solid, title=True), 1.16)
            self._lines(about, design.style(7.5, ink.on_solid), 1.3)
            band.setBottom(galley.slot(3).bottom())
            self.strips[first].marks.append(solid(band.adjusted(-_INSET, 0, _INSET, 0), ink, 0))
            galley.slot(1)
        self.parts(box.parts, 8.5, ink)
        self._close(first, margins)
        if galley.y - self.strips[first].top < galley.rect.height():
            galley.bind(first, Bond.FAST)

    def _open(
        self, purpose: BoxPurpose, ink: Inks, above: float
    ) -> tuple[int, tuple[float, float]]:
        galley = self.galley
        galley.clear_portrait()
        galley.space(self._design.size * above)
        margins = galley.margins
        galley.panels += (Panel(purpose, ink, galley.left, galley.left + galley.width),)
        galley.margins = (margins[0] + _INSET, margins[1] + _INSET)
        return len(self.strips), margins

    def _close(self, first: int, margins: tuple[float, float]) -> None:
        galley = self.galley
        galley.slot(_PAD)
        self.strips[-1].bond = Bond.FAST
        top = self.strips[first].top
        if galley.y - top < galley.rect.height() * _KEPT_WHOLE:
            galley.bind(first, Bond.LOOSE)
        for strip in self.strips[first + 1 :]:
            if min(strip.top - top, galley.y - strip.top) < _LEAST_OF_A_BOX:
                strip.bond = Bond.FAST
        galley.panels, galley.margins = galley.panels[:-1], margins
        galley.space(2)

    def _lines(
        self, text: Text, style: Style, leading: float = LEADING, *, centred: bool = False
    ) -> None:
        for line in wrapped(text, style, self.galley.width):
            slot = self.galley.slot(style.size * leading)
            x, y = slot.center().x(), slot.center().y()
            self.galley.add(line.centred(x, y) if centred else line.at(slot.left(), y))


class _BlockSetter(Setter):
    """Sets the plain blocks among some parts, and leaves no line of a paragraph by itself."""

    def __init__(self, parts: Sequence[Part], galley: Galley, size: float, ink: Inks) -> None:
        blocks = [each for each in parts if isinstance(each, ParagraphBlock)]
        super().__init__(blocks, galley, size, ink, leading=LEADING)
        self._galley, self.ink = galley, ink

    def _paragraph(self, paragraph: ParagraphBlock) -> None:
        strips = self._galley.strips
        first = len(strips)
        if not (paragraph.marker or paragraph.label == ""):
            self._galley.space(0.14 * self._size)
        super()._paragraph(paragraph)
        if len(strips) - first > 1:
            strips[first + 1].bond = strips[-1].bond = Bond.FAST

    def _table(self, table: TableBlock) -> None:
        self._galley.clear_portrait()
        first, size = len(self._galley.strips), self._size
        self._size = min(size, 8.5)
        super()._table(table)
        self._size = size
        strips = self._galley.strips[first:]
        ruled = (n for n, each in enumerate(strips, 1) if Box in map(type, each.marks))
        count = next(ruled, 0)
        if any(table.head) and count <= 3:
            for strip in strips[count:]:
                strip.head = tuple(strips[:count])
        self._galley.space(3)


def _is_stats(part: Part) -> bool:
    return isinstance(part, Boxed) and part.purpose is BoxPurpose.STATS


def _is_wide(table: TableBlock) -> bool:
    """Whether it would be cramped in a column."""
    columns = zip(table.head, *table.rows, strict=True)
    lines = ([line for cell in each for line in unstyled(cell).split("\n")] for each in columns)
    letters = sum(min(max(map(len, each)), 40) + 2 for each in lines)
    return len(table.head) > 2 and letters > _MOST_LETTERS_ACROSS
