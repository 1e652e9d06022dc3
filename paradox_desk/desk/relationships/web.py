"""Which entries and ties the diagram shows."""

from collections import Counter
from dataclasses import dataclass

from paradox_desk.desk.relationships.work import Work, between
from paradox_desk.store.index.browsing import ANY, Filter, Listed
from paradox_desk.store.index.search import sort_key
from paradox_desk.store.index.ties import Tie, TieKind
from paradox_desk.store.reader import Reader

MOST_ENTRIES = 300
LARGE_CAMPAIGN, MOST_NEWEST = 1000, 100
_SOURCES_AT_ONCE = 20


@dataclass(frozen=True)
class WebScope:
    """Which entries the diagram of relationships takes in.

    With a `focus`, only the entries within `reach` ties of it.

    A large campaign shows only its newest corner, unless it is filtered or `everything` is asked.
    """

    only: Filter = ANY
    with_links: bool = True
    focus: str = ""
    reach: int = 1
    everything: bool = False


@dataclass(frozen=True)
class Strand:
    """Everything that joins one entry to another in one direction. A bare link has no labels."""

    source: str
    target: str
    labels: tuple[str, ...]
    is_relationship: bool
    public: bool


@dataclass(frozen=True)
class Web:
    """`left_out` counts the least connected entries that did not fit."""

    entries: tuple[Listed, ...]
    strands: tuple[Strand, ...]
    left_out: int
    is_newest: bool = False


def web(reader: Reader, scope: WebScope) -> Work[Web]:
    """An entry with no ties is not in the diagram, unless it is the focus."""
    focus = scope.focus if reader.listed(scope.focus) else ""
    is_narrowed = bool(focus) or scope.only != ANY
    is_large = not (is_narrowed or scope.everything) and reader.count() > LARGE_CAMPAIGN
    weights: Counter[str] = Counter()
    if focus:
        weights = yield from between(0, 0.8, _around(reader, scope, focus))
    elif is_large:
        weights = yield from between(0, 0.8, _newest(reader, scope))
    is_newest = is_large and bool(weights)
    if not (focus or is_newest):
        weights = yield from between(0, 0.8, _everywhere(reader, scope))
    if scope.only != ANY:
        passing: Counter[str] = Counter()
        for page in reader.browse.id_pages(scope.only):
            passing.update({id: weights[id] for id in page if id in weights})
            yield 0.8
        weights = passing
    if focus:
        weights[focus] = weights.total() + 1
    shown: dict[str, Listed] = {}
    for id, _ in weights.most_common(MOST_ENTRIES):
        if listed := reader.listed(id):
            shown[id] = listed
        yield 0.85
    ids, ties = list(shown), list[Tie]()
    for start in range(0, len(ids), _SOURCES_AT_ONCE):
        found = reader.ties_from(ids[start : start + _SOURCES_AT_ONCE], with_links=scope.with_links)
        ties += [tie for tie in found if tie.target in shown]
        yield 0.9
    entries = tuple(sorted(shown.values(), key=lambda each: (sort_key(each.name), each.id)))
    return Web(entries, _strands(ties), len(weights) - len(entries), is_newest)


def _everywhere(reader: Reader, scope: WebScope) -> Work[Counter[str]]:
    """How many ties each entry has."""
    weights: Counter[str] = Counter()
    total, done = reader.count(), 0
    for page in reader.browse.id_pages():
        ties = reader.ties_from(page, with_links=scope.with_links)
        weights.update(id for tie in ties for id in tie[:2])
        done += len(page)
        yield done / total
    return weights


def _newest(reader: Reader, scope: WebScope) -> Work[Counter[str]]:
    """The newest entries that have ties, and their neighbours, found without reading the rest."""
    reached: dict[str, None] = {}
    for entry in reader.browse.newest(MOST_NEWEST):
        if len(reached) < MOST_NEWEST:
            ties = reader.ties(entry.id, with_links=scope.with_links)
            reached |= dict.fromkeys(id for tie in ties for id in tie[:2])
            yield min(len(reached) / MOST_NEWEST, 1)
    return Counter(list(reached)[:MOST_NEWEST])


def _around(reader: Reader, scope: WebScope, focus: str) -> Work[Counter[str]]:
    """How many ties each entry within reach has with the others."""
    reached, edge = {focus}, [focus]
    weights: Counter[str] = Counter()
    for distance in range(scope.reach + 1):
        further: list[str] = []
        for done, id in enumerate(edge):
            ties = reader.ties(id, with_links=scope.with_links)
            others = [tie.target if tie.source == id else tie.source for tie in ties]
            if distance < scope.reach:
                new = [other for other in dict.fromkeys(others) if other not in reached]
                further += new[: MOST_ENTRIES - len(further)]
                reached.update(new)
            weights.update(other for other in others if other in reached)
            yield (distance + done / len(edge)) / (scope.reach + 1)
        edge = further
    return weights


def _strands(ties: list[Tie]) -> tuple[Strand, ...]:
    """A link is not drawn beside a relationship, nor twice for two entries that link both ways."""
    related = {frozenset(tie[:2]) for tie in ties if tie.kind is TieKind.RELATIONSHIP}
    gathered: dict[tuple[str, ...], list[Tie]] = {}
    for tie in ties:
        if tie.kind is TieKind.RELATIONSHIP:
            gathered.setdefault((tie.source, tie.target), []).append(tie)
        elif frozenset(tie[:2]) not in related:
            gathered.setdefault(tuple(sorted((tie.source, tie.target))), []).append(tie)
    return tuple(
        Strand(
            source,
            target,
            tuple(dict.fromkeys(tie.label for tie in joined if tie.label.strip())),
            joined[0].kind is TieKind.RELATIONSHIP,
            any(tie.public for tie in joined),
        )
        for (source, target), joined in sorted(gathered.items())
    )
