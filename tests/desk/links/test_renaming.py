from dataclasses import replace

import pytest

from paradox_desk.desk.entries import editing
from paradox_desk.desk.links.renaming import Renaming, rename
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.desk.play.unrevealed import secrets_of
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.records.entries import ActorPlay, Entry, Label


def test_links_follow_a_rename_and_one_undo_reverts_it(desk, narrator, note):
    hm, ship = note("HM", aliases=(Label("Skipper"),)), note("HMS Dawn")
    texts = {
        "[[HM]] of [[HMS Dawn]]. HM.": "[[Hanna Moor]] of [[HMS Dawn]]. HM.",
        "[[hm#Past|her]] %% [[HM]] %%": "[[Hanna Moor#Past|her]] %% [[Hanna Moor]] %%",
        "[[HM]], [[Skipper]], `[[HM]]`": "[[Hanna Moor]], [[Skipper]], `[[Hanna Moor]]`",
    }
    notes = [note("Note", text=text) for text in texts]
    rename(desk, hm.id, "Hanna Moor")
    assert [narrator.entry(each.id).text for each in notes] == list(texts.values())
    assert len(narrator.linking_to(hm.id)) == 3
    desk.undo()
    assert [narrator.entry(each.id) for each in (hm, ship, *notes)] == [hm, ship, *notes]


def test_a_half_typed_name_neither_steals_nor_loses_links(desk, narrator, note):
    hm, _ = note("HM"), note("Han")
    source = note("Note", text="[[HM]] and [[Han]]")
    renaming = Renaming(narrator, hm.id)
    for typed in ("", "H", "Han", "Hanna"):
        desk.set_draft(renaming.draft(typed))
        desk.store_draft()
    assert narrator.entry(source.id).text == "[[Hanna]] and [[Han]]"
    assert narrator.entry(hm.id) == replace(hm, name="Hanna")
    desk.undo()
    assert narrator.entry(source.id) == source


def test_typing_on_after_another_edit_does_not_take_that_edit_back(desk, narrator, note):
    hm, source = note("HM"), note("Note", text="[[HM]]")
    renaming = Renaming(narrator, hm.id)
    desk.set_draft(renaming.draft("Han"))
    desk.revise("Edit", Entry, source.id, lambda entry: replace(entry, text=f"{entry.text} sails"))
    desk.set_draft(renaming.draft("Hanna"))
    assert desk.current().entry(source.id).text == "[[Hanna]] sails"


@pytest.mark.parametrize("folder", ["", "Crew"])
@pytest.mark.parametrize("name", ["Taken", "#", "Room #4", "A|B [c]", "Eve %%the spy%%"])
def test_links_still_lead_there_whatever_the_new_name(desk, narrator, players, note, name, folder):
    note("Taken")
    ada, source = note("Ada", folder=folder, secret=True), note("Note", text="[[Ada]]")
    rename(desk, ada.id, name)
    assert narrator.entry(ada.id).name == name
    assert [each.id for each in narrator.linking_to(ada.id)] == [source.id]
    assert players.entry(source.id).text == "[hidden]"


def test_a_link_in_a_deed_follows_too(desk, narrator, note):
    hm, actor = note("HM"), editing.add(desk, editing.Sheet.ACTOR)
    record_deed(desk, actor, Deed("Saved [[HM]]", 2))
    rename(desk, hm.id, "Hanna")
    assert narrator.get(ActorPlay, actor).state.morality.deeds == (Deed("Saved [[Hanna]]", 2),)


def test_an_old_name_hides_late_links_but_is_not_listed_as_a_secret(desk, narrator, players, note):
    picture = note("map", secret=True, aliases=(Label("The Pit", secret=True),))
    rename(desk, picture.id, "Cellar")
    assert players.entry(note("Late", text="[[map]]").id).text == "[hidden]"
    listed = [each.held.words for each in secrets_of(narrator, picture.id)]
    assert "The Pit" in listed
    assert "map" not in listed
