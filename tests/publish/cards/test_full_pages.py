from dataclasses import replace

from paradox_desk.publish.cards.reference import reference_pages
from paradox_desk.publish.content.blocks import TableBlock, unstyled
from paradox_desk.publish.deck import Output, deck
from paradox_desk.publish.selection import By, Selection
from paradox_desk.rules.rulebook.rule import RuleOrigin
from paradox_desk.store.reader import Audience


def rows(page):
    tables = (block for block in page.blocks if isinstance(block, TableBlock))
    return [tuple(map(unstyled, row)) for table in tables for row in table.rows]


def said(page):
    return "\n".join(page.texts())


def test_reference_has_the_odds_and_marks_what_is_not_published(rulebook):
    paradox, paradigm = reference_pages(rulebook)
    assert ("4+", "0%", "3%", "10%", "22%", "31%", "50%", "67%", "83%") in rows(paradox)
    for words in (
        "† House rule",
        "Brute Force* 4+ go through something by sheer strength or firepower. "
        "Harm or Progress / Peril, or pay 1 Cool. Sidestep: 1 Cool",
        "Hurt › Incapacitated › Killed",
        "You enter a scene with 2 Cool.†",
        "Buy one for 5 Cool. Tap",
        "cannot be won.‡",
    ):
        assert words in said(paradox)
    for words in ("2d6−7", "Each extra 15 minutes gives +1", "Dodge.", "Cover.", "Grapple"):
        assert words in said(paradigm)


def test_reference_follows_the_campaigns_rulebook(rulebook):
    rules = rulebook.paradox
    changed = replace(
        rules,
        awesome_price=replace(rules.awesome_price, value=6, origin=RuleOrigin.HOUSE),
        simple_steps=tuple(replace(s, retired=s.name == "Work Wire") for s in rules.simple_steps),
    )
    page = said(reference_pages(replace(rulebook, paradox=changed))[0])
    assert ("Buy one for 6 Cool.†" in page, "Work Wire" in page) == (True, False)


def test_sheets_are_of_agents_and_actors_with_their_steps_and_fx(sample_desk):
    dealt = deck(sample_desk.campaign, Audience.PLAYERS, output=Output.SHEETS)
    sheets = {each.title: each for each in dealt.cards}
    assert {each.style.name for each in dealt.cards} == {"Agent", "Actor"}
    assert ("Brute Force*", "4+", "67%", "1 Cool") in rows(sheets["Agent Jagger"])
    assert "When you draw before anyone else" in said(sheets["Agent Jagger"])
    assert "Blessing · 32 Qi" in said(sheets["Sister Agnes"])


def test_simple_step_card_says_where_it_comes_from(desk):
    cards = deck(desk.campaign, Audience.PLAYERS, Selection(By.KIND, ("simple-step",))).cards
    texts = {each.title: said(each) for each in cards}
    assert "Sidestep Free" in texts["Audacious Stunt"]
    assert "Published in part" in texts["Audacious Stunt"]
    assert "\nHouse rule\n" in texts["Work Wire"]


def test_simple_step_among_an_agents_cards_has_the_odds_of_its_duty(sample_desk):
    agent = deck(sample_desk.campaign, Audience.PLAYERS, Selection(By.KIND, ("agent",))).cards[0]
    cards = deck(
        sample_desk.campaign, Audience.PLAYERS, Selection(By.CHARACTER, (agent.key,))
    ).cards
    strips = [card.strips[0] for card in cards if card.key.startswith("step.")]
    assert [each.label for strip in strips for each in strip.chances if each.usual] == ["+1"] * 4
