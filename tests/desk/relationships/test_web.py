from itertools import combinations
from math import dist
from random import Random

from paradox_desk.desk.relationships.placing import CELL, place
from paradox_desk.desk.relationships.web import MOST_ENTRIES, WebScope
from paradox_desk.desk.relationships.web import web as gathering
from paradox_desk.desk.relationships.work import finished
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.index.browsing import Filter
from paradox_desk.store.records.entries import Entry, Relationship
from paradox_desk.store.records.kinds import Kind


def web(reader, scope):
    return finished(gathering(reader, scope))


def fill(desk, **links):
    notes = [
        Entry(id=name, kind=Kind.NOTE, name=name, text=" ".join(f"[[{t}]]" for t in to))
        for name, to in links.items()
    ]
    desk.apply(Edit("Fill", creating(*notes)))


def names(found):
    return "".join(entry.name for entry in found.entries)


def test_a_focus_shows_its_neighbourhood_and_the_ties_within_it(desk, narrator):
    fill(desk, a="b", b="c", c="d", d="", e="ab", f="")
    assert names(web(narrator, WebScope())) == "abcde"
    near = web(narrator, WebScope(focus="a"))
    assert (names(near), len(near.strands)) == ("abe", 3)
    assert names(web(narrator, WebScope(focus="a", reach=2))) == "abce"
    assert names(web(narrator, WebScope(focus="f"))) == "f"


def test_a_relationship_stands_for_the_links_beside_it_and_a_secret_one_is_not_for_players(
    desk, narrator, players
):
    fill(desk, a="b")
    ties = (Relationship("a", "owes"), Relationship("a", "hunts", secret=True))
    desk.apply(
        Edit("Add", creating(Entry(id="b", kind=Kind.CHARACTER, name="b", relationships=ties)))
    )
    assert [(s.source, s.labels) for s in web(narrator, WebScope()).strands] == [
        ("b", ("owes", "hunts"))
    ]
    assert [s.labels for s in web(players, WebScope()).strands] == [("owes",)]
    assert names(web(narrator, WebScope(Filter((Kind.CHARACTER,))))) == "b"


def test_two_hundred_entries_never_overlap_and_stand_near_their_own(desk, narrator):
    random = Random(2)
    fill(
        desk,
        **{
            f"n{i}": [f"n{i // 10 * 10 + random.randrange(10)}" for _ in range(3)]
            for i in range(200)
        },
    )
    found = web(narrator, WebScope())
    places = finished(place(found, {}))
    pairs = list(combinations(places.values(), 2))
    assert all(abs(a[0] - b[0]) >= CELL[0] or abs(a[1] - b[1]) >= CELL[1] for a, b in pairs)
    tied = sum(dist(places[s.source], places[s.target]) for s in found.strands) / len(found.strands)
    assert tied < sum(dist(*pair) for pair in pairs) / len(pairs) / 3


def test_a_crowded_map_keeps_the_most_connected_and_counts_the_rest(desk, narrator):
    fill(desk, hub=[], **{f"n{i}": ["hub"] for i in range(MOST_ENTRIES + 20)})
    found = web(narrator, WebScope())
    assert ("hub" in names(found), len(found.entries), found.left_out) == (True, MOST_ENTRIES, 21)


def test_a_large_campaign_opens_on_its_newest_entries_until_everything_is_asked(desk, narrator):
    fill(desk, hub=[], **{f"n{i}": ["hub"] for i in range(1000)})
    fill(desk, newest=["n7"])
    found = web(narrator, WebScope())
    assert (found.is_newest, len(found.entries)) == (True, 100)
    assert {("n7", "newest"), ("hub", "n7")} <= {(s.source, s.target) for s in found.strands}
    whole = web(narrator, WebScope(everything=True))
    assert (whole.is_newest, len(whole.entries) + whole.left_out) == (False, 1002)


def test_progress_only_grows_and_stays_within_the_whole(desk, narrator):
    fill(desk, a="b", b="c", c="d", d="", x="y", y="")
    for scope in (WebScope(), WebScope(focus="a", reach=2), WebScope(Filter((Kind.NOTE,)))):
        for work in (gathering(narrator, scope), place(web(narrator, scope), {})):
            shares = list(work)
            assert shares
            assert [0, *shares, 1] == sorted([0, *shares, 1])
