"""Choosing the picture for a map."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from paradox_desk.desk.desk import existing
from paradox_desk.desk.maps.editing import add_map, set_picture
from paradox_desk.pictures.formats import SUFFIXES
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.kit.file_dialogs import ask_to_open
from paradox_desk.ui.kit.session import Session


def ask_for_map(parent: QWidget, session: Session, id: str = "") -> None:
    """For this entry, or else for a new place that is named for the file."""
    kinds = f"Pictures ({' '.join(f'*{suffix}' for suffix in SUFFIXES)});;All files (*)"
    ask_to_open(parent, "Choose a Map", kinds, lambda path: take_map(session, path, id))


def take_map(session: Session, path: Path, id: str = "") -> None:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)  # A large one takes seconds.
    try:
        picture = Picture.at(path)
        if id:
            set_picture(session.desk, id, picture)
        else:
            id = add_map(session.desk, picture, " ".join(path.stem.replace("_", " ").split()))
    finally:
        QApplication.restoreOverrideCursor()
    session.map_requested.emit(id, "")


def use_as_map(session: Session, id: str, picture_id: str) -> None:
    set_picture(session.desk, id, existing(session.desk.current(), Picture, picture_id))
    session.map_requested.emit(id, "")
