"""The phones of one open campaign. It outlasts a change of theme or of view."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.rules.events import Event
from paradox_desk.rules.table.machine import Move
from paradox_desk.seats.addresses import THIS_COMPUTER, own_addresses
from paradox_desk.seats.hosting import Hosting
from paradox_desk.seats.server import PhoneServer
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.play.host import host_of
from paradox_desk.ui.seats.errands import Errands
from paradox_desk.ui.seats.waiting_strip import WaitingStrip
from paradox_desk.ui.shell.files import Files
from paradox_desk.ui.shell.workspace import Workspace


class Phones(QObject):
    """Nothing listens until `invite`. It ends when its campaign is closed."""

    changed = Signal()

    def __init__(self, window: QMainWindow, desk: Desk) -> None:
        super().__init__(window)
        self.setObjectName("phones")
        self._window, self.hosting = window, Hosting(desk)
        self._running: tuple[PhoneServer, Errands] | None = None
        self._workspace: Workspace | None = None
        self._soon = delayed(self, 0, self._refresh)
        self._status = LinkButton()
        self._status.clicked.connect(self._open_dialog)
        window.statusBar().addPermanentWidget(self._status)
        self._status.hide()
        self.hosting.listeners.append(self._soon.start)
        self.hosting.said = window.statusBar().showMessage
        choices = self.hosting.choices
        choices.before_move, choices.after_move = self._before_move, self._after_move
        self._files = cast("Files", window.findChild(Files))
        self._files.desk_changed.connect(self._end)

    @property
    def server(self) -> PhoneServer | None:
        return self._running[0] if self._running else None

    @property
    def addresses(self) -> dict[str, str]:
        """A window that nobody can see, such as the self-test's, offers no network."""
        found, is_seen = own_addresses(), QGuiApplication.platformName() != "offscreen"
        return found if is_seen else {THIS_COMPUTER: found[THIS_COMPUTER]}

    @property
    def links(self) -> dict[str, str]:
        """By character's id. There are none until phones are invited."""
        server, seats = self.server, self.hosting.holders.seats
        return {each.who: server.link_to(each) for each in seats} if server else {}

    def serve(self, workspace: Workspace) -> None:
        """Nothing of the seats can be managed from the Players' View."""
        self._workspace = workspace if workspace.session.editable else None
        self._status.setEnabled(workspace.session.editable)
        if self._workspace:
            self.changed.connect(WaitingStrip(self.hosting, workspace).refresh)
        self._soon.start()

    def invite(self, address: str, port: int) -> None:
        if not self.hosting.holders.seats:
            raise Refusal("Nobody is in the party yet. Choose the party on the Table first.")
        self.stop()
        errands = Errands(self.hosting.desk.campaign, self)
        self._running = PhoneServer(self.hosting, address, port, errands.ask), errands
        self._refresh()

    def stop(self) -> None:
        if self._running:
            (server, errands), self._running = self._running, None
            errands.close()
            server.stop()
            errands.deleteLater()
            for each in self.hosting.holders.seats:
                self.hosting.choices.drop(each.who)

    def command(self, name: str) -> None:
        """One of the window's menu commands."""
        cast("QAction", self._window.findChild(QAction, name)).trigger()

    def _end(self) -> None:
        if self._files.desk is self.hosting.desk:
            return
        self._files.desk_changed.disconnect(self._end)
        self.stop()
        self.hosting.close()
        self._soon.stop()
        self.setObjectName("")
        self._status.deleteLater()
        self.deleteLater()

    def _refresh(self) -> None:
        seats = self.hosting.holders.seats
        words = f"{counted(sum(bool(each.phone) for each in seats), 'phone')} seated"
        is_asked = any(each.asking for each in seats)
        self._status.set_text("A phone needs your yes" if is_asked else words)
        self._status.setVisible(self.server is not None)
        self.changed.emit()

    def _open_dialog(self) -> None:
        self.command("invite_phones")

    def _before_move(self, move: Move) -> None:
        if self._workspace and not move.continues:
            host_of(self._workspace.session).leaving_step.emit()

    def _after_move(self, events: Sequence[Event]) -> None:
        if self._workspace:
            self._workspace.dice.result.show_events(events)


def phones_of(workspace: Workspace) -> Phones:
    """The campaign's, which are made when they are first asked for."""
    window, desk = cast("QMainWindow", workspace.window()), workspace.session.desk
    if not workspace.session.editable:
        raise Refusal(f"Phones cannot be invited. {desk.campaign.read_only}")
    phones = window.findChild(Phones, "phones")
    if not isinstance(phones, Phones):
        phones = Phones(window, desk)
        phones.serve(workspace)
    return phones
