"""What stays from players even when an import makes the rest visible."""

import pytest

from paradox_desk.store.records.entries import Fact
from tests.exchange.files import find, take, vault, write


@pytest.fixture
def visible(desk, tmp_path):
    return lambda files: take(desk, vault(tmp_path / "Vault", files))


def for_players(players):
    return repr([players.entry(each.id) for each in players.listing()])


@pytest.mark.parametrize(
    "head",
    [
        *("public: false", "publish: false", "dg-publish: no", "Visible to players: 0", "public:"),
        *("gm_only: true", "isHidden: yes", "draft: true", "visibility: DM only", "status: secret"),
        *("tags: gm", "tags: [npc, dm-notes]", "tags: plot/hidden/act2", "type: secret"),
        *("meta:\n  secret: true", "obsidian: {publish: false}", "public: false\nmood: %%calm"),
    ],
)
def test_a_key_can_keep_a_whole_note_secret(visible, players, head):
    visible({"Tunnel.md": f"---\n{head}\n---\nUnder the font.", "Square.md": "Stalls."})
    assert [each.name for each in players.listing()] == ["Square"]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        *((f"{folder}/A.md", "") for folder in ("GM", "DM Notes", "Hidden", "World/_gm/Act 2")),
        *(("A.md", text) for text in ("secret:: true", "public:: false\n- a", "tags:: npc, gm")),
        ("GM/A.md", "---\nsecret: false\n---\n"),
        ("A.md", "He did it. #gm"),
        ("DM Reference.md", ""),
        ("Secrets.md", ""),
    ],
)
def test_a_folder_a_name_or_a_field_can_keep_a_whole_note_secret(
    visible, narrator, players, path, text
):
    visible({path: text})
    assert (narrator.count(), players.count()) == (1, 0)


def test_the_chosen_folder_may_itself_be_the_secret_one(desk, players, tmp_path):
    take(desk, vault(tmp_path / "Secrets", {"Villain.md": ""}))
    assert players.count() == 0


@pytest.mark.parametrize(
    ("head", "facts"),
    [("public: true", ()), ("published: 1897", (Fact("published: 1897"),))],
)
def test_a_key_that_withholds_nothing_leaves_the_note_visible(desk, visible, players, head, facts):
    visible({"Hidden Valley/Wand of Secrets.md": f"---\n{head}\n---\n# Wand of Secrets\nOak."})
    entry = players.entry(find(desk, "Wand of Secrets").id)
    assert (entry.facts, entry.text) == (facts, "# Wand of Secrets\nOak.")


@pytest.mark.parametrize(
    "source",
    [
        "---\njob: miller\nsecret_identity: CANARY\n---\n",
        "---\njob: miller\ngmNotes: [CANARY, CANARY]\n---\n",
        "---\nwho:\n  job: miller\n  secret: CANARY\n---\n",
        "---\nwho:\n  job: miller\n  past:\n    dm:\n      - CANARY\n---\n",
        "---\njobs:\n  - name: miller\n  - name: CANARY\n    secret: true\n---\n",
        '---\njob: miller\nwho:\n  said: "unclosed\n  secret: CANARY\n---\n',
        "A miller.\n\n## GM Notes\nCANARY\n",
        "## Secrets\nCANARY\n### More\nCANARY\n## Job\nA miller.",
        "A miller.\n\n> [!gm]\n> CANARY",
        "A miller.\nsecret:: CANARY",
    ],
)
def test_a_marked_part_is_kept_for_the_narrator(desk, visible, players, source):
    visible({"Odo.md": source})
    assert repr(find(desk, "Odo").entry).count("CANARY") == source.count("CANARY")
    assert "miller" in for_players(players)
    assert "CANARY" not in for_players(players)


def test_the_marks_hold_in_a_spreadsheet(desk, players, tmp_path):
    rows = 'NPC name,gm_truth,Notes,Public\nOdo,CANARY,"A miller.\nSecret: CANARY",x\nCANARY,,,\n'
    take(desk, write(tmp_path / "cast.csv", rows))
    assert "miller" in for_players(players)
    assert "CANARY" not in for_players(players)


def test_in_an_export_of_the_first_release_a_public_column_holds_facts(desk, players, tmp_path):
    take(desk, write(tmp_path / "a.csv", "name,public,desk-id\nInn,false,a\nMoor,,b\n"))
    assert [players.entry(id).facts for id in "ab"] == [(Fact("public: false"),), ()]


SECRETS = ("Secrets/Villain", "Secrets/Sunken Lair", "Secrets/Mole (Ada)", "Secrets/100% Proof")


@pytest.mark.parametrize(
    ("link", "name"),
    [
        ("[[Vault/Secrets/Villain]]", "Villain"),
        ("[[Games/Vault/Secrets/Villain.md|Villain]]", "Villain"),
        ("[[/Secrets/Villain#Past]]", "Villain"),
        ("![[../Secrets/Villain]]", "Villain"),
        ("[[Old folder/Villain]]", "Villain"),
        ("[[Secrets\\Villain]]", "Villain"),
        ("[[Sunken%20Lair]]", "Sunken Lair"),
        ("[Lair](Sunken%20Lair)", "Sunken Lair"),
        ("[Lair](<../Secrets/Sunken Lair.md>)", "Sunken Lair"),
        ("[Lair](../../Vault/Secrets/Sunken%20Lair.markdown)", "Sunken Lair"),
        ("[Lair](sunken-lair.html)", "Sunken Lair"),
        ("[Lair][1]\n\n[1]: ../Secrets/Sunken%20Lair.md", "Sunken Lair"),
        ("[Ada](Mole%20(Ada).md)", "Mole (Ada)"),
        ("[Ada](../Secrets/Mole%20%28Ada%29.md#Past)", "Mole (Ada)"),
        ("[Proof](100%25%20Proof.md)", "100% Proof"),
    ],
)
def test_a_link_in_any_spelling_leads_to_its_entry_and_hides_its_name(
    desk, visible, narrator, players, link, name
):
    visible({"Town/Inn.md": f"See {link}", **{f"{each}.md": "" for each in SECRETS}})
    assert [each.name for each in narrator.linking_to(find(desk, name).id)] == ["Inn"]
    assert players.entry(find(desk, "Inn").id).text == "See [hidden]"
    done = desk.undo_name, find(desk, "Inn").entry
    visible({})
    assert (desk.undo_name, find(desk, "Inn").entry) == done


def test_links_in_keys_and_to_earlier_imports_are_followed_too(desk, visible, players, tmp_path):
    visible({"Secrets/Villain.md": ""})
    link = "[[Vault/Secrets/Villain]]"
    later = f"---\nfears: {link}\nrelationships:\n- owes {link}\n---\nSee {link}"
    take(desk, write(tmp_path / "Inn.md", later))
    assert find(desk, "Inn").entry.relationships[0].entry_id == find(desk, "Villain").id
    assert "Villain" not in for_players(players)


def test_a_relative_link_means_its_own_neighbour_and_not_a_namesake(desk, visible, narrator):
    visible({"A/Rooms/Hall.md": "", "B/Rooms/Hall.md": "", "B/Inn.md": "[in](Rooms/Hall.md)"})
    assert [each.name for each in narrator.linking_to(find(desk, "B/Rooms/Hall").id)] == ["Inn"]
