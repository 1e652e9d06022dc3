from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from paradox_desk.desk.entries.pictures import keep_pictures, set_portrait
from paradox_desk.pictures.formats import BadPicture
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.inspection import check_in_full
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import picture_markup
from tests.pictures import files

PHOTO = files.with_private_details()


@pytest.fixture
def photo(desk):
    keep_pictures(desk, [picture := Picture.of(PHOTO)])
    return picture


def test_the_narrator_gets_the_file_as_it_came_and_players_a_clean_copy(
    narrator, players, note, photo
):
    note("Tower", text=picture_markup(photo.id))
    assert narrator.get(Picture, photo.id).file() == (PHOTO, ".jpg")
    theirs = players.get(Picture, photo.id)
    assert (theirs.id, theirs.width, theirs.height) == (photo.id, 60, 80)
    assert files.PRIVATE.encode() not in theirs.data
    assert files.is_red_over_blue(files.opened(theirs.data))


@pytest.mark.parametrize(
    "hidden",
    [
        lambda entry: replace(entry, secret=True),
        lambda entry: replace(entry, trashed=True),
        lambda entry: replace(entry, text=f"%%{entry.text}%%"),
        lambda entry: replace(entry, text=f"> [!secret]\n> {entry.text}"),
        lambda entry: replace(entry, text=""),
    ],
)
def test_a_picture_is_as_secret_as_the_place_where_it_stands(desk, players, note, photo, hidden):
    assert players.get(Picture, photo.id) is None
    tower = note("Tower", text=picture_markup(photo.id))
    note("Plot", text=picture_markup(photo.id), secret=True)
    desk.revise("Hide", Entry, tower.id, hidden)
    assert players.get(Picture, photo.id) is None
    desk.undo()
    assert players.get(Picture, photo.id) == photo


def test_redo_needs_no_more_of_the_file_that_a_picture_came_from(desk, narrator, note, tmp_path):
    (file := tmp_path / "tower.jpg").write_bytes(PHOTO)
    set_portrait(desk, note("Tower").id, picture := Picture.at(file))
    file.unlink()
    desk.undo()
    desk.redo()
    assert narrator.get(Picture, picture.id).data == PHOTO


def test_a_file_that_changes_before_it_is_stored_is_refused_by_name(desk, narrator, note, tmp_path):
    (file := tmp_path / "tower.jpg").write_bytes(PHOTO)
    tower, picture = note("Tower"), Picture.at(file)
    file.write_bytes(files.plain())
    with pytest.raises(BadPicture, match=r"“tower\.jpg” has changed"):
        set_portrait(desk, tower.id, picture)
    assert narrator.entry(tower.id) == tower


def test_an_original_replaces_a_players_copy_and_never_the_other_way(desk, narrator):
    original = Picture.of(PHOTO)
    copy = replace(original, for_players=True)
    for given, kept in ((copy, copy.data), (original, PHOTO), (copy, PHOTO)):
        desk.apply(Edit("Add", creating(given)))
        assert narrator.get(Picture, original.id).data == kept
        check_in_full(desk.campaign.path)


def test_a_picture_can_be_read_on_another_thread_and_after_closing(desk, narrator, photo):
    stored = narrator.get(Picture, photo.id)
    with ThreadPoolExecutor(1) as other:
        assert other.submit(stored.read).result() == PHOTO
    desk.campaign.close()
    assert stored.data == PHOTO
