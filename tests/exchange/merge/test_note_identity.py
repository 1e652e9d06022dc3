"""Which entry a note or a row is."""

import shutil
from uuid import NAMESPACE_URL, uuid5

import pytest

from paradox_desk.assets import RESOURCES
from paradox_desk.desk.entries.editing import delete, set_secret
from paradox_desk.store.records.entries import Fact
from tests.exchange.files import PNG, find, records, take, told, vault, write

NOTES = {"Session 1.md": "We met. We fought.", "People/Ann.md": "Rich.", "Tom.md": "Poor."}


def texts(reader):
    return sorted(reader.entry(each.id).text for each in reader.listing())


def old_id(*key):
    return str(uuid5(NAMESPACE_URL, "\n".join(("paradox-desk", *key))))


@pytest.mark.parametrize("first_is_kept", [True, False])
def test_two_folders_of_one_name_are_two_sources(desk, narrator, tmp_path, first_is_kept):
    take(desk, alice := vault(tmp_path / "alice" / "Notes", {"Session 1.md": "Alice's notes."}))
    if not first_is_kept:
        shutil.rmtree(alice)
    take(desk, bob := vault(tmp_path / "bob" / "Notes", {"Session 1.md": "Bob's notes."}))
    take(desk, vault(bob, {"Session 1.md": "Bob's new notes."}))
    assert texts(narrator) == ["Alice's notes.", "Bob's new notes."]


def test_a_shared_handout_does_not_make_two_peoples_notes_one(desk, narrator, tmp_path):
    for who in ("alice", "bob"):
        notes = {
            "Rules.md": "No dice on the floor.",
            "Session 1.md": f"# Recap\n{who} won.\nYay {who}",
        }
        take(desk, vault(tmp_path / who / "Notes", notes))
    assert narrator.count() == 3


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_vault_that_was_moved_or_copied_is_the_same_notes(desk, narrator, tmp_path, carry):
    take(desk, first := vault(tmp_path / "vault", NOTES))
    carry(first, moved := tmp_path / "disk" / "Campaign")
    report = take(desk, vault(moved, {"Session 1.md": "We met. We fled."}))
    assert report.summary == "3 entries: 1 new, 2 already here."
    desk.undo()
    take(desk, moved, updates=report.unaccepted_matches)
    take(desk, vault(moved, {"Tom.md": "Lucky."}))
    assert texts(narrator) == ["Lucky.", "Rich.", "We met. We fled."]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("We met the miller. It rained.", "The ship sank. Nobody swam."),
        ("We met the miller.", "A storm broke the mast. We swam. Nobody met us."),
        ("# Session 1\nWe met. It rained.", "# Session 1\nThe ship sank."),
        ("---\ntags: [log]\n---\nWe met at dusk.", "---\ntags: [log]\n---\nThe ship sank."),
        ("What happened?\nWe met at dusk.", "What happened?\nThe ship sank."),
        ("We met. It rained.", "![[a.png]]"),
    ],
)
def test_an_unrelated_note_at_the_same_path_replaces_nothing(
    desk, narrator, tmp_path, first, second
):
    others = {"Session 2.md": "What happened?\nNothing.", "a.png": PNG}
    take(desk, notes := vault(tmp_path / "Downloads", {"Session 1.md": first, **others}))
    before = find(desk, "Session 1").entry
    assert "may be a new version of “Session 1”" in told(
        take(desk, vault(notes, {"Session 1.md": second}))
    )
    take(desk, notes)
    assert (narrator.entry(before.id), narrator.count()) == (before, 3)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("---\nrole: miller\n---\n", "---\nrole: assassin\n---\n"),
        ("---\ndate: 2024-01-31\n---\n", "---\ndate: 2025-03-09\n---\n"),
        ("---\npicture: a.png\n---\n", "---\npicture: b.png\n---\n"),
        ("![[a.png]]", "![[b.png]]"),
        ("", "Now it has words. Many."),
        ("# Ann\nShe is rich.", "# Ann\nShe is poor."),
        ("She is rich. She sings.", "%%She is rich. She sings.%%"),
        (
            "---\nrelationships: owes [[Nobody]]\n---\nTall.",
            "---\nrelationships: owes [[Nobody]]\n---\nShe has left.",
        ),
    ],
)
def test_a_small_change_to_a_short_note_is_the_same_entry(desk, narrator, tmp_path, first, second):
    other = next(
        e for e in sorted((RESOURCES / "sample" / "portraits").glob("*.png")) if e.stem != "grey"
    )
    notes = vault(tmp_path / "vault", {"a.png": PNG, "b.png": other.read_bytes()})
    for text in (first, second):
        take(desk, vault(notes, {"Ann.md": text}))
    assert narrator.count() == 1


