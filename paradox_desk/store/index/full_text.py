"""The FTS5 tables, which SQLModel cannot describe. They hold no text, only where words are."""

from collections.abc import Iterable

from sqlalchemy import BindParameter, column, insert, select, table

from paradox_desk.store.file.database import Database, Query


class FullText:
    def __init__(self, name: str) -> None:
        self.name = name
        self._table = table(name, *map(column, (name, "rowid", "words", "rank")))
        self._insert = insert(self._table)
        self.number, self.score = self._table.c.rowid, self._table.c.rank

    def matching(self, query: str | BindParameter[str]) -> Query:
        """The numbers of the rows that match, newest first."""
        matches = self._table.c[self.name].match(query)
        return select(self.number).where(matches).order_by(self.number.desc())

    def terms(self, database: Database) -> list[str]:
        """Its words, other than numbers. Only a table of names keeps this list."""
        term = table(f"{self.name}_terms", column("term")).c.term
        return [each for (each,) in database.all(select(term).where(term >= "a"))]

    def clear(self, database: Database) -> None:
        database.write(self._insert, [{self.name: "delete-all"}])

    def replace(self, database: Database, texts: Iterable[tuple[int, str, str]]) -> None:
        """Each is a number, the very words that it was last given, and its new ones.

        Give them in order: FTS5 writes a new segment whenever the order is broken.
        """
        commands = (
            {self.name: command, "rowid": number, "words": words}
            for number, old, new in texts
            if old != new
            for command, words in (("delete", old), (None, new))
            if words
        )
        database.write(self._insert, commands)


LOG_WORDS = FullText("search_log")
WORDS = {False: FullText("search_narrator"), True: FullText("search_players")}
NAMES = {False: FullText("search_narrator_names"), True: FullText("search_players_names")}
"""By whether it is for players. An entry's row has the entry's number."""
