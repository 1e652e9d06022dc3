"""Keeps a view up to date with the campaign, and does no work for one that is out of sight."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.edits import Applied
from paradox_desk.store.log import LogLine
from paradox_desk.store.records.entries import Entry, Record
from paradox_desk.ui.kit.session import Session

Watched = type[Record] | type[LogLine]


def refresh_on(
    session: Session, widget: QWidget, refresh: Callable[[], object], *kinds: Watched
) -> "Refresher":
    """Call `refresh`, a bound method, when the widget is first shown and when these kinds change.

    A hidden widget waits until it is next shown. `LogLine` means the log, and `Entry` includes
    who may see an entry and where its links lead. With no kinds, every edit counts.
    """
    return Refresher(session, widget, refresh, kinds or (Record, LogLine))


class Refresher(QObject):
    """A child of its widget, so it stops listening when the widget goes."""

    def __init__(
        self,
        session: Session,
        widget: QWidget,
        refresh: Callable[[], object],
        kinds: tuple[Watched, ...],
    ) -> None:
        super().__init__(widget)
        self._session, self._widget, self._refresh, self._kinds = session, widget, refresh, kinds
        self.is_due = True
        """A view may clear it when it has refreshed itself, or set it when it gives up half way."""
        self.applied: Applied | None = None
        """During a refresh, the edit that has just caused it. None if the view had to wait."""
        session.changed.connect(self._stored)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            with suppress(Refusal):  # The typing is kept, and the banner says why it is not stored.
                self._session.desk.store_draft()
            self._catch_up()
        return False

    def _stored(self, applied: Applied) -> None:
        if any(_has_changed(applied, kind) for kind in self._kinds):
            self.is_due = True
            self._catch_up(applied)

    def _catch_up(self, applied: Applied | None = None) -> None:
        if self.is_due and self._widget.isVisible():
            self.is_due, self.applied = False, applied
            self._refresh()
            self.applied = None


def _has_changed(applied: Applied, kind: Watched) -> bool:
    if issubclass(kind, LogLine):
        return applied.log_changed
    return applied.touches(kind) or (kind is Entry and bool(applied.reindexed))
