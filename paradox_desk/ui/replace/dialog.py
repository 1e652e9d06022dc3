"""Lists every match with what it would become, and replaces those that are ticked."""

from collections.abc import Iterator

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPushButton

from paradox_desk.base.numbers import counted
from paradox_desk.desk.entries.replacing import (
    NOTES,
    FoundWords,
    matches_in,
    replace_all,
)
from paradox_desk.text.folding import Phrase
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.jobs import SlicedJob
from paradox_desk.ui.kit.theme import font, icon, scaled
from paradox_desk.ui.kit.widgets.choice import Item
from paradox_desk.ui.kit.widgets.narrow import fit_window
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.kit.widgets.tick_list import TickList, TickRow
from paradox_desk.ui.shell.workspace import Workspace

MOST_MATCHES, _MOST_LISTED = 100_000, 2_000
_PAUSE_MS = 200


class ReplaceDialog(Dialog):
    """It is not modal, so that a match can be looked at where it stands."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__("replace_dialog", workspace, is_kept=True)
        self.accept_with("replace", self._replace, closes=False, on_enter=False)
        self._workspace, self._session = workspace, workspace.session
        form = self.form
        self._wanted, self._instead = form(QLineEdit, "wanted"), form(QLineEdit, "instead")
        self._scope, self._tree = form(Segments, "scope"), form(TickList, "matches")
        self._tree.words_tick = False
        self._tree.setRootIsDecorated(True)
        self._scope.set_items([Item(True, "This entry"), Item(False, "Whole campaign")])
        self._scope.set_value(False)
        self._id = ""
        self._matches: list[FoundWords] = []
        self._job, self._later = SlicedJob(self), delayed(self, _PAUSE_MS, self._search)
        boxes = form(QCheckBox, "match_case"), form(QCheckBox, "whole_words")
        asking = self._wanted.textChanged, self._scope.chosen, *(each.toggled for each in boxes)
        for signal in (*asking, self._session.changed, self._session.drafted):
            signal.connect(self._search_soon)
        self._job.advanced.connect(self._show_count)
        self._instead.textChanged.connect(self._word_rows)
        self._wanted.returnPressed.connect(self._go_to_next)
        self._tree.ticked.connect(self._show_count)
        self._tree.itemActivated.connect(self._go_to)
        fit_window(self, scaled(640), scaled(440))
        self._show_count()

    def begin(self, id: str, words: str) -> None:
        """In that entry, or with none in the whole campaign."""
        view = self._workspace.view
        self._id = id or (view.id if view else "")
        self._scope.button(True).setEnabled(bool(self._id))
        self._scope.set_value(bool(id))
        self._wanted.setText(words or self._wanted.text())
        self.show()
        self.activateWindow()
        self._wanted.setFocus()
        self._wanted.selectAll()
        self._search_soon()

    @property
    def is_busy(self) -> bool:
        return self._job.busy or self._later.isActive()

    def _search_soon(self) -> None:
        self._job.stop()
        if self.isVisible():
            self._later.start()
            self._show_count()

    def _search(self) -> None:
        desk = self._session.desk
        if desk.draft or desk.campaign.is_writing:
            self._later.start()
            return
        self._matches = []
        self._tree.clear()
        if self._wanted.text():
            self._job.start(self._steps())
        self._show_count()

    def _steps(self) -> Iterator[None]:
        case, whole = (self.form(QCheckBox, n).isChecked() for n in ("match_case", "whole_words"))
        phrase = Phrase(self._wanted.text(), exact=case, whole=whole)
        for found in matches_in(self._session.reader, phrase, self._id * self._scope.value):
            if found and len(self._tree.rows) < _MOST_LISTED:
                self._list(found[: _MOST_LISTED - len(self._tree.rows)])
            self._matches += found
            if len(self._matches) > MOST_MATCHES:
                return
            yield

    def _list(self, found: list[FoundWords]) -> None:
        entry = found[0].entry
        group = self._tree.add_group(entry.title, icon(entry.kind.value))
        group.setFont(0, font(bold=True))
        for each in found:
            self._tree.add_row(self._worded(each), True, under=group)
        group.setExpanded(True)

    def _worded(self, match: FoundWords) -> str:
        words = match.shown(self._instead.text() or None)
        return words if match.where == NOTES else f"{match.where}: {words}"

    def _word_rows(self) -> None:
        for row, match in zip(self._tree.rows, self._matches, strict=False):
            row.setText(0, self._worded(match))
        self._show_count()

    def _ticked(self) -> list[FoundWords]:
        left = {n for n, row in enumerate(self._tree.rows) if not row.on}
        return [each for n, each in enumerate(self._matches) if n not in left]

    def _show_count(self) -> None:
        found, button = self._matches, self.form(QPushButton, "replace")
        ticked = 0 if self.is_busy or len(found) > MOST_MATCHES else len(self._ticked())
        said = "Looking…" if self.is_busy else self._summary()
        self.form(QLabel, "summary").setText(said if self._wanted.text() else "")
        verb = "Replace" if self._instead.text() or not ticked else "Remove"
        button.setText(f"{verb} {ticked:,}" if ticked else verb)
        button.setEnabled(bool(ticked))

    def _summary(self) -> str:
        found = self._matches
        if len(found) > MOST_MATCHES:
            return f"More than {MOST_MATCHES:,} matches, which is too many to replace at once."
        if not found:
            return "Nothing matches."
        entries = counted(len({each.entry.id for each in found}), "entry", "entries")
        rest = f"The first {_MOST_LISTED:,} are listed." * (len(found) > _MOST_LISTED)
        said = f"{counted(len(found), 'match', 'matches')} in {entries}."
        return f"{said} {rest or 'Double-click one to go to it.'}"

    def _go_to_next(self) -> None:
        if rows := self._tree.rows:
            now = self._tree.currentItem()
            row = rows[(rows.index(now) + 1) % len(rows) if now in rows else 0]
            self._tree.setCurrentItem(row)
            self._go_to(row)

    def _go_to(self, row: TickRow) -> None:
        match = self._matches[row.places[0]]
        self._workspace.open_entry(match.entry.id)
        if match.where == NOTES and (view := self._workspace.view) and view.id == match.entry.id:
            view.notes.edit_at(match.span[0], match.span[1] - match.span[0])

    def _replace(self) -> None:
        ticked = self._ticked()
        replace_all(self._session.desk, ticked, self._instead.text())
        done = counted(len(ticked), "match", "matches")
        self._session.said.emit(f"Replaced {done}. One Undo takes it all back.")
