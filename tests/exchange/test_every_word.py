"""Each word of a sample is in the entries, or what holds it is named in the report."""

from collections import Counter

import pytest

from paradox_desk.exchange.notes import formats
from tests.exchange import office
from tests.exchange.counting import counted, words_kept, words_of_word, words_of_xml
from tests.exchange.files import send, take, told, write
from tests.exchange.office import paragraph, run

NOTE = """---
trade: miller
---
# Loft
Odo grinds **rye** at [[Saltmere|home]].[^1] %%He poisons it.%%

| Die | Omen |
|---|---|
| 1 | Crows |

[^1]: Since autumn.
"""
ROWS = [["Name", "Trade", "Notes"], ["Odo", "miller", "Grinds rye"], ["Ada", "spy", "Owes Odo"]]
DOCUMENT = office.docx(
    paragraph("Contents first", style="toc 1"),
    office.heading(1, "Saltmere"),
    paragraph("Odo gr", run("inds", "b"), office.FOOTNOTE, office.COMMENT, run(" lies", "vanish")),
    paragraph("before", '<w:r><w:br w:type="column"/></w:r>', "after", style="Aside"),
    paragraph("<w:del><w:r><w:delText>struck</w:delText></w:r></w:del>"),
    paragraph(f'<w:ins>{run("added ")}</w:ins><w:dir w:val="rtl">{run("שלום")}</w:dir>'),
    paragraph(f'<w:fldSimple w:instr="REF a">{run("Lair ")}</w:fldSimple>'),
    paragraph("<m:oMath><m:r><m:t>2d6+3</m:t></m:r></m:oMath>"),
    paragraph(office.text_box(paragraph("boxed"), shape="oval")),
    paragraph(f"<w:novelty>{run('unknown')}</w:novelty>"),
    f"<w:sdt><w:sdtContent>{paragraph('controlled')}</w:sdtContent></w:sdt>",
    office.table(("Die", "Omen"), ("1", "Crows")),
    footnote="since autumn",
    comment="check this",
    endnotes=f'<w:endnote w:id="4">{paragraph("orphan")}</w:endnote>',
    hdr=paragraph("Top margin"),
    ftr=paragraph("Bottom edge"),
    styles=office.style("toc 1") + office.style("Aside"),
)
NAMED = {
    "Contents first": "Left out: the table of contents.",
    "struck": "Left out: deleted text in tracked changes.",
    "unknown": "Left out: what Word calls “novelty”.",
    "orphan": "Left out: the endnote “orphan”, which belongs to no text.",
    "Top margin": "Left out: the page header “Top margin”.",
    "Bottom edge": "Left out: the page footer “Bottom edge”.",
}


@pytest.mark.parametrize("suffix", formats.WORD)
def test_of_a_word_document(desk, tmp_path, suffix):
    file = write(tmp_path / f"Case{suffix}", DOCUMENT)
    said = [each.text for each in take(desk, file).remarks]
    source = sum((words for _, words in words_of_word(file)), Counter())
    assert source - words_kept(desk) == counted(" ".join(NAMED))
    assert set(said) == {
        *NAMED.values(),
        "The look of these styles is not kept: Aside.",
    }


@pytest.mark.parametrize("suffix", [*formats.NOTES, ".zip"])
def test_of_a_note(desk, tmp_path, suffix):
    content = office.zipped({"Odo.md": NOTE}) if suffix == ".zip" else NOTE
    take(desk, write(tmp_path / f"Odo{suffix}", content))
    assert not counted(NOTE) - words_kept(desk)


@pytest.mark.parametrize(
    ("suffix", "content", "part"),
    [
        (".csv", "\n".join(map(",".join, ROWS)), None),
        (".tsv", "\n".join(map("\t".join, ROWS)), None),
        (".xlsx", office.xlsx({"Cast": ROWS}), "worksheets/"),
        (".ods", office.ods("Cast", ROWS), "content.xml"),
    ],
    ids=["csv", "tsv", "xlsx", "ods"],
)
def test_of_a_spreadsheet(desk, tmp_path, suffix, content, part):
    file = write(tmp_path / f"Cast{suffix}", content)
    take(desk, file)
    source = words_of_xml(file, part) if part else counted(content)
    # These two headings say which field a column fills.
    assert source - words_kept(desk) == counted("Name Notes")


def test_of_json(desk, another_desk, tmp_path):
    take(desk, write(tmp_path / "Odo.md", NOTE))
    take(other := another_desk(), send(desk, tmp_path / "all.json"))
    assert not counted(NOTE) - words_kept(other)


def test_of_a_folder_with_files_that_are_not_read(desk, tmp_path):
    for name in ("Odo.md", "Plot.pdf", "Torn.docx"):
        write(tmp_path / "notes" / name, NOTE)
    report = told(take(desk, tmp_path / "notes"))
    assert not counted(NOTE) - words_kept(desk)
    assert "Plot.pdf: Skipped" in report
    assert "Torn.docx: Skipped" in report
