"""The commands for the Players' Screen."""

from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.reader import Audience
from paradox_desk.ui.shell.commands import Commands

if TYPE_CHECKING:
    from paradox_desk.desk.screen.subjects import Subject
    from paradox_desk.pictures.covers import Point
    from paradox_desk.ui.screen.presenter import Presenter


class ScreenCommands(Commands):
    def install(self) -> None:
        self._main, self._acting = cast("QMainWindow", self._menus.root), ""
        self._open = self.add(
            "view",
            "players_screen",
            "Players' &Screen",
            self._toggle,
            keys="F5",
            icon_name="screen",
        )
        self._blank = self.add(
            "view", "blank_screen", "Blan&k the Players' Screen", self._toggle_blank, keys="F4"
        )
        self._take_down = self.add(
            "view", "take_down", "Take &Down What Is Shown", self._back, keys="Shift+F4"
        )
        menu = self._menus(QMenu, "view_menu")
        first = next(each for each in menu.actions() if each.isSeparator())
        for action in (self._open, self._blank, self._take_down):
            menu.insertAction(first, action)
        for action in (self._open, self._blank):
            action.setCheckable(True)
        show = self.add(
            "entry",
            "show_to_players",
            "Show to Pla&yers",
            self._show_chosen,
            keys="Ctrl+Shift+P",
            icon_name="screen",
        )
        self._menus(QMenu, "entry_menu").insertAction(self._menus(QAction, "reveal"), show)
        show.setEnabled(self.session.reader.audience is Audience.NARRATOR)
        self.session.show_requested.connect(self._show)
        self.session.pointed.connect(self._point)
        self.session.acting_chosen.connect(self._set_acting)
        found = list[QWidget](self._main.statusBar().findChildren(QWidget, "screen_status"))
        self._presenter = next(
            (
                e
                for e in cast("list[Presenter]", found)
                if e.is_open and e.desk is self.session.desk
            ),
            None,
        )
        if self._presenter:
            self._adopt(self._presenter)
        self._refresh()

    def _open_screen(self) -> "Presenter":
        if self._presenter is None:
            from paradox_desk.ui.screen.presenter import Presenter

            self.session.desk.store_draft()
            self._presenter = Presenter(self._main, self.session.desk)
            self._presenter.shown.set_acting(self._acting)
            self._adopt(self._presenter)
            self._refresh()
        return self._presenter

    def _adopt(self, presenter: "Presenter") -> None:
        presenter.changed.connect(self._refresh)
        presenter.shown.addActions([self._open, self._blank, self._take_down])
        presenter.restyle()

    def _refresh(self) -> None:
        if self._presenter and not self._presenter.is_open:
            self._presenter = None
        shown = self._presenter.shown if self._presenter else None
        self._open.setChecked(shown is not None)
        self._blank.setEnabled(shown is not None)
        self._blank.setChecked(bool(shown and shown.is_blank))
        self._take_down.setEnabled(bool(shown and shown.exhibit))

    def _toggle(self) -> None:
        if self._presenter:
            self._presenter.shown.close()
        else:
            self._open_screen()

    def _toggle_blank(self) -> None:
        self._open_screen().shown.toggle_blank()

    def _back(self) -> None:
        self._open_screen().take_down()

    def _set_acting(self, id: str) -> None:
        if id != self._acting:
            self._acting = id
            if self._presenter:
                self._presenter.shown.set_acting(id)

    def _point(self, id: str, point: "Point") -> None:
        if not (self._presenter and self._presenter.shown.point_at(id, point)):
            self.session.said.emit("Players cannot see that spot. Press Show to Players first.")

    def _show(self, subject: "Subject") -> None:
        self._open_screen().show_subject(subject)

    def _show_chosen(self) -> None:
        """Words that are selected in a note, a view's `subject`, or the chosen entry's card."""
        from paradox_desk.ui.notes.note_view import NoteView

        focused = QApplication.focusWidget()
        subject = focused.selected_passage() if isinstance(focused, NoteView) else None
        shown = getattr(self.workspace.tabs.currentWidget(), "subject", None)
        if not (chosen := subject or shown or self.workspace.chosen_id):
            raise Refusal("Open an entry, or select some words in a note, to show it to players.")
        self._show(chosen)
