"""Tables and lists on paper, as a PDF reader finds their words."""

import pdfplumber
import pytest

from paradox_desk.publish.deck import Output
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind


@pytest.fixture
def words_on(holding, bound):
    def read(text, **choices):
        desk = holding(Entry(kind=Kind.NOTE, name="Charms", text=text))
        with pdfplumber.open(bound(desk, output=Output.HANDOUT, **choices).path) as pdf:
            return {each["text"]: each for each in pdf.pages[0].extract_words()}

    return read


@pytest.mark.parametrize(("columns", "folded"), [(5, False), (8, False), (8, True)])
def test_prose_in_a_wide_table_has_room_and_no_word_breaks(words_on, columns, folded):
    prose = "Environmental cold spares you, and anyone who touches you takes fire damage until dawn"
    text = f"{'|Head' * columns}|Effects|\n{'|-' * columns}|-|\n{'|Purplish' * columns}|{prose}|"
    words = words_on(text, folded=folded)
    assert {"Purplish", *prose.split()} <= set(words)
    assert len({round(words[each]["top"]) for each in prose.split()}) <= 5


def test_a_cells_lines_are_lines_and_the_longest_sets_its_width(words_on):
    words = words_on("|Who|Does|\n|-|-|\n|Odo<br>keeper of the lower mill and of its weir|Grinds|")
    assert words["Odo"]["top"] < words["keeper"]["top"] == words["weir"]["top"]


def test_right_to_left_lists_and_tables_begin_on_the_right(words_on):
    words = words_on("- שלום 11\n\n|שם|גיל|\n|-|-|\n|22|33|")
    assert words["•"]["x0"] > words["11"]["x0"] > 200
    assert words["22"]["x0"] > words["33"]["x0"]


def test_a_wide_table_with_no_headings_draws_nothing_off_the_page(holding, bound):
    row = "|A lean dog that hunts the reed beds at dusk" * 3
    notes = [Entry(kind=Kind.NOTE, name=name, text="Plain words.") for name in "AB"]
    table = Entry(kind=Kind.NOTE, name="Hound", text=f"Lean.\n\n| | | |\n|-|-|-|\n{row}|")
    with pdfplumber.open(bound(holding(*notes, table)).path) as pdf:
        drawn = [(page, each) for page in pdf.pages for each in (*page.rects, *page.lines)]
        assert all(each["x1"] <= page.width + 1 for page, each in drawn)
