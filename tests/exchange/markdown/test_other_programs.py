from random import Random
from urllib.parse import quote

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.improvise.random_tables import roll_table, tables_in
from paradox_desk.text import fences_in
from paradox_desk.text.pictures import placed_pictures
from tests.exchange.files import PNG, filed, find, for_players, take, told, vault, words, write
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


@pytest.mark.parametrize(
    "keys",
    [
        'gm_notes = """\nCANARY one\nfate = CANARY\n"""',
        '[gm]\ntruth = "CANARY"',
        '[[ties]]\nto = "CANARY"\nsecret = true',
        'kin = { wife = "Ann", hidden = "CANARY" }',
        "age = 51 # CANARY",
        "#CANARY",
        "broken = CANARY",
    ],
)
def test_toml_keeps_its_secrets_however_they_are_written(desk, tmp_path, keys):
    take(desk, write(tmp_path / "Odo.md", f"+++\n{keys}\n+++\nA miller."))
    assert "CANARY" in repr(find(desk, "Odo").entry)
    assert "A miller." in for_players(desk)
    assert "CANARY" not in for_players(desk)


def test_broken_toml_still_makes_a_draft_secret(desk, tmp_path):
    report = take(desk, write(tmp_path / "Odo.md", "+++\ndraft = true\nage = 007\n+++\nA miller."))
    assert (for_players(desk), "front matter is broken" in told(report)) == ("", True)


@pytest.mark.parametrize("files", ["../odo.png", "../odo.png, ../odo%202.png"])
def test_a_picture_in_a_notion_property_comes_in(desk, tmp_path, files):
    export = {
        f"Cast {A}.csv": f'Name,Files & media\nOdo,"{files.replace("../", "")}"',
        f"Cast {A}/Odo {B}.md": f"# Odo\n\nFiles & media: {files}\n\nA miller.",
        "odo.png": PNG,
        "odo 2.png": PNG,
    }
    take(desk, vault(tmp_path / "export", export))
    odo = find(desk, "Odo").entry
    assert (len(placed_pictures(odo.text)), odo.facts) == (files.count(".png"), ())


@pytest.mark.parametrize("view", [f"{TOP}/Cooks {C}.csv", f"{TOP}/NPCs {C}.csv"])
def test_a_linked_view_lists_its_rows_and_does_not_bring_them_again(desk, tmp_path, view):
    others = {view: "Name,Role\nAnn,Cook\n", f"Ships {E[::-1]}.csv": "Name,Role\nAnn,Barge\n"}
    report = take(desk, vault(tmp_path / "export", NOTION | others))
    anns = {each.folder for each in desk.current().listing() if each.name == "Ann"}
    assert anns == {"Saltmere/NPCs", "Ships"}
    assert "- [[Saltmere/NPCs/Ann|Ann]]" in [each.held.entry.text for each in report.outcomes]
    assert "It is a view of “Saltmere/NPCs”" in told(report)


@pytest.mark.parametrize(
    "query",
    [
        '{{query (page-property :type "CANARY")}}',
        "See {{query [[CANARY]]}} and {{query CANARY}}",
        "#+BEGIN_QUERY\n\t  {:title CANARY}\n\t  #+END_QUERY",
    ],
)
def test_a_logseq_query_is_a_plug_ins_block(desk, tmp_path, query):
    page = f"- People\n  collapsed:: true\n\t- {query}\n\t- Odo"
    said = told(take(desk, vault(tmp_path / "g", {"logseq/config.edn": "", "pages/Cast.md": page})))
    fences = fences_in(find(desk, "Cast").entry.text)
    assert [each.plug_in for each in fences] == [True] * query.count("CANARY")
    assert "Odo" in for_players(desk)
    assert "CANARY" not in for_players(desk)
    assert "Left out: Logseq's own settings, “collapsed”." in said


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("Plot.canvas", "{}", "choose Convert to file"),
        ("odo.json", '{"name": "Odo"}', "export Markdown, Word or CSV"),
        ("a.zip", zipped({"odo.json": "{}"}), "export Markdown, Word or CSV"),
    ],
    ids=["canvas", "JSON", "zipped JSON"],
)
def test_what_cannot_be_read_gets_advice_that_works(desk, tmp_path, name, content, advice):
    with pytest.raises(Refusal, match=advice):
        take(desk, write(tmp_path / name, content))


def test_dice_rollers_links_stay_whole_and_roll_their_tables(desk, tmp_path):
    head = "| dice: 1d2 | Find |\n|-|-|\n"
    loot = f"{head}| 1 | `dice: [[Hoard^gems]]` |\n| 2 | A [[Hoard^coins]] |"
    hoard = f"{head}| 1-2 | Opal |\n\n^gems\n\n{head}| 1-2 | penny |\n^coins"
    take(desk, vault(tmp_path / "v", {"Loot.md": loot, "Hoard.md": hoard}))
    entry, random = find(desk, "Loot").entry, Random(1)
    assert entry.text == loot.replace("^coins", "#^coins")
    rolled = {roll_table(desk.current(), tables_in(entry)[0], random).words for _ in range(20)}
    assert rolled == {"Opal", "A penny"}
