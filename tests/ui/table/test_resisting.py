from PySide6.QtWidgets import QCheckBox

from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.paradigm.turn_order import BeginFight
from paradox_desk.rules.play.scenes import GiveRole
from paradox_desk.rules.table.state import Role
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import ActorBuild, ActorPlay, Approval, Entry, FXBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.table.view import TableView
from tests.rules.stage import built
from tests.ui.table.test_table import pick, seat


def test_in_a_fight_a_foe_resists_being_moved_and_a_friend_does_not(person):
    hoist = FXBuild(id="fx", fx=built("move", 2, "automatic", "ranged"))
    records = [Entry(id="fx", kind=Kind.FX, name="Hoist", owner="Ada"), hoist]
    for name in ("Ada", "Ben", "Cy"):
        entry = Entry(id=name, kind=Kind.CHARACTER, name=name)
        records += [entry, ActorBuild(id=name, actor=Actor()), ActorPlay(id=name)]
    person.desk.apply(Edit("Begin", creating(*records, Approval.of("fx", hoist))))
    seat(person, "Ada", "Ben", "Cy")
    tabletop = person.workspace.tabs.open_tool(TableView).host.tabletop
    for move in (GiveRole("Ben", Role.AGENT), GiveRole("Cy", Role.OPPONENT), BeginFight()):
        tabletop.make(move)
    person.choose("Who acts", "Ada")
    pick(person, "Actions", "Hoist")
    for name, resists in (("Cy", True), ("Ben", False)):
        if not person.find(object, f"On: {name}").isChecked():
            person.click(f"On: {name}")
        assert person.find(QCheckBox, "They resist").isChecked() == resists
