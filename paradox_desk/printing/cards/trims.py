"""Each game's look: the border of a card, and the band behind its title.

Paradox is a black dossier with cut corners, and Paradigm is parchment with gilt rules.
"""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from paradox_desk.printing.type import inks
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.marks import Box, Drawable, DrawnShape, chamfered, polygon
from paradox_desk.publish.content.blocks import Trim

_CUT, _ROUND = 8.0, 6.0


def border(edge: QRectF, ink: Inks) -> list[Drawable]:
    if ink.trim is Trim.PARADOX:
        return [
            DrawnShape(chamfered(edge, _CUT), outline=ink.deep, weight=0.6 if ink.saving else 1.1)
        ]
    if ink.trim is Trim.PLAIN:
        return [Box(edge, outline=ink.colour, radius=_ROUND)]
    ground, gilt = ("", inks.HAIRLINE) if ink.saving else (inks.PARCHMENT, inks.GOLD)
    return [
        Box(edge, ground, ink.deep, _ROUND),
        Box(edge.adjusted(2, 2, -2, -2), outline=gilt, radius=_ROUND - 2),
    ]


def band(rect: QRectF, ink: Inks, *, filled: bool) -> list[Drawable]:
    left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
    rule = QRectF(left, bottom - 0.6, rect.width(), 0.6)
    marks: list[Drawable] = []
    if ink.trim is Trim.PARADOX:
        shape = polygon(
            (left + _CUT, top), (right, top), (right, bottom), (left, bottom), (left, top + _CUT)
        )
        marks.append(DrawnShape(shape, ink.deep) if filled else Box(rule, ink.colour))
        stripes = [(left, left + 62), *((left + 65 + 6 * n, left + 68 + 6 * n) for n in range(3))]
        for start, end in stripes:
            lean = 2.4 * (start > left)
            corners = (
                (start, bottom),
                (end, bottom),
                (end - 2.4, bottom + 2.4),
                (start - lean, bottom + 2.4),
            )
            marks.append(DrawnShape(polygon(*corners), ink.colour if filled else inks.HAIRLINE))
        return marks
    if filled:
        shape, corner = QPainterPath(rect.bottomLeft()), QRectF(left, top, 2 * _ROUND, 2 * _ROUND)
        shape.arcTo(corner, 180, -90)
        shape.arcTo(corner.translated(rect.width() - 2 * _ROUND, 0), 90, -90)
        shape.lineTo(right, bottom)
        marks.append(DrawnShape(shape, ink.deep))
    if ink.trim is Trim.PLAIN:
        return marks or [Box(rule, ink.colour)]
    gilt, middle = inks.GOLD if filled else ink.colour, rect.center().x()
    marks.append(Box(rule.adjusted(0, 0, 0, 0.6 * filled), gilt))
    for x, reach in ((middle - 8, 1.8), (middle, 3.2), (middle + 8, 1.8)):
        corners = (x - reach, bottom), (x, bottom - reach), (x + reach, bottom), (x, bottom + reach)
        marks.append(DrawnShape(polygon(*corners), gilt))
    return marks
