import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit


@pytest.fixture
def lines(player):
    """The Table's log, with its first line clicked."""
    for keys in ("Ctrl+R", "Ctrl+R", "Ctrl+R", "Ctrl+T"):
        player.press(keys)
    lines = player.view.log.list
    first = lines.visualItemRect(lines.item(0)).center()
    player.qtbot.mouseClick(lines.viewport(), Qt.MouseButton.LeftButton, pos=first)
    assert lines.currentRow() == 0
    return lines


def test_a_roll_is_added_while_a_line_is_picked(player, lines):
    before = lines.count()
    player.press("Ctrl+R")
    assert (lines.count(), player.faults) == (before + 1, [])


def test_the_log_is_filtered_while_a_line_is_picked(player, lines):
    player.view.log.findChild(QLineEdit, "filter").setText("zebra")
    assert (lines.count(), player.faults) == (0, [])
