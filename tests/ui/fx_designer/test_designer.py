import pytest
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QComboBox

from paradox_desk.ui.entry.card_preview import CardPreview


@pytest.fixture
def designer(person):
    """Damage 3 by Focus at range: 60 × 1 1/2 ÷ 1 1/2 = 60 Qi."""
    person.press("Ctrl+3")
    person.click("Add an FX")
    person.click("Start Blank")
    person.choose("Add an effect", "Damage")
    person.fill("Level of Effect", "3")
    person.click("Reach: Ranged")
    return person


def cost(person):
    return next(text for text in person.texts(person.view.rail.root) if text.endswith(" Qi"))


def test_each_modifier_shows_what_taking_it_would_do(designer):
    gestures = designer.find(QCheckBox, "Gestures").parent()
    assert gestures.effect.text() == "−9 Qi"
    designer.click("Gestures")
    assert cost(designer) == "51 Qi"
    assert designer.sees("51 3/7, rounded down")
    assert designer.sees("Difficulty 6")
    assert "'51'" in repr(designer.view.findChild(CardPreview).card)


def test_a_constant_form_replaces_its_plain_form(designer):
    designer.choose("Effect", "Protect")
    designer.click("Lasting")
    designer.click("Gestures")
    designer.click("Constant Gestures")
    assert not designer.find(QCheckBox, "Gestures").isChecked()
    assert cost(designer) == "52 Qi"


def test_a_part_that_could_do_nothing_cannot_be_picked_and_says_why(designer):
    assert not designer.find(QCheckBox, "Constant Gestures").isEnabled()
    assert designer.sees("Only a Lasting FX has anything to keep up")
    assert not designer.find(QAbstractButton, "Reach: Self").isEnabled()
    assert designer.sees("Damage would reach only its caster")
    box = designer.find(QComboBox, "Add an effect")
    assert "Raise that level instead" in box.itemText(0)
    assert not box.model().index(0, 0).flags()


def test_a_part_that_a_change_leaves_idle_is_flagged_and_can_be_dropped(designer):
    designer.click("Based on Will")
    designer.click("Reach: Tether")
    assert designer.sees("Based on Will does nothing here")
    designer.click("Based on Will")
    assert not designer.sees("Based on Will does nothing here")


def test_the_modifiers_of_casting_and_reach_cannot_be_picked_by_hand(designer):
    for name in ("Requires Skill", "Ritual only", "Ranged", "Through a Tether"):
        assert not designer.all(QCheckBox, name)


def test_the_chance_counts_casting_and_hitting(designer):
    # WILL 3 against 6 wins 6/36, and REFLEX 3 against 4 wins 15/36.
    assert designer.find(QAbstractButton, "Roll New FX").text() == "7%"
    assert designer.sees("against an ordinary person at 10 m")


def test_a_suggestion_fits_the_budget_and_keeps_the_wording(designer):
    designer.fill("Budget", "45")
    designer.fill("Belief", "Fire remembers")
    assert designer.sees("15 Qi over")
    designer.click("Apply: Take Concentrate Full Turn")
    assert cost(designer) == "45 Qi"
    assert designer.view.fx.belief == "Fire remembers"


def test_a_change_of_mechanics_withdraws_the_approval(designer):
    designer.click("Approved by the Operator")
    designer.fill("Belief", "Fire remembers")
    assert designer.find(QCheckBox, "Approved by the Operator").isChecked()
    designer.click("Special Defense")
    designer.type("cold iron")
    assert not designer.find(QCheckBox, "Approved by the Operator").isChecked()
    assert designer.sees("Special Defense: cold iron")
