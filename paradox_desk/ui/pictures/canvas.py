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
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from paradox_desk.pictures.regions import Box, Regions
from paradox_desk.pictures.thumbnails import Pixels, Size
from paradox_desk.printing.images import image_from
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.pictures.images import ImageLoader
from paradox_desk.ui.pictures.worker import Worker
from paradox_desk.ui.theme import colour

STEP, _LARGEST, _LARGEST_FITTED, _NUDGE = 1.4, 8.0, 2.0, 80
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
        self.zoom, self._is_fitted = 1.0, True
        self._size, self._corner, self._held = QSizeF(1, 1), QPointF(), QPointF()
        self._picture: Picture | None = None
        self._overview: QImage | None = None
        self._detail: tuple[QRect, QImage] | None = None
        self._asked: tuple[Box, Size] | None = None
        self._loader, self._worker = ImageLoader(self), Worker(self, self._sharpened, 1)
        self._loader.ready.connect(self._decoded)

    @property
    def busy(self) -> bool:
        return self._overview is None or self._worker.busy

    def show_picture(self, picture: Picture) -> None:
        self._picture, self._regions = picture, Regions(picture.read)
        self._size = QSizeF(max(picture.width, 1), max(picture.height, 1))
        self._decoded()
        self.fit()

    def fit(self) -> None:
        self._place(self._fitted_zoom, QPointF())

    def zoom_to(self, zoom: float, around: QPointF | None = None) -> None:
        """What is at that point of the widget, or else at its centre, stays there."""
        still = QRectF(self.rect()).center() if around is None else around
        zoom = min(max(zoom, min(self._fitted_zoom, 1)), _LARGEST)
        self._place(zoom, still - (still - self._corner) * (zoom / self.zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("side"))
            if self._overview is None or self._overview.isNull():
                words = "Opening…" if self._overview is None else "This picture cannot be read."
                painter.setPen(colour("muted"))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, words)
                return
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(self._corner)
            painter.scale(self.zoom, self.zoom)
            layers = [(QRectF(QPointF(), self._size), self._overview)]
            if self._detail and self._needs_detail:
                layers.append((QRectF(self._detail[0]), self._detail[1]))
            for place, image in layers:
                # Line drawings are often black on nothing, which a dark theme would hide.
                painter.fillRect(place, Qt.GlobalColor.white)
                painter.drawImage(place, image)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place(self._fitted_zoom if self._is_fitted else self.zoom, self._corner)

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
        self.zoom, self._is_fitted = zoom, abs(zoom / self._fitted_zoom - 1) < 0.001
        self._corner = QPointF(
            _within(corner.x(), spare.width()), _within(corner.y(), spare.height())
        )
        can_pan = min(spare.width(), spare.height()) < -1
        self.setCursor(Qt.CursorShape.OpenHandCursor if can_pan else Qt.CursorShape.ArrowCursor)
        self._ask_for_detail()
        self.update()
        self.zoomed.emit()

    def _decoded(self) -> None:
        assert self._picture
        screen = self.screen().size() * self.devicePixelRatioF()
        self._overview = self._loader.image(self._picture, screen)
        self._ask_for_detail()
        self.update()

    def _ask_for_detail(self) -> None:
        in_view = QRectF(self._corner * (-1 / self.zoom), QSizeF(self.size()) * (1 / self.zoom))
        part = in_view.toAlignedRect() & QRectF(QPointF(), self._size).toRect()
        if not self._needs_detail or part.isEmpty():
            return
        pixels = part.size() * min(1, self.zoom * self.devicePixelRatioF())
        box = part.x(), part.y(), part.x() + part.width(), part.y() + part.height()
        wanted = box, (max(pixels.width(), 1), max(pixels.height(), 1))
        if wanted != self._asked:
            self._asked = wanted
            self._worker.ask(wanted, partial(self._regions.part, *wanted))

    def _sharpened(self, wanted: tuple[Box, Size], result: Pixels | Refusal) -> None:
        if isinstance(result, Pixels):
            left, top, right, bottom = wanted[0]
            self._detail = QRect(left, top, right - left, bottom - top), image_from(result)
            self.update()


def _within(offset: float, spare: float) -> float:
    """A picture smaller than the view is centred, and a larger one leaves no gap at an edge."""
    return spare / 2 if spare >= 0 else min(0, max(spare, offset))
