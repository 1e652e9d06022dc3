"""Which entries and ties the map shows."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, partial

from paradox_desk.store.index.browsing import ANY, Filter, Listed
from paradox_desk.store.index.ties import Tie, TieKind
from paradox_desk.store.reader import Reader

MOST_ENTRIES = 300
LARGE_CAMPAIGN, MOST_NEWEST = 1000, 100


@dataclass(frozen=True)
class Scope:
    """With a `focus`, only the entries within `reach` ties of it.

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


def web(reader: Reader, scope: Scope) -> Web:
    """An entry with no ties is not on the map, unless it is the focus."""
    focus = scope.focus if reader.listed(scope.focus) else ""
    is_narrowed = bool(focus) or scope.only != ANY
    is_large = not (is_narrowed or scope.everything) and reader.count() > LARGE_CAMPAIGN
    newest = _newest(reader, scope) if is_large else []
    if focus:
        ties = _around(reader, scope, focus)
    else:
        ties = newest or reader.ties(with_links=scope.with_links)
    if scope.only != ANY:
        passing = {focus, *(each.id for each in reader.browse.filtered(scope.only))}
        ends = [id for tie in ties for id in tie[:2] if id in passing]
    else:
        ends = [id for tie in ties for id in tie[:2]]
    weights = Counter(ends)
    if focus:
        weights[focus] += len(ends) + 1
    listed = (reader.listed(id) for id, _ in weights.most_common(MOST_ENTRIES))
    entries = tuple(sorted(filter(None, listed), key=lambda each: (each.name, each.id)))
    shown = {each.id for each in entries}
    between = [tie for tie in ties if tie.source in shown and tie.target in shown]
    return Web(entries, _strands(between), len(weights) - len(entries), bool(newest))


def _newest(reader: Reader, scope: Scope) -> list[Tie]:
    """The ties among the newest entries and their neighbours, found without reading the rest."""
    near = cache(partial(reader.ties, with_links=scope.with_links))
    reached: dict[str, None] = {}
    for entry in reader.browse.newest(MOST_NEWEST):
        if len(reached) < MOST_NEWEST:
            reached |= dict.fromkeys(id for tie in near(entry.id) for id in tie[:2])
    shown = dict.fromkeys(list(reached)[:MOST_NEWEST])
    return [tie for id in shown for tie in near(id) if tie.source == id and tie.target in shown]


def _around(reader: Reader, scope: Scope, focus: str) -> list[Tie]:
    """The ties among all the entries within reach."""
    reached, edge, found = {focus}, [focus], dict[Tie, None]()
    for step in range(scope.reach + 1):
        near = [tie for id in edge for tie in reader.ties(id, with_links=scope.with_links)]
        found |= dict.fromkeys(near)
        if step < scope.reach:
            further = dict.fromkeys(id for tie in near for id in tie[:2] if id not in reached)
            edge = list(further)[:MOST_ENTRIES]
            reached |= further.keys()
    return [tie for tie in found if tie.source in reached and tie.target in reached]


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
