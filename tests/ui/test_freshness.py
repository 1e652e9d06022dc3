"""The monkey's comparison of a view with the same view built afresh."""

from PySide6.QtWidgets import QLineEdit

from tests.monkey.looks import Freshness


def opened(player, name):
    player.open(name)
    player.view.finish()
    player.settle()
    return player.view


def test_a_reused_sheet_that_keeps_its_last_entrys_name_is_caught(player):
    freshness, sheet = Freshness(player.settle), opened(player, "Agent Jagger")
    assert freshness.faults(sheet) == []
    player.menu("close_tab")
    assert opened(player, "Agent Reyes") is sheet
    sheet.frame(QLineEdit, "name").setText("Agent Jagger")
    [fault] = freshness.faults(sheet)
    assert "Agent Jagger" in fault.partition("but afresh")[0]
    assert "Agent Reyes" in fault.partition("but afresh")[2]
