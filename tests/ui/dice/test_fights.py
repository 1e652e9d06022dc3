"""Paradigm's fights and rites, played from an empty campaign."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel

from paradox_desk.desk.play import seating
from paradox_desk.rules.characters.actor import Actor, ActorState, Drawback, Level
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.rulebook.morality import Morality
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import ActorBuild, ActorPlay, Approval, Entry, FXBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.dice.needs import Needs
from paradox_desk.ui.play.host import host_of
from tests.rules.stage import FXS, built
from tests.ui.dice.driver import act, answer, listed, pick, roll, says, seat, tabletop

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
    seating.add(tabletop(person), who.id)
    person.settle()
    return who.id


@pytest.fixture
def table(person):
    person.ids = {
        "Ann": add_actor(person, "Ann", 5, KNOWN),
        "Bo": add_actor(person, "Bo", 4, {"Salve": FXS["salve"]}, approved=False),
        "Grey": add_actor(person, "Grey", 3, {"Dim": FXS["dim"]}, foe=True),
        "Thug": add_actor(person, "Thug", 2, foe=True),
    }
    return person


def aimed(person):
    picks = host_of(person.workspace.session).picks
    return {name for name, id in person.ids.items() if id in picks.aimed}


def actor(person, name):
    return tabletop(person).play.actors[person.ids[name]]


def test_an_attack_is_three_clicks_and_roll_never_moves(table):
    table.window.resize(1366, 730)
    places = set()
    for action in ("Nova", "Doll ritual", "Any test", "Fist"):
        pick(table, action)
        button = table.dice.button
        assert button.visibleRegion().boundingRect() == button.rect()
        places.add(button.mapTo(table.window, QPoint()).toTuple())
    table.click("At: Thug")
    table.click("Roll: Fist")
    assert "Ann attacks Thug" in " ".join(each.text for each in table.told)
    assert places == {button.mapTo(table.window, QPoint()).toTuple()}


def test_ctrl_r_casts_the_fx_that_is_ready(table):
    pick(table, "Bar")
    table.open("Bo")
    assert says(table) == "Cast: Bar"
    table.press("Ctrl+R")
    assert actor(table, "Ann").state.qi_spent > 0


def test_a_weapon_is_added_on_the_spot_and_one_who_is_out_is_no_default_target(table):
    pick(table, "Pistol")
    assert table.sees("Ann carries no Pistol.")
    table.click("Add It to the Sheet")
    for _ in range(2):
        assert (says(table), aimed(table)) == ("Roll: Pistol", {"Grey"})
        roll(table, "6 6 6 6 6")
        table.click("End Turn")
    assert aimed(table) == {"Thug"}


def test_the_last_foe_is_the_default_target(table):
    act(table, "Ann", "Fist", "1 1 6 6", At="Thug")
    table.click("End Turn")
    assert aimed(table) == {"Thug"}


def test_the_panel_follows_the_turn_and_then_roll_ends_it(table):
    table.click("Begin a Fight")
    for name in table.ids:
        assert table.find(QComboBox, "Who acts").currentText() == name
        act(table, None, "Pass")
    assert says(table) == "End Turn"
    table.press("Return")
    assert table.sees("Turn 2 · Ann")
    table.click("End Fight")
    table.click("Pass Time…")
    table.pick_from_menu("Rest for the Night")
    assert table.logged[0].event.rested


def test_the_odds_show_out_of_turn(table):
    table.click("Begin a Fight")
    pick(table, "Pistol", "Grey")
    assert table.sees("Ann acts first")
    assert listed(table)["Pistol"] == f"3d6 damage · {table.find(QLabel, 'Chance').text()}"
    assert not table.dice.button.isEnabled()


def test_a_weapon_is_taken(table):
    act(table, "Bo", "Disarm", "6 6 1 1", At="Thug")
    assert table.sees("Bo takes the Pistol from Thug")


def test_the_operators_call_changes_the_odds_first(table):
    pick(table, "Pistol", "Grey")
    assert not table.sees("Does a drawback hinder?")
    call = table.dice.form(Needs, "needs").row_of("call")
    assert "Does a drawback hinder? Flinches at bells." in call.toolTip()
    table.fill("Operator's call", "3")
    assert table.sees("Operator's call 3 against")


def test_a_held_actor_is_ready_to_break_free(table):
    act(table, "Ann", "Grapple", "6 6 1 1")
    act(table, None, "Pass")
    assert says(table) == "Roll: Break Free"
    roll(table, "6 6 1 1")
    assert table.sees("Grey breaks free of Ann")


def test_a_faded_actor_is_looked_for_before_being_attacked(table):
    act(table, "Grey", "Dim", "3 4")
    pick(table, "Pistol")
    assert table.sees("cannot attack")
    pick(table, "Fist", "Ann")
    assert aimed(table) == {"Thug"}
    table.click("At: Grey")
    assert table.sees("Grey is Faded")
    act(table, None, "Look", "6 6", **{"Operator's call": "9"})
    assert table.sees("Ann sees Grey")


def test_a_guard_shows_its_contest_before_any_qi_is_paid(table):
    pick(table, "Flock")
    assert table.sees("WILL 6 + Right 2 against their WILL 6 + Wicked 2")
    assert table.sees("56%")
    assert (aimed(table), actor(table, "Ann").state.qi_spent) == ({"Ann", "Bo"}, 0)


def test_an_area_gives_each_subjects_odds_and_cannot_spare_its_caster(table):
    pick(table, "Nova")
    assert aimed(table) == set(table.ids)
    assert table.sees("To hit Grey")
    assert table.sees("To hit Thug")
    table.click("Ann", table.dice)
    assert table.sees("Ann is inside it too.")


def test_a_full_turn_is_rolled_when_the_turn_ends(table):
    table.click("Begin a Fight")
    act(table, "Ann", "Slow Bolt")
    for _ in range(3):
        act(table, None, "Pass")
    assert table.sees("Ann's Slow Bolt lands as it ends")
    roll(table, "6 6 6 6 2 3")
    assert actor(table, "Grey").state.damage == 5


def test_a_circumstance_is_asked_for_once_in_a_scene(table):
    pick(table, "Dusk Cloak")
    assert not table.dice.button.isEnabled()
    answer(table, "Mystic effects OCC: at dusk")
    roll(table)
    assert actor(table, "Ann").state.magic
    pick(table, "Dusk Cloak")
    assert table.find(QCheckBox, "Mystic effects OCC: at dusk").isChecked()


def test_a_players_fx_is_approved_on_the_spot_and_an_opponents_never_asks(table):
    pick(table, "Salve", "Bo")
    assert table.sees("has not approved Salve")
    table.click("Approve It")
    act(table, None, "Salve", At="Ann")
    assert actor(table, "Bo").state.qi_spent > 0
    table.ids["Imp"] = add_actor(table, "Imp", 1, {"Salve": FXS["salve"]}, foe=True, approved=False)
    act(table, "Imp", "Salve")
    assert actor(table, "Imp").state.qi_spent > 0


def test_a_foe_resists_being_moved_and_a_friend_does_not(table):
    add_actor(table, "Cy", 3, {"Hoist": built("move", 2, "automatic", "ranged")})
    pick(table, "Hoist", "Cy")
    for name, resists in (("Grey", True), ("Bo", False)):
        answer(table, "At", name)
        assert table.find(QCheckBox, "They resist").isChecked() == resists


@pytest.mark.parametrize("parts", [(), ("area",)])
def test_an_fx_is_aimed_at_a_thing_in_the_scene(table, parts):
    door = Entry(kind=Kind.PLACE, name="Crypt door")
    table.desk.apply(Edit("Add", creating(door)))
    seating.add(tabletop(table), door.id)
    add_actor(table, "Cy", 3, {"Salt": built("ward", 1, "automatic", "touch", "lasting", *parts)})
    pick(table, "Salt", "Cy")
    table.click("Crypt door", table.dice)
    roll(table)
    assert table.desk.current().entry(door.id).facts[0].text.startswith("Salt: ")


def test_a_helper_gives_no_more_than_she_offers_and_the_use_can_be_discarded(table):
    pick(table, "Doll ritual")
    table.click(next(text for text in table.texts(table.dice) if text.startswith("Bo, ")))
    answer(table, "Bo, at most", "15")
    roll(table)
    roll(table, "6 6")
    assert actor(table, "Bo").state.qi_spent <= 15
    assert listed(table)["Doll"].startswith("1 use")
    act(table, None, "Discard a Use")
    assert actor(table, "Ann").state.stored == ()


def test_a_failed_ritual_waits_for_its_master_even_after_quitting(start, sample_file):
    first = start(sample_file)
    _, tamsin = seat(first, "Sister Agnes", "Tamsin Rook")
    act(first, "Tamsin Rook", "Voodoo Doll ritual", Helpers="Sister Agnes, 180 Qi")
    assert [e.state.qi_spent for e in tabletop(first).play.actors.values()] == [54, 10]
    roll(first, "1 1")
    first.window.close()

    player = start(sample_file)
    assert says(player) == "Restart"
    assert player.sees("It takes 30 min")
    answer(player, "Extra time", "1 h 15")
    roll(player)
    roll(player, "2 2")
    assert len(tabletop(player).play.actors[tamsin].state.stored) == 1


def test_equipment_is_chosen_on_the_sheet_and_costs_points(table):
    sheet = table.open("Bo")
    before = sheet.dossier.ledger(sheet.rulebook).spent
    table.qtbot.waitUntil(lambda: bool(table.all(QCheckBox, "Carries: Blade")))
    table.click("Carries: Blade")
    assert sheet.dossier.actor.actor.weapons == ("weapon.blade",)
    assert sheet.dossier.ledger(sheet.rulebook).spent > before


def test_typing_finds_the_aim_and_leftover_dice_never_block_the_end(table):
    table.fill("Find an action", "fist grey")
    assert table.sees("at Grey", table.dice)
    assert table.dice.real_dice.placeholderText() == "4 real dice"
    roll(table)
    table.fill("Real dice", "9 x")
    table.click("End Fight")
    assert tabletop(table).play.table.fight is None


def test_the_chosen_tile_has_the_chance_that_is_by_roll(table):
    pick(table, "Pistol", "Ann")
    table.click("Add It to the Sheet")
    before = listed(table)["Pistol"]
    table.fill("Operator's call", "-2")
    assert (
        listed(table)["Pistol"] == f"3d6 damage · {table.find(QLabel, 'Chance').text()}" != before
    )


def test_real_dice_are_asked_for_the_damage_too(table):
    pick(table, "Pistol", "Ann")
    table.click("Add It to the Sheet")
    assert table.sees("Real dice: 2 to hit, then 3 for damage")


def test_a_group_folds_once_an_action_is_chosen_from_it(table):
    pick(table, "Grapple", "Ann")
    assert table.dice.list.own.tiles[-1].name == "Grapple"
    assert not table.dice.list.folded.isVisible()
    pick(table, "Pistol")
    assert "Grapple" not in listed(table)
