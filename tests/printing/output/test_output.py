import pdfplumber
import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrinter

from paradox_desk.base.progress import unwatched
from paradox_desk.base.refusal import Refusal
from paradox_desk.printing.output.pages import Press
from paradox_desk.printing.output.writing import prepare, print_cards, write_pdf
from paradox_desk.printing.setup import Duplex, Setup
from paradox_desk.printing.sizes import CARD_SIZES, Paper
from tests.printing.reading import card_boxes


class Cancelled(Exception):
    pass


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "cards.pdf"


def printer_to(path, paper=QPageSize.PageSizeId.A4):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(path))
    printer.setPageSize(QPageSize(paper))
    return printer


def through_printer(cards, path, progress=unwatched):
    return print_cards(cards, printer_to(path), progress)


either_way = pytest.mark.parametrize("write", [write_pdf, through_printer])


def test_pdf_has_a_3x5_page_for_each_card(note, printed):
    assert [(page.width, page.height) for page in printed(note(), note())] == [(360, 216)] * 2


@pytest.mark.parametrize(
    ("paper", "size"),
    [(QPageSize.PageSizeId.Letter, (612, 792)), (QPageSize.PageSizeId.A4, (595, 842))],
)
def test_card_is_true_size_on_larger_paper(note, out, paper, size):
    assert print_cards([note("one"), note("two")], printer_to(out, paper)) == 2
    with pdfplumber.open(out) as pdf:
        for page in pdf.pages:
            assert (page.width, page.height) == size
            [card] = card_boxes(page)
            assert (card["width"], card["height"]) == pytest.approx((360, 216), abs=0.1)
            assert card["x0"] == pytest.approx((size[0] - 360) / 2, abs=0.5)


def test_card_turns_to_fit_stock_that_is_fed_upright(note, out):
    stock = QPageSize(QSizeF(3, 5), QPageSize.Unit.Inch)
    print_cards([note("word " * 100)], printer_to(out, stock))
    with pdfplumber.open(out) as pdf:
        [page] = pdf.pages
        assert (page.width, page.height) == (216, 360)
        assert all(0 < char["x0"] < 216 and 0 < char["top"] < 360 for char in page.chars)
        assert not any(char["upright"] for char in page.chars)


def test_paper_too_small_for_a_card_is_refused(note, out):
    with pytest.raises(Refusal, match="3×5 inches does not fit"):
        print_cards([note()], printer_to(out, QPageSize.PageSizeId.A8))


@either_way
def test_progress_counts_the_cards(note, out, write):
    seen = []
    write([note()] * 3, out, lambda _, done, total: seen.append((done, total)))
    assert seen == [(1, 3), (2, 3), (3, 3)]


@either_way
def test_cancelling_leaves_the_old_file_and_no_other(note, out, write):
    def cancel(doing, done, total):
        if done == 2:
            raise Cancelled

    out.write_bytes(b"old")
    with pytest.raises(Cancelled):
        write([note()] * 3, out, cancel)
    assert (list(out.parent.iterdir()), out.read_bytes()) == ([out], b"old")
    assert write([note()], out) == 1


@either_way
def test_no_cards_or_no_folder_is_refused(note, out, write):
    with pytest.raises(Refusal, match="no cards"):
        write([], out)
    with pytest.raises(Refusal, match="Cannot write"):
        write([note()], out.parent / "missing" / "cards.pdf")
    assert list(out.parent.iterdir()) == []


def test_printer_gets_the_same_pages_as_the_pdf(note, printed, out):
    cards, choices = (
        [note(f"word{n}") for n in range(5)],
        {"size": CARD_SIZES["poker"], "paper": Paper.LETTER, "duplex": Duplex.SHORT},
    )
    printer = printer_to(out)
    prepare(printer, Press(Setup(**choices), full_pages=False))
    print_cards(cards, printer, setup=Setup(**choices))
    with pdfplumber.open(out) as pdf:
        for ours, theirs in zip(printed(*cards, **choices), pdf.pages, strict=True):
            assert [c["text"] for c in ours.chars] == [c["text"] for c in theirs.chars]
            for edge in ("x0", "top"):
                places = [char[edge] for char in theirs.chars]
                assert [char[edge] for char in ours.chars] == pytest.approx(places, abs=0.2)
