"""A picture that can be zoomed and dragged about."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.pictures.covers import Point
from paradox_desk.pictures.regions import Box, Regions
from paradox_desk.pictures.thumbnails import Pixels, Size
from paradox_desk.printing.type.images import image_from
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.jobs import ThreadJobs
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.painting import CENTRE, write
from paradox_desk.ui.pictures.images import ImageLoader

STEP, _LARGEST, _LARGEST_FITTED, _NUDGE = 1.4, 8.0, 2.0, 80
_SHARPEN_AFTER_MS, _AHEAD = 40, 240
_ARROWS = {
    Qt.Key.Key_Left: QPointF(1, 0),
    Qt.Key.Key_Right: QPointF(-1, 0),
    Qt.Key.Key_Up: QPointF(0, 1),
    Qt.Key.Key_Down: QPointF(0, -1),
}


class PictureCanvas(QWidget):
    """It paints a screen-sized copy at once, and over that the part in view when it is sharp."""

    zoomed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.zoom, self._is_fitted, self._can_pan = 1.0, True, False
        self._size, self._corner, self._held = QSizeF(1, 1), QPointF(), QPointF()
        self._exact = QPointF()
        """The corner is drawn at a whole pixel. Zooming starts from this, or it would drift."""
        self._picture: Picture | None = None
        self._overview: QImage | None = None
        self._detail: tuple[QRect, QImage] | None = None
        self._asked: tuple[Box, Size, str] | None = None
        self._loader, self._worker = ImageLoader(self), ThreadJobs(self, self._sharpened, 1)
        self._loader.ready.connect(self._decoded)
        self._sharpening = delayed(self, _SHARPEN_AFTER_MS, self._ask_for_detail)

    @property
    def busy(self) -> bool:
        is_decoding = self._loader.busy or self._worker.busy or self._sharpening.isActive()
        return self._overview is None or is_decoding

    def show_picture(self, picture: Picture) -> None:
        """The same picture under other covers keeps its place, and shows as it was until ready."""
        before = self._picture
        if before and before.key == picture.key:
            return
        self._picture, self._regions = picture, Regions(picture.read, picture.hidden)
        self._size, self._asked = QSizeF(max(picture.width, 1), max(picture.height, 1)), None
        is_new = before is None or before.id != picture.id
        if is_new:
            self._overview = self._detail = None
        self._decoded()
        if is_new:
            self.fit()

    @property
    def frame(self) -> QRectF:
        """Where the whole picture lies, in the widget or beyond it."""
        return QRectF(self._corner, self._size * self.zoom)

    @property
    def part_in_view(self) -> tuple[Point, Point]:
        view = QRectF(self.rect())
        return self.point_at(view.topLeft()), self.point_at(view.bottomRight())

    def point_at(self, place: QPointF) -> Point:
        """The nearest on the picture."""
        size, offset = self._size * self.zoom, place - self._corner
        x, y = offset.x() / size.width(), offset.y() / size.height()
        return round(min(max(x, 0.0), 1.0), 5), round(min(max(y, 0.0), 1.0), 5)

    def place_of(self, point: Point) -> QPointF:
        size = self._size * self.zoom
        return self._corner + QPointF(point[0] * size.width(), point[1] * size.height())

    def show_part(self, first: Point, last: Point) -> None:
        across = self.width() / max((last[0] - first[0]) * self._size.width(), 1)
        down = self.height() / max((last[1] - first[1]) * self._size.height(), 1)
        self.centre_on(((first[0] + last[0]) / 2, (first[1] + last[1]) / 2), min(across, down))

    def centre_on(self, point: Point, zoom: float) -> None:
        size = self._size * zoom
        offset = QPointF(point[0] * size.width(), point[1] * size.height())
        self._place(zoom, QRectF(self.rect()).center() - offset)

    def draw_over(self, painter: QPainter, region: QRegion) -> None:
        """For what lies on the picture and moves with it, in the widget's own pixels."""

    def fit(self) -> None:
        self._place(self._fitted_zoom, QPointF())

    def zoom_to(self, zoom: float, around: QPointF | None = None) -> None:
        """What is at that point of the widget, or else at its centre, stays there."""
        still = QRectF(self.rect()).center() if around is None else around
        zoom = min(max(zoom, min(self._fitted_zoom, 1)), _LARGEST)
        self._place(zoom, still - (still - self._exact) * (zoom / self.zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("side"))
            if self._overview is None or self._overview.isNull():
                words = "Opening…" if self._overview is None else "This picture cannot be read."
                write(painter, self.rect(), words, "muted", align=CENTRE)
                return
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            layers = [(self.frame, self._overview)]
            if self._detail and self._needs_detail:
                part, image = QRectF(self._detail[0]), self._detail[1]
                place = QRectF(self._corner + part.topLeft() * self.zoom, part.size() * self.zoom)
                is_enough = place.adjusted(-1, -1, 1, 1).contains(self.frame & QRectF(event.rect()))
                layers[not is_enough :] = [(place, image)]
            for place, image in layers:
                if image.hasAlphaChannel():
                    # Line drawings are often black on nothing, which a dark theme would hide.
                    painter.fillRect(place, Qt.GlobalColor.white)
                painter.drawImage(place, image)
            self.draw_over(painter, event.region())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place(self._fitted_zoom if self._is_fitted else self.zoom, self._corner)
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_to(self.zoom * STEP ** (event.angleDelta().y() / 120), event.position())

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom_to(self.zoom * (1 + event.value()), event.position())
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position() - self._corner

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._place(self.zoom, event.position() - self._held)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._is_fitted:
            self.zoom_to(max(1, 2 * self.zoom), event.position())
        else:
            self.fit()
        self._held = event.position() - self._corner

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ARROWS:
            self._place(self.zoom, self._corner + _ARROWS[key] * _NUDGE)
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom_to(self.zoom / STEP if key == Qt.Key.Key_Minus else self.zoom * STEP)
        elif key == Qt.Key.Key_0:
            self.fit()
        elif key == Qt.Key.Key_1:
            self.zoom_to(1)
        else:
            super().keyPressEvent(event)

    @property
    def _fitted_zoom(self) -> float:
        across, down = self.width() / self._size.width(), self.height() / self._size.height()
        return max(min(across, down, _LARGEST_FITTED), 1e-6)

    @property
    def _needs_detail(self) -> bool:
        if self._overview is None or self._overview.isNull():
            return False
        wanted = self._size.width() * min(1, self.zoom * self.devicePixelRatioF())
        return wanted > self._overview.width() + 1

    def _place(self, zoom: float, corner: QPointF) -> None:
        spare = QSizeF(self.size()) - self._size * zoom
        corner = QPointF(_within(corner.x(), spare.width()), _within(corner.y(), spare.height()))
        self._exact, corner = corner, QPointF(corner.toPoint())
        is_pan, moved = zoom == self.zoom, (corner - self._corner).toPoint()
        self.zoom, self._is_fitted = zoom, abs(zoom / self._fitted_zoom - 1) < 0.001
        self._corner, self._can_pan = corner, min(spare.width(), spare.height()) < -1
        self.show_cursor()
        self._sharpening.start()
        if is_pan and self._overview and self.devicePixelRatioF().is_integer():
            self.scroll(moved.x(), moved.y(), self.rect())  # Only the strip that comes in is drawn.
        else:
            self.update()
        self.zoomed.emit()

    def show_cursor(self) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.OpenHandCursor if self._can_pan else shapes.ArrowCursor)

    def _decoded(self) -> None:
        assert self._picture
        screen = self.screen().size() * self.devicePixelRatioF()
        if (image := self._loader.image(self._picture, screen)) is not None:
            self._overview = image
        self._ask_for_detail()
        self.update()

    def _ask_for_detail(self) -> None:
        """With a margin, so that a short drag brings in nothing blurred."""
        room = QRectF(self.rect().adjusted(-_AHEAD, -_AHEAD, _AHEAD, _AHEAD))
        scale = 1 / self.zoom
        in_view = QRectF((room.topLeft() - self._corner) * scale, room.size() * scale)
        part = in_view.toAlignedRect() & QRectF(QPointF(), self._size).toRect()
        if not self._needs_detail or part.isEmpty():
            return
        pixels = part.size() * min(1, self.zoom * self.devicePixelRatioF())
        box = part.x(), part.y(), part.x() + part.width(), part.y() + part.height()
        assert self._picture
        wanted = box, (max(pixels.width(), 1), max(pixels.height(), 1)), self._picture.key
        if wanted != self._asked:
            self._asked = wanted
            self._worker.ask(wanted, partial(self._regions.part, *wanted[:2]))

    def _sharpened(self, wanted: tuple[Box, Size, str], result: Pixels | Refusal) -> None:
        if isinstance(result, Pixels) and self._picture and wanted[2] == self._picture.key:
            left, top, right, bottom = wanted[0]
            self._detail = QRect(left, top, right - left, bottom - top), image_from(result)
            self.update()


def _within(offset: float, spare: float) -> float:
    """A picture smaller than the view is centred, and a larger one leaves no gap at an edge."""
    return spare / 2 if spare >= 0 else min(0, max(spare, offset))
