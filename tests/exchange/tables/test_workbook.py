import pytest

from paradox_desk.base.refusal import Refusal
from tests.exchange.files import filed, find, for_players, take, words, write
from tests.exchange.office import ods, xlsx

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
    ],
    ids=["text", "empty", "vast"],
)
def test_a_workbook_that_cannot_be_read_says_why(desk, tmp_path, content, said):
    with pytest.raises(Refusal, match=said):
        take(desk, write(tmp_path / "a.xlsx", content))
