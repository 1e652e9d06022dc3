"""Nothing secret is anywhere in the bytes of the players' site."""

from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from paradox_desk.pictures.covers import MapCover
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact, Map, Pin
from paradox_desk.store.records.pictures import Covers, Picture
from tests.markers import COVERED, MARK, assert_clean, assert_unmarked, plant
from tests.pictures import files
from tests.publish.site.sites import ENCODED, pictures_in, read, text_of, written


def has_colour(data, wanted):
    colours = files.opened(data).convert("RGB").getcolors(2**24)
    return any(files.is_near(colour, wanted) for _, colour in colours)


@pytest.mark.parametrize("seed", range(2))
def test_no_marker_is_in_the_page_or_its_pictures(desk, seed):
    plant(desk, Random(seed))
    out = written(desk)
    assert_unmarked(ENCODED.sub("", text_of(out)))
    assert "open clue" in read(out).select_one("#clues").text
    pictures = pictures_in(out)
    assert len(pictures) >= 4
    for data in pictures:
        assert_clean(data)
        assert not has_colour(data, COVERED)
    whole = written(desk, Audience.NARRATOR)
    assert MARK in read(whole).main.text
    assert any(has_colour(data, COVERED) for data in pictures_in(whole))


def test_a_covered_part_is_in_no_copy_of_a_map_and_nor_is_its_pin(desk, note):
    image = Image.new("RGB", (4000, 300), files.BLUE)
    image.paste(COVERED, (2000, 0, 4000, 300))
    picture = Picture.of(files.saved(image))
    cover = MapCover(corners=((0.5, 0), (1, 0), (1, 1), (0.5, 1)))
    desk.apply(Edit("Add", creating(picture, Covers(id=picture.id, covers=(cover,)))))
    town, seen, under = note("Town", picture=picture.id), note("Seen"), note("Under")
    pins = Pin(under.id, (0.8, 0.5)), Pin(seen.id, (0.25, 0.5))
    desk.apply(Edit("Map", creating(Map(id=town.id, picture=picture.id, pins=pins))))
    out = written(desk)
    copies = pictures_in(out)
    assert len(copies) == 3
    assert all(has_colour(data, files.BLUE) and not has_colour(data, COVERED) for data in copies)
    (pin,) = read(out).select(".pin")
    assert (pin.text, pin["title"], pin["style"]) == ("1", "Seen", "left:25.00%;top:50.00%")


def test_not_one_byte_changes_with_the_secrets(desk, note):
    """So no number, order or length in it can give one away."""
    inn = note("Inn", text="%%a%%\n\n## Rooms\n\n[[Inn#Rooms]]", facts=(Fact("open"),))
    before = written(desk).read_bytes()
    note("A lair", secret=True, text="[[Inn]]", date="1888")
    facts = (Fact("more", secret=True, contested=True), *inn.facts)
    text = inn.text.replace("%%a%%", "%%a much longer passage%%")
    desk.revise("Edit", Entry, inn.id, lambda entry: replace(entry, text=text, facts=facts))
    assert written(desk).read_bytes() == before
