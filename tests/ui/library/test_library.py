from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from paradox_desk.desk.library.copying import adopt
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.entry.library_card import LooseCard
from paradox_desk.ui.kit.fields.row_list import RowList
from paradox_desk.ui.kit.widgets.entry_drops import carrying
from tests.ui.table.test_table import seat as bring_in


def drop(person, data, on):
    held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        QApplication.sendEvent(on, kind(QPoint(5, 5), Qt.DropAction.CopyAction, data, *held))
    person.settle()


def new_actor_with_thorn(person, name):
    person.press("Ctrl+3")
    person.type(name)
    person.click("Take an FX from the library")
    person.type("thorn\n")
    person.type(f"{name} believes it")
    return person.view.dossier


def differences():
    return [tuple(row[:4]) for row in QApplication.activeModalWidget().table.rows]


def test_two_actors_are_shown_a_change_and_each_chooses(person):
    adas, bos = (new_actor_with_thorn(person, name) for name in ("Ada", "Bo"))
    person.click("Reach: Touch")
    person.press("Ctrl+L")
    person.type("thorn")
    person.click("Edit in This Campaign")
    person.fill("Level of Effect", "3")
    reader = person.desk.current()
    assert [reader.build(each.id).fx.effects[0].level for each in (adas, bos)] == [2, 2]

    person.open("Ada")
    person.click("Compare Thorn with the library's")
    assert differences() == [("Effect", "Damage 2", "Damage 3", "Damage 2")]
    person.click("Keep mine")
    person.click("Keep")
    assert not person.sees("has changed")

    person.open("Bo")
    person.click("Compare Thorn with the library's")
    assert differences()[1] == ("Reach", "Ranged", "Ranged", "Touch")
    # 60 Qi ÷ (1 + 1/2 + 1/4 + 1/4) by touch, and half as much again at range.
    assert person.sees("keep my changes · 30 Qi")
    assert person.sees("Take the library's · 45 Qi")
    person.click("Update")
    assert [
        (fx.effects[0].level, fx.reach, fx.belief)
        for fx in (reader.build(each.id).fx for each in (adas, bos))
    ] == [(2, "ranged", "Ada believes it"), (3, "touch", "Bo believes it")]


def test_a_step_is_dragged_from_the_library_and_from_the_outline(player):
    player.press("Ctrl+L")
    player.type("pilot")
    assert player.find(LooseCard, "Card of It Will Fit")
    data = player.view.shelf.mimeData(player.view.shelf.selectedItems())
    sheet = player.open("Agent Okoro")
    drop(player, data, sheet)
    player.open("Through the Window")
    player.pick("Through the Window")
    tree = player.workspace.outline.tree
    data = tree.mimeData(tree.selectedItems())
    drop(player, data, player.open("Agent Okoro"))
    names = [each.entry.name for each in sheet.dossier.owned]
    assert names == ["It Will Fit", "Never Here", "Through the Window"]


def test_a_scene_takes_an_opponent_and_hands_a_step_to_one_of_its_cast(person):
    person.menu("add_scene")
    scene = person.view
    drop(person, carrying(["starter.wire-jackal"]), scene)
    drop(person, carrying(["starter.it-will-fit"]), scene.form(RowList, "cast").forms[0].root)
    [member] = scene.dossier.build.cast
    assert len(person.desk.current().owned_by(member.entry_id)) == 2
    person.click("Take an opponent from the library")
    person.type("sentry\n")
    assert len(person.desk.current().build(scene.id).cast) == 2


def test_an_opponent_goes_to_the_table_by_keyboard(person):
    person.press("Ctrl+L")
    person.click("Show: Opponents")
    person.fill("Search the library", "collector\n")
    [seat] = Tabletop(person.desk, person.desk.current()).play.table.scene.seats
    assert seat.who.name == "Syndicate Collector"
    assert person.desk.current().build(seat.who.id).secret


def test_a_character_is_shelved_and_leaves_in_a_pack_only_if_ticked(player, tmp_path):
    player.open("Proctor Grey")
    player.click("Put in the Library")
    player.export("A pack")
    assert player.sees("2 of 3")
    player.click("Tick All")
    player.click("Export…")
    player.give_file(tmp_path / "Ours.json")
    assert "Proctor Grey" in (tmp_path / "Ours.json").read_text(encoding="utf-8")


def test_players_browse_but_see_no_opponents_and_change_nothing(player):
    player.menu("players_view")
    player.press("Ctrl+L")
    before = player.desk.current().count()
    player.type("window\n")
    assert player.view.shelf.chosen.held.entry.kind is Kind.STEP
    assert not {"Opponents", "Add to Sheet"} & set(player.texts(player.view))
    assert player.desk.current().count() == before


def test_the_tables_cast_takes_fresh_opponents_and_their_steps(person):
    person.press("Ctrl+T")
    cast, reader = person.view.cast, person.desk.current()
    drop(person, carrying(["starter.wire-jackal"]), cast)
    drop(person, carrying(["starter.it-will-fit"]), cast.cards.shown[0])
    assert len(reader.owned_by(cast.cards.shown[0].id)) == 2
    adopt(person.desk, "starter.wire-jackal")
    bring_in(person, "Wire Jackal")
    assert [each.face.name for each in cast.cards.shown] == [
        "Wire Jackal",
        "Wire Jackal 2",
    ]
