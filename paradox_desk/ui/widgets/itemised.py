"""A sum set out line by line, each of which leads to its rule."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from paradox_desk.rules.numbers import signed
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rule import Origin
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.ui.plain_text import rule_tip, set_tone
from paradox_desk.ui.widgets.pool import Pool
from paradox_desk.ui.widgets.rule_link import RuleLink


class Term(NamedTuple):
    label: str
    figure: str
    rule: str = ""
    tone: str = ""


def terms(lines: Iterable[Line], write: Callable[[int], str] = signed) -> list[Term]:
    return [Term(line.label, write(line.amount), line.rule) for line in lines]


class _TermRow(QWidget):
    def __init__(self, _: int) -> None:
        super().__init__()
        self.what, self.figure = RuleLink(wrap=True), RuleLink()
        self.figure.setProperty("role", "strong")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.what, 1)
        row.addWidget(self.figure, 0, Qt.AlignmentFlag.AlignTop)


class Itemised(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.terms: Sequence[Term] = ()
        self._rulebook: Rulebook | None = None
        self._rows = Pool(self, _TermRow, gap=3)

    def show_terms(self, shown: Sequence[Term], rulebook: Rulebook) -> None:
        earlier = self.terms if rulebook is self._rulebook else ()
        self.terms, self._rulebook = shown, rulebook
        for place, (row, term) in enumerate(self._rows.fill(shown)):
            if place < len(earlier) and term == earlier[place]:
                continue
            row.what.setText(term.label)
            row.figure.setText(term.figure)
            rule = rulebook.rule(term.rule)
            row.what.lead_to(rule.key if rule else "")
            row.figure.lead_to(rule.key if rule else "", tab_stop=False)
            row.setToolTip(rule_tip(rule))
            set_tone(row.figure, term.tone)


def origins_note(keys: Iterable[str], rulebook: Rulebook) -> str:
    """Says so if any of these rules is not the game's own."""
    origins = {rule.origin for rule in map(rulebook.rule, keys) if rule}
    if Origin.TABLE in origins:
        return "Uses this table's own rules. Click a line to read its rule."
    return "Uses house rules. Click a line to read its rule." if Origin.HOUSE in origins else ""
