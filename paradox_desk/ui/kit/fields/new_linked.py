"""Following a link to nothing, which asks what kind of entry to make."""

from functools import partial

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.entries import editing
from paradox_desk.store.records.kinds import WORLD_KINDS, Kind
from paradox_desk.ui.kit.plain_text import caption
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu


def ask_what_to_make(session: Session, target: str, from_id: str, parent: QWidget) -> None:
    def make(kind: Kind, _checked: bool = False) -> None:
        session.open_requested.emit(editing.add_linked(session.desk, target, from_id, kind))

    menu = PopupMenu(parent)
    menu.addAction(caption(f"Make “{target[:40]}” as a new…")).setEnabled(False)
    for kind in WORLD_KINDS:
        menu.addAction(icon(kind.value), kind.label).triggered.connect(partial(make, kind))
    menu.popup(QCursor.pos())
