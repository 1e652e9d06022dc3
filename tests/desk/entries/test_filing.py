from dataclasses import replace
from functools import partial
from random import Random

import pytest

from paradox_desk.desk.entries import editing, filing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.desk.links.renaming import Renaming, rename
from paradox_desk.store.records.entries import AgentBuild, Entry, Label, Relationship
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import links_in
from tests.pictures import files


def leads(reader, id):
    return [reader.follow(link.target, id).id for link in links_in(reader.entry(id).text)]


def test_links_by_path_follow_a_move_and_stay_hidden(desk, narrator, players, note):
    mole = note("Mole", folder="Crew", secret=True)
    source = note("Diary", text="[[Crew/Mole]], [[Crew/Mole.md#Past|him]], [[Mole]]")
    filing.move(desk, [mole.id], " Foes \\ Deep/")
    text = "[[Foes/Deep/Mole]], [[Foes/Deep/Mole#Past|him]], [[Mole]]"
    assert narrator.entry(source.id).text == text
    filing.move_folder(desk, "Foes", "Past/Foes")
    assert narrator.browse.folders() == ["Past", "Past/Foes", "Past/Foes/Deep"]
    assert players.browse.folders() == []
    assert players.entry(source.id).text == "[hidden], [hidden], [hidden]"
    desk.undo()
    desk.undo()
    assert narrator.entry(source.id) == source


def test_a_moved_note_still_means_its_old_neighbour(desk, narrator, note):
    note("Ada", folder="B")
    note("Ada", folder="A")
    source = note("Diary", folder="A", text="[[Ada]]")
    filing.move(desk, [source.id], "B")
    assert narrator.entry(source.id).text == "[[A/Ada|Ada]]"


@pytest.mark.parametrize("folder", ["", "Crew"])
def test_taking_a_newer_entrys_name_does_not_take_its_links(desk, narrator, note, folder):
    older, newer = note("Old", folder=folder), note("Ada", folder=folder)
    source = note("Diary", text="[[Ada]] [[Old]]")
    rename(desk, older.id, "Ada")
    assert leads(narrator, source.id) == [newer.id, older.id]
    assert [link.shown for link in links_in(narrator.entry(source.id).text)] == ["Ada", "Ada"]


def test_passing_through_a_newer_entrys_name_leaves_no_trace(desk, narrator, note):
    older, newer = note("Old"), note("Ada")
    source = note("Diary", text="[[Ada]] [[Old]]")
    renaming = Renaming(narrator, older.id)
    for typed in ("Ad", "Ada", "Ada 2", "Adam"):
        desk.set_draft(renaming.draft(typed))
        desk.store_draft()
        assert leads(narrator, source.id) == [newer.id, older.id]
    assert narrator.entry(source.id).text == "[[Ada]] [[Adam]]"
    assert narrator.entry(newer.id) == newer


@pytest.mark.parametrize("seed", range(8))
def test_no_rename_or_move_changes_where_a_link_leads(desk, narrator, note, seed):
    random, names, folders = Random(seed), ["A", "B", "C"], ["", "X", "X/Y", "Y"]
    made = [(random.choice(folders), random.choice(names)) for _ in range(5)]
    text = " ".join(f"[[{name}]] [[{folder}/{name}]]" for folder, name in made if folder)
    ids = [note(name, folder=folder, text=text).id for folder, name in made]
    before = [leads(narrator, id) for id in ids]
    for _ in range(6):
        rename(desk, random.choice(ids), random.choice(names))
        filing.move(desk, random.sample(ids, 2), random.choice(folders))
        assert [leads(narrator, id) for id in ids] == before


def test_a_link_outlives_its_alias_and_keeps_its_secrecy(desk, narrator, players, note):
    vale = note("Vale", aliases=(Label("Maestro"), Label("Seven", secret=True)))
    source = note("Diary", text="[[Maestro]] played. [[Seven]] killed.")
    desk.apply(Renaming(narrator, vale.id).revision(narrator, "Cut", partial(replace, aliases=())))
    assert leads(narrator, source.id) == [vale.id, vale.id]
    assert players.entry(source.id).text == "[[Vale|Maestro]] played.  killed."


def test_a_secret_deleted_for_good_stays_secret(desk, narrator, players, note):
    mole, inn = note("Mole", secret=True), note("Inn", aliases=(Label("Den", secret=True),))
    text = "a [[Mole]] b %% [[Mole]] %% c [[Inn]] [[Den]]"
    source = note("Diary", text=text, relationships=(Relationship(mole.id, "fears"),))
    editing.delete(desk, [mole.id, inn.id])
    filing.empty_trash(desk)
    assert (narrator.trash(), desk.campaign.history(narrator.audience).moments(mole.id)) == ([], [])
    assert narrator.entry(source.id).relationships == ()
    assert players.entry(source.id).text == "a  b  c [[Inn]]"
    assert players.search("mole") == []
    desk.undo()
    assert narrator.entry(source.id) == source


def test_a_character_goes_for_good_with_all_that_is_theirs(desk, narrator, players, note):
    foe = editing.add_opponent(desk, Sheet.AGENT)
    step = editing.add(desk, Kind.STEP, owner=foe, name="Garrotte")
    set_portrait(desk, foe, face := Picture.of(files.plain()))
    source = note("Diary", text="[[Garrotte]]")
    editing.delete(desk, [foe])
    filing.empty_trash(desk)
    assert (narrator.get(Entry, step), narrator.get(AgentBuild, foe)) == (None, None)
    assert (Picture, face.id) not in narrator.inventory.record_keys()
    assert players.entry(source.id).text == ""


def test_an_entry_made_from_a_link_is_as_secret_as_the_link(desk, narrator, note):
    source = note("Diary", folder="Logs", text="[[Orlo]] %% [[Foes/Mole]] %%")
    orlo, mole = (editing.add_linked(desk, name, source.id) for name in ("Orlo", "Foes/Mole"))
    assert leads(narrator, source.id) == [orlo, mole]
    assert [narrator.entry(id).secret for id in (orlo, mole)] == [False, True]
