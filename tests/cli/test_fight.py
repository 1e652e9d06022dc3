import json

import pytest

from paradox_desk.desk.rulebook.toml_file import write_rulebook
from paradox_desk.rules.analysis.playtest import casting_risk, running
from tests.quick_playtest import changed

PARTY = ("--ally", "sister agnes", "--ally", "Daishin Mori")


def test_a_fight_gives_shares_and_changes_nothing(cli, sample_file):
    before = sample_file.read_bytes()
    words = ("fight --json --runs 20 --seed 3", sample_file, *PARTY, "--opponent", "Gunman")
    answer = json.loads(cli.output(*words))
    assert answer["won"] + answer["lost"] + answer["undecided"] == pytest.approx(1)
    assert answer["lost"] > answer["won"]
    assert 1 < answer["mean_turns"] < 30
    assert [(each["name"], each["side"]) for each in answer["actors"]] == [
        ("Sister Agnes", "ally"),
        ("Daishin Mori", "ally"),
        ("Gunman", "opponent"),
    ]
    assert json.loads(cli.output(*words)) == answer
    assert sample_file.read_bytes() == before


def test_a_name_given_again_is_a_copy(cli, empty_file):
    said = cli.output("fight --runs 1 --ally Brawler --opponent Brawler", empty_file)
    assert "In 1 fight: won" in said
    assert "Brawler (2) falls" in said


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ((*PARTY, "--opponent", "Lamplighter"), "named “Lamplighter”. Is “The Lamplighter” meant?"),
        ((*PARTY, "--opponent", "Agent Jagger"), "Agent Jagger is an Agent"),
        ((*PARTY, "--opponent", "Pavel"), "Pavel has no Actor's sheet"),
        ((*PARTY, "--opponent", ""), "No character is named “”"),
        (PARTY, "there is no opponent"),
        (("--opponent", "Gunman"), "there is no ally"),
        ((*PARTY, "--opponent", "Gunman", "--runs", "0"), "from 1 to 100000"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, sample_file, given, reason):
    assert reason in cli.error("fight", sample_file, *given)


def test_playtest_lists_the_findings_in_a_rulebook_file(cli, tmp_path, monkeypatch, rulebook):
    monkeypatch.setattr(running, "CHECKS", (casting_risk.CHECK,))
    assert cli.json("playtest --seed 1")["findings"] == []
    write_rulebook(changed(rulebook, qi_per_difficulty=20), path := tmp_path / "Easy.toml")
    [finding] = json.loads(cli.output("playtest --json --rules", path))["findings"]
    assert (finding["promise"], finding["examples"][0]["name"]) == (6, "Practised caster")
    assert "6. Casting is a risk: BROKEN" in cli.output("playtest --rules", path)
    assert "Cannot use “Gone.toml”" in cli.error("playtest --rules", tmp_path / "Gone.toml")
