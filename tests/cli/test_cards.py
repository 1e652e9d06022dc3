import pdfplumber
import pytest

from paradox_desk.store.campaign import create
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from tests.printing.reading import text_in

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
    return set(text_in(path).split())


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


def sizes_in(path):
    with pdfplumber.open(path) as pdf:
        return [(page.width, page.height) for page in pdf.pages]


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ("--paper card", [(360, 216)]),
        ("--paper card --size poker --copies 2", [(180, 252)] * 2),
        ("--paper card --size 4x6 --orientation portrait", [(288, 432)]),
        ("--paper LETTER --duplex long --offset 1.5,-1 --save-ink", [(792, 612)] * 2),
        ("--paper a4 --what reference", [(595, 842)] * 4),
        ("--paper a4 --what blank-cards --copies 5 --no-crop-marks", [(842, 595)] * 2),
    ],
)
def test_options_decide_the_pages(cli, campaign, out, options, sizes):
    cli.output(f"cards {options}", campaign(PIER), out)
    assert sizes_in(out) == sizes


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--size huge", "not a card size"),
        ("--size 9x12 --paper a4", "does not fit"),
        ("--copies 0", "copies"),
        ("--offset left", "not an offset"),
        ("--offset 11,0", "up to 10 mm"),
        ("--kind dragon", "not a kind"),
        ("--character Nobody", "no character named"),
        ("--tag none", "Nothing matches"),
        ("--tag a --kind place", "one way"),
        ("--what reference --png", "full pages"),
        ("--what reference --tag a", "no entries"),
    ],
)
def test_bad_option_is_refused_with_its_cause(cli, campaign, out, options, cause):
    assert cause in cli.error(f"cards {options}", campaign(PIER), out)
    assert not out.exists()


def test_remembered_cards_are_not_offered_again(cli, campaign, out):
    file = campaign(PIER)
    cli.output("cards --changed", file, out)
    cli.output("cards --changed --remember", file, out)
    assert "up to date" in cli.error("cards --changed", file, out)


def test_png_writes_a_folder(cli, campaign, tmp_path):
    assert "1 picture" in cli.output("cards --png", campaign(PIER, LAIR), tmp_path / "online")
    assert [each.name for each in (tmp_path / "online").iterdir()] == ["1 Pier.png"]
