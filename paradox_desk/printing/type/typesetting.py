"""Breaking text into lines, measured in points whatever the screen or the printer."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from paradox_desk.printing.type import inks
from paradox_desk.printing.type.direction import is_right_to_left, isolated, may_run_leftwards
from paradox_desk.printing.type.emoji import may_hold_emoji, paint_emoji
from paradox_desk.printing.type.fonts import TEXT_FAMILY, TITLE_FAMILY, load_fonts
from paradox_desk.printing.type.inks import colour
from paradox_desk.publish.content.blocks import Span, Text

SMALLEST = 7.0
CAP_HEIGHT = 0.69
LEADING = 1.24
# A font sized in points varies with the device, and one sized in pixels must be whole. So text
# is set in pixels at this many to the point, and scaled down as it is painted. Any finer, and
# PDFium takes the "ff" of a card on its side for one letter drawn twice, and cannot find it.
_FINENESS = 2
# PySide drops a leading byte order mark, and a line asked for past the end crashes the process.
_FOR_QT = str.maketrans("\n\t\ufeff\ufffe", "\N{LINE SEPARATOR} \N{WORD JOINER}\ufffd")
_TIED = re.compile(
    r" (?=[·+−\dQCHm])"  # What can follow, which spares trying the rest at every space.
    r"(?:(?=·|[+−]?\d{1,3}[+%]?(?:[,.)]| ·|$))|(?<=\d )(?=(?:Qi|Cool|Health|m)\b))"
)
"""A space before a joint, before a figure that ends a phrase, or between a figure and its unit."""
_UNLIMITED = 1e5
_MARKER, _GREY_MARKER = "#d3f2c4", "#e4e4e4"
"""Green, since yellow on paper means a secret."""
_LOOK_OF = attrgetter(*(each.name for each in fields(Span)[1:]))
_PLAIN = _LOOK_OF(Span(""))


@dataclass(frozen=True)
class Style:
    size: float
    colour: str = inks.INK
    bold: bool = False
    title: bool = False
    grey: bool = False
    """Secret words are then underlined, and not highlighted."""


@dataclass(frozen=True, slots=True)
class SetText:
    """One line of text, with the left end of its baseline at `x`, `y`."""

    layout: QTextLayout
    number: int
    colour: str
    x: float
    y: float
    source: "Lines"

    def paint(self, painter: QPainter) -> None:
        paint_lines([self], painter)


def paint_lines(lines: Iterable[SetText], painter: QPainter) -> None:
    """Many at once, since a PDF sets its whole state again at each change of scale."""
    painter.scale(1 / _FINENESS, 1 / _FINENESS)
    pen = None
    for each in lines:
        line = each.layout.lineAt(each.number)
        if each.colour != pen:
            painter.setPen(colour(pen := each.colour))
        corner = QPointF(each.x * _FINENESS, each.y * _FINENESS - line.ascent())
        if each.source.right_to_left:
            # The space at which such a line broke hangs on its left.
            corner.setX(corner.x() - line.naturalTextRect().left())
        line.draw(painter, corner)
        if each.source.has_emoji:
            paint_emoji(painter, line, corner, grey=each.source.style.grey)
    painter.scale(_FINENESS, _FINENESS)


class Lines:
    """A text that is broken one line at a time, so that each can have its own width.

    If it is `tied`, no line ends between a figure and the word that it belongs to.
    """

    def __init__(self, text: Text | str, style: Style, *, tied: bool = False) -> None:
        spans = (Span(text),) if isinstance(text, str) else text
        plain = "".join([span.text for span in spans])
        self.right_to_left, self.has_emoji = False, may_hold_emoji(plain)
        if may_run_leftwards(plain):
            self.right_to_left = is_right_to_left(spans)
            spans = spans if self.right_to_left else isolated(spans)
            plain = "".join(span.text for span in spans)
        self.spans, self.style = spans, style
        self.width = 0.0
        """That of the line last broken."""
        self._number, self._set, self._length = -1, 0, 0
        formats = []
        for span in spans:
            # Qt counts UTF-16 units, of which an emoji takes two.
            length = len(span.text.encode("utf-16-le")) // 2
            if (look := _LOOK_OF(span)) != _PLAIN:
                styled: Any = QTextLayout.FormatRange()  # PySide's stubs omit its fields.
                styled.start, styled.length = self._length, length
                styled.format = _format(look, style.grey)
                formats.append(styled)
            self._length += length
        font = _font(style.size, style.bold, style.title)
        plain = _TIED.sub("\N{NO-BREAK SPACE}", plain) if tied else plain
        self.layout = QTextLayout(plain.translate(_FOR_QT), font)
        self.layout.setCacheEnabled(True)
        self.layout.setTextOption(_options(self.right_to_left))
        if formats:
            self.layout.setFormats(formats)
        self.layout.beginLayout()

    @property
    def finished(self) -> bool:
        return self._set >= self._length

    def advance(self, width: float = _UNLIMITED) -> "Lines":
        """Break the next line."""
        line = self.layout.createLine()
        line.setLineWidth(width * _FINENESS)
        self.width = line.naturalTextWidth() / _FINENESS
        self._number += 1
        self._set += line.textLength()
        if self.finished:
            self.layout.endLayout()
        return self

    def at(self, left: float, middle: float) -> SetText:
        """The line last broken, with its capitals centred on the height `middle`."""
        baseline = middle + self.style.size * CAP_HEIGHT / 2
        return SetText(self.layout, self._number, self.style.colour, left, baseline, self)

    def centred(self, centre: float, middle: float) -> SetText:
        return self.at(centre - self.width / 2, middle)


def wrapped(text: Text | str, style: Style, width: float) -> Iterator[Lines]:
    """The same `Lines` after each break."""
    lines = Lines(text, style)
    while not lines.finished:
        yield lines.advance(width)


def scaled(size: float, by: float) -> float:
    """A size of type, to the nearest half point and never under the smallest."""
    return max(round(size * by * 2) / 2, SMALLEST)


@lru_cache(maxsize=512)
def label_of(text: str, style: Style) -> Lines:
    """As `one_line`, for words that stand on card after card."""
    return one_line(text, style)


def one_line(text: Text | str, style: Style) -> Lines:
    return Lines(text, style).advance()


@cache
def _font(size: float, bold: bool, title: bool) -> QFont:
    load_fonts()
    font = QFont([TITLE_FAMILY, TEXT_FAMILY] if title else [TEXT_FAMILY])
    font.setPixelSize(round(size * _FINENESS))
    font.setBold(bold or title)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # In a PDF a ligature is one character, so a search for "office" would miss it. Any letter
    # spacing turns ligatures off, and PySide 6.7 cannot name a font's features.
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1 / 64)
    return font


@cache
def _options(right_to_left: bool) -> QTextOption:
    options = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    options.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    options.setUseDesignMetrics(True)
    ways = Qt.LayoutDirection
    options.setTextDirection(ways.RightToLeft if right_to_left else ways.LeftToRight)
    return options


@cache
def _format(look: tuple[Any, ...], grey: bool) -> QTextCharFormat:
    span, styled = Span("", *look), QTextCharFormat()
    if span.bold:
        styled.setFontWeight(QFont.Weight.Bold)
    styled.setFontItalic(span.italic)
    styled.setFontStrikeOut(span.struck)
    styled.setFontUnderline(span.underlined or (span.secret and grey))
    if span.raised:
        places = QTextCharFormat.VerticalAlignment
        styled.setVerticalAlignment(
            places.AlignSuperScript if span.raised > 0 else places.AlignSubScript
        )
    if span.secret and not grey:
        styled.setForeground(QColor(inks.SECRET))
        styled.setBackground(QColor(inks.SECRET_WASH))
    elif span.marked:
        styled.setBackground(QColor(_GREY_MARKER if grey else _MARKER))
    elif span.quiet and not span.secret:
        styled.setForeground(QColor(inks.QUIET))
    elif span.link and not grey:
        styled.setForeground(QColor(inks.LINK))
    return styled
