"""The View menu's commands for the diagram."""

from typing import TYPE_CHECKING

from paradox_desk.ui.shell.commands import Commands

if TYPE_CHECKING:
    from paradox_desk.ui.relationships.view import RelationshipsView


class RelationshipsCommands(Commands):
    def install(self) -> None:
        self.add(
            "view",
            "relationships",
            "Re&lationships",
            self._show,
            keys="Ctrl+G",
            icon_name="relationships",
        )
        self.add("view", "relationships_around", "Relationships &Around This Entry", self._around)

    def _show(self) -> "RelationshipsView":
        from paradox_desk.ui.relationships.view import RelationshipsView

        return self.workspace.tabs.open_tool(RelationshipsView)

    def _around(self) -> None:
        chosen = self.workspace.chosen
        self._show().focus_on(chosen.id if chosen else "")
