"""No carried edit tells what was concealed, and an import adds nothing unless it is asked to."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.drafts import drafting
from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.versions import bring_back, differences
from paradox_desk.desk.library.copying import remembering
from paradox_desk.desk.library.updates import Answer, settle
from paradox_desk.desk.maps import editing as maps
from paradox_desk.exchange.importing import Choices, carry_out, plan_import, reveal_withheld
from paradox_desk.exchange.sources import read_sources
from paradox_desk.pictures.covers import MIST, MapCover
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.concealed import OnceConcealed
from paradox_desk.store.records.drafts import EntryDraft
from paradox_desk.store.records.entries import AgentBuild, Entry, Fact, Map, StepBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture, pictures_named
from tests.exchange.files import find, send, take, write
from tests.pictures import files

LEFT, RIGHT = MapCover.box((0, 0), (0.5, 1)), MapCover.box((0.5, 0), (1, 1))


def change(desk, id, kind=Entry, **parts):
    desk.revise("Change", kind, id, lambda record: replace(record, **parts))


def go_back(desk, earlier):
    bring_back(desk, earlier, differences(desk.current(), earlier))


def imported(desk, path, secret=None):
    plan = plan_import(desk, read_sources([path]), Choices(secret=secret))
    carry_out(desk, plan)
    return plan


@pytest.fixture
def odo(desk, tmp_path):
    """Writes a note and its portrait, and gives the folder."""

    def written(role="miller", date="1888", colour="red", words="He grinds corn."):
        head = f"role: {role}\ndate: {date}\nimage: odo.png"
        write(tmp_path / "V/Odo.md", f"---\n{head}\n---\nTall and grey. {words} He limps.")
        (tmp_path / "V/odo.png").write_bytes(files.plain(colour))
        return tmp_path / "V"

    take(desk, written())
    return written


@pytest.mark.parametrize(
    "news",
    [{"role": "assassin"}, {"date": "1901"}, {"colour": "blue"}, {"words": "He grinds bones."}],
)
def test_players_keep_what_they_had_until_the_changes_are_shown(desk, players, odo, news):
    id = find(desk, "Odo").id
    had = players.entry(id)
    plan = imported(desk, odo(**news))
    kept = find(desk, "Odo").entry
    assert kept != had
    assert replace(players.entry(id), text="") == replace(had, text="")
    assert players.entry(id).text.split() == had.text.split()
    assert imported(desk, odo(**news)).is_empty
    reveal_withheld(desk, plan)
    assert had != players.entry(id) == find(desk, "Odo").entry
    desk.undo()
    assert find(desk, "Odo").entry == kept


def test_showing_the_changes_leaves_out_what_was_concealed(desk, players, odo):
    id = find(desk, "Odo").id
    change(desk, id, facts=(*find(desk, "Odo").entry.facts, Fact("He poisoned Tova", True)))
    reveal_withheld(desk, imported(desk, odo(words="He grinds corn. He poisoned Tova. He sings.")))
    assert "sings" in players.entry(id).text
    assert "poisoned" not in players.entry(id).text


def test_a_file_cannot_rename_an_entry_before_players_eyes(desk, note, players, tmp_path):
    ada, inn = note("Ada", text="Tall."), note("Inn", text="Run by [[Ada]].")
    path = send(desk, tmp_path / "All.json", Audience.NARRATOR)
    path.write_text(path.read_text("utf-8").replace('"Ada"', '"Ada the Spy"'), "utf-8")
    plan = imported(desk, path)
    assert (players.entry(ada.id), players.entry(inn.id)) == (ada, inn)
    reveal_withheld(desk, plan)
    assert players.entry(inn.id).text == "Run by [[Ada the Spy]]."
    assert find(desk, "Ada the Spy").entry.aliases == ()


def test_a_changed_sheet_waits_as_a_draft(desk, narrator, players, tmp_path):
    id = editing.add(desk, editing.Sheet.AGENT)
    change(desk, id, AgentBuild, agent=Agent(concept="Cook"))
    path = send(desk, tmp_path / "All.json", Audience.NARRATOR)
    path.write_text(path.read_text("utf-8").replace('"Cook"', '"Poisoner"'), "utf-8")
    plan = imported(desk, path)
    assert players.build(id).agent.concept == "Cook"
    assert [each.own.agent.concept for each in narrator.every(EntryDraft).values()] == ["Poisoner"]
    reveal_withheld(desk, plan)
    assert (players.build(id).agent.concept, narrator.every(EntryDraft)) == ("Poisoner", {})


@pytest.mark.parametrize(
    "later",
    [
        ["%%Odo is the kiler.%% Tall.", "%%Odo is the killer.%% Tall."],
        ["Odo is the killer. Tall.", "%%Odo is the killer.%% Tall."],
        ["Odo is the killer. Tall.", "Odo is the %%killer%%. Tall."],
        ["%%Odo is the kiler.%% Tall.", "%%Somebody else did it.%% Tall."],
        ["%%Odo is the kiler.%% Tall.", "Tall."],
    ],
)
def test_a_secret_outlives_its_rewording_and_its_deletion(desk, note, players, later):
    ada = note("Ada", text="Odo is the kiler. Tall. Old.")
    for text in later:
        change(desk, ada.id, text=text)
    go_back(desk, ada)
    assert "kil" not in players.entry(ada.id).text
    assert "Old." in players.entry(ada.id).text
    assert "kiler" in find(desk, "Ada").entry.text


def test_a_name_that_is_known_elsewhere_is_still_secret_in_its_sentence(desk, note, players):
    ada = note("Ada", text="Tova sings. The killer was Tova, yes.")
    change(desk, ada.id, text="Tova sings. The killer is %%Tova%%, yes.")
    go_back(desk, ada)
    assert players.entry(ada.id).text.count("Tova") == 1


def test_what_the_narrator_has_revealed_comes_back_in_the_open(desk, note, players):
    ada = note("Ada", text="%%Odo is the killer.%%")
    for text in ("Odo is the killer.", "Gone."):
        change(desk, ada.id, text=text)
    go_back(desk, replace(ada, text="Odo is the killer."))
    assert players.entry(ada.id).text == "Odo is the killer."


def test_typing_a_secret_and_rubbing_it_out_is_remembered_once(desk, note, narrator):
    ada, words = note("Ada"), "Odo is the killer"
    for length in (*range(1, len(words)), *range(len(words), -1, -1)):
        change(desk, ada.id, text=f"%%{words[:length]}%%")
    assert [each.words for each in narrator.get(OnceConcealed, ada.id).secrets] == [words]


def test_a_second_draft_does_not_undo_what_the_first_concealed(desk, players):
    id = editing.add(desk, editing.Sheet.AGENT)
    change(desk, id, AgentBuild, agent=Agent(concept="Cook and poisoner"))
    drafts = [drafting.begin(desk, id) for _ in range(2)]
    agents = Agent(concept="Cook %%and poisoner%%"), Agent(concept="Cook and poisoner", player="Jo")
    for draft, agent in zip(drafts, agents, strict=True):
        own = desk.current().get(EntryDraft, draft).own
        change(desk, draft, EntryDraft, own=replace(own, agent=agent))
    for draft in drafts:
        drafting.adopt(desk, draft)
    assert players.build(id).agent == Agent(concept="Cook", player="Jo")


def test_a_library_update_does_not_undo_what_the_copy_concealed(desk, players):
    origin = editing.add(desk, Kind.STEP, name="Shot")
    change(desk, origin, text="It is cursed. Loud.")
    owner = editing.add(desk, editing.Sheet.AGENT)
    copy = Entry(kind=Kind.STEP, name="Shot", text="%%It is cursed.%% Loud.", owner=owner)
    source = remembering(copy.id, editing._dossier(desk, origin))
    desk.apply(Edit("Copy", creating(copy, StepBuild(id=copy.id), source)))
    change(desk, origin, text="It is cursed. Quiet.")
    settle(desk, copy.id, Answer.REPLACE)
    assert players.entry(copy.id).text == "Quiet."


@pytest.mark.parametrize("secret", [None, False])
@pytest.mark.parametrize(
    "text",
    [
        "The old mill. ![[map.png]]",
        "---\nimage: map.png\n---\nThe old mill.",
        "The old mill.\n\n```leaflet\nid: mill\nimage: [[map.png]]\n```",
    ],
)
def test_covers_stay_on_a_map_that_is_redrawn(desk, narrator, players, tmp_path, text, secret):
    def drawn(colour):
        write(tmp_path / "V/Mill.md", text)
        (tmp_path / "V/map.png").write_bytes(files.plain(colour, size=(40, 20)))
        return tmp_path / "V"

    def seen():
        ids = pictures_named((players.entry(id), players.get(Map, id)))
        shown = [files.opened(players.get(Picture, each).data).convert("RGB") for each in ids]
        return {(each.getpixel((5, 5)), each.getpixel((35, 5))) for each in shown}

    take(desk, drawn((255, 0, 0)))
    id = find(desk, "Mill").id
    maps.set_picture(desk, id, narrator.get(Picture, pictures_named(narrator.entry(id))[0]))
    maps.lay_cover(desk, id, LEFT)
    maps.reveal_map(desk, id)
    plan = imported(desk, drawn((0, 0, 255)), secret)
    if secret is None:
        assert seen() == {(MIST, (255, 0, 0))}
        reveal_withheld(desk, plan)
    assert seen() == {(MIST, (0, 0, 255))}
    maps.lay_cover(desk, id, RIGHT)
    maps.set_picture(desk, id, Picture.of(files.plain((255, 0, 0), size=(40, 20))))
    maps.reveal_map(desk, id)
    assert seen() == {(MIST, MIST)}


def test_an_older_campaign_learns_from_history_what_was_concealed(tmp_path):
    path = shutil.copy(Path(__file__).parents[2] / "formats/campaign-2.pdesk", tmp_path / "A.pdesk")
    body = '{"id":"item","kind":"item","name":"Assay Kit","text":"%%It is poisoned.%%"}'
    with closing(sqlite3.connect(path)) as database, database:
        row = "item", "Entry", "2030-01-02T20:30:00+00:00", "Edit", body
        database.execute("INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?)", row)
    with Campaign(path, writing=True) as campaign:
        desk = Desk(campaign)
        go_back(desk, replace(desk.current().entry("item"), text="It is poisoned. Heavy."))
        assert campaign.read(Audience.PLAYERS).entry("item").text == "Heavy."
