"""Choosing the secrets that a clue gives away."""

from itertools import islice

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLabel, QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from paradox_desk.desk.event_text.wording import shortened
from paradox_desk.desk.play import clues
from paradox_desk.desk.play.unrevealed import Secret
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.kinds import icon_of
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.painting import Index
from paradox_desk.ui.kit.widgets.tick_list import TickList

_MOST_LISTED, _LONGEST, _PADDING = 100, 160, 16
_NO_SECRETS = "There is no other secret yet. Write the truth as a secret fact on any entry first."


class _Wrapping(QStyledItemDelegate):
    """Makes a row as tall as its wrapped words, which a tree does not do by itself."""

    def __init__(self, rows: TickList) -> None:
        super().__init__(rows)
        self._rows = rows
        rows.setUniformRowHeights(False)
        rows.header().sectionResized.connect(rows.doItemsLayout)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        room = QRect(0, 0, self._rows.columnWidth(0) - _PADDING, 1)
        setattr(option, "rect", room)  # noqa: B010  (not in every stub)
        return super().sizeHint(option, index)


class GivesAwayDialog(Dialog):
    def __init__(self, session: Session, clue: Secret, parent: QWidget) -> None:
        super().__init__("gives_away_dialog", parent.window())
        self.accept_with("done", self._done)
        self._session, self._clue = session, clue
        self._chosen = {each.key: each for each in clues.given_away_by(session.reader, clue)}
        self._listed: list[Secret] = []
        form = self.form
        self._list = form(TickList, "secrets")
        self._list.setItemDelegate(_Wrapping(self._list))
        self._list.ticked.connect(self._ticked)
        form(QLabel, "clue").setText(shortened(clue.words, _LONGEST))
        form(QLineEdit, "search").textChanged.connect(self._search)
        self._search("")

    def _search(self, typed: str) -> None:
        """What is ticked stays at the top, whatever is sought."""
        found = list(
            islice(clues.to_point_at(self._session.reader, self._clue, typed), _MOST_LISTED)
        )
        self._listed = list((self._chosen | {each.key: each for each in found}).values())
        self._list.clear()
        for secret in self._listed:
            words, icon = shortened(secret.in_full, _LONGEST), icon_of(secret.entry.kind)
            self._list.add_row(words, secret.key in self._chosen, icon)
        note = f"These are the first {_MOST_LISTED}. Type to find others."
        if not found:
            note = "No secret has those words." if typed.strip() else _NO_SECRETS
        show_text(self.form(QLabel, "note"), "" if 0 < len(found) < _MOST_LISTED else note)

    def _ticked(self) -> None:
        ticked = (self._listed[place] for place in self._list.ticked_places)
        self._chosen = {each.key: each for each in ticked}

    def _done(self) -> None:
        clues.point(self._session.desk, self._clue, list(self._chosen.values()))
