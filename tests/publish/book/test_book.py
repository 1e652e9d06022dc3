from paradox_desk.publish.book.parts import Boxed, BoxPurpose
from paradox_desk.publish.booklet import book_of
from paradox_desk.publish.deck import EVERYTHING, Output, deck
from paradox_desk.publish.selection import By, Selection, cases
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact, SceneBuild
from paradox_desk.store.records.kinds import Kind


def book(desk, selection=EVERYTHING, audience=Audience.NARRATOR):
    cards = deck(desk.campaign, audience, selection, Output.BOOKLET).cards
    return book_of(cards, desk.campaign.read(audience), selection, Output.BOOKLET, "night-watch")


def add_scenes(desk, *planned):
    for place, (name, folder) in enumerate(planned):
        scene = Entry(kind=Kind.SCENE, name=name, folder=folder, text="Rain.")
        desk.apply(Edit("Add", creating(scene, SceneBuild(id=scene.id, place=place))))


def boxes(desk, text, kind=Kind.NOTE, audience=Audience.NARRATOR, **parts):
    entry = Entry(kind=kind, name="Entry", text=text, **parts)
    desk.apply(Edit("Add", creating(entry)))
    [article] = book(desk, Selection(By.ENTRIES, (entry.id,)), audience).articles
    return [each.purpose if isinstance(each, Boxed) else None for each in article.body]


def test_folders_become_chapters_in_the_order_of_their_scenes(desk):
    add_scenes(desk, ("Z", "Storm"), ("Y", "Storm"), ("X", "Calm"))
    made = book(desk)
    assert (made.title, [each.title for each in made.chapters]) == (
        "Night Watch",
        ["Storm", "Calm"],
    )
    assert [each.title for each in made.articles] == ["Z", "Y", "X"]


def test_the_plan_outranks_folders_that_would_break_it(desk):
    add_scenes(desk, ("Z", "Storm"), ("Y", "Calm"), ("X", "Storm"))
    assert [each.title for each in book(desk).articles] == ["Z", "Y", "X"]


def test_a_case_brings_what_it_calls_for_and_a_folder_does_not(sample_desk):
    assert cases(sample_desk.current()) == ["Paradox case", "Paradigm case"]
    case, folder = (
        {each.title for each in book(sample_desk, Selection(by, ("Paradox case",))).articles}
        for by in (By.CASE, By.FOLDER)
    )
    assert {"High Water", "Lowtide"} <= folder
    assert {"Director Halloran", "Revoke Clearance"} <= case - folder


def test_a_scenes_opening_is_read_aloud_only_if_the_rest_is_secret(desk):
    assert boxes(desk, "Rain.\n\n%%A trap.%%", Kind.SCENE) == [
        BoxPurpose.READ_ALOUD,
        BoxPurpose.SECRET,
    ]
    assert boxes(desk, "Run it fast.\n\n> Rain.", Kind.SCENE) == [None, BoxPurpose.READ_ALOUD]
    assert boxes(desk, "> [!read-aloud]\n> Rain.") == [BoxPurpose.READ_ALOUD]
    assert boxes(desk, "Tall.\n\n%%A spy.%%") == [None, BoxPurpose.SECRET]


def test_secrets_share_one_box_and_players_have_none(desk):
    text, facts = "> Hush.\n\n%%One.\n\n---\n\nTwo.%%", (Fact("Three", secret=True), Fact("Open"))
    assert boxes(desk, text, facts=facts) == [BoxPurpose.READ_ALOUD, None, BoxPurpose.SECRET]
    assert boxes(desk, text, audience=Audience.PLAYERS, facts=facts) == [BoxPurpose.QUOTE, None]
