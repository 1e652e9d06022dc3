import pytest

from tests.exchange.files import change, filed, find, for_players, take, vault, write


@pytest.mark.parametrize(
    ("file", "key", "name", "link"),
    [
        ("faction_salt_guild", "name: Salt Guild", "Salt Guild", "Salt Guild"),
        ("npc_odo", "title: Odo Fenwick", "Odo Fenwick", "npc_odo"),
        ("Odo", "title: Odo Fenwick", "Odo Fenwick", "Odo"),
        ("Old_Mill", "age: 3", "Old Mill", "Old Mill"),
        ("Old_Mill", "age: 3", "Old Mill", "Old_Mill"),
        ("Old Mill", "age: 3", "Old Mill", "old_mill"),
        ("Orlo", "title: Captain", "Orlo", "Captain"),
        ("Orlo", 'name: "{{title}}"', "Orlo", "Orlo"),
    ],
)
def test_a_note_is_named_and_found_by_its_key_or_its_file(desk, tmp_path, file, key, name, link):
    files = {f"{file}.md": f"---\n{key}\n---\nWords.", "Index.md": f"[[{link}]]"}
    take(desk, vault(tmp_path / "v", files))
    assert set(filed(desk)) == {name, "Index"}
    assert [each.name for each in desk.current().linking_to(find(desk, name).id)] == ["Index"]


def test_a_mark_in_either_name_makes_it_secret(desk, tmp_path):
    files = {"gm_notes.md": "---\nname: Plot\n---\nA.", "a_b.md": "---\nname: DM Notes\n---\nB."}
    take(desk, vault(tmp_path / "v", files))
    assert for_players(desk) == ""


def test_a_note_that_is_named_anew_is_the_same_entry(desk, tmp_path):
    take(desk, file := write(tmp_path / "odo.md", "---\nage: 3\n---\nHe runs the mill."))
    id = find(desk, "odo").id
    take(desk, change(file, "age: 3", "name: Odo Fenwick"))
    assert (find(desk, "Odo Fenwick").id, desk.current().count()) == (id, 1)
