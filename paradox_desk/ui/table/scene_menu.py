"""The menu at the head of the Table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from paradox_desk.rules.table.state import Game
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.cast.card_menus import award
from paradox_desk.ui.table.parts.party_dialog import PartyDialog
from paradox_desk.ui.table.parts.scene_dialog import SceneDialog


def scene_menu(host: Host, parent: QWidget) -> QMenu:
    menu = QMenu(parent.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addAction("Reword the Scene…", lambda: SceneDialog(host, parent, new=False).open())
    menu.addAction("Choose the Party…", lambda: PartyDialog(host, parent).open())
    menu.addAction("Award the Party…", lambda: award(host, parent))
    if host.play.table.game is Game.PARADIGM:
        menu.addAction("Try This Fight…", lambda: _try_fight(host, parent))
    return menu


def _try_fight(host: Host, parent: QWidget) -> None:
    from paradox_desk.ui.simulation.try_fight import TryFight

    TryFight(host.session, parent).open()
