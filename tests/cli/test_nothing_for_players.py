import pytest

from tests.exchange.files import write

ADVICE = "Entry › Review and Reveal"


@pytest.fixture
def all_secret(cli, empty_file, tmp_path):
    cli.output("import --secret", empty_file, write(tmp_path / "a.csv", "name\nOdo\nTova\n"))
    return empty_file


@pytest.mark.parametrize(
    ("command", "out"),
    [
        ("export", "out"),
        ("export", "out.csv"),
        ("export", "out.json"),
        ("cards", "out.pdf"),
        ("cards --what handout", "out.pdf"),
    ],
)
def test_an_empty_output_for_players_says_why_and_what_to_do(
    cli, all_secret, tmp_path, command, out
):
    said = "".join(cli.run(f"{command} --for players", all_secret, tmp_path / out)[1:])
    assert "secret" in said
    assert ADVICE in said


def test_a_search_says_so_too_whatever_was_sought(cli, all_secret):
    said = {cli.output("search --for players", all_secret, word) for word in ("Odo", "zebra")}
    assert len(said) == 1
    assert all(words in min(said) for words in ("All 2 entries are secret", ADVICE))
    _, out, errors = cli.run("search --json --for players", all_secret, "Odo")
    assert (out, ADVICE in errors) == ("[]\n", True)


def test_an_export_says_first_what_its_format_leaves_out(cli, sample_file, tmp_path):
    first, last = cli.output("export --for narrator", sample_file, tmp_path / "a.csv").splitlines()
    assert ("deeds" in first, last.startswith("Wrote")) == (True, True)
