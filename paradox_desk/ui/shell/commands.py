"""How a feature puts its commands in the menus."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.shell.workspace import Workspace


class Commands(QObject):
    """A child of the workspace, so its actions leave the menus when the workspace goes.

    It is made at every start, so a subclass imports its views only when they are asked for.
    """

    def __init__(self, workspace: Workspace, menus: Form) -> None:
        super().__init__(workspace)
        self.workspace, self.session, self._menus = workspace, workspace.session, menus
        self.install()

    def install(self) -> None:
        raise NotImplementedError

    def add(
        self,
        menu: str,
        name: str,
        text: str,
        slot: Callable[[], object],
        *,
        keys: str = "",
        icon_name: str = "",
        edits: bool = False,
    ) -> QAction:
        """Add above a menu's last separator. One that `edits` needs an editable campaign."""
        action = QAction(text, self)
        action.setObjectName(name)
        action.setShortcut(keys)
        if icon_name:
            action.setIcon(icon(icon_name))
        action.setEnabled(self.session.editable or not edits)
        action.triggered.connect(slot)
        holder = self._menus(QMenu, f"{menu}_menu")
        separators = [each for each in holder.actions() if each.isSeparator()]
        if separators:
            holder.insertAction(separators[-1], action)
        else:
            holder.addAction(action)
        return action
