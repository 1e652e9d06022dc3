"""What every entry's view ends with: its notes, its facts, its clues and its ties."""

from PySide6.QtWidgets import (
    QAbstractButton,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Fact
from paradox_desk.store.records.kinds import WORLD_KINDS, Kind
from paradox_desk.ui.entry.clues_panel import CluesPanel
from paradox_desk.ui.entry.fact_details import USUAL_BOXES, FactDetails
from paradox_desk.ui.entry.map_links import MapLinks
from paradox_desk.ui.entry.ties import Ties
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.fields.row_list import RowList
from paradox_desk.ui.kit.fields.secrecy import bind_secrecy
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.layouts import lay_out_now
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.notes.notes import Notes


class Foot(QWidget):
    def __init__(self, binding: Binding, pane: QScrollArea) -> None:
        super().__init__(pane.widget())
        self._binding, self._pane = binding, pane
        self._form = form = Form("entry_foot", self)
        self.notes = form(Notes, "notes_panel")
        self.notes.bind(binding, pane)
        form(MapLinks, "map_links").bind(binding)
        form(Ties, "ties").bind(binding)
        facts = form(RowList, "facts")
        facts.bind(binding, "entry.facts", "Fact", "fact_row", self._bind_fact)
        facts.added_by(form(QPushButton, "add_fact"), Fact())
        is_of_the_world = binding.dossier.entry.kind in WORLD_KINDS
        if is_of_the_world and binding.session.reader.audience is Audience.NARRATOR:
            column = form(QVBoxLayout, "layout_foot")
            column.insertWidget(
                column.indexOf(form(Ties, "ties")), CluesPanel(binding, pane, facts)
            )
        if binding.dossier.entry.kind is Kind.NOTE:
            from paradox_desk.ui.notes.recap import RecapStory  # It would slow the start.

            column = form(QVBoxLayout, "layout_foot")
            column.insertWidget(column.indexOf(self.notes) + 1, RecapStory(binding, self))
        binding.settled.connect(self._refresh)

    def start_a_clue(self) -> None:
        field = self.findChild(QLineEdit, "new_clue")
        assert isinstance(field, QLineEdit)
        field.setFocus()
        soon(self, self._bring_into_sight)

    def start_a_clock(self) -> None:
        """It starts secret."""
        self._form(RowList, "facts").add(Fact(secret=True, boxes=USUAL_BOXES))
        soon(self, self._bring_into_sight)

    def _bring_into_sight(self) -> None:
        lay_out_now(self._pane)
        if field := self.focusWidget():
            self._pane.ensureWidgetVisible(field, 0, 60)

    def _refresh(self) -> None:
        is_wanted = self._binding.session.editable or self._binding.dossier.entry.facts
        self._form(QWidget, "facts_panel").setVisible(bool(is_wanted))

    def _bind_fact(self, row: Form, path: str) -> None:
        self._binding.text(row(TextBox, "fact"), f"{path}.text")
        self._binding.flag(row(QAbstractButton, "contested"), f"{path}.contested")
        bind_secrecy(self._binding, row(QAbstractButton, "secret_fact"), f"{path}.secret")
        FactDetails(self._binding, row, path)
