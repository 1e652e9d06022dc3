"""One part of an entry, with the buttons that keep it secret."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLabel, QPushButton

from paradox_desk.desk.secrecy.parts import ConcealablePart
from paradox_desk.desk.secrecy.revealing import Revealing
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone, show_text, tip


class PartRow(QFrame):
    changed = Signal()

    def __init__(self, revealing: Revealing) -> None:
        super().__init__()
        self._revealing = revealing
        self.form = Form("reveal_part", self)
        self.form(QPushButton, "keep").clicked.connect(self._keep)
        self.form(QPushButton, "everywhere").clicked.connect(self._keep_everywhere)

    def show_part(self, id: str, part: ConcealablePart) -> None:
        self._id, self.part, form = id, part, self.form
        holders, kept = self._revealing.holders[part.key], self._revealing.kept
        is_kept = part.key in kept[id]
        form(QLabel, "sort").setText(part.sort)
        form(QLabel, "label").setText(part.label)
        show_text(form(QLabel, "sample"), part.sample)
        set_tone(self, "secret" if is_kept else "warning" if part.doubtful else "")
        keep, everywhere = form(QPushButton, "keep"), form(QPushButton, "everywhere")
        keep.setChecked(is_kept)
        keep.setText("Kept Secret" if is_kept else "Keep Secret")
        keep.setAccessibleName(f"Keep {part.label} secret")
        everywhere.setVisible(len(holders) > 1)
        everywhere.setChecked(all(part.key in kept[each] for each in holders))
        everywhere.setText(f"In All {len(holders):,}" if len(holders) > 2 else "In Both")
        everywhere.setAccessibleName(f"Keep {part.label} secret in every entry")
        everywhere.setToolTip(
            tip(f"Keep “{part.label}” secret in each of these entries that has it.")
        )

    def _keep(self, secret: bool) -> None:
        self._revealing.keep(self.part.key, [self._id], secret)
        self.changed.emit()

    def _keep_everywhere(self, secret: bool) -> None:
        self._revealing.keep(self.part.key, self._revealing.holders[self.part.key], secret)
        self.changed.emit()
