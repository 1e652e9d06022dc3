"""A titled run of rules on the page."""

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.desk.rulebook.chapters import RulebookPassage
from paradox_desk.desk.rulebook.editing import can_reorder, is_reordered
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.rulebook.changes import Changes
from paradox_desk.ui.rulebook.rule_row import Books, RuleRow

_GROUPED_BY = ("group", "side")


class PassagePanel(QWidget):
    def __init__(self, session: Session, changes: Changes) -> None:
        super().__init__()
        self._session, self._changes = session, changes
        self.form = form = Form("rule_passage", self)
        self.rows = Pool(form(QWidget, "rows"), lambda _: RuleRow(session, changes), gap=0)
        form(QPushButton, "add").clicked.connect(self._add)
        form(QPushButton, "reset_order").clicked.connect(self._reset_order)

    def show_passage(self, passage: RulebookPassage, books: Books) -> None:
        form, section, editable = self.form, passage.section, self._session.editable
        self._passage = passage
        form(QLabel, "title").setText(passage.title)
        noun = section.noun if section else ""
        form(QPushButton, "add").setVisible(editable and bool(noun))
        form(QPushButton, "add").setText(noun[:1].upper() + noun[1:])
        form(QPushButton, "add").setAccessibleName(f"Add to {passage.title}")
        moved = bool(
            section and can_reorder(section) and is_reordered(section, books.original, books.shown)
        )
        form(QLabel, "reordered").setVisible(moved)
        form(QPushButton, "reset_order").setVisible(moved and editable)
        # Among search results, the next row is not the next item of its list.
        keys = ["", *(rule.key if section else "" for _, rule in passage.rules), ""]
        for place, (row, (held_in, rule)) in enumerate(self.rows.fill(passage.rules)):
            row.show_rule(held_in, rule, books, (keys[place], keys[place + 2]))

    def _add(self) -> None:
        shared = vars(self._passage.rules[0][1]) if self._passage.rules else {}
        if section := self._passage.section:
            self._changes.add(
                section, {name: shared[name] for name in _GROUPED_BY if name in shared}
            )

    def _reset_order(self) -> None:
        if self._passage.section:
            self._changes.reset_order(self._passage.section)
