import pytest

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries.editing import Sheet, add
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import ActorBuild
from tests.exchange.files import find, without_stamps, write
from tests.exchange.test_review import revise


@pytest.fixture
def cast(tmp_path):
    return write(
        tmp_path / "cast.csv", "name,kind,secret\nGómez Ação,npc,\nThe Bilge,faction,yes\n"
    )


def names(file, audience):
    with Campaign(file, writing=False) as campaign:
        return [each.name for each in campaign.read(audience).listing()]


def test_a_likely_match_is_named_and_is_updated_when_asked(cli, empty_file, tmp_path):
    def take(options, text):
        return cli.output(f"import {options}", empty_file, write(tmp_path / "Log.md", text))

    take("", "We met at dusk.")
    assert "1 changed" in take("--update-matches", "The ship sank.")
    assert "This may be a new version of “Log”" in take("", "Nobody came home.")
    assert names(empty_file, Audience.NARRATOR) == ["Log", "Log"]


def test_import_reports_what_it_took(cli, empty_file, cast):
    assert cli.output("import --visible", empty_file, cast).splitlines() == [
        "New: Gómez Ação (Character)",
        "New: The Bilge (Faction, secret)",
        "Imported 2 entries: 2 new. 1 for the Narrator only.",
    ]
    assert "2 already here" in cli.output("import", empty_file, cast)


@pytest.mark.parametrize("command", ["import", "import --secret"])
def test_outside_rows_come_in_secret(cli, empty_file, cast, command):
    assert ("unless you add --visible" in cli.output(command, empty_file, cast)) == (
        command == "import"
    )
    assert names(empty_file, Audience.PLAYERS) == []


def test_import_names_what_is_wrong(cli, empty_file, cast, tmp_path):
    assert "no file or folder" in cli.error("import", empty_file, cast, tmp_path / "gone.md")
    assert "› Excel" in cli.error("import", empty_file, write(tmp_path / "a.numbers", "a"))
    with Campaign(empty_file, writing=True):
        assert "open in another window" in cli.error("import", empty_file, cast)
    assert names(empty_file, Audience.NARRATOR) == []


def test_export_needs_an_audience_and_never_overwrites(cli, empty_file, cast, tmp_path):
    cli.output("import --visible", empty_file, cast)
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
    cli.output("import --visible", empty_file, cast)
    cli.output("new", other := tmp_path / "Other.pdesk")
    out = tmp_path / name
    for words in (("export", empty_file, out, "--for", "players"), ("import", other, out)):
        assert python_without_display("-m", "paradox_desk", *words, **ascii_only).stderr == ""
    assert names(other, Audience.PLAYERS) == ["Gómez Ação"]


def test_a_whole_campaign_with_no_stamps_changes_only_a_sheet_that_is_named(
    cli, empty_file, tmp_path
):
    def believe(file, **beliefs):
        with Campaign(file, writing=True) as campaign:
            desk = Desk(campaign)
            for name, belief in beliefs.items():
                revise(desk, ActorBuild, find(desk, name).id, "actor", belief=belief)
            return [find(desk, name).actor.actor.belief for name in ("Ivy", "Rex")]

    with Campaign(empty_file, writing=True) as campaign:
        for name in ("Ivy", "Rex"):
            add(Desk(campaign), Sheet.ACTOR, name=name)
    cli.output("export --for players", empty_file, out := tmp_path / "out.json")
    cli.output("new", home := tmp_path / "Home.pdesk")
    cli.output("import", home, out)
    believe(home, Ivy="Fire", Rex="Meddled")
    believe(empty_file, Rex="Law")
    cli.output("export --for narrator", home, back := tmp_path / "back.json")
    without_stamps(back)
    assert "Left out: Rex" in cli.output("import", empty_file, back)
    assert "no entry named “Eve”" in cli.error("import --only Eve", empty_file, back)
    assert believe(empty_file) == ["", "Law"]
    cli.output("import --visible --only ivy", empty_file, back)
    assert believe(empty_file) == ["Fire", "Law"]


def test_an_encoding_that_is_a_guess_is_named_and_can_be_chosen(cli, empty_file, tmp_path):
    rows = write(tmp_path / "mac.csv", "name,text\nCafé,Crème brûlée\n".encode("mac-roman"))
    assert "no encoding called" in cli.error("import --encoding Klingon", empty_file, rows)
    assert "read as Mac-Roman" in cli.output("import --encoding mac-roman", empty_file, rows)
    assert names(empty_file, Audience.NARRATOR) == ["Café"]


def test_a_heading_row_in_doubt_is_named_and_can_be_chosen(cli, empty_file, tmp_path):
    rows = write(tmp_path / "a.csv", "who,job\nNPC,Age\nOdo,51\n")
    assert "Row 1, “who, job”, is taken" in cli.output("import", empty_file, rows)
    assert "nothing in row 9" in cli.error("import --heading-row 9", empty_file, rows)
    cli.output("import --heading-row 2", empty_file, rows)
    assert "Odo" in names(empty_file, Audience.NARRATOR)


def test_a_name_cannot_send_codes_to_the_terminal(cli, empty_file, tmp_path):
    assert "\a" not in cli.output("import", empty_file, write(tmp_path / "a.csv", "name\nZoë\a\n"))
