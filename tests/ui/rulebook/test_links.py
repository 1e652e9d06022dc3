import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from paradox_desk.ui.kit.widgets.itemised import Itemised
from paradox_desk.ui.kit.widgets.rule_link import RuleLink
from paradox_desk.ui.kit.widgets.tiles import Tiles

pytestmark = pytest.mark.no_tabs


def line(person, text):
    person.settle()
    return next(
        (each, place)
        for each in person.view.findChildren(Itemised)
        for place, term in enumerate(each.terms)
        if each.isVisible() and term.label == text
    )


def rule_in_view(person):
    person.settle()
    row = QApplication.focusWidget()
    assert row.visibleRegion().boundingRect().height() == row.height()
    return row.rule.key


def test_a_click_on_a_line_opens_its_rule(player, qtbot):
    player.open("Blessing")
    lines, place = line(player, "Incantation")
    qtbot.mouseClick(lines, Qt.MouseButton.LeftButton, pos=lines.frame_of(place).center())
    assert rule_in_view(player) == "modifier.incantation"


def test_the_keyboard_opens_a_line_and_the_rule_behind_a_chance(player):
    player.open("Draw First")
    lines, place = line(player, "Target 3+")
    lines.setFocus()
    for _ in range(place):
        player.press("Down")
    player.press("Return")
    assert rule_in_view(player) == "target.3"
    player.open("Agent Jagger")
    player.find(Tiles, "Simple Steps").setFocus()
    player.type("Work Wi")
    player.press("Shift+F1")
    assert rule_in_view(player) == "step.work_wire"


@pytest.mark.parametrize("name", ["Agent Jagger", "Sister Agnes", "Draw First", "Voodoo Doll"])
def test_every_cost_and_chance_leads_to_a_rule_that_exists(player, rulebook, name):
    view = player.open(name)
    player.settle()
    rolls = [each for each in view.findChildren(QAbstractButton) if each.property("role") == "roll"]
    keys = {e.property("rule") for e in (*view.findChildren(RuleLink), *rolls) if e.isVisible()}
    keys |= {tile.rule for tiles in view.findChildren(Tiles) for tile in tiles.tiles}
    keys |= {term.rule for lines in view.findChildren(Itemised) for term in lines.terms} - {""}
    assert len(keys) > 5
    assert [key for key in keys if rulebook.rule(key) is None] == []


def test_open_sheets_follow_new_ranges_and_lists(person, rules):
    person.press("Ctrl+1")
    person.click("Add an Aspect")
    person.press("Ctrl+3")
    person.click("Add a skill")
    rules.change("Aspects", Value="5")
    rules.change("Other skills", Highest_level="12")
    rules.change("Buying more Qi", Value="25")
    rules.change("Drawbacks", Value="2, 4")
    rules.change("MIND", Name="WITS")
    rules.apply()
    agent = person.open("New Agent")
    person.fill("Rank of Aspect", "5")
    assert agent.agent.aspects[0].rank == 5
    sheet = person.open("New Actor")
    person.fill("Level of Skill", "12")
    person.click("Raise Extra Qi")
    person.click("Add a drawback")
    actor = sheet.actor.actor
    assert (actor.named_skills[0].level, actor.extra_qi, actor.drawbacks[0].points) == (12, 25, 2)
    assert person.sees("WITS 3")
    while person.desk.undo_name != "Change the Rules":
        person.press("Ctrl+Z")
    person.open("New Actor")
    person.menu("undo")
    assert person.sees("MIND 3")
    person.menu("undo")
    assert person.sees("4 changes not applied yet")
