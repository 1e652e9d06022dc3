"""The View menu's commands for the map."""

from typing import TYPE_CHECKING

from paradox_desk.ui.window.commands import Commands

if TYPE_CHECKING:
    from paradox_desk.ui.relationship_map.view import MapView


class MapCommands(Commands):
    def install(self) -> None:
        self.add("view", "map", "Relationship &Map", self._map, keys="Ctrl+G", icon_name="map")
        self.add("view", "map_around", "Map &Around This Entry", self._around)

    def _map(self) -> "MapView":
        from paradox_desk.ui.relationship_map.view import MapView

        return self.workspace.tabs.open_tool(MapView)

    def _around(self) -> None:
        chosen = self.workspace.chosen
        self._map().focus_on(chosen.id if chosen else "")
