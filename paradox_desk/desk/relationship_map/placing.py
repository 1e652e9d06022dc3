"""Where each entry stands on the map: near what it is tied to, and never over another."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import count, islice, repeat
from math import dist, sqrt

from paradox_desk.desk.relationship_map.web import Web

Cell = tuple[int, int]
Point = tuple[float, float]
CELL = (190.0, 74.0)
"""Room for a name, and for a label between two rows."""
_FILLED, _PASSES = 0.62, 4


def centre_of(cell: Cell) -> Point:
    """Rows are staggered like bricks, so that a line seldom runs behind a name."""
    column, row = cell
    return (column + row % 2 / 2) * CELL[0], row * CELL[1]


def place(web: Web, kept: Mapping[str, Point]) -> dict[str, Point]:
    """Entries with a `kept` place stay in it, and the others go in free cells."""
    neighbours: dict[str, list[str]] = {each.id: [] for each in web.entries}
    for strand in web.strands:
        pull = 1 + strand.is_relationship
        neighbours[strand.source] += [strand.target] * pull
        neighbours[strand.target] += [strand.source] * pull
    places = {id: point for id, point in kept.items() if id in neighbours}
    taken = {_cell_at(point): id for id, point in places.items()}
    wishes = {} if places else _sprung(neighbours)
    newcomers = sorted(neighbours.keys() - places.keys(), key=lambda id: (-len(neighbours[id]), id))
    for id in newcomers:
        wish = wishes.get(id) or _middle([places[n] for n in neighbours[id] if n in places])
        cell = next(cell for cell in _cells_near(wish) if cell not in taken)
        taken[cell], places[id] = id, centre_of(cell)
    if wishes:
        _tighten(neighbours, places, taken)
    return places


def _sprung(neighbours: Mapping[str, list[str]]) -> dict[str, Point]:
    """A spring layout, spread evenly: by rank, so that stragglers do not crush the middle."""
    import rustworkx

    ids = list(neighbours)
    graph: rustworkx.PyGraph[str, None] = rustworkx.PyGraph()
    index = dict(zip(ids, graph.add_nodes_from(ids), strict=True))
    graph.add_edges_from_no_data(
        [(index[a], index[b]) for a in ids for b in neighbours[a] if a < b]
    )
    sprung = rustworkx.spring_layout(graph, seed=1, num_iter=100)
    side = sqrt(len(ids) / _FILLED * CELL[0] * CELL[1])
    ranks = [
        {id: rank for rank, id in enumerate(sorted(ids, key=lambda id: sprung[index[id]][axis]))}
        for axis in (0, 1)
    ]
    width, height = side * 1.1 / len(ids), side / 1.1 / len(ids)
    return {id: (ranks[0][id] * width, ranks[1][id] * height) for id in ids}


def _tighten(
    neighbours: Mapping[str, list[str]], places: dict[str, Point], taken: dict[Cell, str]
) -> None:
    """Move each entry towards its neighbours, or swap it, wherever that shortens the lines."""

    def length(id: str | None, at: Point) -> float:
        return sum(map(dist, repeat(at), map(places.__getitem__, neighbours[id]))) if id else 0

    for _ in range(_PASSES):
        for id, near in neighbours.items():
            here = places[id]
            wish = _middle([places[other] for other in near]) if near else here
            now = length(id, here)
            for cell in islice(_cells_near(wish), 9):
                there, other = centre_of(cell), taken.get(cell)
                gain = now + length(other, there) - length(id, there) - length(other, here)
                if gain > 1 and other not in near:
                    del taken[_cell_at(here)]
                    taken[cell], places[id] = id, there
                    if other:
                        taken[_cell_at(here)], places[other] = other, here
                    break


def _middle(points: list[Point]) -> Point:
    size = max(len(points), 1)
    return sum(x for x, _ in points) / size, sum(y for _, y in points) / size


def _cell_at(point: Point) -> Cell:
    row = round(point[1] / CELL[1])
    return round(point[0] / CELL[0] - row % 2 / 2), row


def _cells_near(point: Point) -> Iterator[Cell]:
    """Every cell, in widening rings, the nearest of each ring first."""
    column, row = _cell_at(point)
    for ring in count():
        for across, down in _ring(ring, row % 2):
            yield column + across, row + down


@cache
def _ring(size: int, row: int) -> list[Cell]:
    """The steps from a cell in an even or an odd row to those that ring it."""
    span, middle = range(-size, size + 1), centre_of((0, row))
    steps = [(a, b) for a in span for b in span if size in (abs(a), abs(b))]
    return sorted(steps, key=lambda step: dist(centre_of((step[0], row + step[1])), middle))
