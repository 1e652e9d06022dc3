from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from paradox_desk.desk.entries import editing
from paradox_desk.desk.maps import editing as maps
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.pictures.covers import MIST, MapCover
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.store.records.entries import Map
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.maps.view import MapView
from paradox_desk.ui.pictures import overviews
from paradox_desk.ui.screen import backdrop
from paradox_desk.ui.screen.window import ScreenWindow
from tests.free_rolls import roll_step
from tests.pictures import files

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


@pytest.fixture
def mapper(person, tmp_path):
    """Someone who has just made a map, red over blue, in an empty campaign."""
    (file := tmp_path / "Old_Town.png").write_bytes(files.saved(files.red_over_blue((600, 800))))
    person.click("Go to Map")
    person.click("New Map…")
    person.give_file(file)
    ready(person, person.view.canvas)
    return person


def ready(person, canvas):
    person.qtbot.waitUntil(lambda: not canvas.busy)


def drag(person, *points):
    """Press at the first point of the picture, and let go at the last."""
    canvas = person.view.canvas
    places = [canvas.place_of(each) for each in points]
    steps = [(QEvent.Type.MouseButtonPress, places[0], LEFT, LEFT)]
    steps += [(QEvent.Type.MouseMove, each, NONE, LEFT) for each in places[1:]]
    for kind, at, *buttons in [*steps, (QEvent.Type.MouseButtonRelease, places[-1], LEFT, NONE)]:
        event = QMouseEvent(kind, at, QPointF(), *buttons, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(canvas, event)
    person.settle()


def pins(person):
    return [(e.entry.name, round(e.at[0], 2), round(e.at[1], 2)) for e in person.view.sheet.pins]


def colour_at(canvas, point):
    return QColor(canvas.grab().toImage().pixel(canvas.place_of(point).toPoint())).getRgb()[:3]


def test_a_click_makes_a_place_whose_pin_opens_it_and_leads_back(mapper):
    assert mapper.view.sheet.entry.name == "Old Town"
    mapper.click("Add Place")
    drag(mapper, (0.25, 0.75))
    mapper.qtbot.mouseDClick(
        mapper.view.canvas, LEFT, pos=mapper.view.canvas.place_of((0.25, 0.75)).toPoint()
    )
    mapper.type("The Inn\n")
    assert pins(mapper) == [("The Inn", 0.25, 0.75)]
    mapper.press("Escape")
    drag(mapper, (0.25, 0.75))
    assert (mapper.view.dossier.entry.name, mapper.view.dossier.entry.kind) == ("The Inn", "place")
    assert mapper.sees("Pinned on")
    mapper.click("Old Town")
    assert mapper.view.key.currentItem().text() == "1  The Inn"


def test_an_entry_is_dropped_moved_and_removed_and_undo_stays_on_the_map(mapper):
    id, view = editing.add(mapper.desk, Kind.FACTION, name="Guild"), mapper.view
    mapper.workspace.outline.tree.reveal(id)
    mapper.drop(view.canvas, view.canvas.place_of((0.5, 0.25)).toPoint())
    drag(mapper, (0.5, 0.25), (0.8, 0.4))
    assert pins(mapper) == [("Guild", 0.8, 0.4)]
    mapper.press("Ctrl+Z")
    assert pins(mapper) == [("Guild", 0.5, 0.25)]
    view.key.setFocus()
    view.key.setCurrentRow(0)
    mapper.press("Del")
    assert pins(mapper) == []
    assert mapper.desk.current().listed(id)


def test_a_pin_opens_the_map_inside_it(mapper):
    town = mapper.view.sheet.entry.id
    inn = maps.add_map(mapper.desk, Picture.of(files.plain()), "Inn")
    maps.pin_entries(mapper.desk, town, [inn], (0.5, 0.5))
    drag(mapper, (0.5, 0.5))
    assert mapper.view.sheet.entry.id == inn
    mapper.click("Go to the map that this one is on")
    assert mapper.view.sheet.entry.id == town


def in_a_scene(mapper):
    """Ada is in a scene on the map, which players can see."""
    desk, town = mapper.desk, mapper.view.sheet.entry.id
    maps.reveal_map(desk, town)
    for id in (town, editing.add(desk, editing.Sheet.AGENT, name="Ada")):
        seating.add(Tabletop(desk, desk.current()), id)
    mapper.press("F5")
    [screen] = [e for e in QApplication.topLevelWidgets() if isinstance(e, ScreenWindow)]
    mapper.focus_window()
    return screen


def test_one_of_the_cast_is_dragged_on_moved_and_removed_as_a_token(mapper):
    screen = in_a_scene(mapper)
    mapper.press("Ctrl+T")
    mapper.click("Open the map of Old Town")
    view = mapper.view
    data, place = view.tray.mimeData([view.tray.item(0)]), view.canvas.place_of((0.25, 0.75))
    held = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent(place.toPoint(), *held), QDropEvent(place, *held)):
        QApplication.sendEvent(view.canvas, event)
    assert pins(mapper) == [("Ada", 0.25, 0.75)]
    drag(mapper, (0.25, 0.75), (0.5, 0.25))
    screen.catch_up()
    [token] = screen.board.stage.map.pins
    assert (token.is_token, token.at) == (True, pytest.approx((0.5, 0.25), abs=0.01))
    view.key.setCurrentRow(0)
    mapper.qtbot.keyClick(view.key, Qt.Key.Key_Delete)
    assert pins(mapper) == []
    mapper.menu("undo")
    assert pins(mapper) == [("Ada", 0.5, 0.25)]
    assert mapper.desk.current().get(Map, view.sheet.entry.id).pins == ()


