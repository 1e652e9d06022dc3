"""One of the Table's pages."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from paradox_desk.ui.table.host import Host


class Page(QWidget):
    """It is built when it is first shown, and refreshed only while it is."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host

    def refresh(self) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        widgets: list[QWidget] = list(self.findChildren(QWidget))
        for widget in widgets:
            takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
            if takes_tab and widget.isVisible() and widget.isEnabled():
                widget.setFocus()
                return
