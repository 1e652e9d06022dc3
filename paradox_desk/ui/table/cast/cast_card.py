"""The live card of a character or a thing in the scene."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QToolButton, QWidget

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.play.figures import CardFigure
from paradox_desk.desk.play.meeting import reveal_by_sight
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.kit.plain_text import caption, tip
from paradox_desk.ui.kit.theme import icon, scaled
from paradox_desk.ui.kit.widgets.painting import Stamps
from paradox_desk.ui.pictures.images import ImageLoader
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.standing.figure_row import FigureRow
from paradox_desk.ui.standing.magic_list import MagicList
from paradox_desk.ui.table.cast.card_face import ROW, CardFace, rounded
from paradox_desk.ui.table.cast.card_menus import card_menu

_PORTRAIT = 34
_SOME_FIGURES = (CardFigure("", ""),)


class CastCard(QAbstractButton):
    """Its text is all that it says, for a screen reader."""

    def __init__(self, host: Host, stamps: Stamps, parent: QWidget) -> None:
        super().__init__(parent)
        self._host, self.id, self.lines, self._is_chosen = host, "", 0, False
        self.face: CardFace
        self._picture_id: str | None = None
        self._portrait: QPixmap | None = None
        self._stamps = stamps
        self._loader = ImageLoader(self)
        self._loader.ready.connect(self._load_portrait)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._reveal, self._more = QToolButton(self), QToolButton(self)
        self._reveal.setObjectName("reveal")
        self._reveal.setText("Reveal")
        self._reveal.setToolTip(
            tip("Let players see the name, picture and folder. The rest stays secret.")
        )
        self._reveal.clicked.connect(self._reveal_by_sight)
        self._more.setIcon(icon("more"))
        self._more.clicked.connect(self._show_menu)
        self._more.setVisible(host.session.editable)
        for button in (self._reveal, self._more):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._figures, self._magic = FigureRow(self), MagicList(self)
        self._figures.bind(host)
        self._figures.changed.connect(host.make)
        self._magic.ended.connect(host.make)

    def show_as_chosen(self, is_chosen: bool) -> None:
        if is_chosen != self._is_chosen:
            self._is_chosen = is_chosen
            self.update()

    def show_face(self, who: Dossier, face: CardFace) -> None:
        before = self.face if self.id else None
        if who.entry.picture != self._picture_id:
            self._picture_id = who.entry.picture
            self._load_portrait()
        if (who.id, face) == (self.id, before):
            return
        self.id, self.face = who.id, face
        if before is None or (before.name, before.is_secret) != (face.name, face.is_secret):
            self.setAccessibleName(f"Card of {face.name}")
            self._reveal.setAccessibleName(f"Reveal {face.name}")
            self._more.setAccessibleName(f"More for {face.name}")
            self._reveal.setVisible(face.is_secret and self._host.session.editable)
        self._figures.show_figures(face.figures, face.name)
        self._magic.show_magic(face.magic, face.name, editable=self._host.session.editable)
        self._place_parts()
        self.update()
        self.setText(caption("\n".join(face.words)))
        self.setToolTip(tip(*face.words))

    def paintEvent(self, event: QPaintEvent) -> None:
        lit = self._is_chosen or self.underMouse() or self.hasFocus()
        # The figures change at most moves, and are widgets of their own: only their room counts.
        face = replace(self.face, figures=_SOME_FIGURES if self.face.figures else ())
        parts = (face, self.lines, self._portrait, lit, self._buttons_width)
        with QPainter(self) as painter:
            self._stamps.stamp(painter, self.rect(), self.devicePixelRatioF(), *parts)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_parts()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._host.session.editable:
            card_menu(self._host, self.id, self).popup(event.globalPos())

    def _place_parts(self) -> None:
        right, side = self.width() - scaled(3), scaled(ROW)
        for button in (self._more, self._reveal):
            if not button.isHidden():
                width = scaled(46) if button is self._reveal else side
                right -= width
                button.setGeometry(
                    QRect(right, scaled(3), width, side - (button is self._reveal) * 2)
                )
        self._buttons_width = self.width() - right
        left, head, edge = scaled(_PORTRAIT + 9), self.face.head, scaled(8)
        self._figures.setGeometry(left, head - side - 1, self.width() - left - 2, side - 1)
        self._figures.setVisible(bool(self.face.figures))
        height = self._magic.sizeHint().height()
        self._magic.setGeometry(edge, head - 2, self.width() - edge - scaled(5), height)

    def _load_portrait(self) -> None:
        picture = self._host.session.reader.get(Picture, self._picture_id or "")
        side = round(scaled(_PORTRAIT) * self.devicePixelRatioF())
        image = self._loader.face(picture, side) if picture else None
        self._portrait = None if image is None or image.isNull() else rounded(image)
        self.update()

    def _show_menu(self) -> None:
        below = self._more.mapToGlobal(QPoint(0, self._more.height()))
        card_menu(self._host, self.id, self).popup(below)

    def _reveal_by_sight(self) -> None:
        with self._host.refusals():
            reveal_by_sight(self._host.session.desk, self.id)
