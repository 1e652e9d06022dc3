import json


def test_search_lists_names_and_kinds(cli, sample_file):
    found = json.loads(cli.output("search --json", sample_file, "LOWTÍDE"))
    assert found[0] == {"name": "Lowtide", "kind": "place"}
    assert "outside the seawall" in cli.output("search", sample_file, "seawall", "floor")


def test_players_find_no_secret(cli, sample_file):
    assert "secret" in cli.output("search", sample_file, "lamplighter")
    assert cli.output("search --for players", sample_file, "lamplighter") == "Nothing matches.\n"


def test_a_missing_file_is_named(cli, tmp_path):
    assert "no file at" in cli.error("search", tmp_path / "Lost.pdesk", "x")
