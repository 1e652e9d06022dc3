"""The menu entries of the Library and of guided creation."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.shell.commands import Commands


class LibraryCommands(Commands):
    def install(self) -> None:
        add = self.add
        add("view", "library", "&Library", self._open, keys="Ctrl+L", icon_name="library")
        add("entry", "shelve", "Put in the &Library", self._shelve, edits=True)
        menu = self._menus(QMenu, "add_menu")
        for name, text, slot, before in (
            ("agent", "Agent, Step by Step…", self._guide_agent, "add_step"),
            ("actor", "Actor, Step by Step…", self._guide_actor, "add_fx"),
        ):
            action = add("add", f"guide_{name}", text, slot, icon_name=name, edits=True)
            menu.insertAction(self._menus(QAction, before), action)
        self.workspace.guide_requested.connect(self._guide)
        self.session.library_requested.connect(self._browse)
        # What is dragged from the Library reaches a sheet by way of the sheet's tab.
        bar = self.workspace.tabs.tabBar()
        bar.setAcceptDrops(self.session.editable)
        bar.setChangeCurrentOnDrag(True)

    def _open(self) -> None:
        view = self.workspace.tabs.view
        who = view and (view.dossier.owner or view.dossier)
        kind = None
        if who and self.session.editable:
            is_scene = who.entry.kind is Kind.SCENE
            kind = Kind.STEP if who.agent else Kind.FX if who.actor else None
            kind = Kind.CHARACTER if is_scene else kind
        self._browse(kind or "", who.id if who else "")

    def _browse(self, kind: str, for_id: str) -> None:
        from paradox_desk.ui.library.view import LibraryView

        library = self.workspace.tabs.open_tool(LibraryView)
        library.browse(Kind(kind) if kind else None, for_id or None)

    def _shelve(self) -> None:
        from paradox_desk.desk.library.copying import put_in_library

        chosen = self.workspace.chosen
        if chosen is None:
            raise Refusal("First open a Step, an FX or a character.")
        put_in_library(self.session.desk, chosen.id)
        self.session.said.emit(f"The library now has {chosen.name}.")

    def _guide_agent(self) -> None:
        self._guide(Sheet.AGENT)

    def _guide_actor(self) -> None:
        self._guide(Sheet.ACTOR)

    def _guide(self, sheet: Sheet) -> None:
        from paradox_desk.ui.welcome.beginnings import guide

        guide(self.workspace, sheet)
