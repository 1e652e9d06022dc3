from dataclasses import replace

from paradox_desk.desk.advancement.awards import award
from paradox_desk.desk.entries.editing import Sheet, add, set_secret
from paradox_desk.rules.advancement import Unit
from paradox_desk.store.campaign import create
from paradox_desk.store.records.entries import Entry


def test_a_character_goes_to_its_player_and_comes_back(person, empty_file, tmp_path):
    mara = add(person.desk, Sheet.ACTOR, name="Mara")
    award(person.desk, [mara], {Unit.POINT: 5}, "Closed the case")
    (post := tmp_path / "Post").mkdir()
    person.share("Players' Files…")
    person.click("Choose a Folder…")
    person.give_file(post)
    (sent,) = post.iterdir()
    assert sent.name.startswith("Mara, from the Narrator")

    create(own := tmp_path / "Own.pdesk")
    person.window.files.open(own)
    person.import_path(sent)
    person.click("Import")
    person.click("Done")
    assert person.sees("points to spend")
    assert not person.sees("Award…")
    person.fill("Player", "Tom")
    person.share("Send to the Narrator…")
    person.click("Save the File…")
    person.give_file(post / "Back.json")

    person.window.files.open(empty_file)
    person.import_path(post / "Back.json")
    assert not person.sees("I am a player")
    assert not person.sees("It is my own")
    person.click("Import")
    person.click("Done")
    assert person.field("Player").text() == "Tom"


def test_a_secret_opponent_is_revealed_and_sent_in_one_go(person, tmp_path):
    mole, _ = (add(person.desk, Sheet.AGENT, name=name) for name in ("Mole", "Vale"))
    person.desk.revise("File", Entry, mole, lambda e: replace(e, folder="Opponents", text="A spy"))
    set_secret(person.desk, [mole], True)
    (post := tmp_path / "Post").mkdir()
    person.share("Players' Files…")
    person.tick("Vale")
    assert not person.find(object, "Choose a Folder…").isEnabled()
    person.tick("Mole (secret)")
    assert person.sees("This reveals Mole to all players")
    person.click("Reveal and Send…")
    assert person.desk.current().entry(mole).secret
    person.give_file(post)
    (sent,) = (each.read_text(encoding="utf-8") for each in post.iterdir())
    assert "Mole" in sent
    assert not any(words in sent for words in ("A spy", "Opponents", "Vale"))
    person.press("Ctrl+Z")
    assert person.desk.current().entry(mole).secret
