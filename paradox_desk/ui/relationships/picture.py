"""Saving the diagram as a picture."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImageWriter
from PySide6.QtWidgets import QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.relationships.placing import Point
from paradox_desk.desk.relationships.web import Web
from paradox_desk.desk.relationships.work import finished
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.ui.kit.file_dialogs import ask_to_save
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu
from paradox_desk.ui.relationships.canvas import Canvas


def offer_picture(
    session: Session, button: QWidget, shown: Web, places: Mapping[str, Point], for_players: Web
) -> None:
    """If the diagram shows a secret, the Narrator first says whom the picture is for."""

    def ask_where(web: Web, kept: Mapping[str, Point]) -> None:
        def save(path: Path) -> None:
            _save(web, kept, path)
            session.said.emit(f"Saved the diagram as “{path.name}”.")

        name = f"{session.desk.campaign.path.stem} relationships.png"
        ask_to_save(button, "Save the Diagram as a Picture", "PNG (*.png)", name, save)

    if shown == for_players:
        ask_where(shown, places)
        return
    menu = PopupMenu(button)
    # The players' diagram is laid out anew, or its gaps would show where the secrets were.
    menu.addAction("For Players, Without Secrets…").triggered.connect(
        lambda: ask_where(for_players, {})
    )
    menu.addAction("For the Narrator, as It Is…").triggered.connect(
        lambda: ask_where(shown, places)
    )
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))


def _save(web: Web, kept: Mapping[str, Point], path: Path) -> None:
    if path.suffix.lower() != ".png":
        raise Refusal("The diagram is saved as a PNG picture, so its name must end in .png.")
    if not web.entries:
        raise Refusal("Nothing in this diagram can be shown to players.")
    canvas = Canvas()
    finished(canvas.draw(web, kept))
    with whole_file(path) as partial:
        writer = QImageWriter(str(partial), QByteArray(b"png"))
        written = writer.write(canvas.picture())
        writer.device().close()
        if not written:
            raise Refusal(f"Cannot write “{path}”: {writer.errorString()}.")
