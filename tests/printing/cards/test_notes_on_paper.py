from dataclasses import replace

import pytest

from paradox_desk.desk.entries.pictures import keep_pictures
from paradox_desk.printing.cards.layout import lay_out
from paradox_desk.printing.type.marks import Placed
from paradox_desk.printing.type.typesetting import SetText
from paradox_desk.publish.content.blocks import CardShape
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import picture_markup
from tests.pictures import files


@pytest.fixture
def picture(desk):
    keep_pictures(desk, [picture := Picture.of(files.plain(size=(400, 300)))])
    return picture


def lines_on(marks, left=0, top=0):
    """Each line's words, with where it is."""
    for mark in marks:
        if isinstance(mark, Placed):
            yield from lines_on(mark.marks, left + mark.transform.dx(), top + mark.transform.dy())
        elif isinstance(mark, SetText):
            line = mark.layout.lineAt(mark.number)
            words = mark.layout.text()[line.textStart() :][: line.textLength()]
            yield words.strip(), left + mark.x, top + mark.y


@pytest.mark.parametrize("shape", [CardShape.CARD, CardShape.SHEET])
@pytest.mark.parametrize(
    "section",
    [
        "## Head\n\nNext",
        "## Head\n\n***\n> [!tip] Tip\n> Next",
        "## Head\n### Lower\n#### Lowest\n- Next",
        "## Head\n\n|Who|\n|-|\n|Next<br>a<br>b<br>c|",
        "## Head\n\n![Next|90](picture:{})",
        "## Head\n> [!tip] Tip\n> Next",
        "> [!tip] Head\n> Next",
    ],
)
def test_no_heading_is_left_at_the_foot_of_a_column(note, picture, shape, section):
    pieces = ("Filler.\n\n" * (n % 7) + section.format(picture.id) + "\n\n" for n in range(60))
    faces = lay_out(replace(note("".join(pieces)), shape=shape))
    heads = 0
    for face in faces:
        lines = [each for each in lines_on(face.marks) if each[0] in ("Head", "Next")]
        assert [words for words, _, _ in lines] == ["Head", "Next"] * (len(lines) // 2)
        for (_, left, top), (_, next_left, next_top) in zip(lines[::2], lines[1::2], strict=True):
            assert top < next_top
            assert abs(left - next_left) < 30
            heads += 1
    assert heads == 60
    assert len(faces) > 1


def test_a_portrait_that_the_notes_show_is_printed_once(note, printed, picture):
    markup = picture_markup(picture.id)
    for text in (f"{markup}\n\nWords", f"Words\n\n{markup}"):
        assert sum(len(page.images) for page in printed(note(text, picture=picture.id))) == 1


def test_a_secret_picture_is_marked_on_the_narrators_card(note, picture):
    card = note(f"Open %%{picture_markup(picture.id)}%%")
    assert card.secret
    assert "Narrator: a picture" in card.texts()
