"""The Simple Steps on the Agent's sheet that is in front."""

from PySide6.QtCore import Qt

from paradox_desk.ui.kit.widgets.tiles import Tiles


def simple_step(person, name):
    return next(tile for tile in person.find(Tiles, "Simple Steps").tiles if tile.name == name)


def choose_simple_step(person, name):
    tiles = person.find(Tiles, "Simple Steps")
    spot = tiles.visualItemRect(tiles.item(tiles.tiles.index(simple_step(person, name)))).center()
    person.qtbot.mouseClick(tiles.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    person.focus_window()
