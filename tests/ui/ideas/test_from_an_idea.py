import pdfplumber
import pytest

from paradox_desk.publish.content.blocks import unstyled
from paradox_desk.publish.deck import deck
from paradox_desk.store.reader import Audience
from paradox_desk.ui.entry.card_preview import CardPreview


@pytest.fixture
def witch(person):
    person.press("Ctrl+3")
    person.type("Ada")
    person.fill("Belief System", "The moon goddess hears me")
    for trait, level in (("WILL", "5"), ("Focus", "4")):
        person.fill(trait, level)
    person.click("Add an FX")
    return person


def test_an_idea_becomes_an_approved_and_printed_card(witch, rulebook, tmp_path):
    assert witch.sees("Ride a Broom")
    witch.type("turn into a wolf\nThe moon lends me its pelt")
    assert witch.sees("On yourself")
    witch.click("Approved by the Operator")
    assert list(witch.view.dossier.problems(rulebook)) == []
    witch.press("Ctrl+P")
    witch.click("Save as PDF…")
    witch.give_file(tmp_path / "cards.pdf")
    with pdfplumber.open(tmp_path / "cards.pdf") as pdf:
        words = " ".join(page.extract_text() for page in pdf.pages).lower()
    assert ("wolf" in words, "crow" in words) == (True, False)


def test_an_abandoned_blank_is_not_printed(witch):
    cards = deck(witch.view.session.desk.campaign, Audience.NARRATOR).cards
    assert [unstyled(card.heading) for card in cards] == ["Ada"]


def test_taking_a_recipe_is_one_undo(witch):
    witch.type("fireball")
    witch.click("Fireball")
    witch.press("Ctrl+Z")
    assert (witch.view.dossier.entry.name, witch.view.dossier.fx.effects) == ("New FX", ())
    assert witch.sees("What should it do?")


def test_what_cannot_work_shows_no_chance_and_is_mended_in_a_click(witch):
    witch.type("fireball\n")
    witch.click("Casting: Ritual")
    assert witch.sees("It cannot work")
    assert [
        text for text in witch.texts(witch.view) if text.endswith("%") and ":" not in text
    ] == []
    assert "Chance" not in repr(witch.view.findChild(CardPreview).card.badges)
    witch.click(next(text for text in witch.texts() if text.startswith("Make it Focus")))
    assert not witch.sees("It cannot work")


def test_with_no_match_it_asks_the_kind_and_keeps_the_words(person):
    person.press("Ctrl+2")
    person.type("yodel")
    person.click("Changes a mind")
    step = person.view.dossier.step
    assert (step.action, step.condition) == ("yodel", "condition.sway")
