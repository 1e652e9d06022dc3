"""Mouse and keys, sent to a window as the system sends them: they reach whatever is on top."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QKeySequence,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea
from shiboken6 import isValid

from tests.monkey.cage import PAUSE_MS

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def scroll_to(widget, at):
    area = widget.parentWidget()
    while area:
        inside = area.widget() if isinstance(area, QScrollArea) else None
        if inside and inside.isAncestorOf(widget):
            place = widget.mapTo(inside, at)
            area.ensureVisible(place.x(), place.y(), 4, 4)
        area = area.parentWidget()


def click(widget, at, held=PLAIN, times=1, drag_to=None):
    """The delay only dates the press, so that it is not taken for half of a double click."""
    scroll_to(widget, at)
    top = widget.window()
    start, end = widget.mapTo(top, at), widget.mapTo(top, drag_to or at)
    for delay in (PAUSE_MS + 1, 1)[:times]:
        if _is_up(top):
            QTest.mousePress(top.windowHandle(), LEFT, held, _in_window(top, start), delay)
        for place in ((start + end) / 2, end) if drag_to else ():
            if _is_up(top):
                QTest.mouseMove(top.windowHandle(), _in_window(top, place))
        # A press may close its window, and the button must still come up.
        if window := top if _is_up(top) else QApplication.activeWindow():
            QTest.mouseRelease(window.windowHandle(), LEFT, held, _in_window(window, end))


def hover(widget, at):
    scroll_to(widget, at)
    QTest.mouseMove(widget.window().windowHandle(), _in_window(widget, at))
    if isValid(widget):
        asked = QHelpEvent(QHelpEvent.Type.ToolTip, at, widget.mapToGlobal(at))
        QApplication.sendEvent(widget, asked)


def ask_for_menu(widget, at):
    scroll_to(widget, at)
    asked = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, widget.mapToGlobal(at))
    QApplication.sendEvent(widget, asked)


def turn_wheel(widget, at, notches, held):
    places = QPointF(at), QPointF(widget.mapToGlobal(at)), QPoint(), QPoint(0, 120 * notches)
    phase = Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(
        widget, QWheelEvent(*places, Qt.MouseButton.NoButton, held, phase, False)
    )


def drop(widget, at, data):
    scroll_to(widget, at)
    window, place = widget.window().windowHandle(), widget.mapTo(widget.window(), at)
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        event = kind(place, Qt.DropAction.CopyAction | Qt.DropAction.MoveAction, data, LEFT, PLAIN)
        QApplication.sendEvent(window, event)
        if not event.isAccepted():
            QApplication.sendEvent(window, QDragLeaveEvent())
            return


def press(keys):
    if window := _listening():
        key = QKeySequence(keys)[0]
        QTest.keyClick(window.windowHandle(), key.key(), key.keyboardModifiers())


def write(text):
    """The last letter is a key of its own. Those before it come at once, to save time."""
    for part in filter(None, (text[:-1], text[-1:])):
        if window := _listening():
            key = Qt.Key(ord(part.upper())) if part.isascii() and len(part) == 1 else Qt.Key(0x1FF)
            QTest.sendKeyEvent(QTest.KeyAction.Click, window.windowHandle(), key, part, PLAIN)


def _in_window(widget, at):
    """The nearest place that the window has, since a part of it may be cut off."""
    top = widget.window()
    place, size = widget.mapTo(top, at), top.size().boundedTo(top.windowHandle().size())
    return QPoint(
        max(min(place.x(), size.width() - 1), 1), max(min(place.y(), size.height() - 1), 1)
    )


def _listening():
    return QApplication.activePopupWidget() or QApplication.activeWindow()


def _is_up(window):
    return isValid(window) and window.isVisible()
