import csv

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange.sources import read_sources
from paradox_desk.exchange.tables.headings import HeadingAnswer
from paradox_desk.store.records.entries import Fact
from paradox_desk.store.records.kinds import Kind
from tests.exchange.files import find, for_players, send, take, told, words, write

ROWS = [
    ["name", "kind", "tags", "text", "secret", "Debt"],
    ["Gómez Ação", "Character", "crew, cook", 'Says "soon".\nNever is; ever.', "", "007"],
    ["The Bilge", "Faction", "", "-2 to find, or worse", "yes", ""],
]


def table(rows=ROWS, between=",", end="\n"):
    def cell(text):
        needs_quotes = any(mark in text for mark in (between, '"', "\n"))
        return '"{}"'.format(text.replace('"', '""')) if needs_quotes else text

    return "".join(between.join(map(cell, row)) + end for row in rows)


SAVED = {
    "plain": table().encode(),
    "semicolons, title": (
        "Cast;;;;;\r\n;;;;;\r\n" + table(between=";", end="\r\n") + ";;"
    ).encode(),
    "Unicode text": table(between="\t").encode("utf-16"),
    "Windows": table().encode("cp1252"),
    "declared": ("sep=;\n" + table(between=";")).encode("utf-8-sig"),
    "pasted": f"```csv\n{table()}```\n",
    "padded": table().replace("007", "007\0"),
    "old Mac": table(end="\r").encode(),
    "typed": table(between=", ").encode(),
    "margin": table([["", *row, ""] for row in ROWS]).encode(),
    "headings": table([["Name ", "TYPE", "Tags", "Description", "Secret?", "Debt"], *ROWS[1:]]),
    "headings again": table([*ROWS[:2], ROWS[0], ROWS[2]]),
    "short rows": table([*ROWS[:2], ROWS[2][:-1]]),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_is_the_same_however_it_was_saved(desk, tmp_path, way):
    report = take(desk, write(tmp_path / "cast.csv", SAVED[way]))
    cook, bilge, *others = (each.held.entry for each in report.outcomes)
    assert words(others) == (["Cast"] if "title" in way else [])
    assert (cook.name, cook.kind, cook.secret) == ("Gómez Ação", Kind.CHARACTER, False)
    assert (words(cook.tags), cook.text) == (["crew", "cook"], 'Says "soon".\nNever is; ever.')
    assert cook.facts == (Fact("Debt: 007"),)
    assert (bilge.kind, bilge.secret, bilge.text) == (Kind.FACTION, True, "-2 to find, or worse")


def test_only_the_name_is_needed(desk, tmp_path):
    report = take(desk, write(tmp_path / "a.csv", "Name\nOld Tom\nOld Tom\nA; B\n"))
    assert [each.held.entry.name for each in report.outcomes] == ["Old Tom", "Old Tom", "A; B"]


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        (
            "Character;Notes, if any\nAda;Tall, dark\nBob;Short, fair\n",
            {"Ada": ["Notes, if any: Tall, dark"], "Bob": ["Notes, if any: Short, fair"]},
        ),
        ("Name, in full;Job\nMarr, Ada;cook\n", {"Marr, Ada": ["Job: cook"]}),
        ("Name,Job;rank\nAda,cook; first\n", {"Ada": ["Job;rank: cook; first"]}),
        ("Character\nAda\nBob\n", {"Ada": [], "Bob": []}),
        ("Character\nAda Marr\nFenwick, Odo\n", {"Ada Marr": [], "Fenwick, Odo": []}),
        ("Who is who\nCharacter\nAda\n", {"Ada": [], "Left over from a": []}),
        ("NPCs\nCharacter,Job\nAda,cook\n", {"Ada": ["Job: cook"], "Left over from a": []}),
        ("NPC name,Role\nAda,Villain\n", {"Ada": ["Role: Villain"]}),
        ("Player name|Character name\nSam|Ada\n", {"Ada": ["Player name: Sam"]}),
        ("Location\tName\nQuay\tAda\n", {"Ada": ["Location: Quay"]}),
        ("Character,,Job\nAda,tall,cook\n", {"Ada": ["Column 2: tall", "Job: cook"]}),
    ],
)
def test_the_columns_and_the_one_with_the_names_are_found(desk, tmp_path, content, rows):
    report = take(desk, write(tmp_path / "a.csv", content))
    entries = [each.held.entry for each in report.outcomes]
    assert {entry.name: words(entry.facts) for entry in entries} == rows


def test_a_row_of_familiar_words_is_not_taken_for_the_headings(desk, tmp_path):
    rows = "Name,Role,Status,GM notes\nOdo,Villain,Known,CANARY\nMara,NPC,Known,CANARY\n"
    report = take(desk, write(tmp_path / "a.csv", rows))
    assert [each.held.entry.name for each in report.outcomes] == ["Odo", "Mara"]
    assert "CANARY" not in for_players(desk)


