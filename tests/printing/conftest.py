import pdfplumber
import pytest

from paradox_desk.desk.dossier import Dossier
from paradox_desk.printing.output.writing import write_pdf
from paradox_desk.printing.setup import Setup
from paradox_desk.publish.cards.content import card_of
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind


@pytest.fixture
def note(desk, qapp):
    def make(text="", name="Note", **fields):
        entry = Entry(kind=Kind.NOTE, name=name, text=text, **fields)
        return card_of(Dossier(entry), desk.current())

    return make


@pytest.fixture
def printed(tmp_path, qapp):
    """The pages of these cards, as read back from a PDF."""
    opened = []

    def pages(*cards, **choices):
        path = tmp_path / f"cards{len(opened)}.pdf"
        count = write_pdf(cards, path, setup=Setup(**choices))
        opened.append(pdfplumber.open(path))
        assert len(opened[-1].pages) == count
        return opened[-1].pages

    yield pages
    for pdf in opened:
        pdf.close()


@pytest.fixture(autouse=True)
def no_printers(tmp_path, monkeypatch):
    """No test finds a real printer."""
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no printers"))
