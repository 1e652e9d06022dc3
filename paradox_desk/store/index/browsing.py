"""Lists of entries for one audience: by folder, by filter and by search."""

from dataclasses import dataclass
from typing import Any

from paradox_desk.store.index import search
from paradox_desk.store.records.entries import Kind, title_of
from paradox_desk.store.rows import Rows

NO_LIMIT = -1
_MOST_RANKED = 1000
"""Of the entries that hold a very common word, only this many of the newest are ranked."""
_SHORTEST_START = 3
"""Fewer letters than this begin too many words to seek them outside names."""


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
    """A tag takes in those nested under it: "npc" finds "npc/ally"."""

    kinds: tuple[Kind, ...] = ()
    tag: str = ""
    public: bool | None = None


ANY = Filter()


class Browser:
    def __init__(self, rows: Rows, *, for_players: bool) -> None:
        self._rows, self._for_players = rows, for_players
        self.visible = "entry.public = 1" if for_players else "entry.live = 1"
        self._folder = "public_folder" if for_players else "folder"
        self._words = "search_players" if for_players else "search_narrator"

    def folders(self) -> list[str]:
        """Every folder that holds an entry or another folder, as a path."""
        held = self._rows.column(
            f"SELECT DISTINCT {self._folder} FROM entry WHERE {self.visible} AND owner_id IS NULL"
        )
        parts = (path.split("/") for path in held if path)
        paths = {"/".join(each[: end + 1]) for each in parts for end in range(len(each))}
        return sorted(paths - {""}, key=lambda path: (search.folded(path).split("/"), path))

    def in_folder(self, path: str, only: Filter = ANY, limit: int = NO_LIMIT) -> list[Listed]:
        """What nobody owns in just that folder, or in none, by kind and then name."""
        where, values = self._where(only)
        where += f" AND owner_id IS NULL AND {self._folder} = ?"
        source = f"entry INDEXED BY entry_{self._folder}"
        order = "kind, sort_name, entry.number"
        return self.select(where, *values, path, source=source, order=order, limit=limit)

    def tags(self) -> list[str]:
        sql = f"""SELECT min(text) FROM tag CROSS JOIN entry INDEXED BY entry_standing
                  ON entry.id = entry_id WHERE for_players = ? AND key != '' AND {self.visible}
                  GROUP BY key ORDER BY key"""
        return self._rows.column(sql, self._for_players)

    def filtered(self, only: Filter, limit: int = NO_LIMIT) -> list[Listed]:
        where, values = self._where(only)
        return self.select(where, *values, limit=limit)

    def newest(self, limit: int) -> list[Listed]:
        return self.select("1", source="entry NOT INDEXED", order="entry.number DESC", limit=limit)

    def named(
        self, typed: str, limit: int, only: Filter = ANY, *, forgiving: bool = True
    ) -> list[Listed]:
        """By name or alias. If no name has the words as typed, a slip in them is forgiven."""
        names = f"{self._words}_names"
        found = self._matching(names, search.query(typed), only, limit)
        longest = max(map(len, search.words_of(typed)), default=0)
        if found or not forgiving or longest < search.SHORTEST_FORGIVEN:
            return found
        known = self._rows.column(f"SELECT term FROM {names}_terms WHERE term >= 'a'")
        return self._matching(names, search.forgiving_query(typed, known), only, limit)

    def search(self, typed: str, limit: int, only: Filter = ANY) -> list[Listed]:
        """Names first and then text, each with the best first. A guess at a slip comes last."""
        found = self._matching(f"{self._words}_names", search.query(typed), only, limit)
        is_named = bool(found)
        if limit == NO_LIMIT or len(found) < limit:
            found += self._matching(self._words, search.query(typed, _SHORTEST_START), only, limit)
        if not is_named and (limit == NO_LIMIT or len(found) < limit):
            found += self.named(typed, limit, only)
        return list(dict.fromkeys(found))[: None if limit == NO_LIMIT else limit]

    def select(
        self,
        where: str,
        *values: Any,
        source: str = "entry",
        order: str = "sort_name, entry.number",
        limit: int = NO_LIMIT,
        visible: str = "",
    ) -> list[Listed]:
        columns = "entry.name, folder, build_type"
        if self._for_players:
            columns = (
                "public_name, public_folder, CASE WHEN build_public THEN build_type ELSE '' END"
            )
        found = self._rows.all(
            f"""SELECT entry.id, kind, owner_id, entry.public, {columns} FROM {source}
                WHERE {where} AND {visible or self.visible} ORDER BY {order} LIMIT ?""",
            *values,
            limit,
        )
        return [
            Listed(id, Kind(kind), title_of(name), folder, owner, build_type, bool(public))
            for id, kind, owner, public, name, folder, build_type in found
        ]

    def _matching(self, table: str, query: str, only: Filter, limit: int) -> list[Listed]:
        if not query:
            return []
        where, values = self._where(only)
        everything = only != ANY or limit == NO_LIMIT
        ranked = NO_LIMIT if everything else max(limit, _MOST_RANKED)
        source = f"""(SELECT * FROM (SELECT rowid AS hit, bm25({table}) AS score FROM {table}
                                     WHERE {table} MATCH ? ORDER BY rowid DESC LIMIT ?)
                      ORDER BY score, hit LIMIT ?) CROSS JOIN entry ON entry.number = hit"""
        # A name seldom has a thousand matches, but the oldest of them may be the very one meant.
        ranked = NO_LIMIT if table.endswith("_names") else ranked
        inner = (query, ranked, NO_LIMIT if everything else limit)
        return self.select(where, *inner, *values, source=source, order="score, hit", limit=limit)

    def _where(self, only: Filter) -> tuple[str, list[Any]]:
        where = ["1"]
        values: list[Any] = [kind.value for kind in only.kinds]
        if only.kinds:
            where.append(f"kind IN ({', '.join('?' * len(only.kinds))})")
        if only.public is not None:
            where.append(f"entry.public = {int(only.public)}")
        if key := search.folded(only.tag):
            where.append(
                """entry.id IN (SELECT entry_id FROM tag
                   WHERE for_players = ? AND (key = ? OR key > ? AND key < ?))"""
            )
            values += [self._for_players, key, f"{key}/", f"{key}0"]  # "0" follows "/".
        return " AND ".join(where), values
