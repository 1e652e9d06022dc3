"""Paradigm's fights and rites, played from an empty campaign."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QCheckBox, QComboBox

from paradox_desk.desk.entries import editing
from paradox_desk.desk.play import seating
from paradox_desk.rules.characters.actor import Actor, ActorState, Drawback, Level
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.rulebook.morality import Morality
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import ActorBuild, ActorPlay, Approval, Entry, FXBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.widgets.tiles import Tiles
from tests.rules.stage import FXS, built
from tests.ui.table.test_table import pick, throw

AT_DUSK = Pick("modifier.mystic_effects_occ", detail="at dusk")
KNOWN = {
    "Flock": FXS["wings"],
    "Doll": FXS["poppet"],
    "Nova": built("damage", 1, "automatic", "self", "area"),
    "Slow Bolt": built("damage", 2, "focus", "ranged", "concentrate_full_turn"),
    "Bar": built("ward", 1, "automatic", "touch", "lasting"),
    "Dusk Cloak": replace(FXS["bark"], modifiers=(AT_DUSK,)),
}


def add_actor(person, name, reflex, fx=None, *, foe=False, approved=True):
    who = Entry(kind=Kind.CHARACTER, name=name, secret=foe)
    levels = {"attribute.reflex": reflex, "attribute.will": 6, "skill.focus": 4, "skill.ritual": 2}
    actor = Actor(
        levels=tuple(Level(*each) for each in levels.items()),
        weapons=("weapon.pistol",) * foe,
        drawbacks=(Drawback("Flinches at bells"),) * foe,
    )
    state = ActorState(morality=Morality(-2 if foe else 2))
    records = [who, ActorBuild(id=who.id, actor=actor), ActorPlay(id=who.id, state=state)]
    for title, each in (fx or {}).items():
        entry = Entry(kind=Kind.FX, name=title, owner=who.id)
        records += [entry, FXBuild(id=entry.id, fx=each)]
        records += [Approval(id=entry.id, fx=each.mechanics())] * approved
    person.desk.apply(Edit("Add", creating(*records)))
    seating.add(person.view.host.tabletop, who.id)
    person.settle()
    return who.id


@pytest.fixture
def table(person):
    person.press("Ctrl+T")
    person.ids = {
        "Ann": add_actor(person, "Ann", 5, KNOWN),
        "Bo": add_actor(person, "Bo", 4, {"Salve": FXS["salve"]}, approved=False),
        "Grey": add_actor(person, "Grey", 3, {"Dim": FXS["dim"]}, foe=True),
        "Thug": add_actor(person, "Thug", 2, foe=True),
    }
    return person


def aimed(person):
    picks = person.view.host.picks
    return {name for name, id in person.ids.items() if id in picks.aimed}


def actor(person, name):
    return person.view.host.play.actors[person.ids[name]]


def test_tiles_keep_their_places_from_one_actor_to_the_next(table):
    names = []
    for who in ("Ann", "Grey"):
        table.choose("Who acts", who)
        names.append([tile.name for tile in table.find(Tiles, "Actions").tiles])
    assert names[0][: -len(KNOWN)] == names[1][:-1]


def test_a_weapon_is_added_at_the_table_and_one_who_is_out_is_no_default_target(table):
    pick(table, "Actions", "Pistol")
    assert table.sees("Ann carries no Pistol.")
    table.click("Add the Pistol to the Sheet")
    for _ in range(2):
        pick(table, "Actions", "Pistol")
        assert aimed(table) == {"Grey"}
        throw(table, "6 6 6 6 6")
        table.click("End Turn")
    assert aimed(table) == {"Thug"}


def test_two_who_fight_with_no_opponent_standing_stay_aimed_at_each_other(person):
    person.press("Ctrl+T")
    person.ids = {name: add_actor(person, name, 3) for name in ("Ann", "Bo")}
    assert aimed(person) == set()
    person.click("On: Bo")
    throw(person, "1 1 6 6")
    assert aimed(person) == {"Ann"}
    person.click("End Turn")
    assert aimed(person) == {"Bo"}


def test_an_aim_chosen_on_the_cards_is_kept_when_a_tile_is_picked(table):
    table.view.host.picks.choose(table.ids["Bo"], [table.ids["Thug"]])
    pick(table, "Actions", "Disarm")
    assert table.find(QComboBox, "How").currentText() == "Take the Pistol"
    throw(table, "6 6 1 1")
    assert table.sees("Bo takes the Pistol from Thug")
    assert table.find(QComboBox, "Who acts").currentText() == "Ann"


def test_the_operators_call_changes_the_odds_first(table):
    table.choose("Who acts", "Grey")
    pick(table, "Actions", "Pistol")
    assert table.sees("Does a drawback hinder? Flinches at bells.")
    table.fill("Operator's call", "3")
    assert table.sees("Operator's call 3 against")


def test_a_held_actor_breaks_free_from_the_same_tile(table):
    pick(table, "Actions", "Grapple")
    throw(table, "6 6 1 1")
    table.click("Pass")
    pick(table, "Actions", "Break Free")
    throw(table, "6 6 1 1")
    assert table.sees("Grey breaks free of Ann")


def test_a_faded_actor_is_looked_for_before_being_attacked(table):
    table.choose("Who acts", "Grey")
    pick(table, "Actions", "Dim")
    throw(table, "3 4")
    pick(table, "Actions", "Pistol")
    assert table.sees("cannot attack")
    table.choose("Who acts", "Ann")
    pick(table, "Actions", "Fist")
    assert aimed(table) == {"Thug"}
    table.click("On: Grey")
    assert table.sees("Grey is Faded")
    pick(table, "Actions", "Look")
    table.fill("Operator's call", "9")
    throw(table, "6 6")
    assert table.sees("Ann sees Grey")


def test_defend_the_flock_shows_its_contest_before_any_qi_is_paid(table):
    pick(table, "Actions", "Flock")
    assert table.sees("WILL 6 + Right 2 against their WILL 6 + Wicked 2")
    assert table.sees("56%")
    assert (aimed(table), actor(table, "Ann").state.qi_spent) == ({"Ann", "Bo"}, 0)


def test_an_area_starts_with_everyone_and_cannot_spare_its_caster(table):
    pick(table, "Actions", "Nova")
    assert aimed(table) == set(table.ids)
    for name in ("Bo", "Ann"):
        table.click(f"On: {name}")
    assert aimed(table) == {"Ann", "Grey", "Thug"}


def test_a_full_turn_is_rolled_when_the_turn_ends(table):
    table.click("Begin a Fight")
    pick(table, "Actions", "Slow Bolt")
    table.click("Concentrate")
    assert table.sees("Ann's Slow Bolt lands when the turn ends.")
    table.fill("Real dice for the end of the turn", "6 6 6 6 2 3\n")
    assert actor(table, "Grey").state.damage == 5


def test_the_table_asks_for_a_circumstance_and_for_approval(table):
    pick(table, "Actions", "Dusk Cloak")
    table.click("Cast")
    assert table.sees("Mystic effects OCC: at dusk.")
    assert actor(table, "Ann").state.magic == ()
    table.click("Yes, that holds now")
    table.click("Cast")
    assert actor(table, "Ann").state.magic
    assert not table.find(QCheckBox, "Yes, that holds now").isChecked()
    table.choose("Who acts", "Bo")
    pick(table, "Actions", "Salve")
    table.click("On: Ann")
    assert table.sees("has not approved Salve")
    table.click("Approve It, as the Operator")
    table.click("Cast")
    assert table.sees("Bo casts Salve on Ann")


def test_an_fx_is_aimed_at_a_thing_in_the_scene(table):
    door = Entry(kind=Kind.PLACE, name="Crypt door")
    table.desk.apply(Edit("Add", creating(door)))
    seating.add(table.view.host.tabletop, door.id)
    pick(table, "Actions", "Bar")
    table.click("On: Crypt door")
    table.click("Cast")
    assert table.desk.current().entry(door.id).facts[0].text.startswith("Bar: ")


def test_a_doll_is_made_with_a_helpers_set_share_and_can_be_discarded(table):
    table.click("Page: Ritual")
    table.click("In the circle: Bo")
    table.fill("Most that Bo gives", "15")
    table.click("Perform the Ritual")
    throw(table, "6 6")
    assert 0 < actor(table, "Bo").state.qi_spent <= 15
    assert table.sees("Ann holds 1 stored use, of 2 at most.")
    table.choose("Discard a stored use", "Doll")
    assert actor(table, "Ann").state.stored == ()


def test_equipment_is_chosen_on_the_sheet_and_costs_points(table):
    sheet = table.open("Bo")
    before = sheet.dossier.ledger(sheet.rulebook).spent
    table.qtbot.waitUntil(lambda: bool(table.all(QCheckBox, "Carries: Blade")))
    table.click("Carries: Blade")
    assert sheet.dossier.actor.actor.weapons == ("weapon.blade",)
    assert sheet.dossier.ledger(sheet.rulebook).spent > before


def test_the_game_can_be_changed_in_the_middle_of_a_fight(table):
    agent = editing.add(table.desk, editing.Sheet.AGENT, name="Jagger")
    seating.add(table.view.host.tabletop, agent)
    table.click("Begin a Fight")
    table.choose("Game at the Table", "Paradox")
    assert table.view.host.picks.acting == agent
