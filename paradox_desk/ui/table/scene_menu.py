"""The menu at the head of the Table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from paradox_desk.ui.table.card_menus import award
from paradox_desk.ui.table.host import Host
from paradox_desk.ui.table.party_dialog import PartyDialog
from paradox_desk.ui.table.scene_dialog import SceneDialog


def scene_menu(host: Host, parent: QWidget) -> QMenu:
    menu = QMenu(parent.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addAction("Reword the Scene…", lambda: SceneDialog(host, parent, new=False).open())
    menu.addAction("Choose the Party…", lambda: PartyDialog(host, parent).open())
    menu.addAction("Award the Party…", lambda: award(host, parent))
    return menu
