import pytest

from paradox_desk.desk.links.relinking import way_to_link
from paradox_desk.desk.links.renaming import rename
from paradox_desk.text import plain_words


@pytest.mark.parametrize("name", ["Cell #9", "C# Guild", "Back\\", "This | That"])
def test_a_link_reads_as_the_name_was_typed_and_follows_a_rename(desk, narrator, note, name):
    target, first = note(name), note("First")
    source = note("Source", text=f"*[[{way_to_link(desk, target.id, first.id)}]]*")
    for now in (name, "Plain", name):
        rename(desk, target.id, now)
        assert plain_words(narrator.entry(source.id).text) == now
        assert [each.id for each in narrator.linking_to(target.id)] == [source.id]


@pytest.mark.parametrize("link", ["[Lair](Mole%20(Ada))", "[x](../Mole%20(Ada).md#Past)"])
def test_a_markdown_link_to_a_secret_is_hidden_even_after_a_rename(desk, players, note, link):
    target, source = note("Mole (Ada)", secret=True), note("Source", text=f"See {link}.")
    assert players.entry(source.id).text == "See [hidden]."
    rename(desk, target.id, "Spy")
    assert players.entry(source.id).text == "See [hidden]."
    assert players.search("mole") == players.search("lair") == []
