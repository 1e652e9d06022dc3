import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.sources import read_sources
from paradox_desk.text import nodes, without_secrets
from paradox_desk.text.parsing import parse
from tests.exchange import office
from tests.exchange.files import PNG, filed, find, for_players, take, write
from tests.exchange.office import docx, paragraph, run, style, text_box

HIDES = "<w:rPr><w:vanish/></w:rPr>"


@pytest.fixture
def read(tmp_path):
    def text(*blocks, **parts):
        file = write(tmp_path / "Mill.docx", docx(*blocks, **parts))
        return read_sources([file]).notes[0].text

    return text


def scheme(id, *levels, start=1):
    rules = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="{start}"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{words}"/></w:lvl>'
        for n, (form, words) in enumerate(levels)
    )
    return f'<w:abstractNum w:abstractNumId="{id}">{rules}</w:abstractNum>{listing(id, id)}'


def listing(id, of, more=""):
    return f'<w:num w:numId="{id}"><w:abstractNumId w:val="{of}"/>{more}</w:num>'


def numbered(id, level=0):
    return f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{id}"/></w:numPr>'


def item(words, id=1, level=0, **more):
    return paragraph(words, more=numbered(id, level), **more)


def test_what_any_style_hides_is_concealed(read):
    text = read(
        paragraph("He bows."),
        paragraph("CANARY 1", run(" Shown.", 'vanish w:val="0"'), style="GM"),
        paragraph("CANARY 2", office.FOOTNOTE, office.PICTURE, style="Heir"),
        paragraph("He smiles.", run("CANARY 3", 'rStyle w:val="Heir"')),
        paragraph(text_box(paragraph("CANARY 4"), marks="<w:vanish/>")),
        styles=style("GM", HIDES) + style("Heir", based_on="GM"),
        footnote="CANARY 5",
        picture=PNG,
    )
    assert text.count("CANARY") == 5
    assert without_secrets(text).split() == ["He", "bows.", "Shown.", "He", "smiles."]


def test_an_old_copy_of_the_styles_is_ignored(tmp_path):
    file = write(
        tmp_path / "a.docx", docx(paragraph("CANARY", style="GM"), styles=style("GM", HIDES))
    )
    with office.ZipFile(file, "a") as archive:
        archive.writestr("word/stylesWithEffects.xml", "<styles/>")
    assert read_sources([file]).notes[0].text == "%%CANARY%%"


def test_numbers_go_on_past_other_paragraphs_and_restart_where_told(read):
    again = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    text = read(
        *(item("Gate"), paragraph("Guards."), paragraph("Chapel", style="Room")),
        *(item("Crypt", 2), item("Attic", 3), item("Roof", 3), item("Plain", 0, style="Room")),
        numbering=scheme(1, ("decimal", "%1."), start=7) + listing(2, 1) + listing(3, 1, again),
        styles=style("Room", f"<w:pPr>{numbered(1)}</w:pPr>"),
    )
    assert text == "7. Gate\n\nGuards.\n\n8. Chapel\n9. Crypt\n1) Attic\n2) Roof\n\nPlain"
    items = [each for each in nodes.walk(parse(text).blocks) if isinstance(each, nodes.ListItem)]
    assert [each.number for each in items] == [7, 8, 9, 1, 2]


def test_headings_and_lower_levels_have_the_labels_that_word_gives(read):
    levels = ("upperRoman", "Act %1:"), ("lowerLetter", "%1.%2")
    text = read(
        *(item("Mill", style="Heading1"), item("Loft", level=1, style="Heading2")),
        *(item("Race", level=1), item("Town", style="Heading1"), item("Inn", level=1)),
        numbering=scheme(1, *levels, start=3),
    )
    expected = "# Act III: Mill|## III.c Loft|III.d Race|# Act IV: Town|IV.c Inn"
    assert text.split("\n\n") == expected.split("|")


@pytest.mark.parametrize("label", ["%1.", "%1.1", "Chapter %1:"])
@pytest.mark.parametrize("form", ["decimal", "upperRoman", "lowerLetter"])
def test_a_numbered_heading_still_marks_a_secret(desk, tmp_path, form, label):
    blocks = item("Keeper Notes", style="Heading1"), paragraph("CANARY")
    take(desk, write(tmp_path / "a.docx", docx(*blocks, numbering=scheme(1, (form, label)))))
    assert "CANARY" not in for_players(desk)


