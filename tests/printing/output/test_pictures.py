import pytest
from PySide6.QtGui import QImage

from paradox_desk.base.refusal import Refusal
from paradox_desk.printing.output.pictures import unused_folder, write_pngs


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "cards"


def test_each_face_is_a_picture_at_300_dpi_under_a_safe_name(note, folder):
    assert write_pngs([note(name="../a:b?"), note("word " * 400, name="CON")], folder) == 3
    files = sorted(folder.iterdir())
    assert [each.name for each in files] == [
        "1 .._a_b_.png",
        "2 CON_ (1 of 2).png",
        "2 CON_ (2 of 2).png",
    ]
    assert {QImage(str(each)).size().toTuple() for each in files} == {(1500, 900)}


def test_cancelling_leaves_nothing(note, folder):
    def cancel(doing, done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_pngs([note()] * 2, folder, cancel)
    assert list(folder.parent.iterdir()) == []


def test_earlier_pictures_are_left_alone(note, folder):
    write_pngs([note(name="Old")], folder)
    with pytest.raises(Refusal, match="already in use"):
        write_pngs([note(name="New")], folder)
    assert [each.name for each in folder.iterdir()] == ["1 Old.png"]
    assert unused_folder(folder.parent, "cards").name == "cards 2"


def test_missing_folder_is_refused(note, folder):
    with pytest.raises(Refusal, match="Cannot write"):
        write_pngs([note()], folder / "deeper")
