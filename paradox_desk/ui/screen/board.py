"""The stage: the scene in the middle, the party on the left, the others and clocks on the right.

The picture is scaled only when the scene or the window changes. A change in play repaints only its
own part, over a kept copy.
"""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.screen.stage import ScreenScene
from paradox_desk.pictures.covers import Point, uncovers
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.kit.widgets.painting import RIGHT
from paradox_desk.ui.maps.pins import draw_pin, stand
from paradox_desk.ui.pictures.images import ImageLoader
from paradox_desk.ui.screen import backdrop, cards, lettering
from paradox_desk.ui.screen.lettering import GAP, centred, letter, strip

_COLUMN, _HEAD, _PIN_SIZE = 250, 76, 1.25


@dataclass(frozen=True)
class _Places:
    party: QRectF
    side: QRectF
    head: QRectF
    order: QRectF
    scene: QRectF


class Board(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.stage, self.acting = ScreenScene(), ""
        self._kept: tuple[object, QPixmap] | None = None
        self._scenery: tuple[Picture, QImage] | None = None
        self.loader = ImageLoader(self)
        self.loader.ready.connect(self.repaint_all)

    def show_stage(self, stage: ScreenScene, acting: str) -> None:
        """Whoever is due in a fight is marked, and otherwise whoever is `acting`."""
        before, setting = (self.stage, self.acting), self._setting()
        self.stage, self.acting = stage, stage.due if stage.order else acting
        if setting != self._setting():
            self.update()
        elif before != (self.stage, self.acting):
            places = self._places()
            for place in (places.party, places.side, places.head, places.order):
                self.update(self._pixels(place))

    def repaint_all(self) -> None:
        self._kept = None
        self.update()

    def place_of(self, point: Point) -> QPointF:
        """Where a point of the scene's picture is in the widget."""
        frame = self._pixels(self._picture_frame())
        return QPointF(frame.x() + point[0] * frame.width(), frame.y() + point[1] * frame.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        places, stage, acting = self._places(), self.stage, self.acting
        if not self._kept or self._kept[0] != self._setting():
            self._kept = self._setting(), self._backdrop(places)

        def is_due(place: QRectF) -> bool:
            return not place.isEmpty() and event.region().intersects(self._pixels(place))

        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._kept[1])
            lettering.begin(painter, self)
            if is_due(places.head):
                self._draw_head(painter, places.head)
            if is_due(places.order):
                cards.draw_order(painter, places.order, stage.order, acting)
            if is_due(places.party):
                cards.draw_people(painter, places.party, stage.party, acting, self._face)
            if is_due(places.side):
                room = cards.draw_clocks(painter, places.side, stage.clocks, len(stage.others))
                cards.draw_people(painter, room, stage.others, acting, self._face)

    def _setting(self) -> object:
        """All that the backdrop is drawn from."""
        stage, size = self.stage, (self.size(), self.devicePixelRatioF())
        words = stage.title, stage.agenda, stage.when, stage.in_session
        return (
            size,
            self._places(),
            stage.game,
            stage.map,
            stage.picture.key if stage.picture else words,
        )

    def _places(self) -> _Places:
        stage, room = self.stage, lettering.sheet_of(self).adjusted(GAP, GAP, -GAP, -GAP)
        party = side = head = order = QRectF()
        if stage.party:
            party = QRectF(room.left(), room.top(), _COLUMN, room.height())
            room.setLeft(party.right() + GAP)
        if stage.others or stage.clocks:
            side = QRectF(room.right() - _COLUMN, room.top(), _COLUMN, room.height())
            room.setRight(side.left() - GAP)
        if stage.picture and (stage.title or stage.when):
            head = strip(room, 0, _HEAD if stage.agenda else _HEAD - 28)
            room.setTop(head.bottom() + 4)
        if stage.order:
            order = strip(room, 0, cards.ORDER_HEIGHT)
            room.setTop(order.bottom() + 8)
        return _Places(party, side, head, order, room)

    def _pixels(self, place: QRectF) -> QRect:
        zoom = lettering.zoom_of(self)
        return QRectF(place.topLeft() * zoom, place.size() * zoom).toAlignedRect()

    def _picture_frame(self) -> QRectF:
        picture, room = self.stage.picture, self._places().scene
        return centred(QSizeF(picture.width, picture.height), room) if picture else room

    def _backdrop(self, places: _Places) -> QPixmap:
        stage, sheet, scale = self.stage, lettering.sheet_of(self), self.devicePixelRatioF()
        kept, image = QPixmap(self.size() * scale), self._image()
        kept.setDevicePixelRatio(scale)
        with QPainter(kept) as painter:
            lettering.begin(painter, self)
            if image is None:
                backdrop.draw_ground(painter, sheet, places.scene.center(), stage.game)
            else:
                backdrop.draw_scenery(painter, sheet, self._picture_frame(), image)
            if stage.picture is None:
                backdrop.draw_title_card(painter, places.scene, stage)
            elif stage.map and image is not None:
                frame = self._pixels(self._picture_frame())
                size = _PIN_SIZE * lettering.zoom_of(self)
                painter.resetTransform()
                painter.translate(frame.topLeft())
                for each in stand(stage.map.pins, QSizeF(frame.size()), size):
                    draw_pin(painter, each, size, scale, self.loader)
        return kept

    def _image(self) -> QImage | None:
        """While a picture is made again, the last one stands in if it shows nothing now covered."""
        picture, last = self.stage.picture, self._scenery
        if picture is None:
            return None
        room: QSize = self.size() * self.devicePixelRatioF()
        if (image := self.loader.image(picture, room)) is not None:
            self._scenery = None if image.isNull() else (picture, image)
        elif last and (last[0].id != picture.id or uncovers(picture.covers, last[0].covers)):
            self._scenery = None
        return self._scenery[1] if self._scenery else None

    def _draw_head(self, painter: QPainter, frame: QRectF) -> None:
        stage, title = self.stage, strip(frame, 0, 46)
        wanted = min(lettering.width_of(stage.title, 36, "title") + GAP, title.width() * 0.5)
        corner = title.adjusted(wanted, 8, 0, 0)
        trim = backdrop.trim_of(stage.game)
        taken = letter(painter, corner, stage.when.upper(), 19, trim, "bold", RIGHT)
        title.setRight(title.right() - taken - GAP)
        letter(painter, title, stage.title, 36, backdrop.PAPER, "title")
        letter(painter, strip(frame, 44, 30), stage.agenda, 22, backdrop.FADED)

    def _face(self, picture: Picture, side: float) -> QImage | None:
        scale = lettering.zoom_of(self) * self.devicePixelRatioF()
        return self.loader.face(picture, max(round(side * scale), 1))
