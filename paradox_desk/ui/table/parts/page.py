"""One of the Table's pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from paradox_desk.ui.play.host import Host

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


class TablePage(QWidget):
    """One of the Table's pages.

    It is built when it is first shown, and refreshed only while it is.
    """

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host

    def refresh(self) -> None:
        raise NotImplementedError

    @contextmanager
    def rearranging(self) -> Iterator[None]:
        """Qt would lay out all around a widget each time one is shown. This does it once."""
        frames: list[QFrame] = list(self.findChildren(QFrame, options=_DIRECT))
        holders: list[QWidget | None] = [*frames, self, self.parentWidget()]
        layouts = [layout for each in holders if each and (layout := each.layout())]
        for layout in layouts:
            layout.setEnabled(False)
        try:
            yield
        finally:
            for layout in layouts:
                layout.setEnabled(True)

    def take_focus(self) -> None:
        widgets: list[QWidget] = list(self.findChildren(QWidget))
        for widget in widgets:
            takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
            if takes_tab and widget.isVisible() and widget.isEnabled():
                widget.setFocus()
                return
