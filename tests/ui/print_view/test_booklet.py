import pytest
from pypdf import PdfReader
from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from paradox_desk.ui.print_view import jobs
from tests.printing.reading import text_in
from tests.ui.print_view.test_print_view import listed, save

pytestmark = pytest.mark.no_tabs


@pytest.fixture
def booklet(player, tmp_path, monkeypatch):
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no printers"))
    player.press("Ctrl+P")
    player.choose("What to print", "A booklet")
    player.choose("Which cards", "A case")
    return player


def test_a_case_is_saved_as_the_preview_shows_it(booklet, tmp_path):
    assert "High Water" not in listed(booklet)
    booklet.click("For: Narrator")
    assert "High Water" in listed(booklet)
    shown, text = booklet.view.preview.pages, save(booklet, tmp_path / "book.pdf")
    pdf = PdfReader(tmp_path / "book.pdf")
    assert (len(pdf.pages), pdf.outline[0].title) == (shown, "Contents")
    assert "READ ALOUD" in text


def test_a_folded_one_goes_to_the_printer_turned_on_upright_paper(booklet, tmp_path, monkeypatch):
    def accept(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", accept)
    booklet.click("Fold in half")
    listed(booklet)
    assert booklet.sees("fold the stack in half")
    booklet.click("Print…")
    pages = PdfReader(tmp_path / "printed.pdf").pages
    assert len(pages) == booklet.view.preview.pages
    assert pages[0].mediabox.width < pages[0].mediabox.height
    assert "Lowtide" in text_in(tmp_path / "printed.pdf")


def test_a_printer_with_one_side_takes_the_fronts_and_waits(booklet, monkeypatch):
    sent = []
    monkeypatch.setattr(jobs, "ask_for_printer", lambda *_: QPrinter())
    monkeypatch.setattr(jobs, "print_pages", lambda pages, _: sent.append(len(pages)))
    booklet.click("Fold in half")
    listed(booklet)
    booklet.click("Print…")
    assert sent == [booklet.view.preview.pages // 2]
    assert booklet.sees("Put the paper back in the tray")