def test_the_spot_that_the_narrator_points_at_pulses_on_the_stage(mapper):
    screen = in_a_scene(mapper)
    mapper.click("Point")
    drag(mapper, (0.25, 0.75))
    off = screen.board.place_of((0.25, 0.75)).toPoint() - screen.pulse.geometry().center()
    assert screen.pulse.isVisible()
    assert off.manhattanLength() < 5
    mapper.click("Secrecy of the map")
    drag(mapper, (0.25, 0.75))
    assert mapper.window.statusBar().currentMessage().startswith("Players cannot see that spot")


def test_a_roll_fades_without_the_map_being_drawn_again(mapper, monkeypatch):
    screen, drawn = in_a_scene(mapper), []
    mapper.qtbot.waitUntil(lambda: not screen.board.loader.busy)
    screen.grab()
    monkeypatch.setattr(backdrop, "draw_scenery", lambda *given: drawn.append(given))
    screen.landing.staying.setInterval(0)
    screen.landing.fading.setDuration(1)
    roll_step(mapper.desk, None, None, (), prepare(4))
    assert screen.landing.isVisible()
    mapper.qtbot.waitUntil(screen.landing.isHidden)
    screen.catch_up()
    assert colour_at(screen.board, (0.5, 0.2)) == files.RED
    assert drawn == []


def test_a_new_cover_is_on_the_stage_before_the_picture_is_made_again(mapper):
    screen = in_a_scene(mapper)
    mapper.qtbot.waitUntil(lambda: colour_at(screen.board, (0.5, 0.2)) == files.RED)
    maps.lay_cover(mapper.desk, mapper.view.sheet.entry.id, MapCover.box((0, 0), (1, 0.4)))
    screen.catch_up()
    assert colour_at(screen.board, (0.5, 0.2)) != files.RED
    mapper.qtbot.waitUntil(lambda: colour_at(screen.board, (0.5, 0.2)) == MIST)


def test_the_players_screen_follows_covering_and_uncovering(mapper):
    mapper.click("Cover")
    drag(mapper, (-0.1, 0.5), (1.1, 1.1))
    mapper.click("Show to Players")
    mapper.click("Reveal and Show")
    [screen] = [e for e in QApplication.topLevelWidgets() if isinstance(e, ScreenWindow)]

    def seen(*points):
        screen.catch_up()
        ready(mapper, screen.easel.map)
        return [colour_at(screen.easel.map, each) for each in points]

    assert seen((0.5, 0.2), (0.2, 0.8), (0.8, 0.8)) == [files.RED, MIST, MIST]
    mapper.click("Uncover")
    mapper.click("Freehand")
    drag(mapper, (0.05, 0.95), (0.2, 0.6), (0.4, 0.95))
    assert seen((0.2, 0.8), (0.8, 0.8)) == [files.BLUE, MIST]
    mapper.click("Secrecy of the map")
    screen.catch_up()
    assert screen.exhibit is None


def test_the_players_view_has_no_covered_pixel_hidden_pin_or_tool(mapper):
    desk, town = mapper.desk, mapper.view.sheet.entry.id
    maps.reveal_map(desk, town)
    maps.pin_by_name(desk, town, "Crypt", (0.5, 0.8))
    maps.pin_by_name(desk, town, "Inn", (0.5, 0.2))
    maps.lay_cover(desk, town, MapCover.box((0, 0.5), (1, 1)))
    mapper.menu("players_view")
    view = mapper.workspace.tabs.open_tool(MapView)
    ready(mapper, view.canvas)
    assert (pins(mapper), colour_at(view.canvas, (0.2, 0.8))) == ([("Inn", 0.5, 0.2)], MIST)
    drag(mapper, (0.5, 0.2), (0.6, 0.3))
    assert desk.current().get(Map, town).pins[1].at == (0.5, 0.2)
    assert not mapper.sees("Uncover")


def test_panning_draws_what_a_whole_repaint_would(mapper):
    town, canvas = mapper.view.sheet.entry.id, mapper.view.canvas
    maps.pin_by_name(mapper.desk, town, "Inn", (0.5, 0.6))
    maps.lay_cover(mapper.desk, town, MapCover.box((0.3, 0.55), (0.7, 0.9)))
    canvas.zoom_to(3)
    ready(mapper, canvas)
    drag(mapper, (0.45, 0.48), (0.43, 0.44))
    corner = canvas.mapTo(mapper.window, canvas.rect().topLeft())
    shown = canvas.screen().grabWindow(mapper.window.winId()).toImage()
    whole = canvas.grab().toImage()
    assert shown.copy(canvas.rect().translated(corner)).convertToFormat(whole.format()) == whole


@pytest.mark.no_tabs
def test_each_of_the_samples_cases_has_a_map(player):
    player.menu("map")
    names = [each.name for each in player.desk.current().maps()]
    assert names == ["Lowtide", "The Glass Heron", "The Harbour Ward"]
    assert ("The Glass Heron", 0.56, 0.64) in pins(player)


def test_a_large_pictures_overview_is_kept_but_never_stands_in_for_a_covered_one(
    desk, players, home, monkeypatch
):
    monkeypatch.setattr(overviews, "LARGE", 100)
    town = maps.add_map(desk, original := Picture.of(files.plain()), "Town")
    picture = desk.current().get(Picture, original.id)
    made = overviews.source_for(picture, (20, 15))
    assert overviews.source_for(replace(picture, read=None), (20, 15)) == made
    (home / "overviews" / picture.id).write_bytes(b"damaged")
    assert overviews.source_for(picture, (20, 15)) == made
    maps.reveal_map(desk, town)
    maps.lay_cover(desk, town, MapCover.box((0, 0), (0.5, 0.5)))
    assert overviews.source_for(players.get(Picture, picture.id), (20, 15)) == original.data
