from dataclasses import replace
from itertools import count

import pytest

from paradox_desk.desk.entries import editing
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.event_text.wording import is_withheld
from paradox_desk.desk.maps import editing as maps
from paradox_desk.desk.maps.reading import map_of
from paradox_desk.desk.play.jots import jot
from paradox_desk.desk.play.meeting import reveal_by_sight
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.story.recap import end_session
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.exchange.exporting import Format, export, select
from paradox_desk.exchange.json_file.document import write_document
from paradox_desk.exchange.round_trip.sending import for_a_player, for_the_narrator
from paradox_desk.pictures.covers import EVERYTHING, MIST, MapCover
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Map
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from tests.exchange.files import take, told
from tests.pictures import files

RED = (255, 0, 0)
LEFT = MapCover.box((0, 0), (0.5, 1), opens=True)


@pytest.fixture
def town(desk):
    """A public entry whose map is secret, and all covered, with an inn on its left."""
    id = editing.add(desk, editing.Sheet.AGENT, name="Town")
    maps.set_picture(desk, id, Picture.of(files.plain(RED, size=(40, 20))))
    maps.lay_cover(desk, id, EVERYTHING)
    maps.pin_entries(desk, id, [editing.add(desk, Kind.PLACE, name="Inn")], (0.2, 0.5))
    return id


def heard(desk):
    lines = desk.campaign.read(Audience.PLAYERS).log(50)
    return [describe(e.event).detail for e in lines if not (e.struck or is_withheld(e.event))]


def test_a_map_a_part_of_it_and_a_pin_are_logged_and_recapped(desk, town):
    maps.set_pin_secret(desk, town, desk.current().get(Map, town).pins[0], True)
    maps.lay_cover(desk, town, MapCover.box((0.8, 0), (1, 1), opens=True))
    assert not desk.current().log(9)
    maps.set_map_secret(desk, town, False)
    maps.lay_cover(desk, town, LEFT)
    maps.lay_cover(desk, town, MapCover.box((0.1, 0.1), (0.2, 0.2), opens=True))
    maps.lay_cover(desk, town, MapCover.box((0.3, 0.1), (0.4, 0.2)))
    maps.set_pin_secret(desk, town, desk.current().get(Map, town).pins[0], False)
    assert heard(desk) == ["Its map", "More of its map", "Its map shows Inn"]
    maps.lift_cover(desk, town, (0.35, 0.15))
    assert heard(desk)[3:] == ["More of its map"]
    desk.undo()
    assert not heard(desk)[3:]
    jot(desk, "They look about.")
    reader = desk.current()
    recap = whole_text(reader, reader.entry(end_session(Tabletop(desk, reader))))
    for words in ("Its map", "More of its map", "Its map shows [[Inn]]"):
        assert f"- [[Town]]: {words}\n" in recap
    maps.lay_cover(desk, town, EVERYTHING)
    assert "Inn" not in repr(heard(desk))
    maps.set_map_secret(desk, town, True)
    assert "map" not in repr(heard(desk))


def test_someone_who_is_met_keeps_their_map(desk):
    id = editing.add(desk, Kind.CHARACTER, name="Smuggler", secret=True)
    maps.set_picture(desk, id, Picture.of(files.plain(RED)))
    maps.set_map_secret(desk, id, False)
    reveal_by_sight(desk, id)
    players = desk.campaign.read(Audience.PLAYERS)
    assert players.entry(id)
    assert not map_of(players, id)


@pytest.fixture(params=["json", "notes", "sent"])
def send(request, desk, town, tmp_path):
    numbers = count()

    def send():
        form = Format.NOTES if request.param == "notes" else Format.JSON
        path = tmp_path / f"{next(numbers)}{form}"
        if request.param == "sent":
            write_document(for_a_player(desk.campaign, [town]), path)
        else:
            export(select(desk.campaign, Audience.PLAYERS), path, form)
        return path

    return send


def seen(desk, id):
    """The colour of its left and of its right, and where its pins are."""
    map = desk.current().get(Map, id)
    image = files.opened(desk.current().get(Picture, map.picture).data).convert("RGB")
    return image.getpixel((5, 5)), image.getpixel((35, 5)), [pin.at for pin in map.pins]


def test_a_player_gains_the_map_its_pins_and_what_is_uncovered(desk, town, another_desk, send):
    player = another_desk()
    take(player, send())
    assert not player.current().get(Map, town)
    maps.set_map_secret(desk, town, False)
    older = send()
    assert "its map" in told(take(player, older))
    assert seen(player, town) == (MIST, MIST, [])
    maps.pin_entries(player, town, [editing.add(player, Kind.PLACE, name="Camp")], (0.9, 0.9))
    maps.lay_cover(desk, town, LEFT)
    take(player, send())
    assert seen(player, town) == (RED, MIST, [(0.9, 0.9), (0.2, 0.5)])
    take(player, older)
    assert seen(player, town) == (RED, MIST, [(0.9, 0.9), (0.2, 0.5)])
    maps.move_pin(desk, town, desk.current().get(Map, town).pins[0], (0.3, 0.3))
    take(player, send())
    assert seen(player, town)[2] == [(0.9, 0.9), (0.3, 0.3)]
    maps.lay_cover(desk, town, replace(EVERYTHING, opens=True))
    take(player, send())
    assert seen(player, town)[:2] == (RED, RED)


def test_a_players_copy_never_changes_the_narrators_map(desk, town, another_desk, send, tmp_path):
    player = another_desk()
    maps.reveal_map(desk, town)
    maps.lay_cover(desk, town, LEFT)
    take(player, own := send())
    maps.remove_pin(desk, town, desk.current().get(Map, town).pins[0])
    export(select(player.campaign, Audience.PLAYERS), tmp_path / "back.json", Format.JSON)
    write_document(for_the_narrator(player.campaign, [town]), tmp_path / "answer.json")
    for path in (own, tmp_path / "back.json", tmp_path / "answer.json"):
        take(desk, path)
        assert seen(desk, town) == (RED, RED, [])


def test_a_players_own_map_reaches_the_narrator_with_its_covers(desk, town, another_desk, tmp_path):
    narrator = another_desk()
    maps.reveal_map(desk, town)
    write_document(for_the_narrator(desk.campaign, [town]), tmp_path / "mine.json")
    take(narrator, tmp_path / "mine.json")
    assert map_of(narrator.campaign.read(Audience.PLAYERS), town).picture.hidden == (EVERYTHING,)
