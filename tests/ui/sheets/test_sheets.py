from PySide6.QtWidgets import QAbstractButton, QLabel

from paradox_desk.rules.characters.actor import ActorState, Magic, StoredUse
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.records.entries import ActorPlay
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.sheets.morality_track import MoralityTrack
from tests.ui.simple_steps import simple_step


def chance(person, name):
    return simple_step(person, name).figure.removeprefix("4+ · ")


def test_a_duty_raises_the_chance_of_its_own_steps(person):
    person.press("Ctrl+1")
    assert chance(person, "Brute Force") == "50%"
    person.choose("Duty", "Soldier")
    assert chance(person, "Brute Force") == "67%"
    assert chance(person, "Work Wire") == "50%"


def test_broken_rules_are_listed_and_block_nothing(person):
    person.press("Ctrl+1")
    for number in range(4):
        person.click("Add a Power")
        person.type(f"Power {number}")
    assert person.sees("An Agent has 1 to 3 Powers, not 4.")
    person.click("Remove this Power", nth=1)
    assert [power.name for power in person.view.dossier.agent.powers] == [
        "Power 0",
        "Power 2",
        "Power 3",
    ]
    assert not person.sees("Powers, not")


def test_the_ledger_follows_each_purchase_and_its_undo(person):
    person.press("Ctrl+3")
    assert person.sees("42 / 100")
    person.click("Raise WILL")
    assert person.sees("47 / 100")
    assert person.view.rail(QLabel, "qi_full").text() == "120"
    person.click("Add a drawback")
    person.choose("Points of Drawback", "15")
    assert person.sees("32 / 100")
    for _ in range(3):
        person.press("Ctrl+Z")
    assert person.sees("42 / 100")
    assert person.view.rail(QLabel, "qi_full").text() == "90"


def test_going_over_budget_is_flagged(person):
    person.press("Ctrl+3")
    for trait in ("BODY", "REFLEX", "WILL"):
        person.fill(trait, "10")
    assert person.sees("195 points over the budget of 100.")


def test_only_deeds_move_the_track_and_the_last_is_warned_of(person):
    person.press("Ctrl+3")
    person.fill("Starting Score", "-4")
    person.click("Record a deed")
    person.choose("Kind of deed", "−4")
    person.click("Record")
    track = person.find(MoralityTrack, "Wickedness and Righteousness")
    assert track.score == -8
    assert not person.all(Stepper, "Starting Score")

    person.click("Record a deed")
    person.fill("What happened", "Burned the archive")
    person.fill("Score", "-5")
    assert person.sees("New Actor will be damned, and leave the game.")
    person.click("Record and Remove from the Game")
    assert track.score == -10
    assert not person.find(QAbstractButton, "Record a deed").isEnabled()
    person.press("Ctrl+Z")
    assert track.score == -8
    assert person.logged[0].struck


def test_a_character_with_no_sheet_can_be_given_one(person):
    person.menu("add_character")
    person.click("Actor")
    assert person.sees("42 / 100")
    person.press("Ctrl+Z")
    assert person.sees("No sheet yet")


def test_an_actors_sheet_lists_waiting_magic_stored_uses_and_tethers(player):
    sheet = player.open("Tamsin Rook")
    assert not player.sees("Magic in effect", sheet)
    doll = next(each.id for each in sheet.dossier.owned if each.entry.name == "Voodoo Doll")
    state = ActorState(
        magic=(Magic(fx=Ref("Blessing"), sheet="", summary="+2 to Focus", behaviour=None),),
        stored=(StoredUse(doll, 9),) * 2,
        tethers=(Ref("Proctor Grey"),),
    )
    player.desk.revise("Play", ActorPlay, sheet.id, lambda _: ActorPlay(id=sheet.id, state=state))
    assert {
        "• Blessing: +2 to Focus",
        "• Voodoo Doll: 2 stored uses",
        "• Holds a Tether to Proctor Grey",
    } <= set(player.texts(sheet))
