"""A rule in brief, with whose rule it is."""

from PySide6.QtWidgets import QLabel, QWidget

from paradox_desk.desk.rulebook.sections import section_of
from paradox_desk.desk.rulebook.wording import headline
from paradox_desk.rules.rulebook.rule import Rule, RuleOrigin
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import rule_tip, set_tone, show_text


class RuleNote(QWidget):
    def __init__(self, _: int) -> None:
        super().__init__()
        self._form = Form("guide_rule", self)

    def show_rule(self, rule: Rule, rulebook: Rulebook) -> None:
        form = self._form
        figure = " ".join(headline(section_of(rulebook, rule.key), rule, rulebook)).strip()
        form(QLabel, "rule").setText(f"{rule.name}: {figure}" if figure else rule.name)
        form(QLabel, "origin").setText(rule.origin.label)
        set_tone(form(QLabel, "origin"), rule.origin.value)
        # A note says which part of a rule is of another origin, which matters if that is ours.
        note = "" if rule.origin is RuleOrigin.HOUSE else rule.note
        show_text(form(QLabel, "text"), f"{rule.text} {note}".strip())
        self.setToolTip(rule_tip(rule))
