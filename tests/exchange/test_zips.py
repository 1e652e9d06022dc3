import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.sources import read_sources
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import pictures_in
from tests.exchange.files import PNG, filed, find, for_players, take, told, vault, write
from tests.exchange.office import docx, paragraph, xlsx, zipped

FILES = {
    "People/Łucja.md": "![[face.png]]",
    "face.png": PNG,
    "Rumours.txt": "The well is sour.\r\n",
    "Letter.docx": docx(paragraph("Dear Odo")),
    "npcs.csv": "name;job\nOdo;miller",
    "Lists/places.xlsx": xlsx({"Sheet1": [["Name"], ["Eelby"]]}),
    "Broken.docx": "no",
    "Old.odt": "no",
}
FILED = {
    "People/Łucja": "character",
    "Rumours": "note",
    "Letter": "note",
    "Odo": "character",
    "Lists/Eelby": "place",
}


def as_a_mac_zips(files):
    packed = {f"Notes/{name}".replace("Ł", "##"): each for name, each in files.items()}
    return zipped(packed | {"__MACOSX/Notes/._Rumours.txt": "\0"}).replace(b"##u", "Łu".encode())


@pytest.mark.parametrize(
    "packed",
    [
        None,
        zipped,
        as_a_mac_zips,
        lambda files: zipped({name.replace("/", "\\"): each for name, each in files.items()}),
        lambda files: zipped({"Part-1.zip": zipped(files)}),
    ],
    ids=["folder", "zip", "Mac", "Windows", "nested"],
)
def test_a_zip_of_anything_reads_as_the_folder_does(desk, tmp_path, packed):
    chosen = write(tmp_path / "a.zip", packed(FILES)) if packed else vault(tmp_path / "a", FILES)
    said = told(take(desk, chosen))
    assert filed(desk) == FILED
    [picture] = pictures_in(find(desk, "Łucja").entry.text)
    assert desk.current().get(Picture, picture).data == PNG
    assert "Broken.docx: Skipped: it is damaged" in said
    assert "save it as a Word document" in said


def test_a_zipped_folder_of_secrets_stays_secret(desk, tmp_path):
    take(desk, write(tmp_path / "a.zip", zipped({"GM only/Plot.md": "CANARY"})))
    assert for_players(desk) == ""


@pytest.mark.parametrize("name", ["../a.md", "a/../../a.md", "/etc/a.md", "C:\\a.md", "..\\a.md"])
def test_a_zip_that_names_a_path_outside_itself_is_refused(desk, tmp_path, name):
    with pytest.raises(Refusal, match="names a path outside itself"):
        take(desk, write(tmp_path / "a.zip", zipped({"fine.md": "Fine", name: "Out"})))
    assert filed(desk) == {}


def test_a_zip_that_is_too_large_unpacked_is_refused_from_its_list_of_names(desk, tmp_path):
    size = (1234).to_bytes(4, "little")
    claimed = (limits.UNPACKED_BYTES // 2).to_bytes(4, "little")
    packed = zipped({f"{n}.png": "a" * 1234 for n in range(3)}).replace(size, claimed)
    with pytest.raises(Refusal, match="7,500 MB when unpacked: the limit is 5,000 MB"):
        take(desk, write(tmp_path / "a.zip", packed))


def test_half_a_zip_is_refused(desk, tmp_path):
    with pytest.raises(Refusal, match="is damaged"):
        take(desk, write(tmp_path / "a.zip", zipped(FILES)[:300]))


@pytest.mark.parametrize("padding", [1, 3, 4096])
def test_a_note_that_is_padded_with_nuls_gives_its_words(desk, tmp_path, padding):
    take(desk, write(tmp_path / "Mill.md", "Café open.".encode() + b"\0" * padding))
    assert find(desk, "Mill").entry.text == "Café open."


@pytest.mark.parametrize(
    ("name", "written", "chosen"),
    [("Søren", "cp850", None), ("Мельник", "cp866", "cp866"), ("ソ連", "cp932", "cp932")],
)
def test_names_from_windows_are_read_in_the_chosen_encoding(tmp_path, name, written, chosen):
    raw = name.encode(written)
    packed = zipped({f"{'#' * len(raw)}.md": "Words"}).replace(b"#" * len(raw), raw)
    sources = read_sources([write(tmp_path / "a.zip", packed)], encoding=chosen)
    assert ([each.name for each in sources.notes], sources.encoding) == ([name], written)
    assert f"file names are not Unicode, and were read as {written.upper()}" in str(
        *sources.remarks
    )
