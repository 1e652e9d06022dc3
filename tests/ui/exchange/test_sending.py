from paradox_desk.desk.advancement.awards import award
from paradox_desk.desk.entries.editing import Sheet, add, set_secret
from paradox_desk.rules.advancement import Unit
from paradox_desk.store.campaign import create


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


def test_a_secret_character_is_named_as_held_back(person):
    ids = [add(person.desk, Sheet.AGENT, name=name) for name in ("Mole", "Vale")]
    set_secret(person.desk, ids[:1], True)
    person.workspace.open_entry(ids[0])
    person.share("Players' Files…")
    assert person.sees("Reveal the character and the sheet first, to send Mole.")
    person.tick("Vale")
    assert not person.find(object, "Choose a Folder…").isEnabled()
