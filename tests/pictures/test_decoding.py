import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image

from paradox_desk.pictures.clean_copies import clean_copy
from paradox_desk.pictures.decoding import checked_size, decoded
from paradox_desk.pictures.formats import BadPicture
from paradox_desk.pictures.thumbnails import Thumbnails
from tests.pictures import files

FORMS = ["JPEG", "PNG", "WEBP", "GIF", "HEIF", "BMP"]


@pytest.mark.parametrize("form", FORMS)
def test_a_picture_is_upright_at_any_size(form):
    data = files.with_private_details(form)
    assert checked_size(data) == (60, 80)
    assert files.is_red_over_blue(decoded(data))
    small = decoded(data, (15, 20))
    assert small.size == (15, 20)
    assert files.is_red_over_blue(small)


READ = """
import sys
from paradox_desk.pictures.decoding import checked_size
print(checked_size(sys.stdin.buffer.read()))
"""


@pytest.mark.parametrize("form", ["HEIF", "BMP"])
def test_a_picture_is_read_by_a_program_that_has_just_started(form):
    data = files.with_private_details(form)
    assert subprocess.check_output([sys.executable, "-c", READ], input=data).strip() == b"(60, 80)"


@pytest.mark.parametrize("form", FORMS)
def test_a_clean_copy_holds_upright_pixels_and_nothing_else(form):
    data = files.with_private_details(form)
    assert files.PRIVATE.encode() in data
    clean = clean_copy(data)
    image = files.opened(clean)
    assert files.PRIVATE.encode() not in clean
    assert image.size == (60, 80)
    assert files.is_red_over_blue(image)
    assert not [key for key in image.info if not key.startswith("jfif")]


def test_a_clean_copy_has_nothing_under_what_was_rubbed_out():
    image = Image.new("RGBA", (2, 1), (*files.RED, 0))
    image.putpixel((1, 0), (*files.BLUE, 128))
    clean = files.opened(clean_copy(files.saved(image)))
    assert [clean.getpixel((x, 0)) for x in (0, 1)] == [(0, 0, 0, 0), (*files.BLUE, 128)]


@pytest.mark.parametrize("form", ["GIF", "WEBP", "PNG", "MPO"])
def test_a_clean_copy_has_only_the_frame_that_the_narrator_sees(form):
    first, second = (Image.new("RGB", (8, 8), colour) for colour in (files.RED, files.BLUE))
    data = files.saved(first, form, save_all=True, append_images=[second])
    clean = files.opened(clean_copy(data))
    assert getattr(clean, "n_frames", 1) == 1
    assert files.is_near(clean.convert("RGB").getpixel((4, 4)), files.RED)


@pytest.mark.parametrize(
    ("mode", "colour", "form", "seen"),
    [
        ("I;16", 0x8080, "PNG", (128, 128, 128)),
        ("1", 1, "PNG", (255, 255, 255)),
        ("LA", (90, 255), "PNG", (90, 90, 90)),
        ("L", 90, "JPEG", (90, 90, 90)),
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0)),
    ],
)
def test_every_way_of_storing_colour_is_read(mode, colour, form, seen):
    data = files.saved(Image.new(mode, (64, 64), colour), form)
    assert files.is_near(decoded(data, (8, 8)).getpixel((4, 4)), seen)


@pytest.mark.parametrize("form", FORMS)
def test_a_picture_that_was_cut_short_is_refused_by_name(form):
    data = files.saved(Image.effect_noise((200, 200), 60).convert("RGB"), form)
    with pytest.raises(BadPicture, match="“map” is damaged"):
        checked_size(data[: len(data) * 2 // 3], "map")


@pytest.mark.parametrize("data", [b"", b"BMW drivers of the world", b"<svg/>"])
def test_what_is_no_picture_is_refused_by_name(data):
    with pytest.raises(BadPicture, match="“map” is damaged"):
        checked_size(data, "map")


def test_too_many_pixels_are_refused_before_any_is_read():
    data = files.plain()
    header = b"IHDR" + struct.pack(">II", 20_000, 11_000) + data[24:29]
    data = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    with pytest.raises(BadPicture, match=r"“map” is too large, at 20,000 × 11,000.* 210 mega"):
        checked_size(data, "map")


def test_the_thumbnail_that_was_wanted_longest_ago_makes_room():
    cache = Thumbnails(most_bytes=2 * 10 * 10 * 4)
    for id in "abac":
        cache.make(id, (10, 10), files.plain)
    assert [id for id in "abc" if cache.ready(id, (10, 10))] == ["a", "c"]
