"""For a view that must rearrange itself on a small screen, or under large text."""

from PySide6.QtCore import QEvent, QObject, QSize, Signal
from PySide6.QtWidgets import QWidget

from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.choice import Item
from paradox_desk.ui.kit.widgets.segments import Segments

_LEAST_WIDTH, _AROUND_A_DIALOG = 400, 30


def fit_window(dialog: QWidget, width: int, height: int) -> None:
    """That size, as far as the window behind the dialog has room."""
    behind = dialog.parentWidget()
    assert behind is not None
    room = behind.window().size() - QSize(_AROUND_A_DIALOG, _AROUND_A_DIALOG)
    dialog.resize(QSize(width, height).boundedTo(room))


class WidthWatch(QObject):
    """`changed` comes as the view's width crosses `below`, which is for the usual text size."""

    changed = Signal()

    def __init__(self, view: QWidget, below: int) -> None:
        super().__init__(view)
        self._view, self._below, self.is_narrow = view, below, False
        # Or else its wide arrangement would push the window off the screen.
        view.setMinimumWidth(_LEAST_WIDTH)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            was, self.is_narrow = self.is_narrow, self._view.width() < scaled(self._below)
            if was != self.is_narrow:
                self.changed.emit()
        return False


class Halves(Segments):
    """Appears when a view has no room for both of its halves, to choose between them."""

    changed = Signal()

    def watch(self, view: QWidget, below: int, first: str, second: str) -> None:
        self.set_items(Item(name, name) for name in (first, second))
        self.set_value(first)
        self.hide()
        self._width = WidthWatch(view, below)
        self._width.changed.connect(self._resized)
        self.chosen.connect(self._announce)

    @property
    def is_narrow(self) -> bool:
        return self._width.is_narrow

    def shows(self, half: str) -> bool:
        return not self.is_narrow or self.value == half

    def turn_to(self, half: str) -> None:
        self.set_value(half)
        self._announce()

    def _resized(self) -> None:
        self.setVisible(self.is_narrow)
        self._announce()

    def _announce(self) -> None:
        self.changed.emit()
