import json
import tracemalloc
from base64 import b64decode, b64encode
from random import Random

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries.pictures import keep_pictures
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.pictures import Picture, checksum
from paradox_desk.text import picture_markup
from tests.exchange.files import records, send, take, write
from tests.markers import MAP_PICTURE, OPEN_PICTURE, SECRET_PICTURE, assert_clean, plant
from tests.pictures import files


@pytest.fixture
def tower(desk, note):
    keep_pictures(desk, [OPEN_PICTURE, SECRET_PICTURE])
    note("Cellar", text=picture_markup(SECRET_PICTURE.id))
    return note("Tower", text=f'"data": "AAAA" {picture_markup(OPEN_PICTURE.id)}')


@pytest.mark.parametrize("seed", range(3))
def test_players_get_clean_copies_of_the_pictures_that_they_can_see(desk, tmp_path, seed):
    ids = plant(desk, Random(seed))
    for name, chosen in (("all.json", None), ("some.json", ids)):
        sent = json.loads(send(desk, tmp_path / name, Audience.PLAYERS, chosen).read_bytes())
        assert {each["id"] for each in sent["pictures"]} == {OPEN_PICTURE.id, MAP_PICTURE.id}
        for picture in sent["pictures"]:
            assert_clean(b64decode(picture["data"]))


def test_chosen_entries_bring_the_pictures_in_their_text(desk, another_desk, tower, tmp_path):
    take(other := another_desk(), send(desk, tmp_path / "one.json", ids=[tower.id]))
    assert other.current().get(Picture, OPEN_PICTURE.id).data == OPEN_PICTURE.data
    assert other.current().get(Picture, SECRET_PICTURE.id) is None


def test_a_players_copy_that_comes_back_leaves_the_original(desk, tower, tmp_path):
    take(desk, send(desk, tmp_path / "open.json", Audience.PLAYERS))
    assert desk.current().get(Picture, OPEN_PICTURE.id).data == OPEN_PICTURE.data


@pytest.mark.parametrize(
    "saved",
    [
        lambda held: json.dumps(held, separators=(",", ":"), sort_keys=True).encode(),
        lambda held: json.dumps(held, indent=4).replace("\n", "\r\n").encode("utf-8-sig"),
        lambda held: json.dumps(held).encode("utf-16"),
        lambda held: json.dumps(held).replace("/", "\\/").encode(),
    ],
)
def test_a_file_that_another_program_saved_again_reads_the_same(
    desk, another_desk, tower, tmp_path, saved
):
    held = json.loads(send(desk, tmp_path / "all.json").read_bytes())
    take(other := another_desk(), write(tmp_path / "again.json", saved(held)))
    assert records(other) == records(desk)
    assert other.current().get(Picture, OPEN_PICTURE.id).data == OPEN_PICTURE.data


@pytest.mark.parametrize("with_checksum", [False, True])
def test_a_damaged_picture_is_refused_by_its_entrys_name(
    desk, another_desk, tower, tmp_path, with_checksum
):
    held = json.loads(send(desk, tmp_path / "one.json", ids=[tower.id]).read_bytes())
    torn = OPEN_PICTURE.data[:-200]
    held["pictures"][0]["data"] = b64encode(torn).decode()
    if with_checksum:
        held["pictures"][0]["sha256"] = checksum(torn)
    with pytest.raises(Refusal, match=r"“bad\.json”, in “Tower”: The picture is damaged"):
        take(another_desk(), write(tmp_path / "bad.json", json.dumps(held)))


def test_memory_does_not_grow_with_the_pictures(desk, another_desk, note, tmp_path):
    size, count, other = 500_000, 40, another_desk()
    pictures = [Picture.of(files.plain() + Random(n).randbytes(size)) for n in range(count)]
    keep_pictures(desk, pictures)
    note("Album", text=" ".join(picture_markup(each.id) for each in pictures))
    take(other, send(other, tmp_path / "warm.json"))
    tracemalloc.start()
    try:
        take(other, send(desk, tmp_path / "all.json"))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < size * count / 2
    assert all(other.current().get(Picture, each.id).data == each.data for each in pictures)
