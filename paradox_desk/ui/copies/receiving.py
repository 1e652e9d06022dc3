"""How a sheet takes in what comes from the library."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractButton

from paradox_desk.desk.entries.editing import described
from paradox_desk.desk.library.copying import found, give
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.entry_drops import EntryDrops


def are_builds(session: Session, ids: Sequence[str]) -> bool:
    return all(found(session.reader, id).entry.kind in (Kind.STEP, Kind.FX) for id in ids)


def hand_over(session: Session, ids: Sequence[str], to: str) -> None:
    """A single FX is opened at its tie to the Actor's belief, which has yet to be written."""
    made = [found(session.reader, id) for id in give(session.desk, ids, to)]
    name, who = described([each.entry for each in made]), made[0].owner
    said = f"{who.entry.title} now has {name}." if who else f"{name} now has a secret sheet."
    if len(made) == 1 and made[0].fx:
        session.open_requested.emit(made[0].id)
        said += " Say how it follows from their belief."
    session.said.emit(said)


class Receiving(QObject):
    def __init__(self, view: EntryView) -> None:
        super().__init__(view)
        self._view = view
        if view.session.editable:
            EntryDrops(view).dropped.connect(self._dropped)

    def offer_library(self, button: QAbstractButton, kind: Kind) -> None:
        self._kind = kind
        button.setVisible(self._view.session.editable)
        button.clicked.connect(self._browse)

    def _browse(self) -> None:
        self._view.session.library_requested.emit(self._kind, self._view.id)

    def _dropped(self, ids: list[str]) -> None:
        if others := [id for id in ids if id != self._view.id]:
            hand_over(self._view.session, others, self._view.id)