@pytest.mark.parametrize(
    "words",
    [
        *("# of guards", "- 2 to all rolls", "+ 1 Cool", "> 5 wins", "1888. A fire", "---"),
        *("__ and _x_, ~~a~~, `b`, 2*3*4", "Dear <b>, &amp; ==so==", "[a](b) [^1] C:\\*", "up ^2"),
    ],
)
def test_plain_text_stays_plain(read, words):
    [block] = parse(read(paragraph(words))).blocks
    assert isinstance(block, nodes.Paragraph)
    assert nodes.words_of(block.runs) == words
    assert not any(each.look or each.to for each in block.runs)


@pytest.mark.parametrize(
    "block",
    [
        paragraph(run("Secret:", "b"), "CANARY"),
        paragraph("- Secret: CANARY"),
        paragraph("1. Secret: CANARY"),
        paragraph("## Secrets") + paragraph("CANARY"),
        paragraph("> [!secret] CANARY"),
        item("Secret: CANARY"),
        item("Secret: CANARY", level=1),
    ],
    ids=range(7),
)
def test_a_label_still_marks_a_secret(desk, tmp_path, block):
    numbering = scheme(1, ("lowerLetter", "%1)"), ("decimal", "%2.%2"))
    take(desk, write(tmp_path / "a.docx", docx(paragraph("Rain."), block, numbering=numbering)))
    assert "CANARY" in find(desk, "a").entry.text
    assert "CANARY" not in for_players(desk)


def test_a_typed_link_or_secret_keeps_its_meaning(read):
    words = "See [[_Odo_]] and https://a.example/_b_ %%soon%%."
    assert read(paragraph(words)) == words


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        (("10", run("3", 'vertAlign w:val="superscript"')), "10<sup>3</sup>"),
        ((run("Note:", "b"), "tight"), "**Note**:tight"),
        ((run("“Odo”", "i"), "s"), "<i>“Odo”</i>s"),
        (("<w:r><w:rPr><w:b/></w:rPr><w:t>a</w:t><w:br/></w:r>", "b"), "**a**  \nb"),
        (("a", '<w:r><w:br w:type="page"/></w:r>', "b"), "a  \nb"),
        (("a", "<w:r><w:cr/></w:r>", "- b", "<w:r><w:ptab/></w:r>", "c"), "a  \n\\- b c"),
        ((f'<w:fldSimple w:instr="SEQ Figure">{run("3")}</w:fldSimple>',), "3"),
        (
            (
                f"<w:r><w:ruby><w:rt>{run('やま')}</w:rt><w:rubyBase>{run('山')}</w:rubyBase></w:ruby></w:r>",
            ),
            "山(やま)",
        ),
        (
            (
                "<m:oMath><m:f><m:num><m:r><m:t>d+1</m:t></m:r></m:num>"
                "<m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>",
            ),
            "(d+1)/2",
        ),
        (("a", text_box(paragraph("b"), shape="oval"), " c"), "a c\n\nb"),
    ],
)
def test_the_parts_of_a_paragraph_read_as_in_word(read, runs, expected):
    assert read(paragraph(*runs)) == expected


def test_a_document_of_too_many_paragraphs_says_what_to_do(read):
    with pytest.raises(
        Refusal, match=r"more than 100,000 paragraphs\. In Word, save it as several"
    ):
        read("<w:p/>" * (limits.MOST_PARAGRAPHS + 1))


def test_a_refused_file_is_named_and_the_others_come_in(desk, tmp_path):
    files = {"Bad.docx": "words", "Odo.md": "A miller.", "Old.doc": "", "Bad.json": "{"}
    paths = [write(tmp_path / name, content) for name, content in files.items()]
    remarks = take(desk, *paths).remarks
    assert list(filed(desk)) == ["Odo"]
    assert [each.where for each in remarks] == ["Bad.docx", "Old.doc", "Bad.json"]
    assert remarks[0].text.startswith("Skipped: it is damaged")
    with pytest.raises(Refusal, match=r"(?s)Bad\.docx.*Old\.doc"):
        read_sources([paths[0], paths[2]])
