"""Two versions of an entry, figure by figure, over their cards."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.drafts.comparison import ComparisonRow, compared
from paradox_desk.desk.drafts.drafting import differs, drafted, title_of
from paradox_desk.store.records.drafts import EntryDraft
from paradox_desk.ui.entry.library_card import LooseCard
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption, label, set_tone
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.pool import Pool

REAL = ""
_SIDES = ("left", "right")
_COLUMNS, _GAP = (2, 3, 3), 18


class _Line(QWidget):
    def __init__(self) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(_GAP)
        self._cells = [label(wrap=True) for _ in _COLUMNS]
        for cell, stretch in zip(self._cells, _COLUMNS, strict=True):
            cell.setAlignment(Qt.AlignmentFlag.AlignTop)
            row.addWidget(cell, stretch)

    def show_row(self, row: ComparisonRow) -> None:
        for place, text in enumerate((row.label, *row.texts)):
            cell, is_better = self._cells[place], row.better == place - 1
            cell.setText(f"{text}  ✓" if is_better else text)
            role = "muted" if not row.differs else "" if place else "strong"
            if cell.property("role") != role:
                cell.setProperty("role", role)
                cell.style().polish(cell)
            set_tone(cell, "good" if is_better else "")


class SideBySide(QWidget):
    adopting = Signal(str)

    def bind(self, session: Session) -> None:
        self._session = session
        self.form = form = Form("draft_comparison", self)
        self._lines = Pool(form(QWidget, "rows"), lambda _: _Line(), gap=8)
        for side in _SIDES:
            form(Choice, side).chosen.connect(self._compare)
            form(QPushButton, f"adopt_{side}").clicked.connect(self._adopt)

    def start_with(self, draft_id: str) -> None:
        self.form(Choice, "left").set_value(REAL)
        self.form(Choice, "right").set_value(draft_id)

    def refresh(self, real: Dossier, drafts: Sequence[EntryDraft]) -> None:
        self._versions = {REAL: real}
        items = [Item(REAL, "As it stands")]
        for draft in drafts:
            if held := drafted(self._session.reader, draft):
                self._versions[draft.id] = held
                items.append(Item(draft.id, title_of(draft)))
        for side in _SIDES:
            choice = self.form(Choice, side)
            choice.set_items(items)
            choice.set_value(choice.value if choice.value in self._versions else REAL)
        self._compare()

    def _compare(self) -> None:
        form, reader = self.form, self._session.reader
        left, right = (self._versions[form(Choice, side).value] for side in _SIDES)
        for line, row in self._lines.fill(compared(left, right, reader)):
            line.show_row(row)
        for side, held in zip(_SIDES, (left, right), strict=True):
            form(LooseCard, f"{side}_card").show_card(held, reader)
            adopt = form(QPushButton, f"adopt_{side}")
            adopt.setVisible(differs(held, self._versions[REAL]))
            adopt.setAccessibleName(caption(f"Adopt {form(Choice, side).currentText()}"))

    def _adopt(self) -> None:
        side = self.sender().objectName().removeprefix("adopt_")
        self.adopting.emit(self.form(Choice, side).value)
