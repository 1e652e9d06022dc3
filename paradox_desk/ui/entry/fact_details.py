"""What a fact's row on an entry adds for a clock and for a date."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractButton, QVBoxLayout, QWidget

from paradox_desk.store.records.entries import MOST_BOXES, Fact
from paradox_desk.ui.entry.boxes import ClockBoxes
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.stepper import Stepper

USUAL_BOXES = 4


def ask_for_a_date(binding: Binding, path: str, what: str, parent: QWidget) -> None:
    from paradox_desk.ui.entry.date_dialog import DateDialog

    def set_date(date: str | None) -> None:
        binding.put("Change the Date", path, date)

    DateDialog(binding.session, f"The date of {what}", set_date, parent, binding.get(path)).open()


class FactDetails(QObject):
    """Most facts have neither, so the second line is built only when one does."""

    def __init__(self, binding: Binding, row: Form, path: str) -> None:
        super().__init__(row.root)
        self._binding, self._row, self._path = binding, row, path
        self._details: Form | None = None
        for name, slot in (("make_clock", self._toggle_clock), ("give_date", self._ask_for_date)):
            row(QAbstractButton, name).setVisible(binding.session.editable)
            row(QAbstractButton, name).clicked.connect(slot)
        binding.changed.connect(self._refresh)
        self._refresh()

    @property
    def _fact(self) -> Fact:
        facts = self._binding.dossier.entry.facts
        place = int(self._path.rpartition(".")[2])
        return facts[place] if place < len(facts) else Fact()

    def _refresh(self) -> None:
        fact, editable = self._fact, self._binding.session.editable
        if self._details is None and not (fact.boxes or fact.date):
            return
        details = self._details = self._details or self._build()
        details.root.setVisible(bool(fact.boxes or fact.date))
        details(ClockBoxes, "boxes").show_clock(fact)
        details(Stepper, "count").set_value(fact.boxes)
        for name in ("count", "unit"):
            details(QWidget, name).setVisible(editable and bool(fact.boxes))
        details(LinkButton, "date").set_text(fact.date or "")
        details(LinkButton, "date").setVisible(bool(fact.date))
        tip = "Take its boxes away" if fact.boxes else "Give it boxes, to make it a clock"
        self._row(QAbstractButton, "make_clock").setToolTip(tip)

    def _build(self) -> Form:
        details = Form.inside("fact_details", self._row(QVBoxLayout, "column"))
        details(Stepper, "count").set_range(1, MOST_BOXES)
        details(Stepper, "count").edited.connect(self._resize)
        details(ClockBoxes, "boxes").ticked.connect(self._tick)
        details(LinkButton, "date").clicked.connect(self._ask_for_date)
        for name in ("boxes", "count", "date"):
            self._binding.guard(details(QWidget, name))
        return details

    def _toggle_clock(self) -> None:
        self._resize(0 if self._fact.boxes else USUAL_BOXES)

    def _resize(self, boxes: int) -> None:
        from paradox_desk.desk.play.clocks import with_boxes

        self._binding.put("Change a Clock", self._path, with_boxes(self._fact, boxes))

    def _tick(self, ticked: int) -> None:
        from paradox_desk.desk.play.clocks import tick

        tick(self._binding.session.desk, self._binding.id, self._fact, ticked)

    def _ask_for_date(self) -> None:
        ask_for_a_date(self._binding, f"{self._path}.date", "this fact", self._row.root)
