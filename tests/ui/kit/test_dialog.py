import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.widgets.tick_list import TickList


@pytest.fixture
def dialog(qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)
    dialog = Dialog("library_pack", parent)
    dialog.show()
    yield dialog  # noqa: PT022  (the parent must live)


@pytest.mark.parametrize("on_enter", [True, False])
def test_enter_accepts_unless_the_dialog_says_otherwise(dialog, qtbot, on_enter):
    done = []
    dialog.hide()
    dialog.accept_with("export", lambda: done.append(True), on_enter=on_enter)
    dialog.show()
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    assert (bool(done), dialog.isHidden()) == (on_enter, on_enter)


def test_a_refusal_leaves_the_dialog_open_and_cancel_closes_it(dialog, qtbot):
    def refuse():
        raise Refusal("No.")

    dialog.accept_with("export", refuse)
    with qtbot.captureExceptions() as raised:
        dialog.form(QPushButton, "export").click()
    assert [kind for kind, *_ in raised] == [Refusal]
    assert dialog.isVisible()
    dialog.form(QPushButton, "cancel").click()
    assert dialog.isHidden()


def test_space_ticks_a_row_and_ctrl_a_all_or_none(dialog, qtbot):
    ticks = dialog.form(TickList, "ticks")
    for name in "abc":
        ticks.add_row(name, False)
    ticks.setCurrentItem(ticks.rows[1])
    dialog.activateWindow()
    ticks.setFocus()
    qtbot.waitUntil(ticks.hasFocus)
    qtbot.keyClick(ticks, Qt.Key.Key_Space)
    assert ticks.ticked_places == [1]
    for places in ([0, 1, 2], []):
        qtbot.keyClick(ticks, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        assert ticks.ticked_places == places


def test_cancel_stands_before_the_accepting_button(person):
    dialog = Dialog("library_pack", person.window)
    dialog.accept_with("export", list)
    dialog.open()
    assert person.find(QPushButton, "Cancel").x() < person.find(QPushButton, "Export…").x()
    person.click("Cancel")
