import pytest

from paradox_desk.printing.booklet.output import lay_out_book, write_book
from paradox_desk.printing.booklet.sheets import BookProof
from paradox_desk.printing.setup import Setup
from paradox_desk.printing.sizes import Paper
from paradox_desk.publish.booklet import book_of
from paradox_desk.publish.deck import EVERYTHING, Output, deck
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from tests.printing.booklet.read_back import ReadBack


@pytest.fixture
def bound(tmp_path, qapp):
    """A campaign's booklet, as read back from its PDF."""
    made = []

    def bind(
        desk,
        audience=Audience.NARRATOR,
        selection=EVERYTHING,
        output=Output.BOOKLET,
        *,
        folded=False,
        paper=Paper.A4,
        **choices,
    ):
        cards = deck(desk.campaign, audience, selection, output).cards
        book = book_of(cards, desk.campaign.read(audience), selection, output, "Thursdays")
        proof = lay_out_book(BookProof(book, Setup(paper=paper, **choices), folded=folded))
        path = tmp_path / f"book{len(made)}.pdf"
        write_book(proof, path)
        made.append(ReadBack(path, proof))
        return made[-1]

    yield bind
    for each in made:
        each.close()


@pytest.fixture
def holding(desk):
    def add(*records):
        desk.apply(Edit("Add", creating(*records)))
        return desk

    return add
