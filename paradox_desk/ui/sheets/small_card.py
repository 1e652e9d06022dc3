"""A Step or an FX as a small card, which chooses it in the dice panel."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from paradox_desk.desk.dice.at_a_glance import GlanceCard
from paradox_desk.ui.kit.plain_text import caption, tip
from paradox_desk.ui.kit.theme import colour, font, scaled
from paradox_desk.ui.kit.widgets.painting import RIGHT, write
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu

_BAND, _LINE, _LINES, _MARGIN = 26, 16, 3, 8


class SmallCard(QAbstractButton):
    chosen = Signal(str)
    opened = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.card, self._ink = GlanceCard("", "", "", "", ""), "accent"
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._choose)

    def show_card(self, card: GlanceCard, ink: str) -> None:
        self.card, self._ink = card, ink
        self.setText(caption(card.name))
        self.setAccessibleName(f"Choose {card.name}")
        self.setAccessibleDescription(f"{card.cost}. {card.terms}. {card.does}")
        self.setToolTip(tip(card.name, card.terms, card.does))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(200), scaled(_BAND + _LINES * _LINE + _MARGIN))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.card.is_an_entry:
            menu = PopupMenu(self)
            menu.offer("Open", self._open)
            menu.popup(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        card, band, line = self.card, scaled(_BAND), scaled(_LINE)
        outline, wash = QPainterPath(), colour(self._ink)
        outline.addRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
        wash.setAlpha(44)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, colour("panel"))
            painter.setClipRect(0, 0, self.width(), band)
            painter.fillPath(outline, wash)
            painter.setClipping(False)
            is_lit = self.underMouse() or self.hasFocus()
            painter.strokePath(outline, QPen(colour(self._ink if is_lit else "line")))
            room = QRect(_MARGIN, 0, self.width() - 2 * _MARGIN, band)
            cost = write(painter, room, card.cost, self._ink, "small", RIGHT, bold=True)
            write(painter, room.adjusted(0, 0, -cost - 6, 0), card.name, "text", bold=True)
            room = QRect(_MARGIN, band + 3, room.width(), line)
            write(painter, room, card.terms, "muted", "small")
            painter.setFont(font("small"))
            first, rest = self._broken(painter, room.width())
            write(painter, room.translated(0, line), first, "text", "small")
            write(painter, room.translated(0, 2 * line), rest, "text", "small")

    def _broken(self, painter: QPainter, width: int) -> tuple[str, str]:
        """What it does, as the words that fit on one line, and the rest."""
        words, wide = self.card.does.split(), painter.fontMetrics().horizontalAdvance
        fit = 1
        while fit < len(words) and wide(" ".join(words[: fit + 1])) < width:
            fit += 1
        return " ".join(words[:fit]), " ".join(words[fit:])

    def _choose(self) -> None:
        self.chosen.emit(self.card.key)

    def _open(self) -> None:
        self.opened.emit(self.card.key)
