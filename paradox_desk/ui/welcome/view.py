"""The first page: what would you like to do?"""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QPushButton, QWidget

from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.store.home import own_folder
from paradox_desk.ui.exchange.file_types import NOTE_FILES, SENT_FILES
from paradox_desk.ui.kit.file_dialogs import ask_for_files, ask_for_folder
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.theme import icon, scaled
from paradox_desk.ui.shell.files import Files
from paradox_desk.ui.welcome.beginnings import bring_in, make_a_character

_BOTH_COLUMNS, _PICTURE = 760, 28
_PICTURES = {
    "character": "agent",
    "inbox": "actor",
    "table": "accent",
    "note": "step",
    "dice": "fx",
}
"""Each choice's icon, with its ink."""


class Welcome(QWidget):
    def __init__(self, files: Files, parent: QWidget) -> None:
        super().__init__(parent)
        self.form = form = Form("welcome", self)
        self.window().setWindowTitle("Welcome – Paradox Desk")
        for name, slot in (
            ("agent", self._make_agent),
            ("actor", self._make_actor),
            ("sent_file", self._ask_for_sent_file),
            ("new", files.ask_new),
            ("folder", self._ask_for_folder),
            ("files", self._ask_for_files),
            ("sample", files.open_sample),
            ("open", files.ask_open),
        ):
            form(QPushButton, name).clicked.connect(slot)
        for name, ink in _PICTURES.items():
            picture = icon(name, ink).pixmap(scaled(_PICTURE))
            form(QLabel, f"{name}_picture").setPixmap(picture)
        where = f"Everything stays on this computer. New files go in “{own_folder()}”."
        form(QLabel, "where").setText(where)

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways, is_narrow = QBoxLayout.Direction, self.width() < scaled(_BOTH_COLUMNS)
        columns = self.form(QBoxLayout, "columns")
        columns.setDirection(ways.TopToBottom if is_narrow else ways.LeftToRight)

    def _make_agent(self) -> None:
        make_a_character(self.window(), Sheet.AGENT)

    def _make_actor(self) -> None:
        make_a_character(self.window(), Sheet.ACTOR)

    def _ask_for_sent_file(self) -> None:
        ask_for_files(self, "Open the Narrator's File", SENT_FILES, self._bring_in)

    def _ask_for_folder(self) -> None:
        ask_for_folder(self, "Bring In a Folder of Notes", lambda it: self._bring_in([it]))

    def _ask_for_files(self) -> None:
        ask_for_files(self, "Bring In Notes", NOTE_FILES, self._bring_in)

    def _bring_in(self, paths: Sequence[Path]) -> None:
        bring_in(self.window(), paths)
