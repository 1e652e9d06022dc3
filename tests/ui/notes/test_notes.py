from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QToolTip

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture


def written(person, name, text):
    person.menu("add_note")
    person.type(name)
    person.field("Notes").setFocus()
    person.field("Notes").insertPlainText(text)
    person.press("Ctrl+E")
    return person.view.id


def for_players(person, id):
    person.desk.store_draft()
    return person.desk.campaign.read(Audience.PLAYERS).entry(id)


def test_brackets_complete_a_name_without_leaving_the_sentence(player):
    player.menu("add_note")
    player.fill("Notes", "🎲 Ask [[jagegr\n now")
    assert player.field("Notes").text() == "🎲 Ask [[Agent Jagger]] now"


def test_brackets_create_an_entry_of_the_chosen_kind(person):
    person.menu("add_note")
    diary = person.view.id
    person.fill("Notes", "Met [[Captain Orlo")
    person.press("Down")
    person.type("\n today")
    assert person.field("Notes").text() == "Met [[Captain Orlo]] today"
    assert person.desk.current().follow("Captain Orlo", diary).kind is Kind.CHARACTER


def test_a_link_to_nothing_asks_what_to_make_and_back_returns(person):
    diary = written(person, "Diary", "Met [[Captain Orlo|the captain]].")
    person.click_words("the captain")
    person.pick_from_menu("Character")
    assert person.field("Name").text() == "Captain Orlo"
    assert person.view.dossier.entry.kind == "character"
    person.press("Alt+Left")
    assert person.view.id == diary
    person.click("Forward")
    assert person.field("Name").text() == "Captain Orlo"


def test_a_link_shows_a_preview_as_plain_text(person, qtbot):
    written(person, "Pier", "<blink>KEEP OUT</blink>")
    assert person.view.notes.reading.toPlainText() == "<blink>KEEP OUT</blink>"
    written(person, "Diary", "At the [[Pier]].")
    qtbot.mouseMove(person.view.notes.reading.viewport(), person.words_at("Pier"))
    qtbot.waitUntil(lambda: "&lt;blink&gt;KEEP OUT" in QToolTip.text())


def test_ctrl_click_follows_a_link_in_the_source(person, qtbot):
    pier = written(person, "Pier", "Wet")
    written(person, "Diary", "[[Pier]]")
    box = person.field("Notes")
    held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier
    qtbot.mouseClick(box.viewport(), *held, box.cursorRect(box.document().find("Pi")).center())
    assert person.view.id == pier


def test_each_passage_is_revealed_in_one_click(person):
    id = written(person, "Diary", "a %% one %% b\n\n> [!secret]\n> two %%three%%")
    person.click_words("Reveal")
    assert for_players(person, id).text == "a one b"
    person.click_words("Reveal")
    assert for_players(person, id).text == "a one b\n\ntwo"


def test_selected_words_are_concealed(person):
    id = written(person, "Diary", "a %%b%% c")
    person.field("Notes").selectAll()
    person.press("Ctrl+Shift+H")
    assert for_players(person, id).text == ""


def test_only_the_campaigns_own_pictures_are_shown(person, tmp_path):
    image, buffer = QImage(40, 30, QImage.Format.Format_RGB32), QBuffer()
    image.fill(0)
    image.save(str(tmp_path / "out.png"))
    image.save(buffer, "png")
    set_portrait(person.desk, written(person, "Map", "x"), Picture.of(bytes(buffer.data().data())))
    outside = (tmp_path / "out.png").as_posix()
    written(person, "Diary", f"![[Map]] ![plan]({outside}) <img src='{outside}'>")
    assert person.view.notes.reading.toPlainText().count("\ufffc") == 1


def test_completion_tells_namesakes_apart(person):
    namesakes = [editing.add(person.desk, Kind.ITEM, name="Key") for _ in range(2)]
    person.menu("add_note")
    person.fill("Notes", "[[key")
    person.press("Down")
    person.type("\n")
    assert person.field("Notes").text() == "[[Key 2|Key]]"
    assert person.desk.current().follow("Key 2", person.view.id).id == namesakes[1]
