from urllib.parse import quote

from tests.exchange.files import filed, find, for_players, take, vault, words, write
from tests.exchange.office import zipped

A, B, C, D, E = (letter * 4 + "0f3a9c1be27d4a5c8e6b1d2f7a90" for letter in "abcde")
TOP, NPCS = f"Saltmere {A}", f"Saltmere {A}/NPCs {B}"
NOTION = {
    f"{TOP}.md": f"# Saltmere\n\n[NPCs]({quote(NPCS)}.csv)\n\n"
    f"[Odo: the Miller]({quote(f'{NPCS}/Odo the Miller {D}')}.md)\n\n"
    f"[CANARY](https://www.notion.so/CANARY-{E}?pvs=21)\n\n<aside>\nMind the tide\n</aside>",
    f"{NPCS}.csv": "\ufeffName,Role\nOdo: the Miller,Miller\n",
    f"{NPCS}_all.csv": "\ufeffName,Role,GM Notes,Knows\n"
    f'Odo: the Miller,Miller,"CANARY one\n\nCANARY two",CANARY (https://www.notion.so/{E})\n'
    "Ann,Cook,,\n",
    f"{NPCS}/Odo the Miller {D}.md": "# Odo: the Miller\n\nRole: Miller\n"
    f"GM Notes: CANARY one\n\nCANARY two\nKnows: CANARY (../Secrets%20{C}/CANARY%20{E}.md)\n\n"
    "A cheerful miller.",
    f"{TOP}/Secrets {C}/CANARY {E}.md": "# CANARY\n\nThe abbot is the wrecker.",
}
BLOCK = "64f1c0de-0000-4000-8000-000000000001"
LOGSEQ = {
    "logseq/config.edn": "{}",
    "logseq/bak/pages/Mill/2024.md": "- Old",
    "journals/2024_01_31.md": f"- DONE Visit [[Mill]]\n- (({BLOCK}))",
    "pages/Mill.md": "- Run by [[The Miller]] since [[Jan 31st, 2024]].",
    "pages/Secrets___Plot.md": f"- CANARY\n  id:: {BLOCK}",
    "pages/Odo Fenwick.md": "type:: [[NPC]]\nalias:: The Miller\ntags:: [[salt mere]], old\n"
    "secret-job:: CANARY\n\n- A cheerful miller.\n- ### Motives\n  collapsed:: true\n\t- Money.\n"
    "\t- #### GM notes\n\t\t- CANARY",
}


def test_a_notion_export_has_clean_names_kinds_and_facts_and_no_twins(desk, tmp_path):
    take(desk, vault(tmp_path / "export", NOTION))
    assert filed(desk) == {
        "Saltmere": "note",
        "Saltmere/NPCs": "note",
        "Saltmere/NPCs/Odo: the Miller": "character",
        "Saltmere/NPCs/Ann": "character",
        "Saltmere/Secrets/CANARY": "note",
    }
    odo = find(desk, "Odo: the Miller").entry
    assert odo.text == "A cheerful miller."
    assert words(odo.facts)[:2] == ["Role: Miller", "GM Notes: CANARY one\n\nCANARY two"]
    linking = {each.name for each in desk.current().linking_to(odo.id)}
    assert linking == {"Saltmere", "NPCs"}
    assert "> [!note]\n> Mind the tide" in find(desk, "Saltmere").entry.text
    assert "CANARY" not in for_players(desk)
    assert "0f3a9c1b" not in for_players(desk)


def test_a_later_notion_zip_updates_the_same_entries(desk, tmp_path):
    take(desk, write(tmp_path / "Export-1.zip", zipped(NOTION)))
    before = filed(desk)
    later = {name: text.replace("cheerful", "gloomy") for name, text in NOTION.items()}
    take(desk, write(tmp_path / "Export-2.zip", zipped(later)))
    assert (filed(desk), desk.current().count()) == (before, len(before))
    assert find(desk, "Odo: the Miller").entry.text == "A gloomy miller."


def test_a_logseq_graph_has_its_kinds_aliases_tags_and_journals(desk, tmp_path):
    take(desk, vault(tmp_path / "graph", LOGSEQ))
    notes = dict.fromkeys(("Journals/2024-01-31", "Mill", "Secrets/Plot"), "note")
    assert filed(desk) == notes | {"Odo Fenwick": "character"}
    odo = find(desk, "The Miller").entry
    assert words(odo.tags) == ["salt mere", "old"]
    assert odo.text.startswith("- A cheerful miller.\n\n### Motives\n\n- Money.")
    assert find(desk, "Jan 31st, 2024").entry.text == "- [x] Visit [[Mill]]\n- [[Secrets/Plot]]"
    assert "CANARY" not in for_players(desk)


def test_pages_with_no_settings_are_known_as_logseqs(desk, tmp_path):
    take(desk, vault(tmp_path / "graph", {n: t for n, t in LOGSEQ.items() if n[:5] == "pages"}))
    assert filed(desk)["Odo Fenwick"] == "character"


def test_kinds_are_known_from_folders_and_files_as_people_name_them(desk, tmp_path):
    files = {
        "Magic Items/Bell.md": "Rings.",
        "Party/Tova.md": "A ranger.",
        "Monsters/Hound.md": "Bites.",
        "Towns of Saltmere/Eelby.md": "Wet.",
        "The Sunken City/Hook.md": "Begin here.",
        "liste.csv": "nom;type\nBasile;PJ\nOdile;PNJ",
        "npcs.csv": "name,job\nOdo,miller",
    }
    take(desk, vault(tmp_path / "world", files))
    people = ("Party/Tova", "Monsters/Hound", "Basile", "Odile", "Odo")
    assert filed(desk) == dict.fromkeys(people, "character") | {
        "Magic Items/Bell": "item",
        "Towns of Saltmere/Eelby": "place",
        "The Sunken City/Hook": "note",
    }


def test_front_matter_in_toml_marks_secrets_too(desk, tmp_path):
    files = {
        "Plot.md": "+++\ndraft = true\n+++\nCANARY",
        "Odo.md": '+++\ntags = ["npc", "old"]\n[extra]\ngm_truth = "CANARY"\n+++\nA miller.',
    }
    take(desk, vault(tmp_path / "site", files))
    assert words(find(desk, "Odo").entry.tags) == ["npc", "old"]
    assert "A miller." in for_players(desk)
    assert "CANARY" not in for_players(desk)
