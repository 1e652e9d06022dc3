"""One picture, as large as the window allows."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from paradox_desk.desk.screen.subjects import APicture
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.session import session_of
from paradox_desk.ui.pictures.canvas import STEP, PictureCanvas

Actions = Mapping[str, Callable[[], object]]


def show_picture(
    parent: QWidget, picture: Picture, title: str, actions: Actions | None = None
) -> None:
    """Each of the `actions` is a button, which closes the viewer first."""
    Viewer(parent, picture, title, actions or {}).open()


class Viewer(Dialog):
    def __init__(self, parent: QWidget, picture: Picture, title: str, actions: Actions) -> None:
        super().__init__("picture_viewer", parent)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        session = session_of(parent)
        if session and not picture.for_players:
            show = partial(session.show_requested.emit, APicture(picture.id))
            actions = {"Show to Players": show, **actions}
        self._opener, self._actions = parent, list(actions.values())
        form = self.form
        self.canvas = form(PictureCanvas, "canvas")
        self.setWindowTitle(title or "Picture")
        form(QLabel, "pixels").setText(f"{picture.width:,} × {picture.height:,}")
        for name, slot in (
            ("smaller", self._smaller),
            ("larger", self._larger),
            ("whole", self.canvas.fit),
            ("actual", self._actual),
        ):
            form(QPushButton, name).clicked.connect(slot)
        self._buttons = [QPushButton(words, self) for words in actions]
        for button in self._buttons:
            button.setAutoDefault(False)
            button.clicked.connect(self._act)
            form(QHBoxLayout, "extras").addWidget(button)
        self.canvas.zoomed.connect(self._say_zoom)
        self.canvas.show_picture(picture)
        self.canvas.setFocus()
        self.resize(parent.window().size() * 0.92)

    def _smaller(self) -> None:
        self.canvas.zoom_to(self.canvas.zoom / STEP)

    def _larger(self) -> None:
        self.canvas.zoom_to(self.canvas.zoom * STEP)

    def _actual(self) -> None:
        self.canvas.zoom_to(1)

    def _say_zoom(self) -> None:
        self.form(QLabel, "percent").setText(f"{self.canvas.zoom:.0%}")

    def _act(self) -> None:
        action = dict(zip(self._buttons, self._actions, strict=True))
        button = self.sender()
        assert isinstance(button, QPushButton)
        self.accept()
        soon(self._opener, action[button])
