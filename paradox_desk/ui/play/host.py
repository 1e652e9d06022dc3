"""What the Table's panels share: the play as it stands, and one way to make a move."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import Event
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.play.picks import Picks


class Host(QObject):
    refused = Signal(str)
    leaving_step = Signal()
    """The last step's fallout is about to be left behind."""
    ending_session = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.tabletop = Tabletop(session.desk, session.reader)
        self.picks = Picks(self)

    @property
    def play(self) -> Play:
        return self.tabletop.play

    def make(self, move: Move) -> tuple[Event, ...] | None:
        """None if the move was refused, which is shown on the Table and needs no dismissing."""
        if not move.continues:
            self.leaving_step.emit()
        with self.refusals():
            return self.tabletop.make(move)
        return None

    @contextmanager
    def refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refused.emit(str(refusal))


def host_of(session: Session) -> Host:
    """The one host of a session."""
    found = (each for each in session.children() if isinstance(each, Host))
    return next(found, None) or Host(session, session)
