"""Whatever a card can hold, the site can show."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import get_args

import pytest
from bs4 import BeautifulSoup

from paradox_desk.assets import RESOURCES
from paradox_desk.desk.dossier import dossier
from paradox_desk.publish.content import blocks
from paradox_desk.publish.content.blocks import Span, TextRole
from paradox_desk.publish.site import cards

WORD = (Span("word"),)
SHOWN = [
    blocks.ParagraphBlock(WORD, label="label"),
    blocks.Figures((blocks.Figure("1", "word"),)),
    blocks.Terms((blocks.Term("dice", "Test", "word"),)),
    blocks.Track("word", "high", -1, 1, 0),
    blocks.TableBlock((WORD,), ((WORD,),), (blocks.Align.CENTRE,)),
    blocks.OddsStrip("word", "odds", (blocks.Chance("0", Fraction(1, 2)),)),
]
WORDLESS = {blocks.Divider, blocks.Break}
FOR_A_PENCIL = {blocks.Ticks, blocks.Counts, blocks.Ruled}
NOT_RULES = {blocks.Illustration}


def test_every_kind_of_block_is_accounted_for():
    """A new kind needs its case in publish/site/cards.py, and then its place in this file."""
    assert set(get_args(blocks.Block)) == {*map(type, SHOWN), *WORDLESS, *FOR_A_PENCIL, *NOT_RULES}


@pytest.mark.parametrize("block", SHOWN, ids=lambda each: type(each).__name__)
def test_a_block_shows_its_words(block):
    assert "word" in cards.block(block)


def test_every_role_of_text_has_a_style():
    styles = (RESOURCES / "site" / "site.css").read_text(encoding="utf-8")
    roles = {each.name.lower() for each in TextRole if each is not TextRole.BODY}
    assert roles <= set(re.findall(r"\.role-(\w+)", styles))


def test_the_samples_cards_lose_no_word_but_those_for_a_pencil(sample_desk):
    reader = sample_desk.current()
    every = (dossier(reader, id) for page in reader.browse.id_pages() for id in page)
    built = [each for each in every if each.agent or each.actor or each.step or each.fx]
    dealt = [c for e in built for c in (*cards.cards_of(e, reader), *cards.duty_cards(e, reader))]
    assert len(dealt) > 40
    for card in dealt:
        held = (*card.blocks, *card.strips)
        assert not NOT_RULES & set(map(type, held))
        inked = tuple(each for each in held if type(each) not in FOR_A_PENCIL)
        said = " ".join(replace(card, blocks=inked, strips=()).texts())
        page = BeautifulSoup(cards.card(card), "html.parser")
        shown = f"{page.get_text(' ')} {page.text}"
        assert set(re.findall(r"\w+", said)) <= set(re.findall(r"\w+", shown)), card.title
