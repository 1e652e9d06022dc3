from PySide6.QtWidgets import QAbstractButton

from paradox_desk.desk.dossier import dossier
from tests.ui.table.test_table import from_menu


def real(person, name):
    reader = person.desk.current()
    return dossier(reader, reader.follow(name, "").id)


def test_a_step_is_drafted_compared_adopted_and_taken_back(person):
    person.press("Ctrl+2")
    person.click("Start Blank")
    person.type("Draw")
    person.click("Drafts")
    assert not person.find(QAbstractButton, "Adopt").isEnabled()
    person.click("Start Blank")
    person.click("Target: 2+")
    person.fill("Action", "draw first")
    person.fill("Name", "Bolder", person.view)
    person.click("Show: Compare")
    assert (real(person, "Draw").step.target, real(person, "Draw").step.action) == (4, "")
    assert all(map(person.sees, ("67% at 4+", "83% at 2+  ✓", "1 Cool  ✓", "draw first")))
    person.click("Adopt Bolder")
    assert (person.view.step.target, person.view.step.action) == (2, "draw first")
    person.press("Ctrl+Z")
    assert person.view.step.target == 4


def test_a_drafted_character_gains_and_loses_steps_and_undo_follows(player):
    was = real(player, "Agent Jagger")
    player.open("Agent Jagger")
    player.click("Drafts")
    assert not player.sees("Award", player.view)
    player.click("Add an Explicit Step")
    player.click("Start Blank")
    player.type("Mine")
    player.click("Back to the Sheet")
    assert player.sees("Explicit Steps: 3 of 2")
    player.click("Draw First")
    player.click("Leave Out of the Draft")
    assert player.sees("Mine", player.view)
    assert not player.sees("Draw First", player.view)
    player.press("Ctrl+Z")
    assert player.sees("Draw First", player.view)
    from_menu(player, "Take a Step from the library", "It Will Fit")
    player.click("Back to the Sheet")
    player.click("Roll It Will Fit")
    assert not player.desk.current().log(1)
    assert real(player, "Agent Jagger") == was
    player.click("Delete This Draft")
    assert player.sees("No drafts yet")


def test_an_actors_draft_shows_its_own_points_and_players_see_no_draft(player):
    was = real(player, "Sister Agnes")
    player.open("Sister Agnes")
    player.click("Drafts")
    player.fill("Belief System", "CANARY")
    for _ in range(3):
        player.click("Raise WILL")
    assert player.sees("over the budget")
    assert real(player, "Sister Agnes") == was
    player.menu("players_view")
    assert not player.sees("CANARY")
    assert not player.all(QAbstractButton, "Adopt")
