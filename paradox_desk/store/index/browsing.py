"""Lists of entries for one audience: by folder, by filter and by search."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from sqlmodel import and_, bindparam, case, col, func, not_, or_, select

from paradox_desk.store.file.database import AMONG, Query
from paradox_desk.store.file.models import EntryRow, LinkRow, NameRow, PinRow, TagRow
from paradox_desk.store.index import search
from paradox_desk.store.index.full_text import NAMES, WORDS, FullText
from paradox_desk.store.index.word_index import unindexed_with
from paradox_desk.store.records.entries import title_of
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.rows import Rows
from paradox_desk.text.folding import folded, words_of

NO_LIMIT = -1
_MOST_RANKED = 1000
"""Of the entries that hold a very common word, only this many of the newest are ranked."""
_SHORTEST_START = 3
"""Fewer letters than this begin too many words to seek them outside names."""
_ID, _NUMBER, _KIND = col(EntryRow.id), col(EntryRow.number), col(EntryRow.kind)
_BY_NAME = col(EntryRow.sort_name), _NUMBER
_UNOWNED = col(EntryRow.owner_id).is_(None)


@dataclass(frozen=True)
class Listed:
    """Enough of an entry to list it. `build_type` is its build's class name, if it has one."""

    id: str
    kind: Kind
    name: str
    folder: str
    owner: str | None
    build_type: str
    public: bool


@dataclass(frozen=True)
class Filter:
    """Which entries a list shows. A tag takes in those nested under it: "npc" finds "npc/ally"."""

    kinds: tuple[Kind, ...] = ()
    tag: str = ""
    public: bool | None = None


ANY = Filter()


class _Listings:
    """The statements that one audience's lists are made from.

    SQLite takes an index on `visible` to be narrow, and would prefer it to a better one. So
    `entries` asks in a form that no index serves, and a list that wants one adds `visible`.
    """

    def __init__(self, visible: Any, name: Any, folder: Any, build_type: Any, *links: Any) -> None:
        self.visible, self.folder = visible, folder
        alike = select(_ID, _KIND, EntryRow.owner_id, EntryRow.public)
        self.columns = alike.add_columns(name, folder, build_type)
        self.entries = self.columns.where(visible.is_not(False))
        self.one = self.entries.filter_by(id=bindparam("id"))
        self.many = self.entries.where(_ID.in_(AMONG))
        self.trash = self.columns.filter_by(live=False, trashed=True).order_by(*_BY_NAME)
        self.folders = select(folder).where(visible, _UNOWNED).distinct()
        sources = select(LinkRow.source_id).where(LinkRow.target_id == bindparam("id"), *links)
        linking = self.entries.where(_ID.in_(sources), col(EntryRow.id) != bindparam("id"))
        self.linking = linking.order_by(*_BY_NAME).limit(bindparam("most"))
        unowned = self.entries.filter_by(live=True, kind=bindparam("kind"), owner_id=None)
        self.unowned = unowned.order_by(*_BY_NAME)
        self.owned = self.entries.filter_by(owner_id=bindparam("id")).order_by(*_BY_NAME)


_LISTINGS = {
    False: _Listings(EntryRow.live, EntryRow.name, EntryRow.folder, EntryRow.build_type),
    True: _Listings(
        EntryRow.public,
        EntryRow.public_name,
        EntryRow.public_folder,
        case((col(EntryRow.build_public), EntryRow.build_type), else_=""),
        LinkRow.public,
    ),
}


@cache
def _mapped(for_players: bool, is_pinning: bool) -> Query:
    query = _LISTINGS[for_players].entries.where(col(EntryRow.has_map))
    if is_pinning:
        query = query.where(_ID.in_(select(PinRow.map_id).filter_by(target_id=bindparam("pinned"))))
    if for_players:
        query = query.where(col(EntryRow.build_public).is_not(False), not_(EntryRow.map_secret))
    return query.order_by(*_BY_NAME)


def _listed(found: list[Any]) -> list[Listed]:
    return [
        Listed(id, Kind(kind), title_of(name), folder, owner, build_type, public)
        for id, kind, owner, public, name, folder, build_type in found
    ]


