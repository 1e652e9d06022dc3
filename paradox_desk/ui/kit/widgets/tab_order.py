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
    owner = layout.parentWidget()
    siblings = owner.children() if owner else []
    placed = {layout.indexOf(each): [each] for each in siblings if isinstance(each, QWidget)}
    for inner in layout.children():
        if isinstance(inner, QLayout):
            placed[layout.indexOf(inner)] = list(_laid_out(inner))
    for place in sorted(placed.keys() - {-1}):
        yield from placed[place]
