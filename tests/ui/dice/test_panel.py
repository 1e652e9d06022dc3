"""Free rolls and trials."""

import pytest
from PySide6.QtWidgets import QComboBox, QLabel

from paradox_desk.desk.dossier import dossier
from paradox_desk.rules.events import Rolled
from tests.ui.dice.driver import answer, pick, says, seat, tabletop
from tests.ui.simple_steps import choose_simple_step, simple_step


def test_each_way_to_spend_advantage_shows_before_the_roll(person):
    person.click("Raise Advantage")
    ways = person.find(QComboBox, "Spend")
    assert [ways.itemText(n) for n in range(ways.count())] == [
        "Roll at 4+, +1 Cool · 50%",
        "Roll at 3+ · 67%",
    ]


def test_disadvantage_says_how_many_dice_are_red(person):
    person.click("Lower Advantage")
    assert person.sees("2 dice are red")


def test_a_hopeless_roll_says_so_beforehand(person):
    person.fill("Advantage", "-5")
    assert person.sees("This cannot be won")


def test_real_dice_are_scored_in_words_and_logged(person):
    person.click("Raise Advantage")
    answer(person, "Spend", "Roll at 4+")
    person.fill("Real dice", "5, 6 2\n")
    assert person.sees("Won · +2 Cool")
    assert person.logged[0].event.result.dice == (5, 6, 2)


def test_an_impossible_die_is_refused_with_its_range(person):
    person.fill("Real dice", "7 1 1\n")
    assert person.sees("The d6 must be from 1 to 6, not 7.")
    assert person.field("Real dice").text() == "7 1 1"
    assert person.logged == []


def test_a_sheets_step_is_made_ready_with_the_sheets_chance(player):
    player.open("Agent Jagger")
    on_sheet = simple_step(player, "Brute Force").figure.removeprefix("4+ · ")
    choose_simple_step(player, "Brute Force")
    assert player.find(QLabel, "Chance", player.dice).text() == on_sheet == "67%"
    assert player.sees("A trial: it spends nothing")
    player.press("Return")
    assert player.logged[0].event.result.roll.advantage == 1


@pytest.mark.parametrize(
    ("who", "own"),
    [
        ("Agent Jagger", "Draw First"),
        ("Tamsin Rook", "Voodoo Doll"),
        ("Proctor Grey", "Compliance"),
    ],
)
def test_a_builder_rolls_a_trial_even_for_someone_in_the_scene(player, who, own):
    [id] = seat(player, who)
    before = tabletop(player).play, dossier(player.desk.current(), id).play
    player.open(own)
    player.click(f"Roll {own}", player.view)
    assert isinstance(player.logged[0].event, Rolled)
    assert (tabletop(player).play, dossier(player.desk.current(), id).play) == before
    player.click("End the trial")
    assert not player.sees("A trial")


def test_a_files_only_character_is_the_one_who_acts(person):
    assert says(person) == "Roll: Paradox roll"
    person.press("Ctrl+3")
    assert says(person) == "Roll: Fist"


def test_a_plain_test_is_won_by_meeting_the_difficulty(person):
    pick(person, "Paradigm test")
    person.fill("Attribute + skill", "6")
    person.fill("Difficulty", "8")
    assert person.sees("28%")
    person.fill("Real dice", "4 5\n")
    assert person.sees("Won · 8 against 8")


def test_the_acting_side_wins_a_tied_opposed_test(person):
    pick(person, "Paradigm test")
    person.click("Opposed: the other side rolls too")
    person.fill("Attribute + skill", "6")
    person.fill("Real dice", "3 4 2 5\n")
    assert person.sees("Won · 6 against 6")


def test_an_actors_test_draws_on_the_sheet(person):
    person.press("Ctrl+3")
    person.fill("Melee", "3")
    pick(person, "Any test")
    answer(person, "Attribute", "REFLEX 3")
    person.choose("Skill", "Melee")
    assert person.sees("58%", person.dice)
