import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from paradox_desk.desk.play.seating import start_planned
from paradox_desk.ui.simulation import try_fight
from paradox_desk.ui.simulation.charts import TollsChart
from paradox_desk.ui.table.scene_menu import scene_menu
from paradox_desk.ui.table.view import TableView

pytestmark = pytest.mark.no_tabs


def tried(player, scene):
    player.open(scene)
    player.click("Try This Fight")
    return QApplication.activeModalWidget()


def rows(player):
    return [row.name for row in player.find(TollsChart, "Who falls, and what is spent").rows]


def test_a_planned_fight_is_played_to_the_end_and_changes_nothing(player, qtbot, monkeypatch):
    monkeypatch.setattr(try_fight, "RUNS", 10)
    stored = player.desk.stored.copy()
    dialog = tried(player, "The Lantern Room")
    qtbot.waitUntil(lambda: not dialog.job.busy)
    assert player.sees("The party wins")
    assert player.sees("10 fights played")
    assert rows(player) == ["Sister Agnes", "Daishin Mori", "Tamsin Rook", "The Lamplighter"]
    assert not dialog.grab().isNull()
    player.click("Raise The number of The Lamplighter")
    qtbot.waitUntil(lambda: not dialog.job.busy)
    assert rows(player)[-1] == "The Lamplighter (2)"
    player.click("The Lamplighter: Party")
    assert player.sees("there is no opponent")
    assert not player.sees("The party wins")
    assert player.desk.stored == stored


def test_it_can_be_stopped_and_taken_up_again(player, qtbot):
    dialog = tried(player, "The Lantern Room")
    qtbot.waitUntil(lambda: dialog.tally.runs > 0)
    player.click("Stop")
    runs = dialog.tally.runs
    qtbot.wait(30)
    assert (dialog.job.busy, dialog.tally.runs) == (False, runs)
    player.click("Play More")
    qtbot.waitUntil(lambda: dialog.tally.runs > runs)
    player.click("Close")
    assert QApplication.activeModalWidget() is None


def test_a_scene_of_agents_is_told_why_there_is_no_fight(player):
    scenes = player.desk.current().plan()
    tried(player, scenes[0].name)
    assert player.sees("This is a scene of Paradox")
    assert not player.all(QPushButton, "Stop")


def test_the_table_tries_those_who_are_seated_as_they_are(player, qtbot):
    view = player.workspace.tabs.open_tool(TableView)
    scene = next(each for each in player.desk.current().plan() if each.name == "The Grey Van")
    start_planned(view.host.tabletop, scene.id)
    menu = scene_menu(view.host, view)
    next(each for each in menu.actions() if each.text() == "Try This Fight…").trigger()
    qtbot.waitUntil(lambda: player.sees("The party wins"))
    assert rows(player)[-1] == "Proctor Grey"
    player.click("Close")


def test_the_opponents_that_were_tried_join_the_plan_and_the_table(player):
    tried(player, "The Lantern Room")
    player.click("Raise The number of The Lamplighter")
    player.click("Put into the Scene")
    player.click("Start on the Table")
    table = player.view
    try_fight.TryFight(table.session, table).open()
    player.focus_window()
    player.click("The Lamplighter 2: Party")
    player.click("Lower The number of Tamsin Rook")
    player.click("Raise The number of The Lamplighter")
    player.click("Put into the Scene")

    def sides():
        return {seat.who.name: seat.role.value for seat in table.host.play.table.scene.seats}

    assert "Tamsin Rook" not in sides()
    assert (sides()["The Lamplighter 2"], sides()["The Lamplighter 3"]) == ("agent", "opponent")
    assert table.host.play.actors[table.host.play.table.scene.seats[-1].who.id].fx
    player.menu("undo")
    assert (len(sides()), sides()["The Lamplighter 2"]) == (5, "opponent")
