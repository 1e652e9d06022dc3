from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import CAMPAIGN, Entry, Mention, SceneBuild
from paradox_desk.store.records.play import TableState
from paradox_desk.ui.notes.note_view import NoteView
from paradox_desk.ui.table.cast.cast_card import CastCard
from paradox_desk.ui.table.paradigm.ritual_charts import Timeline
from paradox_desk.ui.table.paradox.stage_strip import StageStrip


def seat(person, *names):
    person.press("Ctrl+T")
    for name in names:
        person.fill("Add to the scene", name)
        rows = person.field("Add to the scene").list
        titles = [each.title for each in rows.found]
        rows.setCurrentRow(titles.index(name if name in titles else "New opponent"))
        person.press("Return")
        person.focus_window()


def from_menu(person, button, text, inside=None):
    person.qtbot.mouseClick(person.find(object, button, inside), Qt.MouseButton.LeftButton)
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(
        next(action for action in menu.actions() if action.text().startswith(text))
    )
    person.qtbot.keyClick(menu, Qt.Key.Key_Return)
    person.focus_window()


def card(person, name):
    return person.find(CastCard, f"Card of {name}")


def test_a_refused_move_says_why_on_the_table(player):
    seat(player, "Agent Jagger")
    from_menu(player, "More for Agent Jagger", "Buy an Awesome")
    assert player.sees("It costs 5 Cool, and Agent Jagger has 2.")
    from_menu(player, "More for Agent Jagger", "Tap an Awesome")
    assert player.sees("5 Cool  ·  1 Awesome (1 tapped)")
    assert not player.sees("It costs 5 Cool")


def test_a_corrected_die_changes_the_result_and_both_show_in_the_log(player):
    shoot_jagger(player)
    player.press("Ctrl+Shift+R")
    player.fill("Corrected dice", "2 6 2")
    player.click("Apply")
    assert stage(player) is Stage.ANSWER_TROUBLE
    player.click("Page: Log")
    player.choose("Which lines", "Rolls")
    lines = player.view.page.list.lines[1:]
    assert [(line.event.result.won, line.struck) for line in lines] == [
        (True, True),
        (False, False),
    ]


def test_a_ritual_fails_is_resumed_retried_and_stored(start, sample_file):
    first = start(sample_file)
    seat(first, "Tamsin Rook", "Sister Agnes")
    first.click("Page: Ritual")
    first.choose("Ritual and Master", "Voodoo Doll")
    first.click("In the circle: Sister Agnes")
    rows = first.find(Timeline, "Timeline of the ritual").rows
    assert [(row[0], row[3]) for row in rows] == [
        ("Tamsin Rook", "10 Qi, 1 min"),
        ("Sister Agnes", "54 Qi, 2 min"),
    ]
    first.click("Perform the Ritual")
    throw(first, "1 1")
    assert first.sees("The restart takes 30 min")
    first.window.close()

    player = start(sample_file)
    player.press("Ctrl+T")
    player.click("Take the time for the wanted chance")
    assert player.field("Extra minutes").text() == "75"
    player.click("Restart the Ritual")
    throw(player, "2 2")
    assert player.sees("Voodoo Doll: 1 stored use", card(player, "Tamsin Rook"))
    assert player.sees("126/180", card(player, "Sister Agnes"))


def test_a_turn_of_defend_the_flock(player):
    seat(player, "Sister Agnes", "Tamsin Rook", "Proctor Grey")
    pick(player, "Actions", "Defend the Flock")
    player.click("Cast")
    assert player.sees("129/180", card(player, "Sister Agnes"))
    player.click("Pass")
    pick(player, "Actions", "Pistol")
    player.click("On: Tamsin Rook")
    throw(player, "4 4 6 6 5")
    assert player.sees("17 damage to Tamsin Rook waits until the turn ends")
    assert player.sees("17 damage held", card(player, "Tamsin Rook"))
    assert player.sees("WILL 6 + Right 3 against their WILL 6 + Wicked 4: 44%")
    player.fill("Real dice for the end of the turn", "4 4 3 4")
    player.click("End Turn")
    assert player.sees("Sister Agnes cancels 17 of 17 damage")
    assert player.sees("20/20", card(player, "Tamsin Rook"))
    assert player.sees("129/180", card(player, "Sister Agnes"))


