import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange.encodings import ENCODINGS
from paradox_desk.exchange.sources import read_sources
from tests.exchange.files import vault, write

FROM_A_MAC = "Name,Notes\r\nThe Docks,Where the ships come in\r\nThe Café,Open late\r\n"


@pytest.fixture
def cast(tmp_path):
    return write(tmp_path / "cast.csv", FROM_A_MAC.encode("mac-roman"))


def test_text_that_is_not_unicode_has_its_encoding_named_with_a_word_to_check(cast):
    sources = read_sources([cast])
    name = sources.notes[1].properties[0].values[0]
    [remark] = sources.remarks
    assert ENCODINGS[sources.encoding] in remark.text
    assert f"“{name.split()[1]}”" in remark.text
    assert "choose another encoding" in remark.text


@pytest.mark.parametrize("name", ["mac-roman", "Mac-Roman", "macroman", "macintosh"])
def test_the_encoding_can_be_chosen(cast, name):
    sources = read_sources([cast], encoding=name)
    assert sources.notes[1].properties[0].values == ("The Café",)
    assert sources.encoding == "mac-roman"
    assert "Mac-Roman" in sources.remarks[0].text


def test_a_chosen_encoding_leaves_the_notes_that_are_unicode_alone(tmp_path):
    files = {"Old.md": "Un café noir".encode("mac-roman"), "New.md": "Un thé vert"}
    sources = read_sources([vault(tmp_path / "notes", files)], encoding="mac-roman")
    assert [note.text for note in sources.notes] == ["Un thé vert", "Un café noir"]
    assert [remark.where for remark in sources.remarks] == ["Old.md"]


@pytest.mark.parametrize("encoding", ["ascii", "utf-8", "utf-8-sig", "utf-16"])
def test_nothing_is_said_of_unicode(tmp_path, encoding):
    sources = read_sources([write(tmp_path / "a.csv", FROM_A_MAC.encode(encoding, "ignore"))])
    assert (sources.encoding, sources.remarks) == ("", [])


@pytest.mark.parametrize("name", ["klingon", "base64", "a\0b", "idna"])
def test_an_unknown_encoding_is_refused(cast, name):
    with pytest.raises(Refusal, match="no encoding called"):
        read_sources([cast], encoding=name)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_encoding_can_be_chosen_by_the_name_that_a_report_gives_it(cast, encoding):
    assert read_sources([cast], encoding=ENCODINGS[encoding].split()[0]).encoding == encoding
