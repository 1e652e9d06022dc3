"""The list of chapters beside the page."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from paradox_desk.desk.rulebook.chapters import RulebookChapter
from paradox_desk.ui.kit.theme import colour, font, scaled

OUR_CHANGES = "Our changes"
_CHAPTER, _HEADING = 25, 36


class RulebookContents(QListWidget):
    """The list of the rulebook's chapters. `chosen` gives a title, and comes only from a person."""

    chosen = Signal(str)

    def list_chapters(self, book: Sequence[RulebookChapter]) -> None:
        """Call this once."""
        game = ""
        for chapter in book:
            if chapter.game != game:
                game = chapter.game
                self._add_heading(game.title())
            self._add(chapter.title, _CHAPTER)
        self._add_heading("This table")
        self._add(OUR_CHANGES, _CHAPTER)
        self.itemSelectionChanged.connect(self._picked)

    def mark(self, title: str) -> None:
        self.blockSignals(True)
        self.clearSelection()
        for item in self.findItems(title, Qt.MatchFlag.MatchExactly):
            self.setCurrentItem(item)
        self.blockSignals(False)

    def _add(self, text: str, height: int) -> QListWidgetItem:
        item = QListWidgetItem(text, self)
        item.setSizeHint(QSize(0, scaled(height)))
        return item

    def _add_heading(self, text: str) -> None:
        heading = self._add(text, _HEADING)
        heading.setFlags(Qt.ItemFlag.NoItemFlags)
        heading.setFont(font("heading"))
        heading.setForeground(colour("text"))

    def _picked(self) -> None:
        for item in self.selectedItems():
            self.chosen.emit(item.text())
