"""The Play menu's commands for the Table."""

from typing import TYPE_CHECKING

from paradox_desk.ui.shell.commands import Commands

if TYPE_CHECKING:
    from paradox_desk.ui.table.view import TableView


class TableCommands(Commands):
    def install(self) -> None:
        self.add("play", "table", "&Table", self._show, keys="Ctrl+T", icon_name="table")
        self.add(
            "play", "new_scene", "New &Scene…", self._new_scene, keys="Ctrl+Shift+T", edits=True
        )
        self.add(
            "play",
            "correct_roll",
            "&Correct or Overrule the Last Roll…",
            self._correct,
            keys="Ctrl+Shift+R",
            edits=True,
        )
        self.add("play", "end_session", "&End the Play Session", self._end_session, edits=True)
        self.session.table_requested.connect(self._show)
        self.session.scene_requested.connect(self._start_scene)

    def _table(self) -> "TableView":
        from paradox_desk.ui.table.view import TableView

        return self.workspace.tabs.open_tool(TableView)

    def _show(self) -> None:
        """The keyboard goes to the dice panel, or on an empty Table to Add by Name."""
        table = self._table()
        if self.session.editable:
            has_cast = bool(table.host.play.table.scene.seats)
            (self.workspace.dice if has_cast else table.cast.name).setFocus()

    def _new_scene(self) -> None:
        self._table().heading.new_scene()

    def _correct(self) -> None:
        self._table().correct_last_roll()

    def _end_session(self) -> None:
        self._table().heading.end_session()

    def _start_scene(self, id: str) -> None:
        self._table().start_scene(id)
        self._show()
