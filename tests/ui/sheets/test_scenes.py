from PySide6.QtWidgets import QWidget

from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, SceneBuild
from paradox_desk.store.records.kinds import Kind


def plan(person):
    return [each.name for each in person.desk.current().plan()]


def test_a_new_scene_is_secret_is_cast_and_starts_in_one_click(player, qtbot):
    player.menu("add_scene")
    player.type("Raid")
    scene = player.view
    player.fill("Agenda", "Get out alive")
    player.fill("Add to the cast", "agent jag\n")
    player.pick("Raid", "Agent Jagger", "Sister Agnes")
    player.drop(scene.findChild(QWidget, "cast_panel"))
    assert scene.dossier.entry.secret
    assert (scene.dossier.build.agenda, len(scene.dossier.build.cast)) == ("Get out alive", 2)
    assert plan(player)[-1] == "Raid"
    with qtbot.waitSignal(player.workspace.session.scene_requested) as started:
        player.click("Start on the Table", scene)
    assert started.args == [scene.id]


def test_a_scene_with_no_build_is_edited_and_reordered(person):
    scenes = [Entry(kind=Kind.SCENE, name=name) for name in ("Zero", "One", "Two")]
    person.desk.apply(Edit("Import", creating(*scenes)))
    person.open("One")
    person.fill("Agenda", "Begin")
    assert person.desk.current().get(SceneBuild, scenes[1].id).agenda == "Begin"
    person.click("Show the scene plan")
    person.click("Move later")
    assert plan(person) == ["One", "Zero", "Two"]
    assert person.sees("Begin", person.view)
    person.menu("undo")
    assert plan(person) == ["Zero", "One", "Two"]


def test_an_opponents_sheet_starts_secret(person):
    person.menu("add_opposing_actor")
    assert (person.view.dossier.entry.secret, person.view.dossier.build.secret) == (False, True)
