from PySide6.QtWidgets import QWidget

from paradox_desk.store.records.entries import Label, Relationship


def test_tags_and_aliases_are_typed_and_concealed(person):
    person.menu("add_character")
    person.click("Add a tag")
    person.type("karbon")
    person.click("Secrecy of Tag")
    person.click("Add an alias")
    person.type("Seven")
    entry = person.desk.current().entry(person.view.id)
    assert (entry.tags, entry.aliases) == ((Label("karbon", secret=True),), (Label("Seven"),))


def test_a_link_outlives_the_retyping_of_its_alias(person):
    person.menu("add_character")
    person.type("Vale")
    person.click("Add an alias")
    person.type("Maestro")
    person.menu("add_note")
    diary = person.view.id
    person.fill("Notes", "[[Maestro]]")
    person.open("Vale")
    person.fill("Alias", "Seven")
    assert person.desk.current().entry(diary).text == "[[Vale|Maestro]]"


def test_a_relationship_shows_at_both_ends(player):
    jagger = player.open("Agent Jagger").id
    player.open("Lowtide")
    player.fill("Add a relationship", "agent jag\nshelters")
    player.click("Secrecy of Relationship")
    assert player.view.dossier.entry.relationships[-1] == Relationship(jagger, "shelters", True)
    player.click("Agent Jagger", player.view)
    assert player.sees("shelters → Agent Jagger (secret)")


def test_an_entry_dropped_on_relationships_is_related(player):
    player.open("Start here")
    player.pick("Start here", "Sister Agnes")
    player.drop(player.view.findChild(QWidget, "relationships_panel"))
    assert player.sees("Sister Agnes", player.view)
