"""Pins and covers: what each audience gets, in the campaign, in exports and on paper."""

import json
from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries import editing, filing
from paradox_desk.desk.maps import editing as maps
from paradox_desk.desk.maps.reading import map_of
from paradox_desk.pictures.covers import EVERYTHING, MIST, MapCover, cover_at, lay_covers
from paradox_desk.publish.deck import Output, deck
from paradox_desk.store import campaign as campaigns
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Map, Pin
from paradox_desk.store.records.pictures import Covers, Picture
from paradox_desk.text import picture_markup
from tests.exchange.files import change, send, take
from tests.pictures import files

LOWER_HALF = MapCover.box((0, 0.5), (1, 1))


@pytest.fixture
def town(desk, note):
    """Red over blue, with the blue covered. Only the Inn's pin is for players."""
    id = maps.add_map(desk, Picture.of(files.saved(files.red_over_blue())), "Town")
    maps.reveal_map(desk, id)
    maps.lay_cover(desk, id, LOWER_HALF)
    maps.pin_entries(desk, id, [note("Lair", secret=True).id], (0.1, 0.1))
    maps.pin_entries(desk, id, [note("Well").id], (0.5, 0.9))
    maps.pin_entries(desk, id, [note("Spy").id], (0.2, 0.2))
    maps.set_pin_secret(desk, id, desk.current().get(Map, id).pins[-1], True)
    maps.pin_by_name(desk, id, "Inn", (0.3, 0.3))
    return id


@pytest.fixture
def other(tmp_path):
    campaigns.create(path := tmp_path / "Other.pdesk")
    with campaigns.Campaign(path, writing=True) as campaign:
        yield Desk(campaign)


def key(reader, id):
    return [(each.number, each.entry.name) for each in map_of(reader, id).pins]


def colours(data):
    return {colour for _, colour in files.opened(data).convert("RGB").getcolors()}


def test_players_get_only_open_pins_under_the_narrators_numbers(town, narrator, players):
    assert key(narrator, town) == [(1, "Inn"), (2, "Lair"), (3, "Well"), (4, "Spy")]
    assert key(players, town) == [(1, "Inn")]
    pinned = {name: narrator.follow(name, "").id for name in ("Inn", "Well", "Spy")}
    assert [len(players.maps(id)) for id in pinned.values()] == [1, 0, 0]
    assert [len(narrator.maps(id)) for id in pinned.values()] == [1, 1, 1]


def test_uncovering_shows_the_pixels_and_pins_and_undo_hides_them(desk, town, players):
    def seen():
        picture = map_of(players, town).picture
        return len(key(players, town)), tuple(picture.thumbnail(30, 40).rgba[-4:-1])

    assert seen() == (1, MIST)
    maps.lift_cover(desk, town, (0.5, 0.75))
    assert seen() == (2, files.BLUE)
    desk.undo()
    assert seen() == (1, MIST)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L"])
def test_nothing_under_a_cover_changes_a_players_copy(mode):
    def copies(ink):
        image = Image.new("RGB", (90, 70), "white")
        image.paste(ink, (30, 21, 60, 49))
        picture = Picture.of(files.saved(image.convert(mode)))
        covers = (MapCover.box((30 / 90, 0.3), (60 / 90, 0.7)),)
        picture = replace(picture, covers=covers, for_players=True)
        return picture.data, picture.thumbnail(17, 17).rgba, picture.thumbnail(90, 70).rgba

    assert copies("red") == copies("black")


def test_a_pin_is_hidden_just_where_the_pixels_are():
    random = Random(4)
    for _ in range(30):
        shapes = ([(random.random(), random.random()) for _ in range(6)] for _ in range(4))
        covers = [MapCover(tuple(each), random.random() < 0.4) for each in shapes]
        lay_covers(image := Image.new("RGB", (300, 300)), covers)
        for x, y in ((random.randrange(3, 297), random.randrange(3, 297)) for _ in range(40)):
            around = image.crop((x - 2, y - 2, x + 3, y + 3)).getcolors()
            if len(around) == 1:
                assert bool(cover_at(covers, (x / 300, y / 300))) == (around[0][1] == MIST)


def test_the_same_picture_is_covered_in_a_note_and_after_its_map_has_gone(desk, town, players):
    id = desk.current().get(Map, town).picture
    desk.revise("Edit", Entry, town, lambda entry: replace(entry, text=picture_markup(id)))
    maps.remove_map(desk, town)
    assert colours(players.get(Picture, id).data) == {files.RED, MIST}