def test_one_shared_note_pulls_no_other_onto_its_namesake(desk, narrator, tmp_path):
    take(desk, first := vault(tmp_path / "a", {"Rules.md": "No phones.", "Log.md": "We won."}))
    shutil.rmtree(first)
    take(desk, vault(tmp_path / "b", {"Rules.md": "No phones.", "Log.md": "We lost."}))
    assert texts(narrator) == ["No phones.", "We lost.", "We won."]


@pytest.mark.parametrize("how", ["secret", "trashed", "passage"])
def test_what_may_be_a_new_version_of_a_secret_is_secret(desk, players, tmp_path, how):
    text = "Calm. Rain. %%A spy.%%" if how == "passage" else "Calm. Rain."
    take(desk, notes := vault(tmp_path / "vault", {"Ann.md": text}))
    if how == "secret":
        set_secret(desk, [find(desk, "Ann").id], True)
    if how == "trashed":
        delete(desk, [find(desk, "Ann").id])
    (notes / "Ann.md").unlink()
    report = take(desk, vault(notes, {"Anna.md": "Calm. She is a mole."}))
    assert "may be a new version of “Ann”" in told(report)
    assert players.search("mole") == []


def test_an_old_copy_of_a_vault_takes_nothing_back(desk, narrator, tmp_path):
    take(desk, notes := vault(tmp_path / "vault", NOTES))
    shutil.copytree(notes, tmp_path / "backup")
    take(desk, vault(notes, {"Session 1.md": "We met. We fled."}))
    take(desk, tmp_path / "backup")
    assert texts(narrator) == ["Poor.", "Rich.", "We met. We fled."]


def test_a_note_that_was_renamed_or_refiled_is_the_same_entry(desk, narrator, tmp_path):
    long = "The keeper of the lighthouse has not been seen since spring."
    take(desk, notes := vault(tmp_path / "vault", {"Keeper.md": long, "Ann.md": "Rich."}))
    set_secret(desk, [keeper := find(desk, "Keeper").id], True)
    (notes / "Keeper.md").rename(notes / "Old Silas.md")
    write(notes / "People" / "Ann.md", "Rich.")
    (notes / "Ann.md").unlink()
    take(desk, notes)
    assert (narrator.entry(keeper).name, narrator.entry(keeper).secret) == ("Old Silas", True)
    assert (find(desk, "Ann").entry.folder, narrator.count()) == ("People", 2)


def test_a_part_of_a_vault_updates_its_entries_where_they_are(desk, narrator, tmp_path):
    take(desk, notes := vault(tmp_path / "vault", {"World/People/Ann.md": "Rich."}))
    take(desk, vault(notes / "World", {"People/Ann.md": "Poor."}))
    ann = find(desk, "Ann").entry
    assert (ann.folder, ann.text, narrator.count()) == ("World/People", "Poor.", 1)


