import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from paradox_desk.desk.links.renaming import rename
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.relationships import drawing, picture

pytestmark = pytest.mark.no_tabs


def drawn_in(person):
    person.qtbot.waitUntil(lambda: not person.view.job.busy, timeout=60_000)
    person.settle()
    return person.view.canvas


def node(person, name):
    return next(each for each in drawn_in(person).nodes.values() if each.listed.name == name)


def click(person, name):
    canvas = drawn_in(person)
    canvas.ensureVisible(node(person, name))
    spot = canvas.mapFromScene(node(person, name).pos())
    person.qtbot.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    return spot


def test_an_entry_is_dragged_stays_put_through_a_rename_and_opens(player):
    player.menu("relationships")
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
    player.menu("relationships")
    canvas = drawn_in(player)
    everyone, zoom = len(canvas.nodes), canvas.zoom
    click(player, "Sister Agnes")
    player.type("+")
    assert canvas.zoom > zoom
    player.click("Focus")
    assert 1 < len(drawn_in(player).nodes) < everyone
    player.click("Show Everything")
    player.choose("Kinds in the diagram", "Places")
    assert {each.listed.kind for each in drawn_in(player).nodes.values()} == {"place"}
    player.fill("Find in the diagram", "lowt")
    assert [each.listed.name for each in canvas.nodes.values() if each.opacity() == 1] == [
        "Lowtide"
    ]


def test_the_picture_for_players_has_no_secret(player, tmp_path, monkeypatch):
    drawn, save = [], picture._save
    monkeypatch.setattr(picture, "_save", lambda web, *rest: (drawn.append(web), save(web, *rest)))
    player.menu("relationships")
    assert node(player, "The Lamplighter")
    player.qtbot.mouseClick(player.find(object, "Save as a picture"), Qt.MouseButton.LeftButton)
    drawn_in(player)
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(menu.actions()[0])
    player.qtbot.keyClick(menu, Qt.Key.Key_Return)
    player.give_file(tmp_path / "map.png")
    assert QImage(str(tmp_path / "map.png")).width() > 1000
    assert "Lamplighter" not in repr(drawn)


def test_a_new_campaigns_map_says_what_to_do_and_draws_the_first_tie(person):
    person.menu("relationships")
    assert not drawn_in(person).isVisible()
    assert person.sees("Give an entry a relationship")
    assert not person.find(object, "Save as a picture").isEnabled()
    notes = (Entry(kind=Kind.NOTE, name=name, text="[[Ada]]") for name in ("Ada", "Bo"))
    person.desk.apply(Edit("Add", creating(*notes)))
    assert (drawn_in(person).isVisible(), len(drawn_in(person).nodes)) == (True, 2)
    assert not person.sees("Give an entry a relationship")


def test_a_filter_that_leaves_nothing_says_so_and_is_cleared_in_one_click(person):
    notes = (Entry(kind=Kind.NOTE, name=name, text="[[Ada]]") for name in ("Ada", "Bo"))
    person.desk.apply(Edit("Add", creating(*notes)))
    person.menu("relationships")
    person.choose("Kinds in the diagram", "Places")
    assert not drawn_in(person).nodes
    assert person.sees("No entry with ties fits these filters")
    person.click("Clear the Filters")
    assert len(drawn_in(person).nodes) == 2


def test_a_map_that_is_hidden_before_it_is_drawn_is_drawn_on_coming_back(player):
    player.menu("relationships")
    everyone = len(drawn_in(player).nodes)
    player.view.focus_on(node(player, "Sister Agnes").listed.id)
    player.workspace.open_entry(next(iter(player.view.canvas.nodes)))
    player.menu("relationships")
    assert 1 < len(drawn_in(player).nodes) < everyone


def test_of_too_many_lines_relationships_come_first_and_a_click_shows_the_rest(player, monkeypatch):
    monkeypatch.setattr(drawing, "MOST_LINES", 10)
    player.menu("relationships")
    shown = [edge for edge in drawn_in(player).scene().edges if edge.isVisible()]
    assert [edge.strand.is_relationship for edge in shown] == [True] * 10
    click(player, "Start here")
    assert {edge.isVisible() for edge in node(player, "Start here").edges} == {True}