def test_undoing_a_casting_brings_the_qi_the_sheet_and_the_log_back_in_line(player):
    seat(player, "Tamsin Rook")
    pick(player, "Actions", "Misknowing")
    throw(player, "6 6")
    assert player.sees("125/200")
    player.press("Ctrl+Z")
    assert all(line.struck for line in player.logged)
    player.open("Tamsin Rook")
    assert player.field("Qi").text() == "200"


def test_ending_the_session_opens_its_recap(player):
    seat(player, "Agent Jagger")
    player.click("New Scene…")
    player.fill("Title", "<b>Alley</b>")
    player.fill("Agenda", "Who sent him?")
    player.click("Begin")
    assert player.sees("<b>Alley</b>")
    assert player.sees("Agenda: Who sent him?")
    player.click("End Session")
    QApplication.activeModalWidget().reject()  # The offer of an award.
    assert player.field("Name").text() == "Session 1 recap"


def test_a_planned_scene_starts_in_one_click_and_lists_its_secrets(player):
    jagger = player.open("Agent Jagger").id
    player.menu("add_scene")
    player.type("The Drop")
    plan = (Mention(jagger),)
    player.desk.revise("Cast", SceneBuild, player.view.id, lambda build: replace(build, cast=plan))
    player.click("Start on the Table")
    assert player.sees("The Drop", player.view)
    assert player.sees("The scene itself")
    player.click("Reveal: His last blood assay was altered")
    assert not player.all(object, "Reveal: His last blood assay was altered")
    assert "blood assay" in repr(player.desk.campaign.read(Audience.PLAYERS).entry(jagger))


def test_a_planned_scene_is_set_at_the_table_with_the_clues_of_its_places(player):
    player.open("Last Call at the Heron")
    player.click("Start on the Table")
    setting = player.find(NoteView, "What players may hear of the scene").toPlainText()
    assert "A courier lies dead on the steps of The Glass Heron" in setting
    assert player.all(object, "Reveal: A boat waits under the stage")
    player.click("All Its Notes")
    player.click("Open in a Tab", player.view)
    assert player.field("Name").text() == "Last Call at the Heron"


def test_avoid_is_offered_for_the_winners_card_and_not_the_opponents(player):
    seat(player, "Agent Jagger", "Criminal")
    player.choose("Against whom", "Criminal")
    pick(player, "Steps", "Audacious Stunt")
    throw(player, "6 1 1")
    player.click("Let it stand")
    player.click("Write It on the Card")
    assert player.sees("Out of harm's way", card(player, "Agent Jagger"))


def test_players_get_a_revealed_scenes_agenda_as_it_now_is(player):
    id = player.open("Last Call at the Heron").id
    player.click("Start on the Table")
    from_menu(player, "More for this scene", "Reword")
    player.fill("Title", "The Heron")
    player.fill("Agenda", "Ask around")
    player.click("Change")
    assert player.sees("Agenda: Ask around", player.view)
    for kind in (Entry, SceneBuild):
        player.desk.revise("Reveal", kind, id, lambda each: replace(each, secret=False))
    players = player.desk.campaign.read(Audience.PLAYERS)
    for shown in (repr(players.log(50)), repr(players.get(TableState, CAMPAIGN))):
        assert "Ask around" in shown
        assert "courier's case" not in shown
        assert "Last Call" not in shown


def test_a_tile_and_a_chance_lead_to_their_rules(player):
    seat(player, "Agent Jagger")
    asked = []
    player.workspace.session.rule_requested.connect(asked.append)
    player.press("Ctrl+T")
    player.qtbot.keyClicks(QApplication.focusWidget(), "brute")
    player.press("Shift+F1")
    chance = player.dice.findChild(Ways).rows[0].chance
    player.qtbot.mouseClick(chance, Qt.MouseButton.LeftButton)
    assert asked == ["step.brute_force", "roll"]
