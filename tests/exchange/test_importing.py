from dataclasses import replace

import pytest

from paradox_desk.desk.entries.editing import set_secret
from paradox_desk.desk.links.renaming import rename
from paradox_desk.exchange.importing import Choices, carry_out, plan_import
from paradox_desk.exchange.sources import read_sources
from paradox_desk.store.file import database
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact
from tests.exchange.files import PNG, find, records, send, take, told, vault, words, write

NOTES = {"People/Tom.md": "Owes [[Ann]]. ![[tom.png]]", "Ann.md": "Rich.", "tom.png": PNG}


@pytest.fixture
def folder(tmp_path):
    return vault(tmp_path / "vault", NOTES)


def edit(desk, name, **parts):
    desk.revise("Edit", Entry, find(desk, name).id, lambda entry: replace(entry, **parts))


def test_an_import_is_one_undo(desk, folder, tmp_path):
    before = records(desk)
    take(desk, folder, write(tmp_path / "a.csv", "name\nBob\n"))
    assert (desk.current().count(), desk.undo_name) == (3, "Import 2 files")
    desk.undo()
    assert (records(desk), desk.undo_name) == (before, None)


def test_one_bad_source_is_named_and_does_not_stop_the_others(desk, narrator, folder, tmp_path):
    bad = write(tmp_path / "a.csv", 'name,text\nUna,"open\n')
    assert any("quotation mark" in str(each) for each in read_sources([folder, bad]).remarks)
    take(desk, folder, bad)
    assert narrator.count()
    assert not narrator.follow("Una", "")


def test_cancelling_part_way_through_the_write_stores_nothing(desk, narrator, folder, monkeypatch):
    monkeypatch.setattr(database, "_PULSE_SECONDS", 0)
    plan, before = plan_import(desk, read_sources([folder]), Choices()), records(desk)

    def cancel(*_):
        if narrator.entry(plan.report.outcomes[0].held.id):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        carry_out(desk, plan, cancel)
    assert (records(desk), desk.undo_name) == (before, None)


def test_the_same_thing_twice_changes_nothing(desk, folder, tmp_path):
    rows = "name,text\nBob,Poor.\n"
    take(desk, folder, write(tmp_path / "a.csv", rows), write(tmp_path / "b.csv", rows))
    once = records(desk)
    again = take(desk, folder.rename(tmp_path / "moved"), write(tmp_path / "c.csv", rows))
    assert (again.summary, records(desk)) == ("3 entries: 3 already here.", once)


def test_a_note_changed_at_its_source_updates_its_entry(desk, folder):
    take(desk, folder)
    edit(desk, "Ann", facts=(Fact("Added here"),))
    write(folder / "Ann.md", "---\nage: 40\n---\nPoor.")
    assert take(desk, folder).summary == "2 entries: 1 changed on both sides, 1 already here."
    ann = find(desk, "Ann").entry
    assert (ann.text, words(ann.facts)) == ("Poor.", ["Added here", "age: 40"])


def test_an_old_file_does_not_take_back_what_was_done_since(desk, folder):
    take(desk, folder)
    edit(desk, "Ann", text="Rewritten.")
    set_secret(desk, [find(desk, "Tom").id], True)
    rename(desk, find(desk, "Ann").id, "Anna")
    since = records(desk)
    for _ in range(2):
        take(desk, folder)
        assert records(desk) == since


def test_a_namesake_from_elsewhere_is_merged_only_when_asked(desk, narrator, note, folder):
    own = note("Ann", text="Mine.")
    report = take(desk, folder)
    assert "This may be a new version of “Ann”" in told(report)
    assert (narrator.entry(own.id), narrator.count()) == (own, 3)
    desk.undo()
    take(desk, folder, updates=report.unaccepted_matches)
    assert (narrator.entry(own.id).text, narrator.count()) == ("Mine.\n\n%%Rich.%%", 2)


def test_secret_makes_it_all_the_narrators(desk, narrator, players, folder):
    take(desk, folder, secret=True)
    assert (narrator.count(), players.count()) == (2, 0)


def test_links_follow_a_name_changed_in_an_export(desk, note, tmp_path):
    ann, tom = note("Ann"), note("Tom", text="Owes [[Ann]].")
    out = send(desk, tmp_path / "out.csv", ids=[ann.id])
    take(desk, write(out, out.read_bytes().replace(b"Ann", b"Anna")))
    assert desk.current().entry(tom.id).text == "Owes [[Anna]]."


def test_a_players_copy_brought_back_keeps_the_narrators_secrets(desk, note, tmp_path):
    note("Boss", secret=True)
    tom = note("Tom", text="Serves [[Boss]]. %%Spy%%", facts=(Fact("Guilty", secret=True),))
    out = send(desk, tmp_path / "out", Audience.PLAYERS)
    write(out / "Tom.md", (out / "Tom.md").read_bytes().replace(b"Serves", b"Left"))
    take(desk, out)
    assert desk.current().entry(tom.id) == replace(tom, text="Left [[Boss]]. %%Spy%%")
