"""The Narrator's side of the Players' Screen: placing it, and a status line that says what is up.

It belongs to the main window, so the screen stays up while the workspace is built afresh.
"""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import QByteArray, Qt, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QLabel, QMainWindow, QPushButton, QWidget

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.screen.exhibits import Exhibit, Question, exhibit_of
from paradox_desk.desk.screen.stage import StageReader
from paradox_desk.desk.screen.subjects import Subject
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.messages import offer_choice
from paradox_desk.ui.kit.plain_text import set_tone
from paradox_desk.ui.kit.settings import Settings
from paradox_desk.ui.screen.window import ScreenWindow
from paradox_desk.ui.shell.files import Files

_PLACE = "players_screen"


def other_displays(main: QWidget) -> list[QScreen]:
    return [each for each in QGuiApplication.screens() if each is not main.screen()]


class Presenter(QWidget):
    changed = Signal()

    def __init__(self, main: QMainWindow, desk: Desk) -> None:
        super().__init__(main)
        self._main, self.desk, self.is_open = main, desk, True
        self.form = form = Form("screen_status", self)
        self.shown = shown = ScreenWindow(StageReader(desk))
        form(QPushButton, "blank").clicked.connect(shown.toggle_blank)
        form(QPushButton, "take_down").clicked.connect(self.take_down)
        form(QPushButton, "earlier").clicked.connect(self._earlier)
        form(QPushButton, "later").clicked.connect(self._later)
        shown.changed.connect(self._refresh)
        shown.closed.connect(self._closed)
        desk.listeners.append(shown.hear)
        for files in list[Files](main.findChildren(Files)):
            files.desk_changed.connect(shown.close)
        main.statusBar().addPermanentWidget(self)
        app = cast("QGuiApplication", QGuiApplication.instance())
        app.screenRemoved.connect(self._unplugged)
        app.screenAdded.connect(self._plugged_in)
        self._place()

    def show_subject(self, subject: Subject) -> None:
        self._offer(exhibit_of(self.desk, subject))

    def take_down(self) -> None:
        self.shown.put_up(None)

    def restyle(self) -> None:
        """The theme may have changed."""
        self.form.ink_icons()
        self.shown.easel.show_slide(self.shown.easel.slide)
        self.shown.board.repaint_all()
        self.shown.update()

    def _offer(self, found: Exhibit | Question) -> None:
        if isinstance(found, Exhibit):
            self.shown.put_up(found)
            return
        answers = {words: partial(self._answer, then) for words, then in found.answers.items()}
        offer_choice(self._main, found.text, answers)

    def _answer(self, then: Callable[[], Exhibit]) -> None:
        if self.is_open:
            self.shown.put_up(then())
            self.shown.raise_()

    def _place(self) -> None:
        """Where it last was, or else over all of a second display. Never over all of the first."""
        shown, here = self.shown, self._main.screen()
        others = other_displays(self._main)
        displays, place = Settings().get(_PLACE, [0, ""])
        if displays == len(others) + 1 and shown.restoreGeometry(
            QByteArray.fromHex(place.encode())
        ):
            if shown.screen() is here:
                shown.setWindowState(Qt.WindowState.WindowNoState)
        elif others:
            self._fill(others[0])
        else:
            room = here.availableGeometry()
            shown.resize(room.width() // 2, room.width() * 9 // 32)
            shown.move(room.right() - shown.width(), room.top())
        self._show()

    def _fill(self, display: QScreen) -> None:
        """Without `showFullScreen`, which takes the keyboard."""
        self.shown.setWindowState(Qt.WindowState.WindowNoState)
        self.shown.setScreen(display)
        self.shown.setGeometry(display.geometry())
        self.shown.setWindowState(Qt.WindowState.WindowFullScreen)

    def _show(self) -> None:
        """Some desktops give a new window the keyboard though it asks not to have it."""
        self.shown.show()
        self.shown.raise_()
        if self.shown.isFullScreen():
            self._main.activateWindow()
        self._refresh()

    def _unplugged(self, display: QScreen) -> None:
        """The system may have moved the screen over the Narrator's window already."""
        now = self.shown.screen()
        if now is display or (self.shown.isFullScreen() and now is self._main.screen()):
            self.shown.hide()
            self._refresh()

    def _plugged_in(self) -> None:
        soon(self, self._come_back)

    def _come_back(self) -> None:
        if self.is_open and self.shown.isHidden() and (others := other_displays(self._main)):
            self._fill(others[-1])
            self._show()

    def _closed(self) -> None:
        if not self.is_open:
            return
        self.is_open = False
        place = bytes(self.shown.saveGeometry().data()).hex()
        Settings().set(_PLACE, [len(QGuiApplication.screens()), place])
        self.desk.listeners.remove(self.shown.hear)
        self.shown.catching_up.stop()
        self._main.statusBar().removeWidget(self)
        self.changed.emit()
        self.shown.deleteLater()
        self.deleteLater()

    def _earlier(self) -> None:
        self.shown.easel.turn(-1)

    def _later(self) -> None:
        self.shown.easel.turn(1)

    def _refresh(self) -> None:
        form, shown, easel = self.form, self.shown, self.shown.easel
        what = shown.exhibit.what if shown.exhibit else "the scene"
        if shown.board.stage.is_secret and not shown.exhibit:
            what += ", without its secret title"
        is_paged = easel.pages > 1 and not shown.why_unseen
        if is_paged:
            what += f", page {easel.page + 1} of {easel.pages}"
        if shown.why_unseen:
            what = f"nothing on the screen: {shown.why_unseen}"
        form(QLabel, "showing").setText(f"Players see {what}")
        set_tone(form(QLabel, "showing"), "warning" if shown.why_unseen or shown.exhibit else "")
        form(QPushButton, "blank").setText("Unblank" if shown.is_blank else "Blank")
        form(QPushButton, "take_down").setVisible(shown.exhibit is not None)
        for name in ("earlier", "later"):
            form(QPushButton, name).setVisible(is_paged)
        self.changed.emit()
