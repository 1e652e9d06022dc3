from dataclasses import replace

import pytest

from paradox_desk.desk.entries.editing import delete
from paradox_desk.store.records.entries import Entry, Label
from paradox_desk.text import links_in, plain_links, without_secrets


def test_a_link_goes_by_path_then_folder_then_name_then_alias(desk, narrator, note):
    source = note("Source", folder="Here")
    by_alias = note("Other", folder="Here", aliases=(Label("Ada"),))
    by_name = note("Ada", folder="There")
    by_folder = note("Ada", folder="Here")
    assert narrator.follow("There/Ada", source.id).id == by_name.id
    for expected in (by_folder, by_name, by_alias):
        assert narrator.follow("Ada", source.id).id == expected.id
        delete(desk, [expected.id])
    assert narrator.follow("Ada", source.id) is None


@pytest.mark.parametrize(
    ("name", "link"),
    [
        ("Ada Moor", "[[ ada  MOOR ]]"),
        ("Ada", "[[Ada#Youth|the girl]]"),
        ("Ada", "![[Ada.md]]"),
        ("Ada", "[[Ada\\|in a table]]"),
        ("Gómez", "[[Go\u0301mez]]"),
        ("Room #4", "[[Room #4]]"),
        ("Liar's Bar", "[[Liar’s Bar]]"),
    ],
)
def test_a_link_is_found_and_hidden_however_it_is_typed(desk, narrator, players, note, name, link):
    source, target = note("Source", text=f"See {link}."), note(name, secret=True)
    assert [each.id for each in narrator.linking_to(target.id)] == [source.id]
    assert players.entry(source.id).text == "See [hidden]."
    desk.revise("Reveal", Entry, target.id, lambda entry: replace(entry, secret=False))
    assert players.entry(source.id) == source
    assert [each.id for each in players.linking_to(target.id)] == [source.id]


def test_a_secret_alias_or_passage_makes_no_backlink_for_players(narrator, players, note):
    vale = note("Vale", aliases=(Label("Seven", secret=True),))
    source = note("One", text="[[Seven]]")
    note("Two", text="%% [[Vale]] %%")
    assert len(narrator.linking_to(vale.id)) == 2
    assert players.linking_to(vale.id) == []
    assert players.follow("Seven", source.id) is None
    assert players.names_taken("Seven") == 0


def test_a_secret_passage_in_a_folder_is_no_name(players, note):
    entry = note("Ada", folder="Crew %%spies/moles%%")
    assert players.follow("moles", entry.id) is None
    assert players.follow("Crew/Ada", entry.id).id == entry.id


def test_a_link_in_code_expects_no_entry():
    text = "`[[a]]` [[b|bee]]\n```\n[[c]]\n```\n[[d]]"
    assert [link.target for link in links_in(text) if link.expects_entry] == ["b", "d"]
    assert plain_links("[[b|bee]] and [[d]]") == "bee and d"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a %% x\n\nx %% b", "a b"),
        ("a <!-- x --> b", "a b"),
        ("a %% never closed\n\nx", "a"),
        ("a\n> [!SECRET]- x\n> x\n>\n> x\nx\n\nb", "a b"),
        ("a\r\n> [!secret]\r\n> x\r\n\r\nb", "a b"),
        ("a\n> [!secret] %% x\n\nx %%", "a"),
        ("50% or 60%\n> [!note] b", "50% or 60% > [!note] b"),
    ],
)
def test_secret_passages_are_cut_out(text, words):
    assert without_secrets(text).split() == words.split()
