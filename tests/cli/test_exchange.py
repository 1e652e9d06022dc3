import pytest

from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from tests.desk.exchange.files import write


@pytest.fixture
def cast(tmp_path):
    return write(
        tmp_path / "cast.csv", "name,kind,secret\nGómez Ação,npc,\nThe Bilge,faction,yes\n"
    )


def names(file, audience):
    with Campaign(file, writing=False) as campaign:
        return [each.name for each in campaign.read(audience).listing()]


def test_import_reports_what_it_took(cli, empty_file, cast):
    assert cli.output("import", empty_file, cast).splitlines() == [
        "New: Gómez Ação (Character)",
        "New: The Bilge (Faction, secret)",
        "Imported 2 entries: 2 new. 1 for the Narrator only.",
    ]
    assert "2 already here" in cli.output("import", empty_file, cast)


def test_secret_hides_all_that_comes_in(cli, empty_file, cast):
    cli.output("import --secret", empty_file, cast)
    assert names(empty_file, Audience.PLAYERS) == []


def test_import_names_what_is_wrong(cli, empty_file, cast, tmp_path):
    assert "no file or folder" in cli.error("import", empty_file, cast, tmp_path / "gone.md")
    assert "saved as CSV" in cli.error("import", empty_file, write(tmp_path / "a.xlsx", "a"))
    with Campaign(empty_file, writing=True):
        assert "open in another window" in cli.error("import", empty_file, cast)
    assert names(empty_file, Audience.NARRATOR) == []


def test_export_needs_an_audience_and_never_overwrites(cli, empty_file, cast, tmp_path):
    cli.output("import", empty_file, cast)
    assert "--for" in cli.error("export", empty_file, tmp_path / "out")
    said = cli.output("export --for players", empty_file, tmp_path / "out")
    assert "Held back 1 secret entry" in said
    assert [each.name for each in (tmp_path / "out").iterdir()] == ["Gómez Ação.md"]
    for taken in (cast, empty_file):
        assert "already exists" in cli.error("export --for narrator", empty_file, taken)


@pytest.mark.parametrize("name", ["out.json", "out.csv"])
def test_text_travels_between_locales(
    cli, python_without_display, empty_file, cast, tmp_path, name
):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    cli.output("import", empty_file, cast)
    cli.output("new", other := tmp_path / "Other.pdesk")
    out = tmp_path / name
    for words in (("export", empty_file, out, "--for", "players"), ("import", other, out)):
        assert python_without_display("-m", "paradox_desk", *words, **ascii_only).stderr == ""
    assert names(other, Audience.PLAYERS) == ["Gómez Ação"]
