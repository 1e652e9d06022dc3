from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import CAMPAIGN, Entry, Mention, SceneBuild
from paradox_desk.store.records.play import TableState
from paradox_desk.ui.notes.note_view import NoteView
from paradox_desk.ui.table.cast.cast_card import CastCard

pytestmark = pytest.mark.no_tabs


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
    from_menu(player, "More for Agent Jagger", "Buy an Awesome (Costs 5 Cool)")
    assert player.sees("It costs 5 Cool, and Agent Jagger has 2.")
    from_menu(player, "More for Agent Jagger", "Tap an Awesome")
    assert player.sees("5 Cool  ·  1 Awesome (1 tapped)")
    assert not player.sees("It costs 5 Cool")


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
    player.click("Other secrets")
    assert player.sees("The scene itself")
    player.click("Reveal: His last blood assay was altered")
    assert not player.all(object, "Reveal: His last blood assay was altered")
    assert "blood assay" in repr(player.desk.campaign.read(Audience.PLAYERS).entry(jagger))


def test_a_planned_scene_is_set_at_the_table_with_the_clues_of_its_places(player):
    player.open("Last Call at the Heron")
    player.click("Start on the Table")
    setting = player.find(NoteView, "What players may hear of the scene").toPlainText()
    assert "A courier lies dead on the steps of The Glass Heron" in setting
    player.click("Other secrets")
    assert player.all(object, "Reveal: A boat waits under the stage")
    player.click("All Its Notes")
    player.click("Open in a Tab", player.view)
    assert player.field("Name").text() == "Last Call at the Heron"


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