def test_sorted_namesakes_keep_their_own_words_and_secrets(desk, narrator, players, tmp_path):
    def rows(*lines):
        return write(tmp_path / "cast.csv", "\n".join(["name,text,secret", *lines]))

    take(desk, rows("Guard,Sleeps on duty,", "Guard,Is the mole,yes", "Guard,Likes cats,"))
    before = records(desk)
    take(desk, rows("Guard,Likes cats,", "Guard,Is the mole,yes", "Guard,Sleeps on duty,"))
    assert records(desk) == before
    take(desk, rows("Guard,Is the real mole,yes", "Guard,Snores on duty,", "Guard,Likes cats,"))
    assert (texts(players), narrator.count()) == (["Likes cats", "Snores on duty"], 3)


def test_a_row_that_may_be_a_secret_one_rewritten_is_secret(desk, narrator, players, tmp_path):
    take(desk, rows := write(tmp_path / "cast.csv", "name,text\nGuard,Sleeps\nGuard,Is the mole"))
    set_secret(desk, [narrator.search("mole")[0].id], True)
    take(desk, write(rows, "name,text\nGuard,Works for them\nGuard,Naps a lot"))
    assert (texts(players), narrator.count()) == (["Sleeps"], 4)


def test_hundreds_of_namesakes_are_known_again_when_sorted_and_changed(desk, narrator, tmp_path):
    for rank in ("private", "corporal"):
        lines = sorted((f"Guard,Post {n},{rank}" for n in range(200)), reverse=rank == "private")
        take(desk, write(tmp_path / "cast.csv", "\n".join(["name,text,rank", *lines])))
    held = [narrator.entry(each.id) for each in narrator.listing()]
    assert len({each.text for each in held}) == len(held) == 200
    assert {each.facts for each in held} == {(Fact("rank: corporal"),)}


def test_what_the_first_release_imported_is_not_doubled_lost_or_revealed(
    desk, note, narrator, players, tmp_path
):
    def imported(name, text, **parts):
        return note(name, id=old_id("vault", "", name, "1"), text=text, **parts).id

    ids = [
        imported("Same", "Unchanged."),
        imported("Longer", "We met."),
        imported("Both", "Typed here."),
        imported("Spy", "He is %%a spy%%. Tall."),
        imported("Hidden", "Boo.", secret=True),
        imported("Inn", "Warm.\n\n## GM notes\nRats. Many."),
    ]
    files = ("Unchanged.", "We met at last.", "From the file.", "He is a mole. Tall.", "Boo!")
    files += ("Warm.\n\n## GM notes\nRats. Many.",)
    names = (f"{narrator.entry(id).name}.md" for id in ids)
    take(desk, notes := vault(tmp_path / "vault", dict(zip(names, files, strict=True))))
    assert narrator.entry(ids[1]).text == "We met at last."
    assert narrator.entry(ids[2]).text == "Typed here.\n\n%%From the file.%%"
    assert (narrator.count(), players.count()) == (6, 5)
    assert narrator.entry(ids[5]).text == "Warm.\n\n%%## GM notes\nRats. Many.%%"
    assert players.entry(ids[3]).text.split() == ["He", "is", ".", "Tall."]
    take(desk, write(notes / "Same.md", "Rewritten."))
    assert narrator.entry(ids[0]).text == "Rewritten."


def test_the_first_releases_links_and_shrunk_pictures_are_not_doubled(desk, note, tmp_path):
    note("Inn")
    shrunk = f"![](picture:{'0' * 64})"
    note("Bay", id=old_id("vault", "", "Bay", "1"), text=f"{shrunk}\n{shrunk}\nSee [[Inn|it]].")
    files = {"Bay.md": "![[a.png]]\n![[a.png]]\nSee [it](Inn.md).", "a.png": PNG}
    report = take(desk, vault(tmp_path / "vault", files))
    text = find(desk, "Bay").entry.text
    assert (text.count("picture:"), text.count("See"), shrunk in text) == (2, 1, False)
    assert report.summary == "1 entry: 1 changed."
