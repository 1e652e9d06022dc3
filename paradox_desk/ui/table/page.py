"""One of the Table's pages."""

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
        self.focusNextChild()
