"""Boxed figures, side by side."""

from PySide6.QtCore import QRectF

from paradox_desk.printing.cards.cursor import Cursor
from paradox_desk.printing.type.inks import Inks
from paradox_desk.printing.type.marks import tinted
from paradox_desk.printing.type.typesetting import Style, one_line, scaled
from paradox_desk.publish.content.blocks import Figures

_GAP = 3.0


def set_figures(block: Figures, cursor: Cursor, size: float, ink: Inks) -> bool:
    """Each label goes beside its value, or else above it. False if there is room for neither."""
    labels, values = Style(scaled(size, 0.85), ink.colour, bold=True), Style(size + 3, title=True)
    cells = [(one_line(each.label, labels), one_line(each.value, values)) for each in block.figures]
    if not cells:
        return True
    pitch = (cursor.width + _GAP) / len(cells)
    if any(max(label.width, value.width) + 2 * _GAP > pitch for label, value in cells):
        return False
    beside = all(0 < value.width < pitch - label.width - 12 for label, value in cells)
    cursor.space(0.3 * size)
    slot = cursor.slot(size * (2.2 if beside else 3.5)).adjusted(0, 1, 0, -1)
    for place, (label, value) in enumerate(cells):
        box = QRectF(slot.left() + place * pitch, slot.top(), pitch - _GAP, slot.height())
        centre, middle = box.center().x(), box.center().y()
        cursor.add(tinted(box, ink, 3))
        if beside:
            left = centre - (label.width + 4 + value.width) / 2
            cursor.add(label.at(left, middle), value.at(left + label.width + 4, middle))
        else:
            cursor.add(label.centred(centre, middle - 0.85 * size))
            cursor.add(value.centred(centre, middle + 0.55 * size))
    cursor.space(0.15 * size)
    return True
