from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.rulebook import editing, proposals
from paradox_desk.desk.rulebook.merging import merged
from paradox_desk.desk.rulebook.origins import attributed
from paradox_desk.desk.rulebook.sections import SECTIONS
from paradox_desk.rules.rulebook.rule import RuleOrigin
from paradox_desk.store.records.entries import CAMPAIGN, TableRules


def test_a_change_waits_unseen_by_players_until_it_is_applied(desk, players, changed, rulebook):
    ours = changed("test_dice", value="3d6")
    proposals.propose(desk, "Change", ours)
    assert desk.rulebook == proposals.as_proposed(players) == rulebook
    proposals.apply(desk, proposals.of_waiting(desk.current()))
    assert desk.rulebook == ours
    desk.undo()
    assert (desk.rulebook, proposals.as_proposed(desk.current())) == (rulebook, ours)


def test_waiting_changes_survive_an_import_and_do_not_take_it_back(desk, changed):
    proposals.propose(desk, "Change", changed("test_dice", value="3d6"))
    imported = proposals.of_rulebook(desk.current(), "Import", changed("scene_cool", value=4))
    proposals.apply(desk, imported)
    both = proposals.as_proposed(desk.current())
    assert (both.paradigm.test_dice.value, both.paradox.scene_cool.value) == ("3d6", 4)
    with pytest.raises(Refusal, match="changed since this preview"):
        proposals.apply(desk, imported)


def test_a_release_brings_its_changes_and_keeps_the_tables(desk, changed, rulebook):
    older = changed("scene_cool", changed("actor_points", value=80), value=1)
    older = editing.reset(older, "weapon.pistol", SECTIONS["paradigm.weapons"].filled(older, ()))
    ours = editing.swapped(older, "trouble.delay", "trouble.exposure")
    ours = editing.revised(ours, SECTIONS["paradigm.actor_points"], "actor_points", {"value": 120})
    table = TableRules(rulebook=attributed(ours, older), started_from=older)
    desk.revise("Age", TableRules, CAMPAIGN, lambda _: table)
    assert proposals.has_update(table)

    proposals.apply(desk, proposals.of_update(desk.current()))
    now = desk.rulebook
    assert now.paradox.scene_cool == rulebook.paradox.scene_cool
    assert now.paradigm.weapons == rulebook.paradigm.weapons
    assert now.paradigm.actor_points.value == 120
    assert now.paradigm.actor_points.origin is RuleOrigin.TABLE
    assert [each.name for each in now.paradox.troubles[:3]] == ["Flounder", "Exposure", "Delay"]
    assert not proposals.has_update(proposals.table_rules(desk.current()))


def test_a_change_that_would_break_the_tables_own_is_left_out(changed, rulebook):
    ours = changed("usual_distance", value=900)
    theirs = changed("distance.1000", changed("scene_cool", value=3), metres=500)
    both = merged(ours, rulebook, theirs)
    assert (both.rule("distance.1000").metres, both.paradox.scene_cool.value) == (1000, 3)


def test_an_exclusion_can_be_lifted_from_either_side(changed):
    lifted = changed("modifier.gestures", excludes=[])
    assert not lifted.rule("modifier.gestures").clashes_with(
        lifted.rule("modifier.constant_gestures")
    )


def test_nobody_starts_with_a_retired_attribute_and_it_can_come_back(changed, rulebook):
    retired = changed("attribute.mind", retired=True, behaviour=None)
    assert retired.rule("attribute.mind").ordinary == 0
    back = editing.with_retired(retired, "attribute.mind", False, rulebook).rule("attribute.mind")
    assert replace(back, origin=RuleOrigin.HOUSE, behaviour="mind") == rulebook.rule(
        "attribute.mind"
    )


def test_a_new_distance_takes_its_place_among_the_others(rulebook):
    section, typed = SECTIONS["paradigm.distances"], {"name": "Near", "metres": 5, "difficulty": 3}
    added = editing.revised(rulebook, section, editing.new_key(section, "Near"), typed)
    assert [each.metres for each in added.paradigm.distances] == [2, 5, 10, 50, 200, 1000]
