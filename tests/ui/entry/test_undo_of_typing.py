import pytest
from PySide6.QtWidgets import QApplication

from paradox_desk.desk.entries import editing
from paradox_desk.store.records.kinds import Kind


@pytest.mark.parametrize(("field", "part"), [("Notes", "text"), ("Name", "name")])
@pytest.mark.parametrize(("keys", "after"), [("Ctrl+V", "Pasted"), ("Ctrl+X", ""), ("", "x")])
def test_a_paste_a_cut_or_a_replacement_is_a_step_of_its_own(person, field, part, keys, after):
    id = editing.add(person.desk, Kind.NOTE, name="Mill")
    person.open("Mill")
    QApplication.clipboard().setText("Pasted")
    person.fill(field, "Typed words")
    person.press("Ctrl+A")
    person.press(keys) if keys else person.type("x")
    person.type("!")
    # What is typed over a selection is one step with the typing that follows it.
    for expected in (f"{after}!", *[after] * bool(keys), "Typed words"):
        assert getattr(person.desk.current().entry(id), part) == expected
        person.press("Ctrl+Z")
