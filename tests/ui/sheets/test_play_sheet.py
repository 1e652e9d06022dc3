"""A player plays from their own file, by clicks."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.purpose import set_purpose
from paradox_desk.exchange.json_file.document import write_document
from paradox_desk.exchange.round_trip.sending import for_a_player
from paradox_desk.rules.rolls.steps import SIDES
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.purpose import Purpose
from paradox_desk.ui.sheets.fact_words import FactWords
from paradox_desk.ui.sheets.play_sheet import PlaySheet
from tests.exchange.files import take
from tests.ui.dice.driver import act, answer, pick, roll, tabletop

pytestmark = pytest.mark.play_sheets


@pytest.fixture
def owner(player):
    set_purpose(player.desk, Purpose(is_a_players_own=True))
    player.settle()
    return player


def state(person):
    return dossier(person.desk.current(), person.view.id).play.state


def asked(person):
    needs = person.dice.choosing.ready().needs
    return [each.label for each in needs if each.key.startswith("stand-in")]


def retype(person, figure, typed):
    person.click(f"{figure} of {person.view.dossier.entry.title}")
    person.type(f"{typed}\n")


def test_a_character_opens_to_play_and_the_builder_is_one_click_away(player):
    sheet = player.open("Sister Agnes")
    player.settle()
    assert isinstance(sheet, PlaySheet)
    assert player.dice.choosing.who == sheet.id
    player.click("Edit Sheet")
    assert player.all(QLineEdit, "Player")
    player.click("Play")
    assert isinstance(player.view, PlaySheet)
    player.workspace.add(Sheet.ACTOR)
    assert player.all(QLineEdit, "Player")


def test_outside_the_narrators_scene_a_roll_is_a_trial_and_a_figure_changes(player):
    player.open("Sister Agnes")
    before, table = state(player), tabletop(player).play.table
    player.click("Choose Night Nurse")
    roll(player)
    assert state(player) == before
    assert player.told[0].what.startswith("Trial: ")
    retype(player, "Health", "-3")
    assert state(player).damage == before.damage + 3
    assert tabletop(player).play.table == table


def test_a_heal_pays_its_qi_rolls_its_healing_and_is_undone(owner):
    owner.open("Sister Agnes")
    pick(owner, "Take Damage")
    assert not owner.dice.real_dice.isVisible()
    owner.type("9")
    owner.press("Return")
    hurt = state(owner)
    assert hurt.damage == 9
    owner.click("Choose Night Nurse")
    assert asked(owner) == []
    roll(owner, "6 6")
    assert state(owner).damage < 9
    assert state(owner).qi_spent > 0
    owner.press("Ctrl+Z")
    assert state(owner) == hurt
    assert isinstance(owner.view, PlaySheet)


def test_only_the_foes_figures_in_the_test_are_asked_and_they_are_remembered(owner):
    owner.open("The Lamplighter")
    owner.click("Choose Open the Shutter")
    assert asked(owner) == ["Foe's REFLEX"]
    usual = owner.dice.choosing.ready().chance
    answer(owner, "Foe's REFLEX", "9")
    harder = owner.dice.choosing.ready().chance
    assert harder < usual
    count = owner.desk.current().count()
    roll(owner)
    assert owner.dice.choosing.ready().chance == harder
    roll(owner)  # With no turn to wait for.
    assert owner.desk.current().count() == count
    pick(owner, "Grapple")
    assert "Foe's Melee" in asked(owner)


def test_magic_on_a_friend_holds_its_qi_until_it_is_ended(owner):
    owner.open("Sister Agnes")
    act(owner, None, "Blessing", At="a friend")
    spent = state(owner).qi_spent
    owner.click("Pass Time…")
    owner.pick_from_menu("Rest for the Night")
    assert state(owner).qi_spent == spent > 0
    owner.click("End Blessing on a friend")
    assert not owner.all(QAbstractButton, "End Blessing on a friend")
    owner.click("Pass Time…")
    owner.pick_from_menu("Rest for the Night")
    assert state(owner).qi_spent == 0


def test_protect_stops_some_of_the_damage(owner):
    owner.open("Daishin Mori")
    act(owner, None, "Bamboo in Snow", "6 6")
    act(owner, None, "Take Damage", Damage="9")
    assert state(owner).damage == 9 - state(owner).magic[0].amount


def test_a_ritual_stores_a_use_that_is_released_along_a_tether(owner):
    owner.open("Tamsin Rook")
    act(owner, None, "Take a Tether", **{"It is found, or given": None})
    owner.click("Choose Voodoo Doll")
    roll(owner)
    roll(owner, "6 6")
    assert len(state(owner).stored) == 1
    owner.click("Choose Voodoo Doll")
    roll(owner)
    assert not state(owner).stored


def test_an_agent_gets_a_scenes_cool_sidesteps_and_answers_its_own_trouble(owner):
    owner.open("Agent Jagger")
    owner.click("New…")
    owner.pick_from_menu("New Scene")
    assert state(owner).cool == 2
    retype(owner, "Cool", "9")
    retype(owner, "Awesome", "3")
    assert len(state(owner).awesome) == 3
    act(owner, None, "Sidestep", " ".join(map(str, SIDES)))
    paid = 9 - state(owner).cool
    assert paid > 0
    owner.click("Choose Draw First")
    for need in owner.dice.choosing.ready().needs:
        if need.key.startswith("holds"):
            answer(owner, need.label)
    roll(owner, " ".join("1" * len(SIDES)))
    assert owner.dice.button.text() == "Let It Stand"
    roll(owner)
    assert tabletop(owner).play.table.sequence.unsettled is None


def test_a_new_player_plays_from_the_narrators_file_alone(start, empty_file, sample_desk, tmp_path):
    agnes = sample_desk.current().follow("Sister Agnes", "").id
    write_document(for_a_player(sample_desk.campaign, [agnes]), sent := tmp_path / "Agnes.json")
    person = start(empty_file)
    take(person.desk, sent, secret=None)
    person.settle()
    person.open("Sister Agnes")
    person.click("Choose Blessing")
    roll(person)
    assert person.all(QAbstractButton, "End Blessing on Sister Agnes")
    said = [each.text for each in take(person.desk, sent, secret=None).remarks]
    assert said == [
        "Qi 148 here, 180 in the Narrator's file.",
        "In force: Blessing here, nothing in the Narrator's file.",
    ]
    assert person.sees("Qi 180/180")


def test_a_facts_links_are_read_as_words_until_it_is_clicked(owner):
    sheet = owner.open("Sister Agnes")
    facts = (Fact("Owes [[Tamsin Rook]] a life"),)
    owner.desk.revise("Write", Entry, sheet.id, lambda e: replace(e, facts=facts))
    owner.qtbot.waitUntil(lambda: owner.sees("Owes Tamsin Rook a life"))
    assert not owner.sees("[[Tamsin")
    owner.qtbot.mouseClick(sheet.findChild(FactWords), Qt.MouseButton.LeftButton)
    assert owner.field("Fact").text() == facts[0].text
    owner.dice.setFocus()
    assert owner.sees("Owes Tamsin Rook a life")


def test_the_look_can_change_while_a_fact_has_the_keyboard(owner):
    sheet = owner.open("Sister Agnes")
    owner.qtbot.waitUntil(lambda: owner.sees("Holds the only key"))
    sheet.findChild(FactWords).setFocus()
    assert owner.window.focusWidget().accessibleName() == "Fact"
    owner.menu("larger_text")
    owner.qtbot.waitUntil(lambda: owner.sees("Holds the only key"))


def test_the_field_over_the_figures_follows_the_window(owner):
    sheet = owner.open("Sister Agnes")
    owner.click("Health of Sister Agnes", sheet)
    field = owner.window.focusWidget()
    before = field.width()
    owner.window.resize(owner.window.width() + 200, owner.window.height())
    owner.qtbot.waitUntil(lambda: field.width() == field.parent().width() > before)


def test_a_fact_with_other_line_breaks_is_shown_once_and_left_as_it_is(owner):
    sheet = owner.open("Sister Agnes")
    owner.qtbot.waitUntil(lambda: owner.sees("Holds the only key"))
    facts = tuple(Fact(f"Line\rafter\u2028line {each}") for each in range(9))
    owner.desk.revise("Write", Entry, sheet.id, lambda e: replace(e, facts=facts))
    owner.qtbot.waitUntil(lambda: len(sheet.findChildren(FactWords)) >= len(facts))
    owner.desk.store_draft()
    assert len(sheet.findChildren(FactWords)) == len(facts)
    assert owner.desk.current().entry(sheet.id).facts == facts
