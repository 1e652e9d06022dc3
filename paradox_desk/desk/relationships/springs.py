"""The shape of a group of tied entries: each pair about as far apart as it is ties apart.

This is stress minimisation by stochastic gradient descent. Points are complex numbers.
"""

from cmath import phase, rect
from collections.abc import Mapping, Sequence
from random import Random

from paradox_desk.desk.relationships.work import Work

Neighbours = Mapping[str, Sequence[str]]
_ROUNDS, _LAST_RATE = 24, 0.05
_PARTNERS = 24
"""In each round an entry meets this many strangers and neighbours, so time grows only with size."""


def ties_away(start: str, neighbours: Neighbours) -> dict[str, int]:
    """Every entry that can be reached, with the fewest ties that lead to it."""
    found, edge, distance = dict[str, int](), {start}, 0
    while edge:
        found |= dict.fromkeys(edge, distance)
        edge = set().union(*map(neighbours.__getitem__, edge)) - found.keys()
        distance += 1
    return found


def sprung(neighbours: Neighbours) -> Work[dict[str, complex]]:
    """All the entries must be connected. The same ones always get the same shape, lying flat."""
    ids, random = list(neighbours), Random(1)
    apart: dict[str, dict[str, int]] = {}
    for id in ids:
        apart[id] = ties_away(id, neighbours)
        yield 0
    points = {id: complex(random.random(), random.random()) for id in ids}
    first_rate = max(max(each.values()) for each in apart.values()) ** 2 + 1
    for round_ in range(_ROUNDS):
        rate = first_rate * (_LAST_RATE / first_rate) ** (round_ / (_ROUNDS - 1))
        for id in random.sample(ids, len(ids)):
            near, away, here = neighbours[id], apart[id], points[id]
            partners = random.choices(ids, k=_PARTNERS)
            partners += near if len(near) <= _PARTNERS else random.choices(near, k=_PARTNERS)
            for other in partners:
                if (wanted := away[other]) and (gap := here - points[other]):
                    shift = gap * (1 - wanted / abs(gap)) * min(rate / wanted**2, 1) / 2
                    here -= shift
                    points[other] += shift
            points[id] = here
            yield round_ / _ROUNDS
    return _lying_flat(points)


def _lying_flat(points: Mapping[str, complex]) -> dict[str, complex]:
    middle = sum(points.values()) / len(points)
    turn = rect(1, -phase(sum((each - middle) ** 2 for each in points.values())) / 2)
    return {id: (each - middle) * turn for id, each in points.items()}
