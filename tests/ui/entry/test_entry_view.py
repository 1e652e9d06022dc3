import pytest

from paradox_desk.text import secret_spans
from paradox_desk.ui.entry.card_preview import CardPreview


def card(person):
    return repr(person.find(CardPreview, "Notecard, as it will print").card)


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
    person.field("Notes").insertPlainText(text)
    person.settle()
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
