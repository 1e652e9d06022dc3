import re
from math import copysign

import pdfplumber
import pytest
from PySide6.QtCore import QLocale

from paradox_desk.base.refusal import Refusal
from paradox_desk.printing.output.imposition import Grid, local_paper
from paradox_desk.printing.output.writing import write_test_page
from paradox_desk.printing.setup import Duplex, Setup
from paradox_desk.printing.sizes import CARD_SIZES, Paper, parse_size
from tests.printing.reading import card_boxes, chars_in, letters, text_in

MM = 72 / 25.4


def centre(box):
    return (box["x0"] + box["x1"]) / 2, (box["top"] + box["bottom"]) / 2


def up(chars):
    """Which way the tops of the letters point, as right and up the page."""
    return tuple(copysign(1, part) if abs(part) > 1e-6 else 0 for part in chars[0]["matrix"][2:4])


@pytest.mark.parametrize(("paper", "size"), [(Paper.LETTER, (792, 612)), (Paper.A4, (842, 595))])
def test_four_3x5_cards_stand_upright_at_true_size_inside_its_margins(note, printed, paper, size):
    pages = printed(*[note("word " * 150)] * 5, paper=paper)
    assert [(page.width, page.height) for page in pages] == [size] * 2
    assert {up(page.chars) for page in pages} == {(0, 1)}
    assert [len(card_boxes(page)) for page in pages] == [4, 1]
    for page in pages:
        boxes = card_boxes(page)
        assert sum(len(chars_in(page, box)) for box in boxes) == len(page.chars)
        for box in boxes:
            assert sorted((box["width"], box["height"])) == pytest.approx([216, 360], abs=0.05)
            assert min(box["x0"], box["top"], size[0] - box["x1"], size[1] - box["bottom"]) > 6 * MM


@pytest.mark.parametrize(
    ("size", "paper", "margin", "count"),
    [
        ("poker", Paper.LETTER, 6, 9),
        ("poker", Paper.A4, 6, 9),
        ("5x8", Paper.LETTER, 6, 2),
        ("5x8", Paper.LETTER, 20, 1),
        ("a6", Paper.A4, 0, 4),
        ("a6", Paper.A4, 6, 2),
        ("a7", Paper.A4, 0, 8),
    ],
)
def test_grid_holds_as_many_as_fit(size, paper, margin, count):
    assert Grid(Setup(size=CARD_SIZES[size], paper=paper, margin=margin)).count == count


@pytest.mark.parametrize("edge", Duplex)
@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("size", ["3x5", "poker"])
def test_each_of_five_backs_is_behind_its_own_front_and_the_same_way_up(
    note, printed, size, paper, edge
):
    cards = [note("word " * (n * 110), name=f"Card{n}") for n in range(5)]
    pages = printed(*cards, size=CARD_SIZES[size], paper=paper, duplex=edge)
    seen = set()
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        # Turning a sheet about an edge mirrors it across that edge.
        about_a_side = (edge is Duplex.LONG) == (front.height > front.width)
        for box, behind in zip(card_boxes(front), card_boxes(back), strict=True):
            (x, y), shown, hidden = centre(box), chars_in(front, box), chars_in(back, behind)
            wanted = (front.width - x, y) if about_a_side else (x, front.height - y)
            assert centre(behind) == pytest.approx(wanted, abs=0.05)
            names = [re.findall(r"Card\d", letters(each)) for each in (shown, hidden)]
            assert names[0] == names[1]
            seen.update(names[0])
            right, upward = up(shown)
            assert up(hidden) == ((-right, upward) if about_a_side else (right, -upward))
    assert len(seen) == 5


def test_offset_moves_only_the_backs(note, printed):
    plain, moved = (
        [
            centre(card_boxes(page)[0])
            for page in printed(note(), paper=Paper.A4, duplex=Duplex.LONG, offset=by)
        ]
        for by in ((0, 0), (2, -1.5))
    )
    assert moved[0] == plain[0]
    # The offset is on the paper as it is fed, and this page lies on its side.
    assert moved[1] == pytest.approx((plain[1][0] - 1.5 * MM, plain[1][1] - 2 * MM), abs=0.05)


def test_crop_marks_stand_outside_the_cards_in_line_with_each_cut(note, printed):
    def marks(**choices):
        [page] = printed(*[note()] * 4, paper=Paper.LETTER, **choices)
        return [each for each in page.rects if round(max(each["width"], each["height"])) == 12]

    upright = [each for each in marks() if each["height"] > 1]
    assert {round(centre(each)[0]) for each in upright} == {36, 396, 756}
    assert all(each["bottom"] < 90 or each["top"] > 522 for each in upright)
    assert marks(crop_marks=False) == []


def test_copies_fill_the_grid(note, printed):
    assert [len(card_boxes(page)) for page in printed(note(), paper=Paper.A4, copies=6)] == [4, 2]


def test_card_that_cannot_fit_the_paper_is_refused():
    with pytest.raises(Refusal, match="9×12 inches does not fit on paper of 210×297 mm"):
        Grid(Setup(size=parse_size("9x12"), paper=Paper.A4))


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("es_ES", "a4")],
)
def test_default_paper_follows_the_locale(locale, paper):
    before = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        assert local_paper() == paper
    finally:
        QLocale.setDefault(before)


def test_test_page_has_scales_in_millimetres_from_the_centre(qapp, tmp_path):
    path = tmp_path / "test.pdf"
    setup = Setup(size=CARD_SIZES["poker"], paper=Paper.LETTER, duplex=Duplex.LONG, offset=(3, 3))
    assert write_test_page(setup, path) == 2
    assert "Hold the page to a light" in text_in(path)
    with pdfplumber.open(path) as pdf:
        tens = [centre(word) for word in pdf.pages[1].extract_words() if word["text"] == "+10"]
    assert (tens[0][0], tens[1][1]) == pytest.approx((306 + 10 * MM, 396 + 10 * MM), abs=1.5)


def test_on_stock_of_its_own_size_a_card_is_the_page(note, printed):
    [page] = printed(note("word"), paper=Paper.CARD)
    [ground] = [each for each in page.rects if each["width"] == pytest.approx(360, abs=0.05)]
    assert (page.width, page.height) == (360, 216)
    assert (ground["x0"], ground["top"]) == pytest.approx((0, 0), abs=0.05)
