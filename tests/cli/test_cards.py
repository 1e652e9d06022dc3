import pdfplumber
import pytest

from paradox_desk.store.campaign import create
from paradox_desk.store.records import Entry, Kind

pytestmark = pytest.mark.usefixtures("qapp")
PIER = Entry(kind=Kind.PLACE, name="Pier", text="Wet. %%Mined.%%")
LAIR = Entry(kind=Kind.PLACE, name="Lair", secret=True)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "cards.pdf"


@pytest.fixture
def campaign(tmp_path):
    def holding(*entries, name="Game.pdesk"):
        create(tmp_path / name, entries)
        return tmp_path / name

    return holding


def words_in(path):
    with pdfplumber.open(path) as pdf:
        return {word for page in pdf.pages for word in page.extract_text().split()}


def test_cards_are_for_players_unless_the_narrators_are_asked_for(cli, campaign, out):
    file, words = campaign(PIER, LAIR), {"Pier", "Wet.", "Mined.", "Lair"}
    before = file.read_bytes()
    assert "Held back 1 secret card." in cli.output("cards", file, out)
    assert words_in(out) & words == {"Pier", "Wet."}
    assert "2 cards" in cli.output("cards --for narrator", file, out)
    assert words_in(out) >= words
    assert file.read_bytes() == before


def test_unprintable_characters_are_named(cli, campaign, out):
    status, _, errors = cli.run("cards", campaign(Entry(kind=Kind.NOTE, name="A\u0378")), out)
    assert (status, "U+0378" in errors, out.exists()) == (0, True, True)


def test_no_campaign_is_ever_overwritten(cli, campaign, out):
    file, other = campaign(PIER, name="Game.pdf"), campaign(LAIR)
    out.hardlink_to(file)
    before = file.read_bytes(), other.read_bytes()
    assert "the campaign itself" in cli.error("cards", file, file)
    assert "the campaign itself" in cli.error("cards", file, out)
    assert "must end in .pdf" in cli.error("cards", file, other)
    assert (file.read_bytes(), other.read_bytes()) == before


@pytest.mark.parametrize(("entries", "cause"), [((), "no entries"), ((LAIR,), "--for narrator")])
def test_nothing_to_print_is_refused(cli, campaign, out, entries, cause):
    assert cause in cli.error("cards", campaign(*entries), out)
    assert not out.exists()


def test_bad_campaign_file_is_refused_with_its_cause(cli, campaign, out, tmp_path):
    assert "no file" in cli.error("cards", tmp_path / "Missing.pdesk", out)
    file = campaign(PIER)
    file.write_bytes(file.read_bytes()[:9000])
    assert "damaged" in cli.error("cards", file, out)
    file.write_text("A shopping list")
    assert "not a Paradox Desk campaign" in cli.error("cards", file, out)
    assert not out.exists()


def test_cards_print_while_the_campaign_is_open_and_with_no_display(
    sample_desk, out, python_without_display
):
    done = python_without_display("-m", "paradox_desk", "cards", sample_desk.campaign.path, out)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Blessing" in words_in(out)
