"""Every kind of card and page, at every size, read back from its PDF."""

import shutil
import subprocess
from collections import Counter
from dataclasses import replace
from functools import cache

import pdfplumber
import pytest

from paradox_desk.printing.output.writing import write_pdf
from paradox_desk.printing.setup import Duplex, Setup
from paradox_desk.printing.sizes import CARD_SIZES, Paper, parse_size
from paradox_desk.printing.type.glyphs import unprintable
from paradox_desk.publish.content.blocks import Terms, TextRole
from paradox_desk.publish.deck import Output, deck
from paradox_desk.publish.selection import KINDS, By, Selection
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from tests.printing.reading import letters, text_in, upright_chars

EVERY_KIND = Selection(By.KIND, tuple(KINDS))
SIZES = {size.turned(upright=way) for size in CARD_SIZES.values() for way in (False, True)}
FULL_PAGES = [each for each in Output if not (each.is_cards or each.is_book)]


@pytest.fixture(scope="module")
def dealt(sample_template, qapp):
    with Campaign(sample_template, writing=False) as campaign:
        yield cache(lambda output: deck(campaign, Audience.NARRATOR, EVERY_KIND, output).cards)


def assert_all_there_and_inside(card, pages, margin):
    chars = upright_chars(pages)
    said = "".join("".join(text.split()) for text in card.texts()).replace("·", "")
    assert not Counter(said) - Counter(letters(chars)), card.title
    width, height = pages[0].width, pages[0].height
    for char in chars:
        assert char["size"] > 6.99
        assert margin - 1 < char["x0"] <= char["x1"] < width - margin + 2.5, card.title
        assert margin - 5 < char["top"] < char["bottom"] < height - margin + 6, card.title


@pytest.mark.parametrize("size", [*sorted(SIZES), parse_size("50x50mm")], ids=lambda s: s.typed)
def test_fullest_card_of_each_kind_fits_every_size(dealt, printed, size):
    fullest = sorted(dealt(Output.CARDS), key=lambda card: len("".join(card.texts())))
    for card in {card.style: card for card in fullest}.values():
        pages = printed(card, size=size)
        assert (pages[0].width, pages[0].height) == pytest.approx(size, abs=0.5)
        assert_all_there_and_inside(card, pages, 13)


@pytest.mark.parametrize(("paper", "size"), [(Paper.LETTER, (612, 792)), (Paper.A4, (595, 842))])
@pytest.mark.parametrize("output", FULL_PAGES)
def test_full_pages_hold_every_word_and_a_sheet_is_one_page(dealt, printed, output, paper, size):
    for card in {card.style: card for card in dealt(output)}.values():
        pages = printed(card, paper=paper)
        assert {(page.width, page.height) for page in pages} == {size}
        assert len(pages) == (2 if output is Output.REFERENCE else 1)
        assert_all_there_and_inside(card, pages, 36)


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("edge", Duplex)
def test_office_is_found_whichever_way_its_card_lies(note, tmp_path, paper, edge):
    cards = [note("office *office* **office** " * count, name="office") for count in (1, 50, 150)]
    write_pdf(cards, tmp_path / "out.pdf", setup=Setup(paper=paper, duplex=edge))
    found = text_in(tmp_path / "out.pdf")
    if edge is Duplex.LONG:
        # These backs are upside down, and PDFium sorts such a line from its end.
        with pdfplumber.open(tmp_path / "out.pdf") as pdf:
            found = letters(pdf.chars)
    assert found.count("office") == found.count("ice") > 3 * 201


@pytest.mark.parametrize("output", [each for each in Output if not each.is_book])
def test_every_word_is_searchable_and_the_pdf_is_well_formed(dealt, tmp_path, output):
    cards, path = dealt(output), tmp_path / "out.pdf"
    write_pdf(cards, path, setup=Setup(paper=Paper.LETTER, duplex=Duplex.SHORT))
    found = text_in(path)
    words = {word for card in cards for text in card.texts() for word in text.split()}
    assert [word for word in words if word.isalpha() and word not in found] == []
    assert unprintable(cards) == []
    if not shutil.which("qpdf"):
        pytest.skip("qpdf is not installed")
    assert subprocess.run(["qpdf", "--check", path], capture_output=True).returncode == 0


def test_an_fx_at_the_foot_of_a_column_is_kept_whole(dealt, printed):
    sheet = next(card for card in dealt(Output.SHEETS) if card.style.name == "Actor")
    end = next(place for place, each in enumerate(sheet.blocks) if isinstance(each, Terms)) + 1
    start = max(n for n in range(end) if getattr(sheet.blocks[n], "role", 0) is TextRole.HEADING)
    pages = printed(replace(sheet, blocks=sheet.blocks[start:end] * 30), paper=Paper.A4)
    assert len(pages) > 1
    for page in pages:
        for side in (0, page.width / 2):
            column = page.crop((side, 0, side + page.width / 2, page.height)).extract_text()
            assert column.count("Qi†") == column.count("Voice")
