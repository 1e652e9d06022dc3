import json
from dataclasses import replace

import pytest

from paradox_desk.desk.rulebook.toml_file import read_rulebook
from paradox_desk.store.records.entries import CAMPAIGN, TableRules


def test_a_d10s_0_is_its_10(cli):
    assert cli.json("roll --target 4 --dice 4,7,0")["dice"] == [4, 7, 10]


def test_odds_give_each_way_to_spend_advantage(cli):
    assert cli.json("odds --target 4 --advantage 1") == [
        {"lower": 0, "target": 4, "win": "1/2", "mean_cool": "221/160"},
        {"lower": 1, "target": 3, "win": "2/3", "mean_cool": "37/30"},
    ]
    assert "67% (2/3)" in cli.output("odds --target 4 --advantage 1")


@pytest.mark.parametrize("typed", ["--target 4 --advantage -2", "--target 4+ --advantage −2"])
def test_numbers_may_be_typed_as_the_game_writes_them(cli, typed):
    assert cli.json(f"odds {typed}")[0]["win"] == "7/32"


def test_odds_say_when_a_roll_cannot_be_won(cli):
    assert "cannot be won" in cli.output("odds --target 6 --advantage -3")


@pytest.mark.parametrize(
    ("options", "dice", "target", "won", "cool"),
    [
        ("--target 4", [4, 1, 1], 4, True, 0),
        ("--target 4", [3, 8, 10], 4, False, 1),
        ("--target 4 --advantage 1", [5, 6, 2], 4, True, 2),
        ("--target 4 --advantage 1 --lower 1", [3, 3, 3], 3, True, 2),
        ("--target 4 --advantage -1", [6, 3, 9], 4, False, 1),
        ("--target 3 --advantage -3", [4, 4, 4], 4, True, 2),
    ],
)
def test_roll_scores_real_dice(cli, options, dice, target, won, cool):
    command = f"roll {options} --dice {','.join(map(str, dice))}"
    assert cli.json(command) == {"target": target, "dice": dice, "won": won, "cool": cool}
    assert ("Won" if won else "Lost") in cli.output(command)


def test_roll_throws_its_own_dice(cli):
    rolls = [cli.json("roll --target 4") for _ in range(20)]
    assert len({tuple(roll["dice"]) for roll in rolls}) > 1
    assert all(roll["won"] == (roll["dice"][0] >= 4) for roll in rolls)


@pytest.mark.parametrize(
    ("options", "cost", "difficulty"),
    [
        ("--base 50 --markup 1/2 --discount 1/2 --discount 0.25", 43, 5),
        ("--base 30 --markup 25% --discount 2.5", 10, 1),
        ("--base 75", 75, 8),
        ("--base 50 --markup 10% --method percent", 55, 6),
        ("--base 30 --markup 1/3 --method percent", 40, 4),
        ("--base 75 --discount 110% --method percent", 15, 2),
    ],
)
def test_cost_prices_an_fx(cli, options, cost, difficulty):
    assert cli.json(f"cost {options}") == {"cost": cost, "difficulty": difficulty}
    assert cli.output(f"cost {options}").startswith(f"{cost} Qi, difficulty {difficulty}\n")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds --target 7", "from 2 to 6, not 7"),
        ("odds --target 4 --advantage 100", "from -99 to 99"),
        ("odds --target four", "not a whole number"),
        ("odds", "--target"),
        ("roll --target 4 --advantage 1 --lower 2", "from 0 to 1"),
        ("roll --target 4 --dice 7,1,1", "d6 must be from 1 to 6"),
        ("roll --target 4 --dice 1,1", "three dice"),
        ("cost --base 0", "from 1 to 1000000"),
        ("cost --base 10 --markup 1/0", "1/4, 0.25 or 25%"),
        ("cost --base 10 --discount -1", "0 or more"),
        ("cost --base 10 --markup 101", "from 0 to 100"),
        ("cost --base 10 --method guess", "ratio"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(cli, command, cause):
    assert cause in cli.error(command)


def test_calculators_load_neither_qt_nor_the_database(python_without_display):
    script = """
import sys
from paradox_desk.cli.main import run
for command in ("odds --target 4", "roll --target 4", "cost --base 9", "--help", "--version"):
    assert run(command.split()) == 0
print(sorted({"PySide6", "sqlmodel", "sqlalchemy", "alembic"} & set(sys.modules)))
"""
    assert python_without_display("-c", script).stdout.endswith("\n[]\n")


HOUSE_RULES = """
[paradox]
cool_on_loss = false
[paradigm]
cost_method = "percent"
qi_per_difficulty = 5
"""


@pytest.fixture(params=["file", "campaign"])
def rules(request, tmp_path, desk):
    path = tmp_path / "Our rules.toml"
    path.write_text(HOUSE_RULES, encoding="utf-8")
    if request.param == "file":
        return path
    ours = read_rulebook(path)
    desk.revise("Rules", TableRules, CAMPAIGN, lambda held: replace(held, rulebook=ours))
    return desk.campaign.path


def test_calculators_follow_the_rules_of_a_file_or_an_open_campaign(cli, rules):
    def answer(words):
        return json.loads(cli.output(f"{words} --json --rules", rules))

    assert answer("cost --base 60 --discount 1/2") == {"cost": 30, "difficulty": 6}
    assert answer("cost --base 60 --discount 1/2 --method ratio")["cost"] == 40
    assert answer("roll --target 4 --dice 3,8,10")["cool"] == 0
    # Half of all rolls win, and then the d8 adds 5/8 of a Cool and the d10 7/10.
    assert answer("odds --target 4")[0]["mean_cool"] == "53/80"


@pytest.mark.parametrize("name", ["missing.toml", "missing.pdesk"])
def test_missing_rules_are_an_error_not_the_default(cli, tmp_path, name):
    assert name in cli.error("odds --target 4 --rules", tmp_path / name)


def test_unsound_rules_are_refused_with_the_key_and_the_reason(cli, tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text("[paradigm.qi_per_difficulty]\nvalue = 0", encoding="utf-8")
    error = cli.error("cost --base 9 --rules", path)
    assert "qi_per_difficulty, value: It must be a whole number from 1 to 1000" in error
