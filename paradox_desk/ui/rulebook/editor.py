"""The dialog in which one rule is changed or added."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QLabel, QPushButton, QScrollArea, QWidget

from paradox_desk.desk.rulebook import editing, proposals
from paradox_desk.desk.rulebook.consistency import BadRule
from paradox_desk.desk.rulebook.sections import SECTIONS, RulebookSection, listed_in
from paradox_desk.desk.rulebook.validation import checked_rulebook
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.paradox import TargetPrice
from paradox_desk.rules.rulebook.rule import Option, Rule
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.rulebook.schema import Field
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.plain_text import label, show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.narrow import fit_window
from paradox_desk.ui.kit.widgets.tab_order import follow_layout
from paradox_desk.ui.rulebook.inputs import Input, input_for

_USUAL = {"target": 4, "lowest": 0, "highest": 10, "ordinary": 0, "amount": 0}
_WIDTH, _MARGIN = 580, 40


def in_words(fault: BadRule, rulebook: Rulebook) -> str:
    """The window names a rule, where a file gives its key."""
    rule = rulebook.rule(fault.key)
    if rule is None:
        section = SECTIONS.get(fault.key)
        return f"{section.heading.title}: {fault.reason}" if section else fault.reason
    return f"{rule.name}: {fault.reason}"


class RuleEditor(Dialog):
    review_requested = Signal()

    def __init__(
        self,
        session: Session,
        section: RulebookSection,
        rule: Rule | None,
        presets: dict[str, object],
        parent: QWidget,
    ) -> None:
        super().__init__("rule_editor", parent)
        self.accept_with("review", self._review, closes=False)
        self._session, self._section, self._rule = session, section, rule
        self._rulebook = proposals.as_proposed(session.reader)
        form = self.form
        form(QLabel, "heading").setText(rule.name if rule else f"A new {section.noun}")
        self.setWindowTitle("Change a Rule" if rule else "Add a Rule")
        show_text(form(QLabel, "about"), self._about())
        form(QLabel, "fault").hide()
        values = dict(vars(rule)) if rule else _USUAL | presets
        if isinstance(rule, Option):
            values["excludes"] = editing.exclusions(rule, section.rules(self._rulebook))
        self._rows = QFormLayout(form(QWidget, "fields"))
        self._rows.setContentsMargins(0, 0, 6, 0)
        self._rows.setHorizontalSpacing(14)
        self._rows.setVerticalSpacing(5)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._hints: dict[str, QLabel] = {}
        self._inputs = {
            field.name: self._add_row(field, values.get(field.name))
            for field in section.fields
            if not (section.kind is TargetPrice and field.name == "target")
        }
        form(QPushButton, "keep").clicked.connect(self._keep)
        self._changed()
        self._fit()
        first = list(self._inputs.values())[1 if rule else 0].widget
        first.setFocus(Qt.FocusReason.TabFocusReason)

    def focusNextPrevChild(self, next: bool) -> bool:
        follow_layout(self)
        return super().focusNextPrevChild(next)

    def _about(self) -> str:
        if self._section.name == "principles":
            return "This rule has no figure. Its wording changes nothing that is worked out."
        return "Players can read every rule. Nothing is repriced until you apply the change."

    def _add_row(self, field: Field, value: object) -> Input:
        listed, own = listed_in(field.shape, self._section.game), self._rule and self._rule.key
        among = (
            [each for each in listed.rules(self._rulebook) if each.key != own] if listed else None
        )
        made = input_for(field.label, field.shape, value, among)
        made.widget.setAccessibleName(field.label)
        made.changed.connect(self._changed)
        unit = field.shape.unit if field.name == "value" else ""
        self._rows.addRow(label(f"{field.label} ({unit})" if unit else field.label), made.widget)
        if made.hint:
            self._hints[field.name] = label(made.hint, "caption", wrap=True)
            self._hints[field.name].setContentsMargins(2, 0, 0, 4)
            self._rows.addRow(label(), self._hints[field.name])
        return made

    def _fit(self) -> None:
        """As tall as its fields, if the window has room for that."""
        self.ensurePolished()
        around = self.sizeHint().height() - self.form(QScrollArea, "pane").sizeHint().height()
        fields = self._rows.totalHeightForWidth(scaled(_WIDTH) - _MARGIN)
        fit_window(self, scaled(_WIDTH), around + fields + _MARGIN)

    def _changed(self) -> None:
        if self._section.kind is Effect:
            figure = behaviour_of(self._inputs["behaviour"].given()).figure
            for name in ("dice", "amount"):
                for widget in (self._inputs[name].widget, self._hints[name]):
                    self._rows.setRowVisible(widget, name == figure)
        if self.form(QLabel, "fault").isVisible():
            self._checked()

    def _checked(self) -> Rulebook | BadRule:
        """The rulebook with what has been typed. Or else the fault, which is then on show."""
        shown = {name: each for name, each in self._inputs.items() if not each.widget.isHidden()}
        typed = {name: each.given() for name, each in shown.items()}
        key = self._rule.key if self._rule else editing.new_key(self._section, str(typed["name"]))
        try:
            changed = editing.revised(self._rulebook, self._section, key, typed)
            checked = checked_rulebook(changed, proposals.table_rules(self._session.reader))
        except BadRule as fault:
            labels = {field.name: field.label for field in self._section.fields}
            is_here = fault.key == key and fault.field in labels
            here = f"{labels.get(fault.field)}: {fault.reason}"
            show_text(
                self.form(QLabel, "fault"), here if is_here else in_words(fault, self._rulebook)
            )
            return fault
        show_text(self.form(QLabel, "fault"), "")
        return checked

    def _keep(self) -> bool:
        result = self._checked()
        if isinstance(result, BadRule):
            if at_fault := self._inputs.get(result.field):
                at_fault.widget.setFocus(Qt.FocusReason.TabFocusReason)
                self.form(QScrollArea, "pane").ensureWidgetVisible(at_fault.widget)
            return False
        name = f"Change {self._rule.name}" if self._rule else "Add a Rule"
        proposals.propose(self._session.desk, name, result)
        self.accept()
        return True

    def _review(self) -> None:
        if self._keep():
            self.review_requested.emit()
