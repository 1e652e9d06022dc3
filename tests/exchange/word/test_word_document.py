import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange.importing import Choices, carry_out, plan_import
from paradox_desk.exchange.sources import read_sources
from paradox_desk.text import pictures_in
from tests.exchange import office
from tests.exchange.files import PNG, filed, find, for_players, take, told, write
from tests.exchange.office import docx, heading, paragraph, run

CASE = docx(
    heading(1, "Saltmere"),
    paragraph("A wet town."),
    heading(2, "NPCs"),
    heading(3, "Odo"),
    paragraph("A miller."),
    heading(2, "Secrets"),
    paragraph("CANARY did it.", office.FOOTNOTE),
    heading(3, "The Twist"),
    paragraph("CANARY again."),
    heading(2, "Weather"),
    paragraph("Rain."),
    footnote="CANARY in a footnote",
)


def split(desk, path, levels):
    plan = plan_import(desk, read_sources([path], split=levels), Choices(secret=False))
    carry_out(desk, plan)
    return plan


def test_a_document_keeps_its_headings_emphasis_tables_and_pictures(desk, tmp_path):
    blocks = (
        heading(1, "Mill"),
        paragraph("It is ", run("old", "b"), " & <wet>."),
        office.table(("d6", "Omen"), ("1", "Crows")),
        paragraph(office.PICTURE),
    )
    take(desk, write(tmp_path / "Mill.DOCX", docx(*blocks, picture=PNG)))
    text = find(desk, "Mill").entry.text
    assert text.startswith(
        "# Mill\n\nIt is **old** & \\<wet>.\n\n| d6 | Omen |\n| --- | --- |\n| 1 |"
    )
    assert len(pictures_in(text)) == 1


def test_comments_and_hidden_text_are_kept_and_secret(desk, tmp_path):
    words = "Odo is kind.", run(" CANARY lies.", "vanish", "b"), " He bakes.", office.COMMENT
    take(desk, write(tmp_path / "Odo.docx", docx(paragraph(*words), comment="CANARY poisons")))
    text = find(desk, "Odo").entry.text
    assert "CANARY lies." in text
    assert "CANARY poisons" in text
    assert " ".join(for_players(desk).split()) == "Odo Odo is kind. He bakes."


@pytest.mark.parametrize(
    ("levels", "paths"),
    [
        (0, {"Case": "note"}),
        (1, {f"Case/{name}": "note" for name in ("Case", "NPCs", "Secrets", "Weather")}),
        (
            2,
            {f"Case/{name}": "note" for name in ("Case", "Secrets", "Secrets/The Twist", "Weather")}
            | {"Case/NPCs/Odo": "character"},
        ),
    ],
)
def test_it_is_split_at_headings_and_its_secrets_stay_so(desk, tmp_path, levels, paths):
    file = write(tmp_path / "Case.docx", CASE)
    split(desk, file, levels)
    assert filed(desk) == paths
    assert "A miller." in for_players(desk)
    assert "CANARY" not in for_players(desk)
    assert any(desk.current().search("footnote"))
    assert split(desk, file, levels).is_empty


def test_a_drawing_that_is_no_picture_is_reported(desk, tmp_path):
    file = write(tmp_path / "Map.docx", docx(paragraph("See", office.PICTURE), picture=b"EMF"))
    assert "Left out: a drawing" in told(take(desk, file))


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.docx", b"words", "is damaged"),
        ("a.docx", office.zipped({"other.xml": "<a/>"}), "not a Word document"),
        ("a.docx", office.zipped({"word/document.xml": "<w:doc"}), "not a Word document"),
        ("a.docx", b"\xd0\xcf\x11\xe0...", "locked with a password"),
        ("a.doc", b"...", r"save it as a Word document \(.docx\)"),
        ("a.pages", b"...", "Export To › Word"),
        ("a.txt", b"{\\rtf1 Hello}", "does not hold plain text"),
        ("a.xyz", b"...", "Save it as Markdown or plain text"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_read_says_what_to_do(desk, tmp_path, name, content, said):
    with pytest.raises(Refusal, match=said):
        take(desk, write(tmp_path / name, content))
