"""A view that is not of one entry."""

from typing import ClassVar

from PySide6.QtWidgets import QWidget

from paradox_desk.ui.kit.session import Session


class Tool(QWidget):
    """Each kind has at most one tab, and is built when it is first opened."""

    title: ClassVar[str]
    icon_name: ClassVar[str]
    is_for_play: ClassVar[bool] = False
    """While such a view is in front, the outline steps aside and the dice panel shows."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