@pytest.mark.parametrize(
    ("content", "row"),
    [
        ("d4,Weather,,\n1,Rain,,\n2,Sun,,ask Sam\n", 1),
        ("who,kind\nTom,Character\nAnn,Character\n", 1),
        ("Hero,Location\nTom,Quay\n", 1),
        ("Tom\nAnn\n", 1),
        ("NPCs\n\nwho,job\nTom,cook\nAnn,mate\n", 3),
        ("Omens,v2,\nd6,Omen,GM notes\n1,Crows,CANARY\n", 2),
        ("1,Rain\n2,Fog\n3 or more,Sun\n", 0),
    ],
)
def test_rows_with_no_names_are_one_note_and_the_headings_are_asked(desk, tmp_path, content, row):
    file = write(tmp_path / "a.csv", content)
    assert [each.taken for each in read_sources([file]).headings.questions] == [HeadingAnswer(row)]
    assert "is taken for its headings" in told(take(desk, file))
    text = find(desk, "a").entry.text
    assert all(cell in text for line in content.splitlines() for cell in line.split(","))
    assert "CANARY" not in for_players(desk)


def test_rooms_are_places(desk, tmp_path):
    take(desk, write(tmp_path / "a.csv", "Room,Description\nCellar,Damp\n"))
    cellar = find(desk, "Cellar").entry
    assert (cellar.kind, cellar.text) == (Kind.PLACE, "Damp")


def test_a_column_headed_by_a_kind_gives_that_kind(desk, tmp_path):
    take(desk, write(tmp_path / "a.csv", "NPC name,Role\nAda,cook\n"))
    assert find(desk, "Ada").entry.kind is Kind.CHARACTER


@pytest.mark.parametrize(
    ("content", "said"),
    [("Character\nAda\n", "“Character” is taken to hold the names"), ("name\n", "has no rows")],
)
def test_a_doubt_about_the_headings_is_named(desk, tmp_path, content, said):
    assert said in told(take(desk, write(tmp_path / "a.csv", content)))


def test_rows_that_are_no_entries_are_kept_in_one_secret_note(desk, narrator, players, tmp_path):
    rows = write(tmp_path / "a.csv", "Debts\nname,owes\nOdo,3\n,4\nTotal,7\n")
    assert "a.csv, row 4: It has no name, so it is kept in the secret" in told(take(desk, rows))
    assert find(desk, "Left over from a").entry.text == "Debts\n\nowes: 4\n\nTotal, 7"
    take(desk, rows)
    assert ([each.name for each in players.listing()], narrator.count()) == (["Odo"], 2)


def test_a_date_that_has_no_place_is_a_secret_fact(desk, tmp_path):
    rows = "name,world date,in game date\nAnn,soon,\nOdo,4 May 1888,5 May 1888\n"
    assert told(take(desk, write(tmp_path / "a.csv", rows))).count("kept as a secret fact") == 2
    assert find(desk, "Ann").entry.facts == (Fact("world date: soon", True),)
    assert find(desk, "Odo").entry.facts == (Fact("in game date: 5 May 1888", True),)


def test_words_in_the_secret_column_are_kept_from_players(desk, players, tmp_path):
    report = take(desk, write(tmp_path / "a.csv", "name,secret\nTom,He did it\n"))
    assert find(desk, "Tom").entry.facts == (Fact("secret: He did it", secret=True),)
    assert players.listing() == []
    assert "a.csv, row 2" in told(report)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("", "is empty"),
        (b"PK\3\4\0\0\0\1\2\0", "save it as CSV"),
        ("name,text\nTom,a\nAnn,b,c\nBob,d\n", "a.csv, row 3 has more cells"),
        ('name,text\nTom,a\nAnn,"open\nBob,b\n', "a.csv, row 3 has a quotation mark"),
        ("name," + ",".join(f"c{n}" for n in range(500)), "more than 500 columns"),
    ],
    ids=range(5),
)
def test_an_error_names_the_row_and_takes_nothing(desk, narrator, tmp_path, content, why):
    with pytest.raises(Refusal, match=why):
        take(desk, write(tmp_path / "a.csv", content))
    assert narrator.count() == 0


@pytest.mark.parametrize("text", ["=1+1", "+1", "- a list", "@here", "'=quoted", "'tis"])
def test_a_formula_stays_text_and_comes_back_unchanged(desk, note, another_desk, tmp_path, text):
    entry = note(text, text=text)
    with send(desk, tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(file) for cell in row)
    take(other := another_desk(), tmp_path / "out.csv")
    assert other.current().entry(entry.id) == entry