class Browser:
    def __init__(self, rows: Rows, *, for_players: bool) -> None:
        self._rows, self._for_players = rows, for_players
        self._lists, self._names = _LISTINGS[for_players], NAMES[for_players]

    def one(self, id: str) -> Listed | None:
        return next(iter(_listed(self._rows.about(id, self._lists.one))), None)

    def many(self, ids: Iterable[str]) -> dict[str, Listed]:
        found = self._rows.among(self._lists.many, set(ids))
        return {each.id: each for each in _listed(found)}

    def mapped(self, pinning: str = "") -> list[Listed]:
        """The entries with a map. With an id, those on which it is pinned, even in secret."""
        return self._list(_mapped(self._for_players, bool(pinning)), pinned=pinning)

    def count(self) -> int:
        return int(self._rows.first(select(func.count()).where(self._lists.visible)))

    def unowned(self, kind: Kind, limit: int) -> list[Listed]:
        return self._list(self._lists.unowned, limit, kind=kind.value)

    def owned_by(self, id: str) -> list[Listed]:
        return _listed(self._rows.about(id, self._lists.owned))

    def scenes(self) -> list[Listed]:
        query = self._lists.entries.filter_by(live=True, kind=Kind.SCENE.value)
        return self._list(query.order_by(col(EntryRow.scene_place), _NUMBER))

    def linking_to(self, id: str, limit: int) -> list[Listed]:
        return self._list(self._lists.linking, id=id, most=limit)

    def with_key(self, key: str) -> list[Listed]:
        named = select(NameRow.entry_id).where(NameRow.key == key)
        if self._for_players:
            named = named.where(not_(NameRow.secret))
        return self._list(self._lists.entries.where(_ID.in_(named)))

    def trash(self, limit: int) -> list[Listed]:
        return [] if self._for_players else self._list(self._lists.trash, limit)

    def folders(self) -> list[str]:
        """Every folder that holds an entry or another folder, as a path."""
        parts = (path.split("/") for path in self._rows.all(self._lists.folders) if path)
        paths = {"/".join(each[: end + 1]) for each in parts for end in range(len(each))}
        return sorted(paths - {""}, key=lambda path: (search.sort_key(path).split("/"), path))

    def in_folder(self, path: str, only: Filter = ANY, limit: int = NO_LIMIT) -> list[Listed]:
        """What nobody owns in just that folder, or in none, by kind and then name."""
        return self._list(_in_folder(self._for_players, only, limit), path=path)

    def tags(self) -> list[str]:
        query = select(func.min(TagRow.text)).where(
            TagRow.for_players == self._for_players,
            TagRow.key != "",
            col(TagRow.entry_id).not_in(select(_ID).where(not_(EntryRow.live))),
        )
        return sorted(self._rows.all(query.group_by(TagRow.key)), key=search.sort_key)

    def filtered(self, only: Filter, limit: int = NO_LIMIT) -> list[Listed]:
        query = self._only(only) if only.tag else self._only(only).filter_by(live=True)
        return self._list(query.order_by(*_BY_NAME), limit)

    def id_pages(self, only: Filter = ANY) -> Iterator[list[str]]:
        """Oldest first, a short query at a time, with nothing left open in between."""
        query = self._only(only).with_only_columns(_NUMBER, _ID).order_by(_NUMBER).limit(200)
        query, last = query.where(bindparam("last") < _NUMBER), 0
        while page := self._rows.all(query, last=last):
            yield [id for _, id in page]
            last = page[-1].number

    def newest(self, limit: int) -> list[Listed]:
        return self._list(self._lists.entries.order_by(_NUMBER.desc()), limit)

    def named(
        self, typed: str, limit: int, only: Filter = ANY, *, forgiving: bool = True
    ) -> list[Listed]:
        """By name or alias. If no name has the words as typed, a slip in them is forgiven."""
        found = self._matching(self._names, search.query(typed), only, limit)
        longest = max(map(len, words_of(typed)), default=0)
        if found or not forgiving or longest < search.SHORTEST_FORGIVEN:
            return found
        query = search.forgiving_query(typed, self._names.terms(self._rows))
        return self._matching(self._names, query, only, limit)

    def search(self, typed: str, limit: int, only: Filter = ANY) -> list[Listed]:
        """Names first and then text, each with the best first. A guess at a slip comes last."""
        found = self._matching(self._names, search.query(typed), only, limit)
        is_named = bool(found)
        if limit == NO_LIMIT or len(found) < limit:
            for number in unindexed_with(
                self._rows, typed, _SHORTEST_START, for_players=self._for_players
            ):
                found += self._list(self._only(only).filter_by(number=number))
            query = search.query(typed, _SHORTEST_START)
            found += self._matching(WORDS[self._for_players], query, only, limit)
        if not is_named and (limit == NO_LIMIT or len(found) < limit):
            found += self.named(typed, limit, only)
        return list(dict.fromkeys(found))[: None if limit == NO_LIMIT else limit]

    def _list(self, query: Query, limit: int = NO_LIMIT, **values: object) -> list[Listed]:
        return _listed(self._rows.all(query if limit == NO_LIMIT else query.limit(limit), **values))

    def _matching(self, index: FullText, query: str, only: Filter, limit: int) -> list[Listed]:
        if not query:
            return []
        return self._list(_best_matches(self._for_players, index, only, limit), words=query)

    def _only(self, only: Filter) -> Query:
        return _filtered(self._for_players, only)


# Building a statement costs more than running it, and the same few are asked for at every key.
@lru_cache(maxsize=64)
def _filtered(for_players: bool, only: Filter) -> Query:
    query = _LISTINGS[for_players].entries
    if only.kinds:
        query = query.where(_KIND.in_([kind.value for kind in only.kinds]))
    if only.public is not None:
        query = query.where(col(EntryRow.public).is_not(not only.public))
    if key := folded(only.tag):
        nested = and_(TagRow.key > f"{key}/", TagRow.key < f"{key}0")  # "0" follows "/".
        tagged = select(TagRow.entry_id).where(
            TagRow.for_players == for_players, or_(TagRow.key == key, nested)
        )
        query = query.where(_ID.in_(tagged))
    return query


@lru_cache(maxsize=64)
def _in_folder(for_players: bool, only: Filter, limit: int) -> Query:
    lists = _LISTINGS[for_players]
    query = _filtered(for_players, only).where(lists.visible, _UNOWNED)
    return query.where(lists.folder == bindparam("path")).order_by(_KIND, *_BY_NAME).limit(limit)


@lru_cache(maxsize=64)
def _best_matches(for_players: bool, index: FullText, only: Filter, limit: int) -> Query:
    best = limit if only == ANY else NO_LIMIT
    # A name seldom has a thousand matches, but the oldest of them may be the very one meant.
    ranks_all = best == NO_LIMIT or index is NAMES[for_players]
    ranked = NO_LIMIT if ranks_all else max(limit, _MOST_RANKED)
    scored = index.matching(bindparam("words")).add_columns(index.score).limit(ranked).subquery()
    hits = scored.select().order_by(scored.c.rank, scored.c.rowid).limit(best).subquery()
    listed = _filtered(for_players, only).join(hits, hits.c.rowid == _NUMBER)
    return listed.order_by(hits.c.rank, hits.c.rowid).limit(limit)
