"""The button that conceals or reveals one thing."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractButton

from paradox_desk.store.reader import Audience
from paradox_desk.ui.binding import Binding
from paradox_desk.ui.theme import icon


def bind_secrecy(binding: Binding, button: QAbstractButton, path: str) -> None:
    """Players get no such button."""
    eye = QIcon(icon("public"))
    for size in icon("secret", "secret").availableSizes():
        eye.addPixmap(icon("secret", "secret").pixmap(size), eye.Mode.Normal, eye.State.On)
    button.setIcon(eye)
    binding.flag(button, path)
    if binding.session.reader.audience is Audience.PLAYERS:
        button.hide()
