"""What a reader notices first: where lines end, how faces are cropped, what stays together."""

from dataclasses import replace

import pytest

from paradox_desk.printing.cards.layout import lay_out
from paradox_desk.printing.sizes import CARD_SIZES
from paradox_desk.publish.deck import EVERYTHING, Output, deck
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact, Map
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from tests.pictures import files
from tests.printing.reading import text_in

POKER = CARD_SIZES["poker"].turned(upright=True)


def cards_in(desk, audience=Audience.PLAYERS):
    cards = deck(desk.campaign, audience, EVERYTHING, Output.CARDS).cards
    return {each.title: each for each in cards}


def test_no_line_parts_a_figure_from_its_word(note, printed, tmp_path):
    said = " · ".join(f"{'a' * n} Nursing 4 · Ward 20 Qi" for n in range(1, 12))
    pages = printed(note(said), size=POKER)
    lines = [line for page in pages for line in page.extract_text().splitlines()]
    assert len(lines) > 8
    assert not [line for line in lines if line.startswith(("4", "Qi", "·"))]
    assert text_in(tmp_path / "cards0.pdf").count("Nursing 4") == 11


def test_a_portrait_across_a_tall_card_keeps_most_of_its_height(note, printed):
    face = Picture.of(files.plain(size=(300, 400)))
    [page] = printed(replace(note("A face."), picture=face), size=POKER)
    [image] = page.images
    assert image["width"] / image["height"] == pytest.approx(1, abs=0.02)
    assert image["x0"] + image["x1"] == pytest.approx(page.width, abs=1)


def test_a_clock_stands_under_its_fact_with_its_ticked_boxes_filled(note, printed):
    def page_of(ticked):
        return printed(note(facts=(Fact("Rising water", boxes=4, ticked=ticked),)))[0]

    def white_boxes(page):
        return sum(each["non_stroking_color"] == (1, 1, 1) for each in page.curves)

    left = {each["text"]: each["x0"] for each in page_of(0).extract_words()}
    assert left["Clock"] == pytest.approx(left["Rising"], abs=0.5)
    assert white_boxes(page_of(0)) - white_boxes(page_of(3)) == 3


def test_a_long_title_does_not_cost_a_step_a_second_card(sample_desk, qapp):
    card = cards_in(sample_desk)["The Same Question Twice"]
    blocks = tuple(each for each in card.blocks if getattr(each, "label", "") != "Rules")
    assert len(lay_out(replace(card, blocks=blocks), size=POKER)) == 1


@pytest.mark.parametrize("audience", Audience)
def test_a_place_shows_its_map_only_if_players_may_see_all_of_it(sample_desk, audience):
    plan, vault = Picture.of(files.plain()), Entry(kind=Kind.PLACE, name="Vault", text="Shut.")
    secret = Map(id=vault.id, picture=plan.id, secret=True)
    sample_desk.apply(Edit("Add", creating(vault, plan, secret)))
    cards = cards_in(sample_desk, audience)
    shown = [name for name in ("Lowtide", "The Harbour Ward", "Vault") if cards[name].picture]
    assert shown == ["Lowtide"]
