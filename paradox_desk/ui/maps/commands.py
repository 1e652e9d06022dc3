"""The commands for maps."""

from typing import TYPE_CHECKING

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.records.entries import Map
from paradox_desk.ui.shell.commands import Commands

if TYPE_CHECKING:
    from paradox_desk.ui.maps.view import MapView


class MapCommands(Commands):
    def install(self) -> None:
        self.add("view", "map", "&Map", self._show, keys="Ctrl+Shift+G", icon_name="map")
        self.add("entry", "give_map", "Give It a Map…", self._give, icon_name="map", edits=True)
        self.add("add", "add_map", "&Map from a Picture…", self._add, icon_name="map", edits=True)
        self.session.map_requested.connect(self._open)

    def _view(self) -> "MapView":
        from paradox_desk.ui.maps.view import MapView

        return self.workspace.tabs.open_tool(MapView)

    def _show(self) -> None:
        """The open entry's own, or else the one that was last looked at."""
        shown = self.workspace.tabs.view
        view = self._view()
        if shown and self.session.reader.get(Map, shown.id):
            view.open_map(shown.id)

    def _open(self, id: str, pinned: str) -> None:
        self._view().open_map(id, pinned)

    def _add(self) -> None:
        from paradox_desk.ui.pictures.adding_maps import ask_for_map

        ask_for_map(self.workspace, self.session)

    def _give(self) -> None:
        from paradox_desk.ui.pictures.adding_maps import ask_for_map

        if not (chosen := self.workspace.chosen):
            raise Refusal("Open the entry that the map is of, or use Add › Map from a Picture.")
        ask_for_map(self.workspace, self.session, chosen.id)
