"""The map under the pointer: what each drag and click asks for."""

from enum import StrEnum

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QDragEnterEvent,
    QDropEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QPolygonF,
    QRegion,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from paradox_desk.desk.maps.reading import NumberedPin
from paradox_desk.pictures.covers import MOST_CORNERS, MapCover, Point
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.entry_drops import carried
from paradox_desk.ui.maps.canvas import MapCanvas
from paradox_desk.ui.maps.cast_tray import CAST

_STROKE, _RING = 4, 19
_RING_INK = QColor("#ffd24a")


class Mode(StrEnum):
    """Each is the name of its button."""

    MOVE = "move"
    POINT = "point"
    PLACE = "place"
    COVER = "cover"
    UNCOVER = "uncover"


class MapEditor(MapCanvas):
    """It stores nothing. Points are on the picture, from 0 to 1."""

    pin_opened = Signal(object)
    pin_moved = Signal(object, object)
    pin_pointed_at = Signal(object, QPoint)
    named = Signal(str, object)
    dropped = Signal(list, object)
    token_dropped = Signal(str, object)
    pointed = Signal(object)
    cover_drawn = Signal(object)
    cover_clicked = Signal(object)
    menu_requested = Signal(object, object, QPoint)
    """The pin that is there, if any, the point, and the place on the screen."""
    escaped = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.mode, self.is_freehand, self.editable = Mode.MOVE, False, False
        self._marked: Point | None = None
        self._pressed: QPointF | None = None
        self._has_moved = self._opened_pin = False
        self._held_pin: NumberedPin | None = None
        self._stroke: list[QPointF] = []
        self.setMouseTracking(True)
        self.setAcceptDrops(True)
        self.name = QLineEdit(self)
        self.name.setAccessibleName("Name of the place")
        self.name.setPlaceholderText("Name it, and press Enter")
        self.name.setFixedWidth(scaled(210))
        self.name.hide()
        self.name.returnPressed.connect(self._take_name)
        self.zoomed.connect(self._follow_mark)

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.mark(None)
        self.show_cursor()

    def mark(self, point: Point | None) -> None:
        """Ring a point, or none."""
        if self.name.hasFocus():
            self.setFocus()
        self.name.hide()
        if point != self._marked:
            self._marked = point
            self.update()

    def ask_name(self, point: Point) -> None:
        self.mark(point)
        self.name.clear()
        self.name.show()
        self._follow_mark()
        self.name.setFocus()

    def show_cursor(self) -> None:
        if self.mode is Mode.MOVE:
            super().show_cursor()
        else:
            self.setCursor(Qt.CursorShape.CrossCursor)

    def draw_over(self, painter: QPainter, region: QRegion) -> None:
        super().draw_over(painter, region)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (QPen(QColor("black"), 5), QPen(_RING_INK, 3)):
            painter.setPen(pen)
            if self._marked:
                painter.drawEllipse(self.place_of(self._marked), _RING, _RING)
            if self._stroke and self.is_freehand:
                painter.drawPolygon(QPolygonF(self._stroke))
            elif self._stroke:
                painter.drawRect(QRectF(self._stroke[0], self._stroke[-1]))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() is Qt.MouseButton.RightButton:
            return
        self.mark(None)
        at, is_left = event.position(), event.button() is Qt.MouseButton.LeftButton
        self._pressed, self._has_moved = at, not is_left
        is_drawing = is_left and self.mode in (Mode.COVER, Mode.UNCOVER)
        self._stroke = [at] if is_drawing else []
        self._held_pin = self.pin_at(at.toPoint()) if is_left and not is_drawing else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._pressed is None:
            if self.mode is Mode.MOVE and self.pin_at(at.toPoint()):
                self.setCursor(Qt.CursorShape.PointingHandCursor)
            else:
                self.show_cursor()
            return
        self._has_moved |= (
            at - self._pressed
        ).manhattanLength() >= QApplication.startDragDistance()
        if self._stroke:
            if (at - self._stroke[-1]).manhattanLength() >= _STROKE:
                self._stroke.append(at)
                self.update()
        elif self._has_moved and self._held_pin and self.editable:
            self.mark(self._carried_to(self._held_pin, at - self._pressed))
        elif self._has_moved:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, pin, stroke, at = self._pressed, self._held_pin, self._stroke, event.position()
        self._let_go()
        if pressed is None:
            return
        is_on_map, self._opened_pin = self.frame.contains(at), bool(pin)
        if stroke and self._has_moved:
            self._finish([*stroke, at])
        elif stroke and self.mode is Mode.UNCOVER and is_on_map:
            self.cover_clicked.emit(self.point_at(at))
        elif self.mode is Mode.POINT and not self._has_moved and is_on_map:
            self.mark(self.point_at(at))
            self.pointed.emit(self.point_at(at))
        elif pin and not self._has_moved:
            self.pin_opened.emit(pin)
        elif pin and self.editable:
            self.pin_moved.emit(pin, self._carried_to(pin, at - pressed))
        elif self.mode is Mode.PLACE and not self._has_moved and is_on_map:
            self.ask_name(self.point_at(at))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click may have asked for a name, or opened the map inside a pin."""
        if self.name.isVisible():
            self.name.setFocus()
        elif self.mode is Mode.MOVE and not self._opened_pin:
            super().mouseDoubleClickEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._stroke:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self._pressed is not None or self.name.isVisible():
            self._let_go()
            self.mark(None)
        else:
            self.escaped.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point = self.point_at(QPointF(event.pos()))
        self.menu_requested.emit(self.pin_at(event.pos()), point, event.globalPos())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            self.pin_pointed_at.emit(self.pin_at(event.pos()), event.globalPos())
            return True
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.editable and (carried(event.mimeData()) or carried(event.mimeData(), CAST)):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if cast := carried(event.mimeData(), CAST):
            self.token_dropped.emit(cast[0], self.point_at(event.position()))
        else:
            self.dropped.emit(carried(event.mimeData()), self.point_at(event.position()))

    def _carried_to(self, pin: NumberedPin, by: QPointF) -> Point:
        return self.point_at(self.place_of(pin.at) + by)

    def _let_go(self) -> None:
        if self._stroke or self._held_pin:
            self.mark(None)
            self.update()
        self._pressed, self._held_pin, self._stroke = None, None, []

    def _finish(self, stroke: list[QPointF]) -> None:
        opens, points = self.mode is Mode.UNCOVER, [self.point_at(each) for each in stroke]
        if not self.is_freehand:
            points = list(MapCover.box(points[0], points[-1]).corners)
        points = points[:: len(points) // MOST_CORNERS + 1]
        if len(points) > 2 and all(len(set(each)) > 1 for each in zip(*points, strict=True)):
            self.cover_drawn.emit(MapCover(tuple(points), opens))

    def _follow_mark(self) -> None:
        if self._marked and self.name.isVisible():
            at, size = self.place_of(self._marked).toPoint(), self.name.size()
            left = min(max(at.x() - size.width() // 2, 0), self.width() - size.width())
            below = at.y() + _RING + 6
            is_room = below + size.height() <= self.height()
            self.name.move(left, below if is_room else at.y() - _RING - 6 - size.height())

    def _take_name(self) -> None:
        name, point = self.name.text(), self._marked
        self.mark(None)
        if name.strip():
            self.named.emit(name, point)
