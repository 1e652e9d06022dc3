from dataclasses import replace

from paradox_desk.ui.dice.ways import Ways
from paradox_desk.ui.table.paradigm.path_chart import PathChart
from paradox_desk.ui.table.paradigm.ritual_charts import Timeline
from paradox_desk.ui.table.paradox.stage_strip import StageStrip
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from paradox_desk.rules.table.sequence import Stage
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import CAMPAIGN, Entry, Mention, SceneBuild
from paradox_desk.store.records.play import TableState
from paradox_desk.ui.kit.widgets.tiles import Tiles
from paradox_desk.ui.notes.note_view import NoteView
from paradox_desk.ui.table.cast.cast_card import CastCard


def seat(person, *names):
    person.press("Ctrl+T")
    for name in names:
        person.fill("Add to the scene", name)
        rows = person.field("Add to the scene").list
        titles = [each.title for each in rows.found]
        rows.setCurrentRow(titles.index(name if name in titles else "New opponent"))
        person.press("Return")
        person.focus_window()


def pick(person, grid, name):
    tiles = person.find(Tiles, grid)
    row = [tile.name for tile in tiles.tiles].index(name)
    spot = tiles.visualItemRect(tiles.item(row)).center()
    person.qtbot.mouseClick(tiles.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    person.settle()


def throw(person, dice):
    person.fill("Real dice", f"{dice}\n", person.view)


def from_menu(person, button, text, inside=None):
    person.qtbot.mouseClick(person.find(object, button, inside), Qt.MouseButton.LeftButton)
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(
        next(action for action in menu.actions() if action.text().startswith(text))
    )
    person.qtbot.keyClick(menu, Qt.Key.Key_Return)
    person.focus_window()


def stage(person):
    return person.find(StageStrip, "Stage of the step").stage


def card(person, name):
    return person.find(CastCard, f"Card of {name}")


def shoot_jagger(person):
    seat(person, "Agent Jagger", "Criminal")
    person.fill("Dramatic moment", "A gun in the alley")
    assert stage(person) is Stage.MOMENT
    person.choose("Who acts", "Criminal")
    person.choose("Against whom", "Agent Jagger")
    pick(person, "Steps", "Brute Force")
    assert stage(person) is Stage.ADVANTAGE
    person.click("Raise Narrator's call")
    person.click("Roll at 4+, +1 Cool")
    assert stage(person) is Stage.ROLL
    throw(person, "5 6 2")
    assert person.sees("Won · 2 Cool", person.view)
    assert stage(person) is Stage.ANSWER_CONDITION


def test_the_alley_example_ends_with_the_harm_on_jaggers_card(player):
    shoot_jagger(player)
    player.choose("Deny a Sidestep", "Audacious Stunt")
    player.fill("Reason", "Point blank")
    player.click("Deny")
    pick(player, "Sidesteps", "Audacious Stunt")
    assert player.sees("The Narrator has denied it: Point blank")
    player.click("Let it stand")
    assert stage(player) is Stage.FALLOUT
    assert player.sees("Agent Jagger's player narrates the fallout")
    assert not player.sees("Hurt", card(player, "Agent Jagger"))
    player.click("Write It on the Card")
    assert player.sees("Hurt", card(player, "Agent Jagger"))

    player.click("Notes of Agent Jagger")
    from_menu(player, "More for Hurt", "Contest")
    assert player.sees("Contested: Hurt", card(player, "Agent Jagger"))
    from_menu(player, "More for Contested: Hurt", "Settle")
    assert "Agent Jagger is denied Audacious Stunt · Point blank" in [a.text for a in player.told]
    fact = player.open("Agent Jagger").dossier.entry.facts[-1]
    assert (fact.text, fact.contested) == ("Hurt", False)


def test_a_sidestep_saves_him_even_after_quitting_in_the_middle(start, sample_file):
    first = start(sample_file)
    shoot_jagger(first)
    first.window.close()

    player = start(sample_file)
    player.press("Ctrl+T")
    pick(player, "Sidesteps", "Run Tactical")
    assert player.sees("1 Cool", card(player, "Agent Jagger"))
    throw(player, "3 8 10")
    assert player.sees("Harm is sidestepped.")
    assert player.sees("1 Cool", card(player, "Agent Jagger"))
    assert not player.all(object, "Write It on the Card")


def test_a_routine_step_is_keys_alone_and_one_undo(player):
    seat(player, "Agent Reyes")
    player.press("Ctrl+T")
    player.qtbot.keyClicks(QApplication.focusWidget(), "mark")
    player.press("Return")
    player.press("Return")
    assert player.told[2].what == "Agent Reyes: Mark Detail"
    assert stage(player) is Stage.FALLOUT
    player.press("Ctrl+Z")
    assert stage(player) is Stage.ACTION
    assert player.sees("2 Cool", card(player, "Agent Reyes"))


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


def test_a_deed_from_the_table_draws_the_path_and_removal_takes_effect(player):
    seat(player, "The Lamplighter")
    player.click("Page: Deeds")
    player.click("Record a Deed…")
    player.choose("Kind of deed", "−4")
    player.click("Record and Remove from the Game")
    assert player.view.findChild(PathChart).paths[0][1][-1] == -10
    assert player.sees("Damned: out of the game")
    player.click("Page: Action")
    assert not player.all(Tiles, "Actions")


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


def test_harm_to_nobody_is_not_offered_for_the_winners_own_card(player):
    seat(player, "Agent Jagger")
    pick(player, "Steps", "Brute Force")
    throw(player, "6 1 1")
    player.click("Write It on the Card")
    assert player.sees("Choose whose card it goes on.")
    assert not player.sees("Hurt", card(player, "Agent Jagger"))


def test_a_casting_is_keys_alone_and_the_keys_come_back_for_the_next(player):
    seat(player, "Tamsin Rook")
    player.press("Ctrl+T")
    player.qtbot.keyClicks(QApplication.focusWidget(), "misk")
    player.press("Return")
    player.press("Return")
    assert player.sees("Tamsin Rook casts Misknowing")
    assert player.find(Tiles, "Actions").hasFocus()


def test_an_arrow_key_opens_a_list_of_orders_and_carries_out_none(player):
    seat(player, "Tamsin Rook")
    player.qtbot.keyClick(player.find(object, "Let time pass"), Qt.Key.Key_Down)
    QApplication.activePopupWidget().hide()
    assert player.logged == []


def test_a_planned_scene_is_set_at_the_table_with_the_clues_of_its_places(player):
    player.open("Last Call at the Heron")
    player.click("Start on the Table")
    setting = player.view.findChild(NoteView).toPlainText()
    assert "A courier lies dead on the steps of The Glass Heron" in setting
    assert player.all(object, "Reveal: A boat waits under the stage")
    player.click("Open Its Notes")
    assert player.field("Name").text() == "Last Call at the Heron"


def test_the_wrong_game_for_those_present_says_so(player):
    seat(player, "Lucian Vale")
    player.choose("Game at the Table", "Paradigm")
    assert player.sees("Nobody here is an Actor")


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


def test_a_key_turns_the_pages_and_wraps_round(player):
    seat(player, "Agent Jagger")
    player.press("Shift+F9")
    assert player.all(object, "Which lines")
    player.press("F9")
    assert player.find(Tiles, "Steps").hasFocus()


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


def test_a_narrow_table_fits_and_makes_the_cast_a_page(player):
    seat(player, "Agent Jagger")
    player.view.setFixedWidth(500)
    pick(player, "Steps", "Brute Force")
    assert not player.all(CastCard, "Card of Agent Jagger")
    page = player.view.page
    assert page.mapTo(player.view, page.rect().topRight()).x() < 500
    player.click("Page: Cards")
    assert player.sees("2 Cool", card(player, "Agent Jagger"))
    player.view.setFixedWidth(850)
    assert player.all(CastCard, "Card of Agent Jagger")
    assert player.all(object, "Take It Back")
