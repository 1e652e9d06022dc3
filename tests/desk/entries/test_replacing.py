import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries.replacing import matches_in, replace_all
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text.folding import Phrase
from tests.exchange.files import for_players, records


def add(desk, name, text="", **more):
    entry = Entry(kind=Kind.NOTE, name=name, text=text, **more)
    desk.apply(Edit("Add", creating(entry)))
    return lambda: desk.current().entry(entry.id)


def replace(desk, words, instead, **how):
    found = matches_in(desk.current(), Phrase(words, **how))
    replace_all(desk, [one for each in found for one in each], instead)


def test_names_notes_and_facts_change_with_links_following_and_one_undo(desk):
    odo = add(desk, "Odo Fenwick", facts=(Fact("odo lies", secret=True),))
    mill = add(desk, "Mill", "Odo's. [[Odo Fenwick]], [[Odo Fenwick|old Odo]], a dodo. %%Odo%%")
    before = records(desk)
    replace(desk, "odo", "Otto", whole=True)
    assert (odo().name, odo().facts) == ("Otto Fenwick", (Fact("Otto lies", secret=True),))
    assert mill().text == "Otto's. [[Otto Fenwick]], [[Otto Fenwick|old Otto]], a dodo. %%Otto%%"
    desk.undo()
    assert records(desk) == before


@pytest.mark.parametrize("words", ["%", "%%a", "[[", "]]", "picture"])
def test_marks_links_and_pictures_are_never_matched(desk, words):
    add(desk, "Mill", "%%a secret%% [[Lair]] ![](picture:ab12)")
    assert not any(matches_in(desk.current(), Phrase(words)))


@pytest.mark.parametrize("instead", ["%%", "%% x %%", "`"])
def test_a_replacement_never_changes_what_is_secret(desk, instead):
    add(desk, "Mill", "x %%CANARY x CANARY%% x")
    try:
        replace(desk, "x", instead)
    except Refusal as refusal:
        assert "what is secret in “Mill”" in str(refusal)  # noqa: PT017
    assert "CANARY" not in for_players(desk)
