"""Cards for play, read back from their PDFs."""

import shutil
import subprocess
from dataclasses import replace

import pytest

from paradox_desk.desk.library.starter import starter
from paradox_desk.printing.cards.layout import lay_out
from paradox_desk.printing.output.writing import write_pdf
from paradox_desk.printing.sizes import CARD_SIZES
from paradox_desk.printing.type import emoji
from paradox_desk.printing.type.typesetting import SetText
from paradox_desk.publish.cards.content import card_of
from paradox_desk.publish.content.blocks import Count, Counts
from paradox_desk.publish.deck import deck
from paradox_desk.publish.selection import By, Selection
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Fact
from paradox_desk.store.records.pictures import Picture
from tests.pictures import files
from tests.printing.reading import text_in


@pytest.fixture
def pack(desk, qapp):
    held = (each for each in starter().values() if not each.owner)
    return {each.entry.name: card_of(each, desk.current()) for each in held}


def test_starter_pack_is_one_card_each_with_every_word(pack, tmp_path):
    path = tmp_path / "pack.pdf"
    assert write_pdf(list(pack.values()), path) == len(pack)
    found = text_in(path)
    words = {word for card in pack.values() for text in card.texts() for word in text.split()}
    assert [word for word in words if word.isalpha() and word not in found] == []
    if shutil.which("qpdf"):
        assert subprocess.run(["qpdf", "--check", path], capture_output=True).returncode == 0


def test_agent_of_ordinary_size_fits_one_card(sample_desk, qapp):
    agents = deck(sample_desk.campaign, Audience.NARRATOR, Selection(By.KIND, ("agent",))).cards
    assert {len(lay_out(card)) for card in agents} == {1}


@pytest.mark.parametrize("size", ["3x5", "poker"])
def test_terms_are_in_the_same_place_on_every_fx(pack, printed, size):
    def places(name):
        words = printed(pack[name], size=CARD_SIZES[size])[0].extract_words()
        last = {each["text"]: (round(each["x0"]), round(each["top"])) for each in words}
        return [last[label] for label in ("Reach", "Area", "Lasts", "Test", "Hands", "Voice")]

    assert places("Blessing") == places("The Oath Knot") == places("Sanctuary")


def test_crowded_card_still_says_what_is_a_house_rule(pack, printed):
    pages = printed(pack["Defend the Flock"], size=CARD_SIZES["poker"])
    assert "† House rule" in pages[0].extract_text()


def test_text_grows_to_use_the_card(note, printed):
    pages = [printed(note("wide " * 30), size=CARD_SIZES[size])[0] for size in ("3x5", "5x8")]
    small, large = ({c["size"] for c in page.chars if c["text"] == "w"}.pop() for page in pages)
    assert 12 < small < large


@pytest.mark.parametrize("size", ["3x5", "tarot"])
def test_picture_is_large_where_there_is_room(pack, printed, size):
    card = replace(
        pack["Thorn"], blocks=pack["Thorn"].blocks[:2], picture=Picture.of(files.plain())
    )
    [page] = printed(card, size=CARD_SIZES[size])
    [picture] = page.images
    assert min(picture["width"], picture["height"]) > 75
    assert not page.crop([picture[edge] for edge in ("x0", "top", "x1", "bottom")]).chars


@pytest.mark.parametrize("size", ["3x5", "poker"])
def test_health_has_a_box_for_each_point(note, printed, size):
    card = replace(note(), strips=(Counts((Count("Health", 37),)),))
    [page] = printed(card, size=CARD_SIZES[size])
    boxes = {(c["x0"], c["top"]) for c in page.curves if c["top"] > 100 and 5 < c["width"] < 6}
    assert len(boxes) == 37


@pytest.mark.parametrize("typed", ["אבג Ada דהו", "ابت Ada دهو"])
def test_right_to_left_words_keep_their_order_around_a_latin_name(note, typed):
    for card in (note(typed), note(f"%%{typed}%%"), note(facts=(Fact(typed, date="2212"),))):
        marks = lay_out(card)[0].marks
        [text] = (
            each.layout
            for each in marks
            if isinstance(each, SetText) and "Ada" in each.layout.text()
        )
        first, name, last = (
            text.lineAt(0).cursorToX(text.text().index(word) + 1)[0] for word in typed.split()
        )
        assert first > name > last


def test_colour_glyph_reaches_the_pdf_as_a_picture(note, printed, monkeypatch):
    # Few build machines have a colour font, so whichever font has this sign stands in for one.
    monkeypatch.setattr(emoji, "is_in_colour", lambda _: True)
    [page] = printed(note("☺"))
    [picture] = page.images
    assert 12 < picture["x0"] < 14
    assert printed(note("plain"))[0].images == []