def test_a_new_picture_starts_secret_and_keeps_the_covers(desk, town, players):
    picture = Picture.of(files.plain(files.BLUE))
    maps.set_picture(desk, town, picture)
    assert (players.maps(), players.get(Picture, picture.id)) == ([], None)
    maps.reveal_map(desk, town)
    assert colours(players.get(Picture, picture.id).data) == {files.BLUE, MIST}


def test_a_place_made_under_a_cover_is_secret(desk, town, narrator):
    maps.pin_by_name(desk, town, "Crypt", (0.5, 0.8))
    assert (narrator.follow("Crypt", "").public, narrator.follow("Inn", "").public) == (False, True)


def test_a_click_never_lifts_the_cover_over_everything(desk, town):
    maps.lay_cover(desk, town, EVERYTHING)
    with pytest.raises(Refusal, match="Drag over"):
        maps.lift_cover(desk, town, (0.5, 0.5))


def test_a_map_goes_with_its_entry_and_a_pin_with_its_own(desk, town, narrator):
    assert key(narrator, editing.duplicate(desk, town)) == key(narrator, town)
    filing.delete_for_good(desk, [narrator.follow("Inn", "").id])
    assert [name for _, name in key(narrator, town)] == ["Lair", "Well", "Spy"]
    filing.delete_for_good(desk, [town])
    assert narrator.get(Map, town) is None
    desk.undo()
    assert len(key(narrator, town)) == 3


@pytest.mark.parametrize("out", ["all.json", "some.json", "notes"])
def test_the_narrators_export_keeps_pins_and_covers(desk, town, other, tmp_path, out):
    ids = [each.id for each in desk.current().listing()] if out == "some.json" else None
    take(other, send(desk, tmp_path / out, ids=ids), secret=None)
    map = desk.current().get(Map, town)
    assert other.current().get(Map, town) == map
    assert other.current().get(Covers, map.picture).covers == (LOWER_HALF,)


@pytest.mark.parametrize("out", ["all.json", "notes"])
def test_the_players_export_holds_no_covered_pixel_or_pin(desk, town, other, tmp_path, out):
    take(other, send(desk, tmp_path / out, Audience.PLAYERS), secret=None)
    sheet = map_of(other.current(), town)
    assert colours(sheet.picture.data) == {files.RED, MIST}
    assert tuple(sheet.picture.thumbnail(30, 40).rgba[-4:-1]) == MIST
    assert len(other.current().get(Map, town).pins) == 1
    before = desk.current().get(Map, town)
    take(desk, tmp_path / out)
    assert desk.current().get(Map, town) == before
    assert files.BLUE in colours(map_of(desk.current(), town).picture.data)


def test_a_pin_off_the_picture_or_a_spoiled_key_is_refused(desk, town, other, tmp_path):
    file = send(desk, tmp_path / "all.json")
    held = json.loads(file.read_bytes())
    held["records"]["Map"][0]["pins"][0]["at"] = [2, 0]
    file.write_text(json.dumps(held))
    with pytest.raises(Refusal, match="from 0 to 1"):
        take(other, file)
    change(send(desk, tmp_path / "notes") / "Town.md", "corners", "corner")
    with pytest.raises(Refusal, match="“desk-map” is damaged"):
        take(other, tmp_path / "notes")


def test_a_map_takes_only_so_many_pins(desk, note):
    place, picture = note("Town"), Picture.of(files.plain())
    full = Map(id=place.id, picture=picture.id, pins=(Pin(place.id),) * maps.MOST_PINS)
    desk.apply(Edit("Fill", creating(picture, full)))
    with pytest.raises(Refusal, match="up to 2,000 pins"):
        maps.pin_by_name(desk, place.id, "Inn", (0, 0))


@pytest.mark.parametrize("output", [Output.MAPS, Output.HANDOUT])
def test_it_prints_with_a_key_for_each_audience(desk, town, output):
    def printed(audience):
        card = next(e for e in deck(desk.campaign, audience, output=output).cards if e.key == town)
        said = " ".join(card.texts())
        return [name for name in ("Inn", "Lair", "Well") if name in said], card.secret

    assert printed(Audience.PLAYERS) == (["Inn"], False)
    assert printed(Audience.NARRATOR) == (["Inn", "Lair", "Well"], True)
