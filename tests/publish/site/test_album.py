"""Pictures are scaled so that the file can be sent."""

from random import Random

from PIL import Image

from paradox_desk.publish.site import packed_album
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import picture_markup
from tests.pictures import files
from tests.publish.site.sites import pictures_in, read, written


def added(desk, image):
    picture = Picture.of(files.saved(image, compress_level=0))
    desk.apply(Edit("Add", creating(picture)))
    return picture_markup(picture.id)


def test_many_pictures_shrink_to_fit_and_none_is_dropped(desk, note, monkeypatch):
    monkeypatch.setattr(packed_album, "MOST_BYTES", 300_000)
    for number in range(8):
        noise = Image.frombytes("RGB", (400, 300), Random(number).randbytes(400 * 300 * 3))
        note(f"Photo {number}", text=added(desk, noise))
    out = written(desk)
    assert len(read(out).select("img[src]")) == 8
    assert 150_000 < sum(map(len, pictures_in(out))) * 4 / 3 <= 300_000


def test_a_picture_is_in_the_file_once_and_no_larger_than_a_screen_needs(desk, note):
    shown = added(desk, files.red_over_blue((1500, 2000)))
    note("First", text=shown)
    note("Second", text=shown)
    out = written(desk)
    first, second = read(out).select("img")
    assert second["data-same"] == first["id"]
    face, whole = map(files.opened, pictures_in(out))
    assert (face.size, whole.size) == ((288, 288), (960, 1280))
    assert files.is_red_over_blue(whole)


def test_what_was_rubbed_out_of_a_picture_is_gone_and_white(desk, note):
    image = Image.new("RGBA", (40, 40), (*files.BLUE, 255))
    image.paste((*files.RED, 0), (3, 3, 37, 37))
    note("Letter", text=added(desk, image))
    for copy in map(files.opened, pictures_in(written(desk))):
        assert min(copy.getpixel((20, 20))) > 245
