import pytest
from pypdf import PdfReader

from tests.printing.reading import text_in

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_booklet_is_for_players_and_can_be_of_one_folder_and_folded(cli, sample_file, tmp_path):
    out = tmp_path / "book.pdf"
    said = cli.output(
        "cards --what booklet --paper a4 --fold", sample_file, out, "--folder", "paradox CASE"
    )
    assert ("Wrote a booklet" in said, "for players" in said) == (True, True)
    text, pdf = text_in(out), PdfReader(out)
    assert ("Lowtide" in text, "Halloran" in text, "Harmonica" in text) == (True, False, False)
    assert (pdf.metadata.title, pdf.pages[0].mediabox.width) == ("Paradox case", 842)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--fold", "--fold is for a booklet"),
        ("--what booklet --case Moon", "no folder named “Moon”"),
        ("--what booklet --folder Scenes", "Give its whole path"),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused(cli, sample_file, tmp_path, options, why):
    status, _, errors = cli.run(f"cards {options}", sample_file, tmp_path / "book.pdf")
    assert (bool(status), why in errors, (tmp_path / "book.pdf").exists()) == (True, True, False)
