import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from paradox_desk.ui.kit.digit_keys import TOP_ROW

CTRL = Qt.KeyboardModifier.ControlModifier
CTRL_ALT = CTRL | Qt.KeyboardModifier.AltModifier


def press(person, held, digit, sign):
    """The key that has this digit, in a layout where it types the sign."""
    code = TOP_ROW[digit - 1]
    codes = (0, code) if sys.platform == "darwin" else (code, 0)
    event = QKeyEvent(QEvent.Type.KeyPress, ord(sign.upper()), held, *codes, 0, sign)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    person.settle()


@pytest.fixture
def notes(person):
    person.menu("add_note")
    person.fill("Name", "Diary")
    person.field("Notes").setFocus()
    return person.view.notes.source


def test_ctrl_and_a_digits_key_works_on_azerty(person, notes):
    person.type("Monday")
    press(person, CTRL_ALT, 1, "&")
    assert notes.text() == "# Monday"
    press(person, CTRL_ALT, 2, "é")
    assert notes.text() == "## Monday"
    press(person, CTRL_ALT, 2, "~")  # AltGr, on Windows.
    assert notes.text() == "## Monday~"
    press(person, CTRL, 1, "&")
    assert person.desk.current().listed(person.view.id).build_type == "AgentBuild"


@pytest.mark.parametrize("closing", ["", "】】"])
def test_a_chinese_input_methods_brackets_complete_a_link(person, notes, closing):
    person.type(f"见{closing}")
    notes.select(1)
    person.type("【【北京")
    person.press("Return")
    assert notes.text() == "见[[北京]]"
