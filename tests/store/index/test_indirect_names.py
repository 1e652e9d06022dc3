"""A secret's name is hidden however a link comes by it: by a longer path, or by an old name."""

import pytest

from paradox_desk.desk.entries import editing, filing
from paradox_desk.desk.links.renaming import Renaming, rename
from paradox_desk.store.records.entries import Label
from paradox_desk.store.records.kinds import Kind

PATHS = [
    "[[Vault/Secrets/Villain]]",
    "[[Elsewhere/Villain]]",
    "[[../secrets/ Villain.md#Past|him]]",
    "![[/a/b/c/Villain]]",
    "[him](Vault/Old%20Notes/Villain.md)",
    "[[Vault/The Count]]",
    r"[[C:\Vault\Secrets\Villain]]",
]


@pytest.mark.parametrize("link", PATHS)
@pytest.mark.parametrize("link_first", [True, False])
def test_a_path_with_other_folders_leads_to_the_entry(
    desk, narrator, players, note, link, link_first
):
    diary = note("Diary", text=f"Met {link}.") if link_first else None
    villain = note("Villain", folder="Secrets", aliases=(Label("The Count"),), secret=True)
    diary = diary or note("Diary", text=f"Met {link}.")
    assert [each.id for each in narrator.linking_to(villain.id)] == [diary.id]
    assert (players.entry(diary.id).text, players.search("villain")) == ("Met [hidden].", [])
    rename(desk, villain.id, "Strahd")
    filing.move(desk, [villain.id], "Foes")
    assert players.entry(diary.id).text == "Met [hidden]."
    editing.delete(desk, [villain.id])
    filing.empty_trash(desk)
    assert players.entry(diary.id).text == "Met ."


def test_the_entry_with_most_of_the_path_wins_even_if_it_comes_later(desk, narrator, note):
    person, diary = note("Mara", folder="People"), note("Diary", text="[[Vault/Places/Mara]]")
    assert narrator.follow("Vault/Places/Mara", diary.id).id == person.id
    place = note("Harbour", folder="Places")
    rename(desk, place.id, "Mara")
    assert narrator.entry(diary.id) == diary
    assert [len(narrator.linking_to(each.id)) for each in (person, place)] == [0, 1]


def test_a_renamed_secret_keeps_its_old_name_hidden(desk, narrator, players, note):
    mole, earlier = note("Ada the Mole", secret=True), note("Diary", text="[[Ada the Mole]]")
    renaming = Renaming(narrator, mole.id)
    for name in ("St", "Stranger"):
        desk.set_draft(renaming.draft(name))
        desk.store_draft()
    assert narrator.entry(mole.id).aliases == (Label("Ada the Mole", secret=True),)
    assert narrator.entry(earlier.id).text == "[[Stranger]]"
    later = note("Letter", text="[[Old/Ada the Mole]] and [[ada the mole]]")
    assert narrator.follow("Ada the Mole", later.id).id == mole.id
    assert players.entry(later.id).text == "[hidden] and [hidden]"
    editing.set_secret(desk, [mole.id], False)
    assert (players.entry(later.id).text, players.search("mole")) == ("[hidden] and [hidden]", [])


def test_going_back_to_an_old_name_swaps_the_alias(desk, narrator, note):
    id = note("Ada", secret=True).id
    for name in ("Eve", "Ada"):
        rename(desk, id, name)
    assert narrator.entry(id).aliases == (Label("Eve", secret=True),)


def test_no_alias_is_kept_for_a_public_name_or_one_that_nobody_chose(desk, narrator, note):
    blank = editing.add(desk, Kind.SCENE)
    ids = [note("Ada").id, editing.duplicate(desk, blank), blank]
    for number, id in enumerate(ids):
        rename(desk, id, f"Named {number}")
    assert [narrator.entry(id).aliases for id in ids] == [(), (), ()]
