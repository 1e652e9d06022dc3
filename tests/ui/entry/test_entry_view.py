import pytest
from PySide6.QtGui import QImage

from paradox_desk.store.records.entries import Picture
from paradox_desk.text import secret_spans
from paradox_desk.ui.entry.card_preview import CardPreview


def card(person):
    return repr(person.find(CardPreview, "Notecard, as it will print").card)


def test_a_large_portrait_is_stored_smaller_and_undone(person, tmp_path):
    image = QImage(3000, 2000, QImage.Format.Format_RGB32)
    image.fill(0x336699)
    image.save(str(tmp_path / "face.png"))
    person.press("Ctrl+1")
    person.click("Picture")
    person.give_file(tmp_path / "face.png")
    picture = person.desk.current().get(Picture, person.view.dossier.entry.picture)
    assert QImage.fromData(picture.data).size().toTuple() == (1200, 800)
    person.press("Ctrl+Z")
    assert person.view.dossier.entry.picture is None


def test_a_file_that_is_no_picture_is_named(person, tmp_path):
    (tmp_path / "face.png").write_text("not a picture")
    person.press("Ctrl+1")
    person.click("Picture")
    person.give_file(tmp_path / "face.png")
    assert "“face.png” cannot be read as a picture" in person.message()


def test_the_live_card_is_the_players_card(person):
    person.menu("add_place")
    person.fill("Notes", "A pier. %%The Choir meets here.%%")
    assert "A pier." in card(person)
    assert "Choir" not in card(person)


@pytest.mark.parametrize(
    "text",
    [
        "a %%b\nc\n\nd%% e",
        "a <!-- b\n\nc --> d %% e",
        "a\n> [!secret]\n> b\nc\n\nd",
        "> [!secret] a %% b\n\nc %% d\ne",
    ],
)
def test_what_is_shaded_is_what_is_hidden(person, text):
    person.menu("add_note")
    person.fill("Notes", text)
    hidden = {
        at for start, end in secret_spans(text) for at in range(start, end) if text[at] != "\n"
    }
    shaded, block = set(), person.field("Notes").document().begin()
    while block.isValid():
        for span in block.layout().formats():
            start = block.position() + span.start
            shaded |= set(range(start, start + span.length))
        block = block.next()
    assert shaded == hidden


def test_links_follow_a_rename_and_are_listed_on_their_target(person):
    person.menu("add_place")
    person.type("HM")
    person.menu("add_note")
    person.type("Diary")
    person.fill("Notes", "Met at [[hm|home]].")
    person.open("HM")
    person.fill("Name", "Hanna Moor")
    person.click("Diary", person.view)
    assert person.field("Notes").text() == "Met at [[Hanna Moor|home]]."
