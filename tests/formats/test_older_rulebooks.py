"""An older rulebook, in a campaign, in an exchange file and as TOML."""

import shutil
from copy import deepcopy

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.rulebook import proposals
from paradox_desk.desk.rulebook.consistency import faults
from paradox_desk.desk.rulebook.differences import differences
from paradox_desk.desk.rulebook.sections import SECTIONS
from paradox_desk.desk.rulebook.toml_file import read_rulebook, write_rulebook
from paradox_desk.desk.rulebook.validation import checked_rulebook
from paradox_desk.exchange.json_file.document import read_document
from paradox_desk.rules.rulebook.rule import RuleOrigin
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.rulebook.shapes import Cap
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.records.codec import adapter
from paradox_desk.store.records.entries import TableRules
from paradox_desk.store.to_version_2.rulebook import released, second_default, upgraded
from paradox_desk.store.to_version_3.rulebook import LightRules
from tests.formats.write import CAMPAIGN, EXCHANGE, HERE, RULEBOOK
from tests.released_rules import released_rulebook


@pytest.fixture
def old(tmp_path):
    with Campaign(shutil.copy(HERE / CAMPAIGN, tmp_path / "Old.pdesk"), writing=True) as campaign:
        yield Desk(campaign)


def test_all_three_forms_give_the_released_rules_and_the_tables_one_change(old):
    table = proposals.table_rules(old.current())
    [sent] = [r for r in read_document(HERE / EXCHANGE).records if isinstance(r, TableRules)]
    assert sent == table
    assert read_rulebook(HERE / RULEBOOK, table) == table.rulebook
    assert table.started_from == released_rulebook()
    assert [each.key for each in differences(table.started_from, table.rulebook)] == ["scene_cool"]
    assert not any(faults(table.rulebook))


def test_prices_and_budgets_stay_as_released():
    now = released_rulebook()
    for game in released().values():
        for held in game.values():
            for was in held if isinstance(held, list) else [held]:
                for price in {"qi", "points", "cool", "highest", "dice", "difficulty"} & set(was):
                    assert getattr(now.rule(was["key"]), price) == was[price], was["key"]
    assert {each.steep_above for each in now.paradigm.traits} == {None}
    assert now.paradigm.drawback_limit.value == 25
    assert (now.paradigm.actor_points.value, now.paradox.step_base_cost.value) == (100, 1)


def test_the_light_rules_apply_at_once():
    now, light = released_rulebook().paradigm, default_rulebook().paradigm
    assert (set(now.effects), set(now.modifiers)) == (set(light.effects), set(light.modifiers))
    assert (now.stored_use_limit, now.help_limit) == (light.stored_use_limit, light.help_limit)


def test_the_default_of_version_2_becomes_todays():
    rules = LightRules(second_default())
    assert adapter(Rulebook).validate_python(rules.upgraded(second_default())) == default_rulebook()
    assert not any(each.was_changed for each in rules.dropped)


def test_a_tables_own_items_stay_beside_the_new_ones():
    ours = deepcopy(second_default())
    own = {"key": "effect.ours", "name": "teleport", "qi": 9, "behaviour": "summon"}
    ours["paradigm"]["effects"].append(own)
    next(e for e in ours["paradigm"]["principles"] if e["key"] == "charms")["text"] = "Ours."
    now = checked_rulebook(LightRules(second_default()).upgraded(ours))
    assert (now.rule("effect.ours").qi, now.rule("charms").text) == (9, "Ours.")
    assert not now.rule("effect.divine").retired


def test_a_file_of_nothing_but_lost_settings_loads_and_names_them(tmp_path):
    (path := tmp_path / "Few.toml").write_text('version = 2\n[paradigm]\nprotect_share = "1/3"')
    said = []
    assert read_rulebook(path, warn=said.append) == default_rulebook()
    assert said == [
        "“Few.toml” has settings that no longer exist, and are left out: Limit on Protect."
    ]


def test_agents_have_no_cap_where_there_was_none():
    for section in (each for each in SECTIONS.values() if each.game == "paradox"):
        is_new = not section.is_list and section.name not in released()[section.game]
        if is_new and isinstance(section.figures[0].shape, Cap):
            assert section.rules(released_rulebook())[0].value is None, section.path


def test_a_tables_own_wording_stays():
    ours = deepcopy(released())
    ours["paradigm"]["effects"][0] |= {"text": "Ouch.", "origin": "table", "qi": 7}
    damage = upgraded(ours)["paradigm"]["effects"][0]
    assert (damage["text"], damage["origin"], damage["qi"]) == ("Ouch.", "table", 7)


def test_an_attribute_that_the_table_retired_gains_no_part_in_play():
    ours = deepcopy(released())
    ours["paradigm"]["attributes"][2] |= {"retired": True, "origin": "table"}
    light = LightRules(upgraded(released())).upgraded(upgraded(ours))
    assert checked_rulebook(light).rule("attribute.mind").behaviour is None


def test_the_new_rules_are_offered_and_leave_the_tables_change(old):
    proposals.apply(old, proposals.of_update(old.current()))
    changed = [
        r.key for r in old.rulebook.rules() if r.origin is RuleOrigin.TABLE and not r.retired
    ]
    assert changed == ["scene_cool"]
    for rule in default_rulebook().rules():
        assert rule.key == "scene_cool" or old.rulebook.rule(rule.key) == rule
    assert not proposals.has_update(proposals.table_rules(old.current()))


def test_upgraded_rules_are_written_as_version_3_and_read_back(old, tmp_path):
    write_rulebook(old.rulebook, path := tmp_path / "Rules.toml")
    assert "\nversion = 3\n" in path.read_text("utf-8")
    assert read_rulebook(path, proposals.table_rules(old.current())) == old.rulebook


def test_a_file_of_a_few_rules_lifts_no_cap(tmp_path):
    (path := tmp_path / "Few.toml").write_text("[paradigm]\nactor_points = 77")
    changed = differences(default_rulebook(), read_rulebook(path))
    assert [each.key for each in changed] == ["actor_points"]


@pytest.mark.parametrize(("version", "reason"), [("4", "newer release"), ("'x'", "must be 3")])
def test_an_unknown_version_is_refused(tmp_path, version, reason):
    (path := tmp_path / "Next.toml").write_text(f"version = {version}\n[paradigm]\nfoo = 7")
    with pytest.raises(Refusal, match=reason):
        read_rulebook(path)
