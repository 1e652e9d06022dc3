"""Each scene has facing pages, with all that the Table shows for it."""

from dataclasses import replace

import pytest

from paradox_desk.desk.play.clues import carry, set_clue
from paradox_desk.desk.play.unrevealed import secrets_of
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact, Mention, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from tests.pictures import files
from tests.printing.booklet.read_back import squeezed

HIDDEN = ("Has the key", "A torn ticket", "Owes the guild", "Poison spreads")


@pytest.fixture
def planned(holding):
    view = Picture.of(files.plain(size=(600, 400)))
    facts = (
        Fact("Has the key", secret=True),
        Fact("Owes the guild", secret=True),
        Fact("Poison spreads", secret=True, boxes=4),
        Fact("Patience wears thin", boxes=3),
        Fact("Limps"),
    )
    odo = Entry(kind=Kind.CHARACTER, name="Odo", facts=facts)
    mill = Entry(kind=Kind.PLACE, name="Mill", text="Damp.", picture=view.id)
    far = Entry(kind=Kind.ITEM, name="Elsewhere", facts=(Fact("A torn ticket", secret=True),))
    raid = Entry(kind=Kind.SCENE, name="Raid", text="Rain falls.\n\n%%A trap.%%")
    chase = Entry(kind=Kind.SCENE, name="Chase", text="They run.")
    plan = SceneBuild(id=raid.id, cast=(Mention(odo.id), Mention(mill.id)))
    desk = holding(view, odo, mill, far, raid, chase, plan, SceneBuild(id=chase.id, place=1))
    for each in (odo, far):
        set_clue(desk, secrets_of(desk.current(), each.id)[0], True)
    carry(desk, secrets_of(desk.current(), far.id)[0], raid.id)
    return desk


def spread(book, title):
    [left] = (page for _, said, page in book.bookmarks() if said.endswith(f". {title}"))
    assert left % 2 == 0
    return left, squeezed(book.pages[left] + book.pages[left + 1]).lower()


@pytest.mark.parametrize("audience", Audience)
def test_a_scene_has_its_casts_clues_clocks_and_facts_as_far_as_the_reader_may(
    planned, bound, audience
):
    book = bound(planned, audience)
    left, letters = spread(book, "Raid")
    assert (spread(book, "Chase")[0], len(book.pictures(left))) == (left + 2, 1)
    for said in ("Rain falls", "Patience wears thin", "Limps"):
        assert squeezed(said).lower() in letters
    for said in HIDDEN:
        shown = squeezed(said).lower()
        assert (
            (shown in letters) == (shown in book.letters.lower()) == (audience is Audience.NARRATOR)
        )


def test_a_long_scene_runs_on_and_the_next_still_begins_on_the_left(planned, bound):
    raid = planned.current().follow("Raid", "").id
    planned.revise("Write", Entry, raid, lambda held: replace(held, text="On.\n\n" * 200))
    book = bound(planned)
    assert spread(book, "Chase")[0] == spread(book, "Raid")[0] + 4


def test_events_are_in_order_of_date(holding, bound):
    dates = {"Armistice": "1918", "Zeppelin": "1915", "Marne": "1914"}
    notes = (Entry(kind=Kind.NOTE, name=name, text="It was.", date=dates[name]) for name in dates)
    titles = [title for depth, title, _ in bound(holding(*notes)).bookmarks() if depth]
    assert titles == ["Marne", "Zeppelin", "Armistice"]
