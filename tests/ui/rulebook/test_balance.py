import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

pytestmark = pytest.mark.no_tabs


def test_a_dot_picks_its_row_which_sorts_and_opens(player, sample_rules, qtbot):
    player.menu("balance")
    player.click("Show: FX")
    view = player.view
    qtbot.mouseClick(view.chart, Qt.MouseButton.LeftButton, pos=view.chart.spot(1, 32).toPoint())
    assert [each.name for each in view.table.chosen] == ["Blessing"]
    view.table.setFocus()
    for key in ("Right", "Right", "Space"):
        player.press(key)
    costs = [int(row[2].split()[0]) for row in sample_rules.table(view.table)]
    assert costs == sorted(costs)
    assert costs[0] == 20
    cheapest = view.table.rows[0].key
    player.press("Return")
    assert player.view.id == cheapest


def test_players_see_no_secret_sheet_and_approve_nothing(player, sample_rules):
    def owners():
        player.menu("balance")
        player.click("Show: FX")
        return {row[1] for row in sample_rules.table(player.view.table)}

    assert "The Lamplighter" in owners()
    player.menu("players_view")
    assert "Sister Agnes" in owners()
    assert "The Lamplighter" not in owners()
    assert not player.all(QAbstractButton, "Show: To approve")


def test_the_narrator_approves_from_one_list(person, rules):
    person.press("Ctrl+2")
    person.click("Start Blank")
    person.click("Target: 6+")
    person.press("Ctrl+3")
    person.click("Add an FX")
    person.click("Start Blank")
    person.menu("balance")
    person.click("To approve (2)")
    person.view.table.selectRow(0)
    person.click("Approve Selected")
    assert [row[0] for row in rules.table(person.view.table)] == ["New FX"]
    person.click("Approve All")
    assert person.sees("Nothing waits for approval.")
    person.press("Ctrl+Z")
    person.menu("balance")
    assert person.sees("To approve (1)")
