"""Where each entry stands in the diagram: near what it is tied to, and never over another."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import count, islice
from math import ceil, dist, sqrt

from paradox_desk.desk.relationships.springs import Neighbours, sprung, ties_away
from paradox_desk.desk.relationships.web import Web
from paradox_desk.desk.relationships.work import Work, between

Cell = tuple[int, int]
Point = tuple[float, float]
Places = dict[str, Point]
CELL = (190.0, 74.0)
"""Room for a name, and for a label between two rows."""
_FILLED, _PASSES = 0.55, 3
_CROWDING = 200
"""Two names side by side are as bad as this much more line."""
_WIDENESS = 1.45
"""Of the whole diagram, to suit a window."""


def centre_of(cell: Cell) -> Point:
    """Rows are staggered like bricks, so that a line seldom runs behind a name."""
    column, row = cell
    return (column + row % 2 / 2) * CELL[0], row * CELL[1]


def place(web: Web, kept: Mapping[str, Point]) -> Work[Places]:
    """Entries with a `kept` place stay in it, and the others go in free cells."""
    neighbours: dict[str, list[str]] = {each.id: [] for each in web.entries}
    for strand in web.strands:
        pull = 3 if strand.is_relationship else 1
        neighbours[strand.source] += [strand.target] * pull
        neighbours[strand.target] += [strand.source] * pull
    if places := {id: point for id, point in kept.items() if id in neighbours}:
        taken = {_cell_at(point) for point in places.values()}
        for id in _busiest_first(neighbours):
            if id not in places:
                wish = _middle([places[other] for other in neighbours[id] if other in places])
                places[id] = centre_of(_take_near(wish, taken))
                yield len(places) / len(neighbours)
        return places
    islands, done = [], 0.0
    for group in _groups(neighbours):
        start, done = done, done + len(group) / len(neighbours)
        islands.append((yield from between(start, done, _island(group))))
    return _packed(islands)


def _groups(neighbours: Neighbours) -> list[Neighbours]:
    """The sets of entries that ties hold together, the largest first."""
    groups: list[Neighbours] = []
    seen: set[str] = set()
    for first in neighbours:
        if first not in seen:
            reached = ties_away(first, neighbours)
            groups.append({id: near for id, near in neighbours.items() if id in reached})
            seen.update(reached)
    return sorted(groups, key=len, reverse=True)


def _island(neighbours: Neighbours) -> Work[Places]:
    shape = yield from between(0, 0.5, sprung(neighbours))
    area = len(shape) / _FILLED * CELL[0] * CELL[1]
    wishes = dict(
        _spread(list(shape), shape, (0, 0), sqrt(area * _WIDENESS), sqrt(area / _WIDENESS))
    )
    taken: set[Cell] = set()
    cells = {id: _take_near(wishes[id], taken) for id in _busiest_first(neighbours)}
    yield from between(0.5, 1, _tighten(neighbours, cells))
    return {id: centre_of(cell) for id, cell in cells.items()}


def _spread(
    ids: list[str], shape: Mapping[str, complex], corner: Point, width: float, height: float
) -> Iterator[tuple[str, Point]]:
    """Halve the entries and their room by turns, so that stragglers do not crush the middle."""
    (x, y), half = corner, len(ids) // 2
    share = half / len(ids)
    if not half:
        yield ids[0], (x + width / 2, y + height / 2)
    elif width > height:
        ids.sort(key=lambda id: shape[id].real)
        yield from _spread(ids[:half], shape, corner, width * share, height)
        yield from _spread(ids[half:], shape, (x + width * share, y), width * (1 - share), height)
    else:
        ids.sort(key=lambda id: shape[id].imag)
        yield from _spread(ids[:half], shape, corner, width, height * share)
        yield from _spread(ids[half:], shape, (x, y + height * share), width, height * (1 - share))


def _tighten(neighbours: Neighbours, cells: dict[str, Cell]) -> Work[None]:
    """Move each entry, or swap it, wherever that makes the lines shorter and clearer."""
    taken = {cell: id for id, cell in cells.items()}

    def strain(id: str | None, at: Cell, swapped: str | None) -> float:
        """A line between two entries that swap stays as it is."""
        if id is None:
            return 0
        ends = (cells[other] for other in neighbours[id] if other != swapped)
        return sum(_strain(at[1] % 2, end[0] - at[0], end[1] - at[1]) for end in ends)

    def crowd(id: str, at: Cell) -> float:
        beside = ((at[0] - 1, at[1]), (at[0] + 1, at[1]))
        return _CROWDING * sum(taken.get(cell, id) != id for cell in beside)

    def gain(id: str, there: Cell) -> float:
        here, other = cells[id], taken.get(there)
        ours = strain(id, here, other) - strain(id, there, other)
        if other is None:
            return ours + crowd(id, here) - crowd(id, there)
        return ours + strain(other, there, id) - strain(other, here, id)

    for pass_ in range(_PASSES):
        for id, near in neighbours.items():
            here = cells[id]
            wish = _middle([centre_of(cells[other]) for other in near or [id]])
            choices = [*islice(_cells_near(wish), 9), *islice(_cells_near(centre_of(here)), 9)]
            best, there = max((gain(id, cell), cell) for cell in set(choices))
            if best > 1:
                other = taken.pop(there, None)
                del taken[here]
                taken[there], cells[id] = id, there
                if other is not None:
                    taken[here], cells[other] = other, here
            yield pass_ / _PASSES


@cache
def _strain(row: int, across: int, down: int) -> float:
    """Of a line from a cell in an even or an odd row. One along a row runs behind its names."""
    length = dist(centre_of((0, row)), centre_of((across, row + down)))
    return length * (2 if down == 0 and abs(across) > 1 else 1)


def _packed(islands: Sequence[Places]) -> Places:
    """Side by side, in as many rows as it takes. Each is moved by whole cells."""
    frames = [_frame(each.values()) for each in islands]
    area = sum(width * height for _, _, width, height in frames)
    widest = max([sqrt(area * _WIDENESS) * 1.1, *(width for _, _, width, _ in frames)])
    places: Places = {}
    x = y = bottom = 0.0
    for island, (left, top, width, height) in zip(islands, frames, strict=True):
        if x + width > widest:
            x, y = 0, bottom
        row = round((y - top) / CELL[1])
        across, down = centre_of((ceil((x - left) / CELL[0] - row % 2 / 2), row))
        places |= {id: (point[0] + across, point[1] + down) for id, point in island.items()}
        x, bottom = left + across + width, max(bottom, y + height)
    return places


def _frame(points: Iterable[Point]) -> tuple[float, float, float, float]:
    """Left, top, width and height, with a free row under all but a lone entry."""
    xs, ys = zip(*points, strict=True)
    rows = 2 if len(xs) > 1 else 1
    return min(xs), min(ys), max(xs) - min(xs) + CELL[0], max(ys) - min(ys) + rows * CELL[1]


def _busiest_first(neighbours: Neighbours) -> list[str]:
    return sorted(neighbours, key=lambda id: -len(neighbours[id]))


def _take_near(wish: Point, taken: set[Cell]) -> Cell:
    cell = next(cell for cell in _cells_near(wish) if cell not in taken)
    taken.add(cell)
    return cell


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
