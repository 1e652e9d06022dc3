from random import Random

import pytest

from paradox_desk.desk.entries.finding import FoundKind
from tests.ui.simple_steps import choose_simple_step


def test_an_entry_is_found_by_its_text_with_a_snippet(player):
    first = player.search("seawall third floor")[0]
    assert first.title == "Lowtide"
    assert "seawall" in first.snippet
    player.press("Return")
    assert player.field("Name").text() == "Lowtide"


@pytest.mark.parametrize(
    ("who", "step"),
    [
        ("Agent Jagger", "Brute Force"),
        ("Agent Jagger", "Draw First"),
        ("Daishin Mori", "Sense Magic"),
    ],
)
def test_a_roll_from_the_palette_is_the_roll_on_the_sheet(player, who, step):
    player.open(who)
    player.desk.random = Random(1)
    if step == "Brute Force":
        choose_simple_step(player, step)
    else:
        player.click(f"Roll {step}")
    player.press("Return")
    player.open("Lowtide")
    player.desk.random = Random(1)
    assert player.search(f"roll {who} {step}")[0].title == f"Roll {step}"
    player.press("Return")
    player.press("Return")
    from_sheet, from_palette = (line.event for line in player.desk.current().log(2))
    assert from_palette == from_sheet
    assert f"Trial: {who}: {step}" in [
        each.title for each in player.search(step) if each.sort is FoundKind.LOG
    ]


def test_a_rule_shows_its_origin_and_is_asked_for(player, qtbot, rulebook):
    rule = rulebook.rule("advantage")
    first = player.search(rule.name)[0]
    assert (first.key, first.label) == ("advantage", f"Rule · {rule.origin.label}")
    assert first.snippet.startswith(rule.text[:30])
    with qtbot.waitSignal(player.workspace.session.rule_requested) as asked:
        player.press("Return")
    assert asked.args == ["advantage"]


def test_any_menu_command_runs_even_one_that_replaces_the_workspace(person):
    person.search("add place")
    person.press("Return")
    assert person.field("Name").text() == "New Place"
    person.search("players view")
    person.press("Return")
    assert person.sees("Back to the Narrator's View")


@pytest.mark.parametrize("typed", ["liar's", '"(*', "a-b OR", "時間", "<b>", "roll"])
def test_any_punctuation_is_taken_and_escape_returns_the_focus(person, typed):
    person.menu("add_note")
    person.search(typed)
    person.press("Escape")
    assert person.field("Name").hasFocus()
