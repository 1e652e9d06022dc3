from datetime import date, timedelta

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.records.entries import Fact
from tests.exchange.files import filed, find, for_players, take, told, words, write
from tests.exchange.office import ods, ods_content, xlsx, zipped

ROWS = [["My cast"], [""], ["NAME", "Age", "GM notes"], ["Odo", "51", "CANARY"], ["Total", "51"]]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.xlsx", xlsx({"Sheet1": ROWS})), ("a.ods", ods("Sheet1", ROWS))],
    ids=["Excel", "OpenDocument"],
)
def test_a_sheet_reads_as_its_csv_would(desk, tmp_path, name, content):
    take(desk, write(tmp_path / name, content))
    assert filed(desk) == {"Odo": "note", "Left over from a": "note"}
    assert words(find(desk, "Odo").entry.facts) == ["Age: 51", "GM notes: CANARY"]
    assert "CANARY" not in for_players(desk)


def test_each_sheet_is_a_folder_and_a_hidden_one_is_secret(desk, tmp_path):
    sheets = {
        "NPCs": [["Name", "Age", "Alive"], ["Odo", 51, True]],
        "Places": [["Name", "Depth"], ["Well", 0.1 + 0.2]],
        "Later": [["Name"], ["CANARY"]],
        "Omens": [["d6", "Omen"], [1, "Crows | rooks"]],
        "Unused": [],
    }
    file = write(tmp_path / "World.xlsx", xlsx(sheets, hidden=["Later"]))
    take(desk, file)
    kinds = {"NPCs/Odo": "character", "Places/Well": "place", "Later/CANARY": "note"}
    assert filed(desk) == kinds | {"Omens": "note"}
    assert words(find(desk, "Odo").entry.facts) == ["Age: 51", "Alive: TRUE"]
    assert words(find(desk, "Well").entry.facts) == ["Depth: 0.3"]
    assert find(desk, "Omens").entry.text == "| d6 | Omen |\n| --- | --- |\n| 1 | Crows \\| rooks |"
    assert "CANARY" not in for_players(desk)
    edits = desk.campaign.edits
    take(desk, file)
    assert desk.campaign.edits == edits


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"name\nOdo", "is damaged, or is not a workbook"),
        (xlsx({"A": []}), "is empty"),
        (xlsx({"A": [["Name"]]}, reach="A1:XFD1048576"), "reaches to cell XFD1048576"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "locked with a password"),
        (zipped({"META-INF/manifest.xml": "<manifest:encryption-data/>"}), "with a password"),
    ],
    ids=["text", "empty", "vast", "locked", "locked OpenDocument"],
)
def test_a_workbook_that_cannot_be_read_says_why(desk, tmp_path, content, said):
    with pytest.raises(Refusal, match=said):
        take(desk, write(tmp_path / "a.xlsx", content))


def sheet_of(*rows):
    sheet = Workbook().active
    for row in rows:
        sheet.append(row)
    return sheet


def saved(sheet, folder):
    sheet.parent.save(folder / "a.xlsx")
    return folder / "a.xlsx"


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.35, "0%", "35%"),
        (timedelta(hours=26), "[h]:mm", "26:00"),
        (7, "000", "007"),
        (1200.5, '"£"#,##0.00', "£1,200.50"),
        (date(1961, 3, 4), "d mmm yyyy", "4 Mar 1961"),
        (date(1961, 3, 4), "mm-dd-yy", "1961-03-04"),
    ],
)
def test_a_value_is_as_excel_shows_it(desk, tmp_path, value, code, shown):
    sheet = sheet_of(["Name", "Is"], ["Odo", value])
    sheet["B2"].number_format = code
    sheet["AF1048576"].number_format = "0.0"  # Far off, and empty.
    take(desk, saved(sheet, tmp_path))
    assert words(find(desk, "Odo").entry.facts) == [f"Is: {shown}"]


def test_a_date_in_the_world_is_not_misread_by_its_format(desk, tmp_path):
    sheet = sheet_of(["Name", "World date"], ["Fire", date(1961, 3, 4)])
    sheet["B2"].number_format = "d/m/yy"
    take(desk, saved(sheet, tmp_path))
    assert find(desk, "Fire").entry.date == "4 March 1961"


@pytest.mark.parametrize("first", ["Name", "Who"], ids=["entries", "a table"])
def test_hidden_parts_and_comments_are_kept_from_players(desk, tmp_path, first):
    sheet = sheet_of(
        [first, "Job", "Side", "Boss"],
        ["Odo", "cook", "CANARY", "CANARY"],
        ["CANARY", "CANARY", "x", "y"],
    )
    sheet.row_dimensions[3].hidden = True
    sheet.column_dimensions.group("C", "D", hidden=True)
    sheet["B2"].comment = Comment("CANARY owes", "Sam")
    sheet["B2"].hyperlink = "https://example.org/cook"
    report = take(desk, saved(sheet, tmp_path))
    kept = repr([each.held.entry for each in report.outcomes])
    assert "CANARY owes" in kept
    assert "[cook](https://example.org/cook)" in kept
    assert "is secret" in told(report)
    assert "cook" in for_players(desk)
    assert "CANARY" not in for_players(desk)


def test_merged_cells_fill_their_rows_and_stay_secret(desk, tmp_path):
    sheet = sheet_of(
        ["Name", "Faction", "GM only", None],
        [None, None, "Wants", "Fears"],
        ["Gil", "Guild", "CANARY", "CANARY"],
        ["Hana", None, None, "CANARY"],
        ["Ida", "CANARY"],
    )
    for area in ("A1:A2", "B1:B2", "C1:D1", "B3:B4", "B5:C5"):
        sheet.merge_cells(area)
    take(desk, saved(sheet, tmp_path))
    assert find(desk, "Hana").entry.facts == (Fact("Faction: Guild"), Fact("Fears: CANARY", True))
    assert "CANARY" not in for_players(desk)


def test_an_open_document_gives_its_spans_hidden_parts_and_comments(desk, tmp_path):
    def cell(words, more="", within=""):
        return f"<table:table-cell {more}>{within}<text:p>{words}</text:p></table:table-cell>"

    comment = "<office:annotation><text:p>CANARY</text:p></office:annotation>"
    hidden, covered = 'table:visibility="collapse"', "<table:covered-table-cell/>"
    rows = (
        ("", cell("Name") + cell("Odds") + cell("Side")),
        ("", cell("Gil") + cell("35%", 'table:number-rows-spanned="2"') + cell("CANARY")),
        ("", cell("Hana", within=comment) + covered),
        (hidden, cell("CANARY")),
    )
    table = (
        '<table:table table:name="Sheet1"><table:table-column table:number-columns-repeated="2"/>'
        f"<table:table-column {hidden}/>"
        + "".join(f"<table:table-row {more}>{cells}</table:table-row>" for more, cells in rows)
        + "</table:table>"
    )
    take(desk, write(tmp_path / "a.ods", zipped({"content.xml": ods_content(table)})))
    facts = (Fact("Comment on Name: CANARY", True), Fact("Odds: 35%"))
    assert find(desk, "Hana").entry.facts == facts
    assert "CANARY" not in for_players(desk)


def test_a_workbook_that_gives_only_its_values_says_so(desk, tmp_path):
    report = take(desk, write(tmp_path / "a.xlsx", xlsx({"Sheet1": [["Name"], ["Odo"]]})))
    assert "hidden rows and columns cannot be told apart" in told(report)
