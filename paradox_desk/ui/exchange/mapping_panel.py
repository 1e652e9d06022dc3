"""Where a person says what an import's keys, columns, folders and tags mean."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from paradox_desk.exchange.note import Note
from paradox_desk.exchange.notes.mapping import Clue, Mapping, Sign, keys_in, signs_in
from paradox_desk.exchange.notes.vocabulary import Meaning
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.plain_text import label, tip
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.choice import Choice, Item

_MOST_ROWS, _NAME_WIDTH, _CHOICE_WIDTH = 150, 140, 165
_ROLES = [Item(role, role.value) for role in Meaning]
_KINDS = [Item(None, "No particular kind"), *(Item(kind, kind.label) for kind in Kind)]
_HEADINGS = {Clue.VALUE: "Kinds as written", Clue.FOLDER: "Folders", Clue.TAG: "Tags"}


class MappingPanel(QWidget):
    changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 6, 0)
        self._keys = QWidget(self)
        self._signs = {clue: QWidget(self) for clue in Clue}

    def bind(self, notes: Sequence[Note], mapping: Mapping) -> None:
        self._notes, self._mapping = notes, mapping
        keys, grid = keys_in(notes)[:_MOST_ROWS], _grid(self._keys)
        in_rows = any(note.name is None for note in notes)
        if keys:
            _heading(grid, "Columns" if in_rows else "Keys in the front matter")
        for held, in_row in keys:
            key, example = held.key, ", ".join(held.values)
            choice = _row(grid, key, example, _ROLES, f"What {key} holds")
            choice.set_value(mapping.role(held, in_row=in_row))
            choice.chosen.connect(partial(self._set_role, key))
        parts = [self._signs[clue] for clue in (Clue.VALUE, Clue.FOLDER, Clue.TAG)]
        # A spreadsheet's kinds follow from its columns. A vault's many tags seldom matter.
        parts.insert(0 if in_rows else 2, self._keys)
        for part in parts:
            self._column.addWidget(part)
        self._column.addStretch()
        self._show_signs()

    def _show_signs(self) -> None:
        found = signs_in(self._notes, self._mapping)
        for clue, earlier in self._signs.items():
            self._signs[clue] = QWidget(self)
            grid = _grid(self._signs[clue])
            signs = [(sign, count) for sign, count in found if sign[0] is clue][:_MOST_ROWS]
            if signs:
                _heading(grid, _HEADINGS[clue])
            for sign, count in signs:
                choice = _row(grid, f"{sign[1]} ({count})", "", _KINDS, " ".join(sign))
                choice.set_value(self._mapping.kind(sign))
                choice.chosen.connect(partial(self._set_kind, sign))
            self._column.replaceWidget(earlier, self._signs[clue])
            earlier.hide()
            earlier.deleteLater()
            self._signs[clue].show()

    def _set_role(self, key: str, role: Meaning) -> None:
        self._mapping.roles[key.casefold()] = Meaning(role)
        self._show_signs()
        self.changed.emit()

    def _set_kind(self, sign: Sign, kind: Kind | None) -> None:
        self._mapping.kinds[sign] = Kind(kind) if kind else None
        self.changed.emit()


def _grid(holder: QWidget) -> QGridLayout:
    grid = QGridLayout(holder)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(4)
    grid.setColumnStretch(0, 1)
    return grid


def _heading(grid: QGridLayout, text: str) -> None:
    heading = label(text, "caption")
    heading.setContentsMargins(0, 6, 0, 0)
    grid.addWidget(heading, grid.rowCount(), 0, 1, 2)


def _row(grid: QGridLayout, name: str, example: str, items: list[Item], spoken: str) -> Choice:
    shown: QLabel = label()
    # The end of a folder's path, or of a nested tag, is what tells it from its neighbours.
    last = f"…/{name.rpartition('/')[2]}" if "/" in name else name
    metrics, room = shown.fontMetrics(), scaled(_NAME_WIDTH)
    words = name if metrics.horizontalAdvance(name) <= room else last
    shown.setText(metrics.elidedText(words, Qt.TextElideMode.ElideMiddle, room))
    shown.setToolTip(tip(name, f"Such as: {example[:200]}" if example else ""))
    choice, row = Choice(), grid.rowCount()
    choice.setAccessibleName(spoken)
    choice.setFixedWidth(scaled(_CHOICE_WIDTH))
    choice.set_items(items)
    grid.addWidget(shown, row, 0)
    grid.addWidget(choice, row, 1)
    return choice
