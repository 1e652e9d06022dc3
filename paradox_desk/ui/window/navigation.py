"""The commands for getting about: the palette, the outline's search, back, forward and the plan."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar, QToolButton, QWidget

from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.shell.workspace import Workspace

if TYPE_CHECKING:
    from paradox_desk.ui.improvise.table_roll import TableRoll
    from paradox_desk.ui.window.palette import Palette

NAVIGATION = ("find", "filter_outline", "show_plan", "back", "forward")


class Navigation(QObject):
    """A child of the workspace, so it lets go of the menus when the workspace goes."""

    def __init__(self, workspace: Workspace, menus: Form) -> None:
        super().__init__(workspace)
        self._workspace, self._menus = workspace, menus
        self._palette: Palette | None = None
        self._table_roll: TableRoll | None = None
        workspace.session.table_roll_requested.connect(self._roll_table)
        workspace.session.plan_requested.connect(self._show_plan)
        slots = self._find, self._filter_outline, self._show_plan, self._back, self._forward
        for name, slot in zip(NAVIGATION, slots, strict=True):
            menus(QAction, name).triggered.connect(slot)
        self._corner = corner = Form("trail", QWidget(workspace.tabs))
        corner(QToolButton, "go_back").clicked.connect(self._back)
        corner(QToolButton, "go_forward").clicked.connect(self._forward)
        workspace.tabs.setCornerWidget(corner.root, Qt.Corner.TopLeftCorner)
        workspace.state_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for name, way in (("back", -1), ("forward", 1)):
            for control in (self._menus(QAction, name), self._corner(QToolButton, f"go_{name}")):
                control.setEnabled(self._workspace.trail.can_go(way))

    def _find(self) -> None:
        self._open_palette()

    def _open_palette(self, name_to_create: str = "") -> None:
        from paradox_desk.ui.window.palette import Palette

        self._palette = self._palette or Palette(self._workspace, self._menus(QMenuBar, "menubar"))
        if self._table_roll:
            self._table_roll.hide()
        self._palette.begin(name_to_create)

    def _roll_table(self, id: str, text: str, at: int) -> None:
        from paradox_desk.ui.improvise.table_roll import TableRoll

        if self._table_roll is None:
            self._table_roll = TableRoll(self._workspace)
            self._table_roll.creation_requested.connect(self._open_palette)
        self._table_roll.begin(id, text, at)

    def _filter_outline(self) -> None:
        self._workspace.outline_needed.emit()
        self._workspace.outline.search.setFocus()
        self._workspace.outline.search.selectAll()

    def _show_plan(self) -> None:
        from paradox_desk.ui.entry.plan import ScenePlan

        self._workspace.tabs.open_tool(ScenePlan)

    def _back(self) -> None:
        self._workspace.go(-1)

    def _forward(self) -> None:
        self._workspace.go(1)
