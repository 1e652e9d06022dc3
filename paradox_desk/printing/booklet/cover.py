"""A book's cover: its title, whom it is for, and the best of its own pictures."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from paradox_desk.printing.booklet.design import FINENESS, Design
from paradox_desk.printing.type import inks
from paradox_desk.printing.type.marks import Box, Drawable, Icon, solid
from paradox_desk.printing.type.photos import Photo
from paradox_desk.printing.type.typesetting import Style, one_line, wrapped
from paradox_desk.publish.book.parts import Book
from paradox_desk.publish.content.blocks import Illustration
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture

_TITLE_SIZES = (54, 44, 36, 28, 20, 14)
_GOLD, _SHARP, _MOST_FACES = "#e9c877", 700, 5


def cover(book: Book, design: Design) -> list[Drawable]:
    """Inside a white border, since few printers reach the edge."""
    ink, unit = design.ink, design.page.width / 600
    whole = QRectF(0, 0, *design.page).adjusted(22, 22, -22, -22)
    frame = whole.adjusted(10 * unit, 10 * unit, -10 * unit, -10 * unit)
    trim, centre = inks.INK if ink.saving else _GOLD, whole.center().x()
    marks: list[Drawable] = [solid(whole, ink, 0), Box(frame, outline=trim)]

    def down(share: float) -> float:
        return whole.top() + whole.height() * share

    def centred(text: str, style: Style, y: float) -> None:
        for line in wrapped(text, style, frame.width() - 60 * unit):
            marks.append(line.centred(centre, y))
            y += style.size * 1.2

    art, faces = _art(book), _faces(book)
    middle = down(0.185 if art else 0.33)
    for size in _TITLE_SIZES:
        style, width = (
            Style(round(size * unit), ink.on_solid, title=True),
            frame.width() - 60 * unit,
        )
        height = sum(1 for _ in wrapped(book.title, style, width)) * style.size * 1.2
        longest = max((one_line(each, style).width for each in book.title.split()), default=0)
        if height <= whole.height() * 0.18 and longest <= width:
            break
    centred(book.title, style, middle - height / 2 + style.size * 0.6)
    centred(book.campaign.upper(), Style(round(12 * unit), trim, bold=True), down(0.07))
    y = middle + height / 2 + 14 * unit
    marks.append(Box(QRectF(centre - 40 * unit, y, 80 * unit, 1.5), trim))
    whose = "The Narrator’s Book" if book.for_narrator else "The Players’ Book"
    centred(whose, Style(round(19 * unit), trim, title=True), y + 26 * unit)
    side = (70 if art else 84) * unit
    if art:
        place = QRectF(frame.left(), down(0.37), frame.width(), 0)
        place.setBottom(down(0.795 if faces else 0.9))
        marks += [Photo(place, art, ink.saving, FINENESS), Box(place, outline=trim)]
        y = place.bottom() + 16 * unit
    else:
        y = down(0.62)
    for number, face in enumerate(faces):
        left = centre + (number - len(faces) / 2) * (side + 12 * unit) + 6 * unit
        place = QRectF(left, y, side, side)
        rim = Box(place.adjusted(-1.5, -1.5, 1.5, 1.5), trim)
        marks += [rim, Photo(place, face, ink.saving, FINENESS)]
    if not (art or faces):
        marks.append(Icon(QRectF(centre - side / 2, y, side, side), "dice", trim))
    if book.for_narrator:
        warning = "Narrator only. This book holds secrets."
        centred(warning, Style(round(12 * unit), ink.on_solid), down(0.952))
    return marks


def _art(book: Book) -> Picture | None:
    """A view of a place, or any wide picture, or a map. Players may see the Narrator's cover."""
    found: list[tuple[int, Picture]] = []
    for article in (each for each in book.articles if not each.hidden):
        pictures = [each.picture for each in article.body if isinstance(each, Illustration)]
        rank = 0 if article.kind in (Kind.PLACE, Kind.SCENE) else 1
        found += ((rank, each) for each in (article.picture, *pictures) if each)
        maps = (each.picture for each in article.plates if each.is_map and not each.hidden)
        found += ((2 + bool(each.covers), each) for each in maps)
    fit = (
        (rank, each)
        for rank, each in found
        if each.width >= _SHARP and 1.1 < each.width / each.height < 2.2
    )
    best = min(fit, key=lambda each: each[0], default=(0, None))[1]
    return best and replace(best, for_players=True)


def _faces(book: Book) -> list[Picture]:
    """Those with sheets first, and never a secret one's."""
    people = (each for each in book.articles if each.kind is Kind.CHARACTER and not each.hidden)
    ranked = sorted(people, key=lambda each: each.style.name == each.kind.label)
    faces = dict.fromkeys(each.picture for each in ranked if each.picture)
    return list(faces)[:_MOST_FACES]
