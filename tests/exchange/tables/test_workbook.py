from datetime import date, timedelta
from struct import pack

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
    assert "Only its values can be read" in told(report)
    assert "Odo" in for_players(desk)


def xlsb(*names):
    def record(kind, body=b""):
        return kind + bytes([len(body)]) + body

    def wide(text):
        return pack("<I", len(text)) + text.encode("utf-16-le")

    rows = (
        record(b"\0", pack("<I13x", n)) + record(b"\6", bytes(8) + wide(name))
        for n, name in enumerate(names)
    )
    start = record(b"\x94\1", pack("<4I", 0, len(names) - 1, 0, 0)) + record(b"\x91\1")
    listed = record(b"\x9c\1", bytes(8) + wide("s") + wide("Sheet1"))
    way = '<Relationships><Relationship Id="s" Target="worksheets/sheet1.bin"/></Relationships>'
    return zipped(
        {
            "xl/workbook.bin": listed + record(b"\x90\1") + record(b"\x9d\1"),
            "xl/_rels/workbook.bin.rels": way,
            "xl/worksheets/sheet1.bin": start + b"".join(rows) + record(b"\x92\1") + b"\x82\1\0",
        }
    )


def test_a_workbook_that_cannot_tell_what_it_hides_is_all_secret(desk, tmp_path):
    pytest.importorskip("python_calamine")
    report = take(desk, write(tmp_path / "a.xlsb", xlsb("Name", "Odo")))
    assert (set(filed(desk)), for_players(desk)) == ({"Odo"}, "")
    assert "hidden rows and columns cannot be told apart" in told(report)


def test_the_address_in_a_hyperlink_formula_is_kept(desk, tmp_path):
    sheet = sheet_of(
        ["Name", "Page", "Map"],
        ["Odo", '=HYPERLINK("https://example.org/odo","Wiki")', '=HYPERLINK("CANARY"&A2)'],
    )
    take(desk, saved(sheet, tmp_path))
    assert "https://example.org/odo" in for_players(desk)
    assert "CANARY" in repr(find(desk, "Odo").entry.facts)
    assert "CANARY" not in for_players(desk)


def test_an_old_workbook_names_the_pictures_and_addresses_that_it_loses(desk, tmp_path):
    def record(kind, body=b""):
        return pack("<HH", kind, len(body)) + body

    def book(at):
        listed = record(0x85, pack("<IxxBx", at, 6) + b"Sheet1")
        return record(0x809, pack("<HH12x", 0x600, 5)) + record(0xE0, bytes(20)) + listed + end

    end = record(0xA)
    sheet = (
        record(0x809, pack("<HH12x", 0x600, 0x10)),
        *(record(0x204, pack("<H4xHx", n, 4) + e) for n, e in enumerate((b"Name", b"Odda"))),
        record(0x6, pack("<HH2xd6xH", 0, 1, 1.0, 4) + b"\x42\x01\x67\x01"),
        record(0x5D, pack("<3H20x", 0x15, 0x12, 8)),
    )
    content = book(len(book(0))) + b"".join(sheet) + end
    said = told(take(desk, write(tmp_path / "a.xls", content)))
    assert "Left out: its pictures and charts." in said
    assert "Left out: the addresses in its HYPERLINK formulas." in said
