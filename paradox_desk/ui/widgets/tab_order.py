"""Tab order that follows the layout. Qt's own is that of creation, wrong once rows are added."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QStackedWidget, QTabWidget, QWidget


def follow_layout(root: QWidget) -> None:
    for first, second in pairwise(_stops(root)):
        QWidget.setTabOrder(first, second)


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.isHidden():
        return
    inside: list[QWidget | None] = []
    if isinstance(widget, QScrollArea):
        inside = [widget.widget()]
    elif isinstance(widget, QSplitter):
        inside = [widget.widget(place) for place in range(widget.count())]
    elif isinstance(widget, QStackedWidget):
        inside = [widget.currentWidget()]
    elif isinstance(widget, QTabWidget):
        inside = [widget.tabBar(), widget.currentWidget()]
    elif widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None:
        yield widget
    elif layout := widget.layout():
        inside = list(_laid_out(layout))
    for child in filter(None, inside):
        yield from _stops(child)


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    # Not itemAt: PySide keeps its wrappers after Qt frees the items, and hands them out again.
    widgets = [each for each in layout.parentWidget().children() if isinstance(each, QWidget)]
    inner = [each for each in layout.children() if isinstance(each, QLayout)]
    placed = {layout.indexOf(part): part for part in (*widgets, *inner)}
    for place, part in sorted(placed.items()):
        if place >= 0:
            yield from _laid_out(part) if isinstance(part, QLayout) else (part,)
