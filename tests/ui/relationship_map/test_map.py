from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from paradox_desk.desk.links.renaming import rename
from paradox_desk.ui.relationship_map import picture


def node(person, name):
    return next(each for each in person.view.canvas.nodes.values() if each.listed.name == name)


def click(person, name):
    canvas = person.view.canvas
    canvas.ensureVisible(node(person, name))
    spot = canvas.mapFromScene(node(person, name).pos())
    person.qtbot.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    return spot


def test_an_entry_is_dragged_stays_put_through_a_rename_and_opens(player):
    player.menu("map")
    canvas, spot = player.view.canvas, click(player, "Agent Jagger")
    before, id = node(player, "Agent Jagger").pos(), canvas.chosen.listed.id
    player.qtbot.mousePress(canvas.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    player.qtbot.mouseMove(canvas.viewport(), spot + QPoint(30, 20))
    player.qtbot.mouseRelease(
        canvas.viewport(), Qt.MouseButton.LeftButton, pos=spot + QPoint(30, 20)
    )
    dragged = node(player, "Agent Jagger").pos()
    assert dragged != before
    rename(player.desk, id, "Hanna Moor")
    assert node(player, "Hanna Moor").pos() == dragged
    canvas.setFocus()
    player.press("Return")
    assert player.view.id == id


def test_focus_filter_and_zoom(player):
    player.menu("map")
    canvas = player.view.canvas
    everyone, zoom = len(canvas.nodes), canvas.zoom
    click(player, "Sister Agnes")
    player.type("+")
    assert canvas.zoom > zoom
    player.click("Focus")
    assert 1 < len(canvas.nodes) < everyone
    player.click("Show Everything")
    player.choose("Kinds on the map", "Places")
    assert {each.listed.kind for each in canvas.nodes.values()} == {"place"}
    player.fill("Find on the map", "lowt")
    assert [each.listed.name for each in canvas.nodes.values() if each.opacity() == 1] == [
        "Lowtide"
    ]


def test_the_picture_for_players_has_no_secret(player, tmp_path, monkeypatch):
    drawn, save = [], picture._save
    monkeypatch.setattr(picture, "_save", lambda web, *rest: (drawn.append(web), save(web, *rest)))
    player.menu("map")
    assert node(player, "The Lamplighter")
    player.qtbot.mouseClick(player.find(object, "Save as a picture"), Qt.MouseButton.LeftButton)
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(menu.actions()[0])
    player.qtbot.keyClick(menu, Qt.Key.Key_Return)
    player.give_file(tmp_path / "map.png")
    assert QImage(str(tmp_path / "map.png")).width() > 1000
    assert "Lamplighter" not in repr(drawn)
