from itertools import combinations, pairwise
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paradox_desk.desk.relationships.placing import CELL, place
from paradox_desk.desk.relationships.web import Strand, Web
from paradox_desk.desk.relationships.work import finished
from paradox_desk.store.index.browsing import Listed
from paradox_desk.store.records.kinds import Kind


def placed(size, pairs, kept=()):
    entries = tuple(Listed(str(n), Kind.NOTE, str(n), "", None, "", True) for n in range(size))
    strands = tuple(Strand(str(a), str(b), (), False, True) for a, b in pairs)
    places = finished(place(Web(entries, strands, 0), {str(n): at for n, at in dict(kept).items()}))
    return [places[str(n)] for n in range(size)]


def overlap(points):
    return any(
        abs(a[0] - b[0]) < CELL[0] and abs(a[1] - b[1]) < CELL[1]
        for a, b in combinations(points, 2)
    )


@given(st.integers(0, 24), st.sets(st.tuples(st.integers(0, 23), st.integers(0, 23))))
def test_any_web_is_placed_with_no_entry_over_another_and_always_alike(size, pairs):
    pairs = [(a, b) for a, b in sorted(pairs) if a < b < size]
    assert not overlap(placed(size, pairs))
    assert placed(size, pairs) == placed(size, pairs)


def test_two_circles_of_friends_stand_apart_though_one_tie_joins_them():
    circles = range(8), range(8, 16)
    points = placed(16, [(0, 8), *(pair for each in circles for pair in combinations(each, 2))])
    middles = [[sum(points[n][axis] for n in each) / 8 for axis in (0, 1)] for each in circles]
    for circle, own, other in zip(circles, middles, middles[::-1], strict=True):
        assert all(dist(points[n], own) < dist(points[n], other) for n in circle)


def test_a_chain_is_not_tangled():
    lengths = [dist(a, b) for a, b in pairwise(placed(30, pairwise(range(30))))]
    assert sum(lengths) / len(lengths) < CELL[0] * 1.2


@pytest.mark.parametrize("pairs", [[], [(n, n + 1) for n in range(0, 60, 2)]])
def test_lone_entries_and_couples_fill_the_shape_of_a_window(pairs):
    xs, ys = zip(*placed(60, pairs), strict=True)
    assert 0.9 < (max(xs) - min(xs)) / (max(ys) - min(ys)) < 2.2


def test_a_newcomer_stands_beside_its_neighbour_and_moves_nobody():
    kept = {0: (0.0, 0.0), 1: (1900.0, 740.0)}
    *old, new = placed(3, [(0, 1), (1, 2)], kept)
    assert old == list(kept.values())
    assert 0 < dist(new, kept[1]) <= CELL[0]
