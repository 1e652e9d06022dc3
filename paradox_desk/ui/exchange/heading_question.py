"""The preview's question about a spreadsheet whose headings are in doubt."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from paradox_desk.exchange.tables.headings import NO_NAMES, HeadingAnswer, HeadingQuestion, joined
from paradox_desk.ui.kit.plain_text import label
from paradox_desk.ui.kit.widgets.choice import Choice, Item


class HeadingsRow(QWidget):
    """`answered` gives where the table is, and a `HeadingAnswer`."""

    answered = Signal(str, object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._questions: dict[str, HeadingQuestion] = {}
        self._line = QHBoxLayout(self)
        self._line.setContentsMargins(0, 0, 0, 0)
        self._line.setSpacing(12)
        self._table = self._choice("In", "Spreadsheet", 2)
        self._row = self._choice("the headings are", "Heading row", 3)
        self._names = self._choice("and the names are", "Column of names", 3)
        self._table.chosen.connect(self._show_table)
        self._row.chosen.connect(self._row_chosen)
        self._names.chosen.connect(self._names_chosen)

    def ask(self, questions: Sequence[HeadingQuestion]) -> None:
        where = self._table.value if self._questions else ""
        self._questions = {each.where: each for each in questions}
        self.setVisible(bool(questions))
        if questions:
            self._table.set_items(Item(each, each) for each in self._questions)
            self._table.set_value(where if where in self._questions else questions[0].where)
            self._show_table()

    def _choice(self, words: str, spoken: str, stretch: int) -> Choice:
        choice = Choice()
        choice.setAccessibleName(spoken)
        self._line.addWidget(label(words, "strong"))
        self._line.addWidget(choice, stretch)
        return choice

    def _show_table(self) -> None:
        question = self._questions[self._table.value]
        rows = (Item(e.number, f"Row {e.number}: {joined(e.values)[:40]}") for e in question.rows)
        self._row.set_items([*rows, Item(0, "In no row")])
        self._row.set_value(question.taken.row)
        columns = [Item(n, f"Under “{e[:30]}”") for n, e in enumerate(question.headings) if e]
        self._names.set_items([Item(NO_NAMES, "Nowhere: make one note"), *columns])
        self._names.set_value(NO_NAMES if question.taken.names is None else question.taken.names)
        self._names.setEnabled(bool(columns))

    def _row_chosen(self, number: int) -> None:
        self.answered.emit(self._table.value, HeadingAnswer(number))

    def _names_chosen(self, column: int) -> None:
        self.answered.emit(self._table.value, HeadingAnswer(self._row.value, column))
